import type { Card, Line } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import { bold, code, facts, small } from "../../../cards/markup";
import { dieText, liveDiceOf, namedDieText } from "../../../dice/cortex";
import { about, nameOf } from "../../../rules/secrets";
import { count, listOf } from "../../../text/words";
import type { Outcome } from "../actions/effects";
import type { CortexRollResult } from "../actions/roll";
import type { Result } from "../rules/attempt";
import { effectSteppers } from "../rules/attempt";
import { marginSteps } from "../rules/keep";
import { POWERS } from "../rules/metamagic";
import { sfxIn } from "../rules/sfx";
import { goneLine, heldLine } from "./scene";

function isBotch({ side: { hand } }: Result): boolean {
  return hand.length > 0 && liveDiceOf(hand).length === 0;
}

export function verdict({ success }: Result): string {
  return bold(success ? "Success" : "Failure");
}

export function score({ total, effect }: Result): string {
  return facts(bold(`Total ${total}`), bold(`Effect ${dieText(effect)}`));
}

function slotsLine({ slots }: Result): string {
  return facts(
    ...slots.map(({ name, size, centered }) =>
      size === null
        ? `${name} slot empty`
        : `${bold(`${name} ${dieText(size)}`)}${centered ? " (stepped up by Centering)" : ""}`,
    ),
  );
}

/** Where the total and the effect came from. */
function workingLine({ side, opposition, total }: Result): string {
  const { keep } = side;
  const margin = marginSteps(keep, opposition);
  const causes = [
    ...effectSteppers(side),
    ...(margin > 0 ? [`a margin of ${total - (opposition ?? 0)}`] : []),
  ];
  const working = facts(
    keep.counted.length > 1 && `${keep.counted.join(" + ")} = ${total}`,
    total === opposition && "a tie is not enough",
    causes.length > 0 && `the ${dieText(keep.effect)} steps up for ${listOf(causes)}`,
  );
  return working && small(working);
}

/** What a roll's total and effect do not show. It is as secret as the roller's dice. */
export function detailLines({ by, result }: Outcome): Line[] {
  return [slotsLine(result), workingLine(result)].map((line) => line && about(by, line));
}

export function outcomeLines({
  by,
  result,
  made,
  summoned,
  dispelled,
  anchor,
  vision,
  reflected,
}: Outcome): Line[] {
  const { side, success } = result;
  const reveals = side.metamagics.map((metamagic) => POWERS[metamagic].reveals).find(Boolean);
  const backlash = reflected?.effect ? `, ${dieText(reflected.effect)}` : "";
  const own = [
    anchor &&
      `${bold(anchor.name)} lies dormant until this happens, or the session ends: ${anchor.trigger}`,
    vision && `${nameOf(by)} may put ${bold(count(vision.data.questions, "question"))} to the GM.`,
    success && reveals && `The GM tells ${nameOf(by)} ${reveals}.`,
    success && side.summon && !summoned && `A spirit of ${side.summon} answers.`,
  ];
  return [
    made && heldLine(made),
    summoned && heldLine(summoned),
    dispelled && goneLine(dispelled),
    reflected &&
      `${bold("The spell is reflected")} on its caster, with the caster's own effect die${backlash}.`,
    reflected?.made && heldLine(reflected.made),
    ...own.map((line) => line && about(by, line)),
  ];
}

export function notesOf({ by, result: { side }, paid, left }: Outcome): string[] {
  const { metamagics, stepped } = side;
  const to = stepped?.to ? `becomes ${dieText(stepped.to)}` : "is gone";
  const purse = left === null ? "" : `, and has ${left} left`;
  const notes = [
    ...metamagics.map((metamagic) => `${metamagic} is for ${POWERS[metamagic].task}.`),
    stepped && `With ${stepped.approach}, ${namedDieText(stepped)} ${to}.`,
    ...sfxIn(side).map(({ name, sfx }) => `${name}'s SFX: ${sfx}`),
    paid > 0 && `${nameOf(by)} spends ${count(paid, "Edge Point")}${purse}.`,
  ];
  return notes.flatMap((note) => (note ? [about(by, note)] : []));
}

export function followUps(...outcomes: Outcome[]): Required<Pick<Card, "notes" | "offers">> {
  const anchored = outcomes.find(({ anchor }) => anchor);
  return {
    notes: [
      ...outcomes.flatMap(notesOf),
      anchored && about(anchored.by, `Set it off with ${code("/cortex trigger")}.`),
    ],
    offers: outcomes.map(({ vision }) => vision),
  };
}

/** A roll `isOpen` if it had nothing to beat. */
function rollHeadline(
  { by, result }: CortexRollResult["outcome"],
  isOpen: boolean,
): Pick<Card, "title" | "tone"> {
  const name = nameOf(by);
  if (isBotch(result)) return { title: `${name} botches`, tone: "grim" };
  if (isOpen) return { title: `${name} rolls ${result.total}`, tone: "plain" };
  return result.success
    ? { title: `${name} succeeds`, tone: "good" }
    : { title: `${name} fails`, tone: "bad" };
}

export function cortexRollCard({ outcome, rolls, unrolled, offers }: CortexRollResult): Card {
  const { result } = outcome;
  const { opposition, success } = result;
  const isOpen = opposition === null && success;

  const next = followUps(outcome);

  return {
    ...rollHeadline(outcome, isOpen),
    lines: [
      ...rolls.map((roll) => rollLine(roll)),
      facts(
        !isOpen && verdict(result),
        score(result),
        opposition !== null && `Difficulty ${opposition}`,
      ),
      ...detailLines(outcome),
      ...outcomeLines(outcome),
    ],
    notes: [
      ...next.notes,
      unrolled.length > 0 &&
        `No difficulty dice were rolled, so the GM decides how to count ${listOf(unrolled.map(namedDieText))}.`,
    ],
    offers: [...next.offers, ...offers],
  };
}
