import { dieText, highestTotal, liveDiceOf, type RolledDie } from "../../../dice/cortex";
import { isCharacter, type Play, type Roller } from "../../../rules/play";
import { type Choice, MOST_ON_MENU } from "../../../rules/question";
import { nameOf } from "../../../rules/secrets";
import { count } from "../../../text/words";
import { CORTEX_LIMITS } from "../state";
import { type Attempt, pointsFor, type Side, slotNames, slotsOf, stakesOf } from "./attempt";
import {
  bestKeep,
  finalEffect,
  isOnlySensible,
  KEEP_AIMS,
  type Keep,
  type KeepStakes,
  succeeds,
  totalOf,
} from "./keep";
import { choicesIn } from "./search";

/** Someone with dice on the table. */
export interface Chooser {
  by: Roller;
  /** The Edge Points that they have for this roll, its own cost included. */
  points: number;
  attempt: Attempt;
  hand: RolledDie[];
}

const MOST_BUTTONS = 5;

type DiceGroup = [Keep, ...Keep[]];
type Answer = { keep: Keep } | { among: Keep[] } | { buy: keyof Attempt["bought"] };

export function asking({ by }: Pick<Chooser, "by">, what: string) {
  return { name: `${by.name}'s ${what}`, of: isCharacter(by) ? by : undefined };
}

/** Settles which dice count, asking only if there is something to weigh. */
export function chooseDice(play: Play, chooser: Chooser, opposition: number | null): Side {
  const { by, hand } = chooser;
  const attempt = withinHand(chooser.attempt, hand);
  const stakes = stakesOf(attempt, opposition);
  const { every, leading } = choicesIn(hand, 2 + attempt.bought.total);
  const best = bestKeep(leading, stakes, attempt.best ?? "total");
  const purchases = purchasesFor({ ...chooser, attempt });
  const settled = attempt.best !== undefined || isOnlySensible(best, leading, stakes);
  const mayBuy = purchases.length > 0 && isWorthAsking({ ...chooser, attempt }, best, opposition);
  // In a blind roll, even a wait for the GM's choice would tell how the dice fell.
  if (!play.mayAsk || (settled && !mayBuy)) return { ...attempt, hand, keep: best };

  const question = asking(chooser, "dice");
  const suggested = suggestions(leading, attempt, stakes);
  const distinct = suggested.filter(
    (one, at) => suggested.findIndex(({ hint }) => hint === one.hint) === at,
  );
  const answer = play.ask<Answer>({
    ...question,
    title: `${nameOf(by)} chooses the dice`,
    prompt: promptFor(best, opposition),
    buttons: [...distinct.slice(0, MOST_BUTTONS - purchases.length), ...purchases],
    // An answer that has been given stands, though its button would now repeat another.
    menu: [...menuOf(every, stakes), ...(play.isAnswered(question.name) ? suggested : [])].slice(
      0,
      MOST_ON_MENU,
    ),
  });
  if ("buy" in answer) {
    const bought = { ...attempt.bought, [answer.buy]: attempt.bought[answer.buy] + 1 };
    return chooseDice(play, { ...chooser, attempt: { ...attempt, bought } }, opposition);
  }
  const keep =
    "keep" in answer ? answer.keep : narrow(play, { ...chooser, attempt }, answer.among, stakes);
  return { ...attempt, hand, keep };
}

/** Nobody pays for an extra die that hitches have left them without. */
function withinHand(attempt: Attempt, hand: RolledDie[]): Attempt {
  const pastTotal = Math.max(0, liveDiceOf(hand).length - 2);
  const total = Math.min(attempt.bought.total, pastTotal);
  const pastSlots = Math.max(0, pastTotal - total - 1 - attempt.slots.length);
  return { ...attempt, bought: { total, effect: Math.min(attempt.bought.effect, pastSlots) } };
}

function purchasesFor({ attempt, hand, points }: Chooser): Choice<Answer>[] {
  if (points <= pointsFor(attempt)) return [];
  const { total, effect } = attempt.bought;
  const left = liveDiceOf(hand).length - 2 - total;
  const offered: (Choice<Answer> | false)[] = [
    left > 0 &&
      total < CORTEX_LIMITS.bought && {
        label: `Edge Point: add a die, for ${highestTotal(hand, 3 + total)}`,
        answer: { buy: "total" },
      },
    left > 1 + slotNames(attempt).length &&
      effect < CORTEX_LIMITS.bought && {
        label: "Edge Point: extra effect die",
        answer: { buy: "effect" },
      },
  ];
  return offered.filter((choice) => choice !== false);
}

