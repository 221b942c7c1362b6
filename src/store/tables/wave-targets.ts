import { z } from "zod";
import { nameText, rowId, TARGET_KINDS, tally } from "../../rules/records/fields";
import { defineTable } from "../db/rows";

export type TargetKind = (typeof TARGET_KINDS)[number];

const listingSchema = z.object({
  id: rowId,
  /** Whose wave it is. */
  mageId: rowId,
  /** A character on the roster is a `bystander` too. */
  kind: z.enum(TARGET_KINDS),
  /** The character, or the one whose sheet has the focus. */
  characterId: rowId.nullable(),
  spiritId: rowId.nullable(),
  /** Null for a character or spirit on the roster. */
  name: nameText.nullable(),
  /** Willpower or Force. Null where the roster has it. */
  rating: tally.nullable(),
  metres: z.number().min(0),
  /** The Force of all the wards in front of it. */
  wards: tally,
  /** Said to be astrally active. */
  astral: z.boolean(),
  /** Dice that defend it. */
  defense: tally,
  /** Dice taken from a spell's resistance. */
  dispel: tally,
  /** Added to the TN of a spirit's test against banishment. */
  banish: tally,
});

export type Listing = z.infer<typeof listingSchema>;

export const waveTargetsTable = defineTable("wave_targets", listingSchema);
