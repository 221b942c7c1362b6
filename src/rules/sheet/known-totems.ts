import { z } from "zod";
import { fold, listOf, signed } from "../../text/words";
import { DOMAINS_BY_CLASS } from "../magic/domains";
import type { SpellCategory } from "../magic/spells";
import { slot } from "../records/fields";
import type { Selector } from "../rolls/modifiers";
import type { Character } from "./character";

/** What the totems of SR3's rulebook give their shamans, and what they cost. */

export const TOTEM_DICE = 2;

/** A change that holds only at some times. The bot knows when it is night, day or a combat. */
interface Circumstance {
  when: "night" | "day" | "combat" | "dirty" | "under cover";
  selects: Selector;
  changes: { dice?: number; tn?: number };
  text: string;
}

export interface Totem {
  name: string;
  spells: Partial<Record<SpellCategory, number>>;
  /** The domains, or classes of domains, whose spirits it favors. */
  spirits?: string[];
  /** The shaman takes only one of `spirits`. */
  isChoice?: boolean;
  circumstances?: Circumstance[];
  /** What is left to the GM. */
  rest?: string;
}

const BERSERK = "A Physical wound can send the shaman berserk, which the GM plays.";
const CASTING = { about: "spellcasting" };
const MAGIC: Selector = { tests: ["magic"] };

export const TOTEMS: Totem[] = [
  { name: "Bear", spells: { health: 2 }, spirits: ["forest"], rest: BERSERK },
  { name: "Buffalo", spells: { health: 2, illusion: -1 }, spirits: ["prairie"] },
  {
    name: "Cat",
    spells: { illusion: 2 },
    spirits: ["city"],
    circumstances: [
      {
        when: "dirty",
        selects: { tests: ["actions"], unless: "physical" },
        changes: { tn: 1 },
        text: "+1 TN for mental tests while dirty",
      },
    ],
  },
  { name: "Coyote", spells: {} },
  { name: "Dog", spells: { detection: 2 }, spirits: ["field", "hearth"] },
  { name: "Dolphin", spells: { detection: 2, combat: -1 }, spirits: ["sea"] },
  {
    name: "Eagle",
    spells: { detection: 2 },
    spirits: ["sky"],
    rest: "Lost Essence counts double, which the GM plays.",
  },
  {
    name: "Gator",
    spells: { combat: 2, detection: 2, illusion: -1 },
    spirits: ["swamp", "lake", "river", "city"],
    isChoice: true,
  },
  { name: "Lion", spells: { combat: 2, health: -1 }, spirits: ["prairie"] },
  { name: "Mouse", spells: { detection: 2, health: 2, combat: -2 }, spirits: ["field", "hearth"] },
  {
    name: "Owl",
    spells: {},
    circumstances: [
      {
        when: "night",
        selects: CASTING,
        changes: { dice: TOTEM_DICE },
        text: "+2 for all spells at night",
      },
      {
        when: "night",
        selects: { about: "conjuring" },
        changes: { dice: TOTEM_DICE },
        text: "+2 for all spirits at night",
      },
      { when: "day", selects: MAGIC, changes: { tn: 2 }, text: "+2 TN for magic by day" },
    ],
  },
  { name: "Raccoon", spells: { manipulation: 2, combat: -1 }, spirits: ["city"] },
  { name: "Rat", spells: { detection: 2, illusion: 2, combat: -1 }, spirits: ["city"] },
  {
    name: "Raven",
    spells: { manipulation: 2 },
    spirits: ["sky"],
    circumstances: [
      {
        when: "under cover",
        selects: MAGIC,
        changes: { tn: 1 },
        text: "+1 TN for magic under cover",
      },
    ],
  },
  { name: "Shark", spells: { combat: 2, detection: 2 }, spirits: ["sea"], rest: BERSERK },
  {
    name: "Snake",
    spells: { detection: 2, health: 2, illusion: 2 },
    spirits: [...DOMAINS_BY_CLASS.land, ...DOMAINS_BY_CLASS.man],
    isChoice: true,
    circumstances: [
      {
        when: "combat",
        selects: CASTING,
        changes: { dice: -1 },
        text: "-1 for spells during a combat",
      },
    ],
  },
  {
    name: "Wolf",
    spells: { combat: 2, detection: 2 },
    spirits: ["forest", "prairie", "mountain"],
    isChoice: true,
    rest: BERSERK,
  },
];

export function totemCalled(name: string | null): Totem | undefined {
  const wanted = fold(name ?? "").replace(/^alligator$/, "gator");
  return TOTEMS.find((totem) => fold(totem.name) === wanted);
}

/** It marks a sheet that took its totem's modifiers from this table. One with bonuses of its own lacks it. */
export const followsTotemSlot = slot("followsTotem", z.boolean(), false);

/** Lists what a totem does besides its dice for spirits. */
export function totemFacts({ spells, circumstances = [] }: Totem): string[] {
  return [
    ...Object.entries(spells).map(([category, dice]) => `${category} spells ${signed(dice)}`),
    ...circumstances.map(({ text }) => text),
  ];
}

export function totemSummary(totem: Totem): string {
  const { name, spirits = [], isChoice, rest } = totem;
  const favored =
    spirits.length > 0
      ? [`${listOf(spirits, isChoice ? "or" : "and")} spirits +${TOTEM_DICE}`]
      : [];
  const gifts = [...totemFacts(totem), ...favored];
  const sentence =
    gifts.length > 0 ? `${name} gives ${gifts.join("; ")}.` : `${name} gives no modifiers.`;
  return rest ? `${sentence} ${rest}` : sentence;
}

/** The circumstances of a sheet's totem that only the players can judge, by which a pool may name them. */
export function totemOccasions(character: Character): { name: string; when: string }[] {
  const totem = followsTotemSlot.of(character) ? totemCalled(character.totem) : undefined;
  return (totem?.circumstances ?? [])
    .filter(({ when }) => when === "dirty" || when === "under cover")
    .map(({ when }) => ({ name: `${totem?.name} totem`, when }));
}
