import type { Free } from "../../../editions/sr5/free-state";
import { freeOf } from "../../../editions/sr5/free-state";
import { chosenPowersSlot, OPTIONAL_POWERS } from "../../../editions/sr5/rules/powers";
import { SR5_TYPES } from "../../../rules/magic/domains";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { fold } from "../../../text/words";

const BIRTHRIGHT = "Banishing Resistance";
export const SPIRIT_PACT = "Spirit Pact";
export const KARMA_DRAIN = "Energy Drain (Karma)";
export const HIDDEN_LIFE = "Hidden Life";
export const ASTRAL_PROJECTION = "Astral Projection";

const list = (names: string) => names.split(/,\s+/);

const COMMON_POWERS = list(`Astral Gateway, Aura Masking, Divining, Energy Drain (Essence),
  Materialization, Possession, Realistic Form`);

const UNIQUE_POWERS = list(`${ASTRAL_PROJECTION}, ${KARMA_DRAIN}, ${HIDDEN_LIFE}, Mutable Form,
  Personal Domain, Regeneration, ${SPIRIT_PACT}, Vessel Trading, Wealth`);

const METAMAGICS = list(`Absorption, Advanced Alchemy, Anchoring, Astral Bluff, Centering,
  Cleansing, Danger Sense, Efficient Ritual, Extended Masking, Fixation, Flexible Signature, Flux,
  Greater Ritual, Masking, Penetrating Spell, Psychometry, Quickening, Reflection, Sensing,
  Shielding, Spell Shaping, Sympathetic Linking`);

export const KNOWN_POWERS = [
  ...new Set([...Object.values(OPTIONAL_POWERS).flat(), ...COMMON_POWERS]),
  ...UNIQUE_POWERS,
  ...METAMAGICS,
];

const CONJURING = /^(conjuring|summoning|binding|banishing)( \d+| skills?| (skill )?group)*$/;
const SPIRITUAL_ARTS = /\b(invocation|channell?ing|exorcism|spiritual arts?)\b/;

export type PowerList = "spirit" | "unique" | "metamagic";

export function powersOf({ powers }: Free): string[] {
  return [BIRTHRIGHT, ...powers.edge, ...powers.grade];
}

export function isAnchored(free: Free): boolean {
  return free.vessel?.hold === "inhabiting" && !powersOf(free).includes(ASTRAL_PROJECTION);
}

function powersDue({ edge, grade, powers }: Free): Record<keyof Free["powers"], number> {
  return {
    edge: Math.max(0, edge - powers.edge.length),
    grade: Math.max(0, grade - powers.grade.length),
  };
}

/** How many it may pick now. A grade's power cannot be a metamagic. */
export function picksLeft(free: Free, from?: PowerList): number {
  const { edge, grade } = powersDue(free);
  return from === "metamagic" ? edge : edge + grade;
}

function optionalPowers({ type }: Spirit): string[] {
  const known = SR5_TYPES.find((name) => name === type || name === `${type}s`);
  return known ? OPTIONAL_POWERS[known] : [];
}

/** Lists the powers of one list that the spirit does not have yet. */
export function powersOnOffer(spirit: Spirit, from: PowerList): string[] {
  const lists = {
    spirit: [...optionalPowers(spirit), ...COMMON_POWERS],
    unique: UNIQUE_POWERS,
    metamagic: METAMAGICS,
  };
  const held = [...powersOf(freeOf(spirit)), ...chosenPowersSlot.of(spirit)];
  return lists[from].filter((power) => !held.includes(power));
}

export function barConjuring(play: Play, name: string): void {
  if (!CONJURING.test(fold(name))) return;
  play.forbid("the bar on Conjuring skills", "A free spirit can never have a Conjuring skill.");
}

/** Adds a power from the lists, however it is typed, or one of the GM's own. */
export function withPower(play: Play, spirit: Spirit, typed: string, isMetamagic: boolean): Free {
  const letters = (name: string) => fold(name).replace(/[\s()-]/g, "");
  const isTyped = (name: string) => letters(name) === letters(typed);
  const power = KNOWN_POWERS.find(isTyped) ?? typed;
  const free = freeOf(spirit);
  if (powersOf(free).some(isTyped)) refuse(`${nameOf(spirit)} has ${power} already.`);
  // A water spirit's Binding is a power that only shares the skill's name.
  if (!optionalPowers(spirit).includes(power)) barConjuring(play, power);
  if (SPIRITUAL_ARTS.test(fold(power))) {
    play.forbid(
      "the bar on the Spiritual Arts",
      "A free spirit cannot learn the Spiritual Arts: Invocation, Channeling or Exorcism.",
    );
  }

  const due = powersDue(free);
  const metamagic = isMetamagic || METAMAGICS.includes(power);
  if (due.edge + due.grade === 0) {
    play.forbid(
      "the number of its powers",
      `${nameOf(spirit)} has no new power to pick. It gains one with each point of Edge and each initiation.`,
    );
  } else if (metamagic && due.edge === 0) {
    play.forbid(
      "the bar on metamagics by initiation",
      "The power that an initiation brings cannot be a metamagic. Pick a spirit power or a unique one.",
    );
  }
  // A grade's place is filled first, since it is the one that cannot take everything.
  const place = due.grade > 0 && !(metamagic && due.edge > 0) ? "grade" : "edge";
  return { ...free, powers: { ...free.powers, [place]: [...free.powers[place], power] } };
}
