import { z } from "zod";
import type { Effect } from "../../rules/magic/effects";
import { freeText, tally } from "../../rules/records/fields";

export const SERVICE_NAMES = [
  ...["task", "fight", "remote", "on call"],
  ...["aid sorcery", "aid study", "aid alchemy", "sustain spell", "spell binding"],
] as const;

/** A `power` is ordered by using it. */
export type Service = (typeof SERVICE_NAMES)[number] | "power";

export const orderSchema = z.object({
  service: z.enum([...SERVICE_NAMES, "power"]),
  /** In its master's words. */
  task: freeText.nullable(),
  /** Force that an elemental has given as dice, and gets back when the order ends. */
  spent: tally,
});

export type OrderData = z.infer<typeof orderSchema>;

/** A standing order is an effect that a spirit keeps on itself. */
export type StandingOrder = Effect<OrderData>;
