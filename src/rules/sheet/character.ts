import { z } from "zod";
import { EDITION_RULES, editionRules } from "../../editions";
import type { Edition, Family } from "../edition";
import { EDITION_NAMES, EDITIONS, familyOf } from "../edition";
import {
  detailsSchema,
  discordId,
  gameMoment,
  nameText,
  rowId,
  slot,
  tally,
} from "../records/fields";
import { clickable, Refusal } from "../refusal";
import { nameOf } from "../secrets";

export const TRADITIONS = ["hermetic", "shaman", "toxic shaman"] as const;
export type Tradition = (typeof TRADITIONS)[number];

/** Each of these foci helps one skill, with one type of spirit or one category of spell. */
export const SKILL_FOCI = [
  ...["summoning", "binding", "banishing"],
  ...["spellcasting", "counterspelling", "ritual spellcasting"],
] as const;

const FOCUS_USES = [
  ...["parasite", "elemental", "nature", "advisor", "ghost", "spirit"],
  ...SKILL_FOCI,
  ...["power", "weapon", "sustaining", "other"],
] as const;
type FocusUse = (typeof FOCUS_USES)[number];

const focusSchema = z.object({
  name: nameText,
  rating: tally,
  use: z.enum(FOCUS_USES),
  /** The one species, element, domain, tradition or vessel that a spirit focus helps with, or what a sustaining focus holds. */
  type: z.string(),
  active: z.boolean(),
  /** Burnt out for good. */
  ruined: z.boolean(),
});
export type Focus = z.infer<typeof focusSchema>;

export const REROLL_HABITS = ["after a setback", "always", "never"] as const;

export const characterSchema = z.object({
  id: rowId,
  name: nameText,
  /** The member who plays it. The GM plays those with none. */
  ownerId: discordId.nullable(),
  hidden: z.boolean(),
  /** A hidden character who is seen can be named and faced by the players. */
  seen: z.boolean(),
  /** Where it last acted, and so where its news goes. */
  channelId: discordId,
  edition: z.enum(EDITIONS),
  tradition: z.enum(TRADITIONS).nullable(),
  totem: nameText.nullable(),
  /** Dice that the totem gives for a domain. */
  totemBonuses: z.record(z.string(), z.int()),
  /** Full values by lower-case name. A rating that is absent is unknown, not 0. */
  ratings: z.record(z.string(), z.number()),
  /** Points of a rating that are lost for now and will come back. */
  lost: z.record(z.string(), tally),
  /** Points of the Karma Pool, or of Edge, that are spent until the GM refreshes them. */
  luckSpent: tally,
  rerolls: z.enum(REROLL_HABITS),
  foci: z.array(focusSchema),
  stun: tally,
  physical: tally,
  diedAt: gameMoment.nullable(),
  /** What only one subject keeps, under that subject's name. */
  details: detailsSchema,
});

export type Character = z.infer<typeof characterSchema> & { tag: "character" };

/** On a sheet that a spirit works through, the most that each rating can be for now. */
export const ceilingsSlot = slot("ceilings", z.record(z.string(), tally), undefined);

/** Whether it is final, the Shockwave is released or waived, and the Hand of God is used up. */
export const deathSlot = slot(
  "death",
  z.object({ pastSaving: z.boolean(), waveSettled: z.boolean(), handOfGod: z.boolean() }).partial(),
  undefined,
);

/** Dead, and beyond the Hand of God. */
export function isPastSaving(character: Character): boolean {
  return deathSlot.of(character)?.pastSaving === true;
}

export class WrongEdition extends Refusal {
  constructor(
    reason: string,
    /** The edition of the imported sheet. */
    readonly edition: Edition,
  ) {
    super(reason);
  }
}

export function requireFamily(character: Character, family: Family): void {
  const { edition } = character;
  if (familyOf(edition) === family) return;
  throw new WrongEdition(
    `This needs ${EDITION_RULES[family].sheetName} sheet, and ${nameOf(character)}'s is ${EDITION_NAMES[edition]}. ` +
      `Pick another character with as:, or make one with ${clickable("/character create")}.`,
    edition,
  );
}

/** A rating as it stands now, less what is lost for a time. */
export function currentRating(character: Character, rating: string): number | undefined {
  if (!Object.hasOwn(character.ratings, rating)) return undefined;
  const from = (values: Record<string, number> = {}) =>
    Object.hasOwn(values, rating) ? values[rating] : undefined;
  const full = Math.min(from(character.ratings) ?? 0, from(ceilingsSlot.of(character)) ?? Infinity);
  return Math.max(0, full - (from(character.lost) ?? 0));
}

/** Unspent Karma Pool, or Edge on an SR5 sheet. */
export function luckLeft(character: Character): number {
  const full = currentRating(character, editionRules(character).luck);
  return Math.max(0, (full ?? 0) - character.luckSpent);
}

export function isShaman({ tradition }: Character): boolean {
  return tradition === "shaman" || tradition === "toxic shaman";
}

/** The dice that active spirit foci add for one type of spirit. */
export function focusDice(foci: Focus[], use: FocusUse, type: string | null): number {
  return foci
    .filter((focus) => focus.active && focus.use === use && focus.type === type)
    .reduce((dice, focus) => dice + focus.rating, 0);
}
