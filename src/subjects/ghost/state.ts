import { z } from "zod";
import { damageCodeSchema, WOUND_LEVELS } from "../../dice/staging";
import { nameText, slot, tally } from "../../rules/records/fields";

/** What a ghost can be summoned into. `self` is the summoner. */
export const VESSELS = ["self", "item", "body"] as const;
export type VesselKind = (typeof VESSELS)[number];

const ratingsSchema = z.record(z.string(), z.number());
export type Ratings = z.infer<typeof ratingsSchema>;

const corpseSchema = z.object({
  kind: z.literal("body"),
  /** Whose it was, with their Body, Strength and Essence. Null for the ghost's own. */
  other: z.object({ name: nameText, ratings: ratingsSchema }).nullable(),
  bodyLost: tally,
});
export type Corpse = z.infer<typeof corpseSchema>;

/** Drain that waits until the ghost has left its summoner. */
export const owedDrainSchema = z.object({
  code: damageCodeSchema.extend({ track: z.enum(["stun", "physical"]) }),
  held: tally,
});
export type OwedDrain = z.infer<typeof owedDrainSchema>;

const vesselSchema = z.discriminatedUnion("kind", [
  /** The living body of the spirit's `hostId`. */
  z.object({ kind: z.literal("self"), owed: owedDrainSchema.nullable(), yielded: z.boolean() }),
  z.object({ kind: z.literal("item"), name: nameText.nullable() }),
  corpseSchema,
]);
export type Vessel = z.infer<typeof vesselSchema>;

const ghostSchema = z.object({
  /** Its ratings in life, as far as they are known. */
  living: ratingsSchema,
  /** The part of the spirit's `force` that it gained after its summoning. */
  bonus: tally,
  /** Points of its rating that it has put into Quickness. */
  quickness: tally,
  /** Null while it drifts in astral space. */
  vessel: vesselSchema.nullable(),
  /** Still in its first vessel, which it cannot leave. */
  anchored: z.boolean(),
  /** The rating of the lodge or circle that it has yet to leave, or 0. */
  lodge: tally,
  insanity: z.enum(WOUND_LEVELS).nullable(),
});
export type Ghost = z.infer<typeof ghostSchema>;

export const ADRIFT: Ghost = {
  living: {},
  bonus: 0,
  quickness: 0,
  vessel: null,
  anchored: false,
  lodge: 0,
  insanity: null,
};

/** A corpse has lost one point of Body to the wound that killed it. */
export function freshCorpse(other: Corpse["other"]): Corpse {
  return { kind: "body", other, bodyLost: 1 };
}

export const ghostSlot = slot("ghost", ghostSchema, ADRIFT);
export const ghostOf = ghostSlot.of;
