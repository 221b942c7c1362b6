import { z } from "zod";
import { WOUND_LEVELS } from "../../dice/staging";
import { shadowrunFamilySchema } from "../../rules/edition";
import { TRACKS } from "../../rules/harm/wounds";
import { LIMITS } from "../../rules/limits";
import type { Effect } from "../../rules/magic/effects";
import { SPELL_CATEGORIES } from "../../rules/magic/spells";
import { nameText, tally } from "../../rules/records/fields";

/** An SR1 or SR3 Drain has a level, and `value` is its TN. */
export const drainOwedSchema = z.object({
  value: tally,
  level: z.enum(WOUND_LEVELS).nullable(),
  track: z.enum(TRACKS),
});

export type SpellDrainDue = z.infer<typeof drainOwedSchema>;

/** What the table says that a spell does to the rolls of those whom it is on. */
const grantSchema = z.object({
  /** `dice`, `tn` or a rating. */
  to: nameText,
  amount: z.int().min(-LIMITS.rating).max(LIMITS.rating),
  /** What the amount is multiplied by. */
  times: z.enum(["successes", "force"]).nullable(),
});

export type SpellGrant = z.infer<typeof grantSchema>;

export const upkeepSchema = z.object({
  spell: nameText,
  category: z.enum(SPELL_CATEGORIES),
  family: shadowrunFamilySchema,
  force: tally,
  /** The successes of the casting, and how many of them have been dispelled since. */
  successes: tally,
  dispelled: tally,
  /** Its caster's. */
  magic: tally,
  drain: drainOwedSchema,
  grants: z.array(grantSchema),
});

/** A sustained spell is an effect on whoever holds it, with one more under it for each target. */
export type SustainedSpell = Effect<z.infer<typeof upkeepSchema>>;

export const guardSchema = z.object({
  /** The dice that it has for a turn, and the most that go against one spell. */
  size: tally,
  each: tally,
  /** How many of those dice are kept out of an SR3 Spell Pool. */
  fromPool: tally,
});
