import { z } from "zod";
import { WOUND_LEVELS } from "../../dice/staging";
import { shadowrunFamilySchema } from "../../rules/edition";
import { TRACKS } from "../../rules/harm/wounds";
import type { Effect } from "../../rules/magic/effects";
import { grantSchema, SPELL_CATEGORIES } from "../../rules/magic/spells";
import { nameText, tally } from "../../rules/records/fields";

/** An SR1 or SR3 Drain has a level, and `value` is its TN. */
export const drainOwedSchema = z.object({
  value: tally,
  level: z.enum(WOUND_LEVELS).nullable(),
  track: z.enum(TRACKS),
});

export type SpellDrainDue = z.infer<typeof drainOwedSchema>;

/** A focus or a quality that holds a spell in its caster's place. */
const holderSchema = z.object({ name: nameText, isFocus: z.boolean() });

export type SpellHolder = z.infer<typeof holderSchema>;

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
  /** The name of the known spell whose own effect it has. */
  row: nameText.optional(),
  heldBy: holderSchema.optional(),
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
