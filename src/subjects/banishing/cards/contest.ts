import type { Card, Line } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import { bar, bold, small } from "../../../cards/markup";
import { outwardly } from "../../../cards/roster/seen";
import { injuryLine } from "../../../cards/roster/wounds";
import type { Spirit } from "../../../rules/magic/spirit";
import { about, nameOf, onceSeen } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { count } from "../../../text/words";
import type { Contest, ContestRound } from "../actions/contest";
import type { Gauge, Round, Standing } from "../actions/round";
import type { Exchange } from "../rules/exchange";

const RECOVERY = "Lost Force and Magic come back at a point an hour.";

function gaugeLine(
  who: Character | Spirit,
  rating: string,
  { now, full }: Gauge,
  lost: number,
): Line {
  const whole = `${bar(now, full)} ${nameOf(who)}: ${bold(`${rating} ${now}`)}${lost > 0 ? ` (was ${now + lost})` : ""}`;
  return outwardly(who, whole, lost > 0 ? `${nameOf(who)} loses ${rating}.` : "");
}

function gaugeLines(sides: Standing, { forceLost = 0, magicLost = 0 } = {}): Line[] {
  const { banisher, spirit, force, magic } = sides;
  return [
    gaugeLine(spirit, "Force", force, forceLost),
    gaugeLine(banisher, "Magic", magic, magicLost),
  ];
}

export function exchangeLines(rolls: Exchange["rolls"]): Line[] {
  return rolls.map((roll) => rollLine(roll, roll.by));
}

function collapseLines({ banisher, magic, collapse }: Round): Line[] {
  if (!collapse) return [];
  return [
    `Magic 0 deals ${bold("Deadly Stun")}.`,
    injuryLine(banisher, collapse.injury),
    rollLine(collapse.roll),
    about(
      banisher,
      collapse.lostForGood
        ? `${nameOf(banisher)} ${bold("loses a point of Magic for good")}, and will recover to ${magic.full - 1}.`
        : `${nameOf(banisher)} loses no Magic for good.`,
    ),
  ];
}

export function roundLines(round: Round): Line[] {
  return [...exchangeLines(round.rolls), ...gaugeLines(round, round), ...collapseLines(round)];
}

export function roundHeadline(round: Round): Pick<Card, "title" | "tone"> {
  const [mage, spirit] = [nameOf(round.banisher), nameOf(round.spirit)];
  if (round.defeat)
    return {
      title: `${mage} banishes ${spirit}${onceSeen(round.spirit, `: it is ${round.defeat}`)}`,
      tone: "good",
    };
  if (round.collapse) return { title: `${spirit} overwhelms ${mage}`, tone: "grim" };
  if (round.winner === "banisher") return { title: `${mage} wears ${spirit} down`, tone: "good" };
  if (round.winner === "spirit") return { title: `${spirit} drives ${mage} back`, tone: "bad" };
  return { title: `${mage} and ${spirit} are deadlocked`, tone: "waiting" };
}

/** Who acts next, and why. */
export function turnText({ banisher, spirit }: Standing, { data }: Contest): string {
  if (data.winner === "banisher") return `${nameOf(banisher)} decides whether to keep banishing.`;
  if (data.winner === "spirit") return `The GM decides whether ${nameOf(spirit)} keeps fighting.`;
  return `After a tie the contest continues: ${nameOf(banisher)} rolls again, unless the GM ends it.`;
}

export function roundCard({ number, round, contest }: ContestRound): Card {
  const [ours, theirs] = round.rolls.map(({ successes }) => successes);
  const worn = round.magic.now < round.magic.full;
  return {
    ...roundHeadline(round),
    lines: [
      small(
        `Round ${number}${onceSeen(round.spirit, ` · ${count(ours ?? 0, "success", "successes")} to ${theirs}`)}`,
      ),
      ...roundLines(round),
      contest && turnText(round, contest),
    ],
    notes: [
      number === 1 &&
        "Banishing is an Exclusive Complex Action, so no spell can be sustained. It causes no Drain.",
      !contest && worn && RECOVERY,
    ],
    offers: [contest],
    calls: [round.banisher.ownerId],
    ownSideOf: round.banisher,
  };
}

/** A contest that is under way, with its buttons again. */
export function standingCard(sides: Standing, contest: Contest): Card {
  return {
    title: `${nameOf(sides.banisher)} is already banishing ${nameOf(sides.spirit)}`,
    tone: "waiting",
    lines: [
      small(`After round ${contest.data.rounds}`),
      ...gaugeLines(sides),
      turnText(sides, contest),
    ],
    offers: [contest],
  };
}

/** `by` is whoever let go. */
export function brokenOffCard(sides: Standing, by: string): Card {
  return {
    title: `${by} breaks off the contest`,
    tone: "plain",
    lines: gaugeLines(sides),
    notes: [RECOVERY],
    calls: [sides.banisher.ownerId],
    ownSideOf: sides.banisher,
  };
}
