import { z } from "zod";
import type { Character } from "../../../rules/character";
import { nameText, rowId, tally } from "../../../rules/fields";
import type { Spirit } from "../../../rules/spirit";

export const TARGET_KINDS = ["bystander", "spirit", "spell", "ward", "focus"] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

/** The purchases that are made for one target. */
export const AIMS = ["defense", "dispel", "banish"] as const;
export type Aim = (typeof AIMS)[number];

export const listingSchema = z.object({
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
export type Place = Pick<Listing, "metres" | "wards" | "astral">;

/** A listing joined to what the roster says of it now. A character's `rating` stays null. */
export interface Target extends Listing {
  name: string;
  hidden: boolean;
  character?: Character;
  spirit?: Spirit;
  /** The character who owns the focus, and its name on their sheet. */
  focus?: { owner: Character; name: string };
}
