import { z } from "zod";
import { slot, tally } from "../../rules/records/fields";

/** Whether the type reads as "spirit of man", and not as "fire spirit". */
export function followsOf(type: string | null): boolean {
  return type === "man" || type === "beasts";
}

/** What the SR5 rules keep about a spirit. They may touch one of any edition. */
const sr5Schema = z.object({
  /** Bound by ritual, not merely summoned. Once it is uncontrolled, whether it was. */
  bound: z.boolean(),
  edgeSpent: tally,
});
export type Sr5State = z.infer<typeof sr5Schema>;

export const sr5Slot = slot("sr5", sr5Schema, undefined);
