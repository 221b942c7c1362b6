import { z } from "zod";
import { nameText, slot, tally } from "../../rules/records/fields";

export const VESSEL_HOLDS = ["possessing", "inhabiting"] as const;

const freeSchema = z.object({
  edge: z.int().min(1),
  /** Points bought above Force, by attribute, so that raising Force lifts them all. */
  raised: z.record(z.string(), tally),
  skills: z.record(z.string(), tally),
  grade: tally,
  karma: tally,
  /** One is due for each point of Edge, and one for each grade. */
  powers: z.object({ edge: z.array(nameText), grade: z.array(nameText) }),
  vessel: z.object({ name: nameText, hold: z.enum(VESSEL_HOLDS) }).nullable(),
});
export type Free = z.infer<typeof freeSchema>;

const NEWLY_FREE: Free = {
  edge: 1,
  raised: {},
  skills: {},
  grade: 0,
  karma: 0,
  powers: { edge: [], grade: [] },
  vessel: null,
};

/** A spirit that went free by its own kind's rule starts with the state of one that the GM declared free. */
export const freeSlot = slot("free", freeSchema, NEWLY_FREE);
export const freeOf = freeSlot.of;
