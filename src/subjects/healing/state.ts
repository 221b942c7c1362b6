import { z } from "zod";
import type { Track } from "../../rules/harm/wounds";
import { UNHURT } from "../../rules/harm/wounds";
import { gameMoment, slot, tally } from "../../rules/records/fields";
import type { Character } from "../../rules/sheet/character";

/** What has been done about someone's present set of wounds. A new wound begins a new set. */
const careSchema = z.object({
  /** Null for wounds from before this was kept. */
  woundedAt: gameMoment.nullable(),
  aided: z.boolean(),
  magicked: z.boolean(),
  /** Boxes of Drain, which only rest heals. */
  drain: z.object({ stun: tally, physical: tally }),
  failedToStabilize: tally,
  /** The dice of the best SR3 medic who has failed to stabilize them. */
  bestMedic: tally.optional(),
  /** The dice that SR5's Medicine adds to recovery, once it has been tried. */
  medicine: tally.nullable(),
  /** Whether SR3's test to heal unaided was passed, once it has been rolled. */
  mendsUnaided: z.boolean().nullable(),
});

export type Care = z.infer<typeof careSchema>;

export const UNTREATED: Care = {
  woundedAt: null,
  aided: false,
  magicked: false,
  drain: UNHURT,
  failedToStabilize: 0,
  medicine: null,
  mendsUnaided: null,
};

export const careSlot = slot("care", careSchema, UNTREATED);
export const careOf = careSlot.of;

/** The boxes that are not Drain. */
export function treatable(character: Character, track: Track): number {
  return Math.max(0, character[track] - careOf(character).drain[track]);
}