/** Whether Edge Points alone are worth a question: as with rerolls, when they could save a failure. */
function isWorthAsking(chooser: Chooser, best: Keep, opposition: number | null): boolean {
  const { by, attempt, hand, points } = chooser;
  if (!isCharacter(by) || by.rerolls === "never") return false;
  if (by.rerolls === "always") return true;
  const most = Math.min(CORTEX_LIMITS.bought, attempt.bought.total + points - pointsFor(attempt));
  return !succeeds(best, opposition) && highestTotal(hand, 2 + most) > (opposition ?? 0);
}

function outcomeText(keep: Keep, stakes: KeepStakes): string {
  return `${totalOf(keep)}, effect ${dieText(finalEffect(keep, stakes))}`;
}

function promptFor(best: Keep, opposition: number | null): string {
  if (opposition === null) return "Which dice count?";
  const short = succeeds(best, opposition) ? "" : `, and ${totalOf(best)} does not`;
  return `Which dice count? The total must beat ${opposition}${short}.`;
}

/** The best choice for the total, for the effect and for each slot. Two with one `hint` come to the same. */
function suggestions(keeps: Keep[], attempt: Attempt, stakes: KeepStakes): Choice<Answer>[] {
  const suggest = (name: string, keep: Keep) => {
    const filled = slotsOf(attempt, keep).map((one) =>
      one.size === null ? "" : `, ${one.name} ${dieText(one.size)}`,
    );
    const hint = outcomeText(keep, stakes) + filled.join("");
    return { label: `Best ${name}: ${hint}`, hint, answer: { keep } };
  };
  const forSlots = bestKeep(keeps, stakes, "slot");
  const [largest = 0, ...others] = forSlots.spare;
  const largestAt = (at: number) => [
    ...Array.from({ length: at }, (_, slot) => others[slot] ?? 0),
    largest,
    ...others.slice(at),
  ];
  return [
    ...KEEP_AIMS.map((aim) => suggest(aim, bestKeep(keeps, stakes, aim))),
    ...slotNames(attempt).map((slot, at) => suggest(slot, { ...forSlots, spare: largestAt(at) })),
  ];
}

/** An entry for each total and effect, or for each total alone if those would not fit. */
function menuOf(keeps: Keep[], stakes: KeepStakes): Choice<{ among: Keep[] }>[] {
  const entry = (label: string, among: DiceGroup) => {
    const verdict = succeeds(among[0], stakes.opposition) ? "" : ", which is not enough";
    return { label, hint: `${among[0].counted.join(" + ")}${verdict}`, answer: { among } };
  };
  const byTotal = groupsBy(keeps, totalOf);
  const byOutcome = byTotal.flatMap((same) => groupsBy(same, (keep) => finalEffect(keep, stakes)));
  return byOutcome.length <= MOST_ON_MENU
    ? byOutcome.map((among) => entry(`Total ${outcomeText(among[0], stakes)}`, among))
    : byTotal.map((among) => entry(`Total ${totalOf(among[0])}`, among));
}

/** Highest first. */
function groupsBy(keeps: Keep[], measure: (keep: Keep) => number): DiceGroup[] {
  const groups = new Map<number, DiceGroup>();
  for (const keep of keeps) {
    const key = measure(keep);
    const group = groups.get(key);
    if (group) group.push(keep);
    else groups.set(key, [keep]);
  }
  return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
}

/** Follows a pick from the menu with whatever it left open: the effect die, then each slot. */
function narrow(play: Play, chooser: Chooser, picked: Keep[], stakes: KeepStakes): Keep {
  const decide = (what: string, sizes: number[]) => {
    const distinct = [...new Set(sizes)].sort((a, b) => b - a);
    if (distinct.length < 2) return distinct[0];
    return play.ask({
      ...asking(chooser, `die for ${what}`),
      title: `${nameOf(chooser.by)} chooses the dice`,
      prompt: `${count(distinct.length, "size")} of die could go to ${what}. Which does?`,
      buttons: [],
      menu: distinct.map((size) => ({ label: dieText(size), answer: size })),
    });
  };
  const effectOf = (keep: Keep) => finalEffect(keep, stakes);
  const effect = decide("the effect", picked.map(effectOf));
  let keeps = picked.filter((keep) => effectOf(keep) === effect);
  for (const [at, slot] of slotNames(chooser.attempt).entries()) {
    const size = decide(
      slot,
      keeps.flatMap(({ spare }) => [...new Set(spare.slice(at))]),
    );
    if (size === undefined) break;
    keeps = keeps
      .filter(({ spare }) => spare.includes(size, at))
      .map(({ spare, ...keep }) => ({
        ...keep,
        spare: spare.toSpliced(spare.indexOf(size, at), 1).toSpliced(at, 0, size),
      }));
  }
  return bestKeep(keeps, stakes, "total");
}
