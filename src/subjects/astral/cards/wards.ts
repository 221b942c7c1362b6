import type { Card, Line } from "../../../cards/card";
import { type Ritual, ritualText } from "../../../cards/clock";
import { costsText } from "../../../cards/costs";
import { rollLine } from "../../../cards/dice/roll";
import { bold, facts } from "../../../cards/markup";
import { drainLines } from "../../../cards/roster/wounds";
import type { AnyRoll } from "../../../editions/any-test";
import type { Injury } from "../../../rules/harm/wounds";
import type { Costs } from "../../../rules/magic/costs";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import type { Ward } from "../../../rules/records/site";
import { about, gmOnly, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { momentText } from "../../../text/time";
import { capitalize, count, listOf } from "../../../text/words";

export interface Raising {
  mage: Character;
  force: number;
  ward: Ward | null;
  weeks: number;
  /** Undefined for a permanent ward. */
  until: number | undefined;
  rolls: (AnyRoll | null)[];
  drained: (Injury & { roll: AnyRoll }) | null;
  costs: Costs;
  ritual: Ritual;
  /** The GM's button that shows a hidden ward. */
  offer: Offer | null;
}

const diceLines = (rolls: (AnyRoll | null)[]): Line[] =>
  rolls.map((roll) => roll && rollLine(roll));

function termText(ward: Ward, { weeks, until }: Pick<Raising, "weeks" | "until">): string {
  const term =
    until === undefined
      ? "is permanent"
      : `stands for ${count(weeks, "week")}, until ${momentText(until)}`;
  return `${bold(nameOf(ward))} has Force ${ward.ward.force}, and ${term}.`;
}

export function raisingCard(raising: Raising): Card {
  const { mage, force, ward, rolls, drained, costs, ritual, offer } = raising;
  return {
    title: ward ? `${nameOf(mage)} raises a ward` : `${nameOf(mage)}'s ward does not take`,
    tone: drained?.knockedOut ? "grim" : ward ? "good" : "bad",
    lines: [
      ward ? termText(ward, raising) : `It was to have Force ${force}.`,
      ...diceLines(rolls),
      ...(drained ? drainLines(mage, drained) : []),
    ],
    notes: [facts(costsText(costs), `The ritual ${ritualText(ritual)}.`)],
    offers: [ritual.offer, offer],
  };
}

export function placedWardCard(
  placed: Pick<Raising, "weeks" | "until" | "offer"> & { ward: Ward },
): Card {
  const { ward, offer } = placed;
  return {
    title: `The ward ${nameOf(ward)} stands here`,
    tone: "plain",
    lines: [termText(ward, placed)],
    notes: [
      ward.hidden
        ? "It is hidden from the players."
        : ward.ward.isVeiled && "The players can name it, and learn its Force by assensing.",
    ],
    offers: [offer],
  };
}

/** A ward's line on `/status`. */
export function wardLine(ward: Ward, force: number, until: number | undefined): string {
  const state = force === 0 ? "open" : force < ward.ward.force && "damaged";
  const term = ward.ward.isPermanent
    ? "permanent"
    : until !== undefined && `until ${momentText(until)}`;
  const line = facts(bold(nameOf(ward)), "ward", `Force ${ward.ward.force}`, state, term);
  return ward.hidden || ward.ward.isVeiled ? gmOnly(line) : line;
}

export interface Assault {
  by: Character | Spirit;
  ward: Ward;
  rolls: (AnyRoll | null)[];
  outcome: keyof typeof ASSAULT_TITLES;
  /** The points or the boxes that the loser loses. */
  amount: number;
  /** SR5's Damage Value, before it was resisted. */
  damage?: number;
  /** What the attacker loses to a ward that wins. */
  loses: "Magic" | "Force";
  /** What is left of a ward that has lost. */
  left: number;
}

/** Each goes between the attacker's name and the ward's. */
const ASSAULT_TITLES = {
  unmoved: "makes no mark on",
  weakened: "weakens",
  damaged: "damages",
  opened: "forces open",
  breached: "breaches",
  "held open": "holds open",
  overcome: "overcomes",
  destroyed: "destroys",
  "strikes back": "is beaten back by",
  disrupts: "is disrupted by",
};

function assaultLines({ by, ward, outcome, amount, damage, loses, left }: Assault): Line[] {
  const numbers = (text: string, instead: string) =>
    ward.ward.isVeiled ? gmOnly(text, instead) : text;
  const boxes = about(by, `It takes ${count(amount, "box", "boxes")} of ${damage}P. `);
  const loss = about(by, `${nameOf(by)} loses ${amount} ${loses}, and regains a point each hour.`);
  const opening = "Another attack can destroy it, and a turn with no attack restores it.";
  const lines: Record<Assault["outcome"], Line> = {
    unmoved: null,
    weakened: `${numbers(`It falls to Force ${left}.`, `It loses ${amount} Force.`)} A turn with no attack restores it.`,
    damaged: `${boxes}${numbers(`It is breached by ${left} more, and`, "It")} mends when the turn ends.`,
    opened: `It is down to Force 0, and lies open. ${opening}`,
    breached: `${boxes}It lies open until it mends, when the turn ends.`,
    "held open": `It stays open, and is not destroyed. ${opening}`,
    overcome: `It is permanent, and will mend. It no longer stops ${nameOf(by)}.`,
    destroyed: "It is gone.",
    "strikes back": loss,
    disrupts: loss,
  };
  return [lines[outcome]];
}

export function assaultCard(assault: Assault): Card {
  const { by, ward, outcome, rolls } = assault;
  const isLoss = ["unmoved", "strikes back"].includes(outcome);
  return {
    title: `${nameOf(by)} ${ASSAULT_TITLES[outcome]} the ward ${nameOf(ward)}`,
    tone: outcome === "disrupts" ? "grim" : isLoss ? "bad" : "good",
    lines: [...assaultLines(assault), ...diceLines(rolls)],
  };
}

export interface Passage {
  by: Character | Spirit;
  ward: Ward;
  rolls: (AnyRoll | null)[];
  outcome: keyof typeof PASSAGES;
  /** The names of the companions, foci and spells that came through, and of those that did not. */
  kept: string[];
  lost: string[];
  /** The net hits that nothing has claimed. */
  spare: number;
}

/** Each has the words between the two names, and the reason. */
const PASSAGES = {
  welcome: [
    "passes through",
    "It does not stop its maker, their spirits or those who have overcome it.",
  ],
  open: ["passes through", "It lies open."],
  unhindered: ["walks through", "A ward does not stop a body that is only physical."],
  through: ["presses through", null],
  blinded: ["stumbles through", "It puts an end to their astral perception."],
  stopped: ["is stopped by", null],
  disrupted: ["is disrupted by", "The shock knocks them out."],
} as const;

export function passageCard({ by, ward, rolls, outcome, kept, lost, spare }: Passage): Card {
  const [deed, reason] = PASSAGES[outcome];
  const hasFailed = outcome === "stopped" || outcome === "blinded";
  const listed = (names: string[], one: string, many: string) =>
    names.length > 0 && `${capitalize(listOf(names))} ${names.length > 1 ? many : one}.`;
  return {
    title: `${nameOf(by)} ${deed} the ward ${nameOf(ward)}`,
    tone: outcome === "disrupted" ? "grim" : hasFailed ? "bad" : "good",
    lines: [
      reason,
      listed(kept, "comes through too", "come through too"),
      listed(lost, "does not get through", "do not get through"),
      spare > 0 && `There is room to bring ${count(spare, "companion")} as well.`,
      ...diceLines(rolls),
    ],
    notes: [lost.length > 0 && "A focus that is stopped is switched off, and a spell ends."],
  };
}
