import { z } from "zod";
import { D4, D12, stepEffectUp } from "../../../dice/cortex";
import type { OfferKind } from "../../../game/offers";
import { LIMITS } from "../../../rules/limits";

/** What a finished roll leaves on offer until its scene ends. Nobody owes an answer to these. */

const hitchCount = z
  .int()
  .min(1)
  .max(2 * LIMITS.pool);

export interface Hitches {
  hitches: number;
  botch: boolean;
}

/** A player's hitches, for the GM to buy. */
export const hitchOffer: OfferKind<Hitches> = {
  name: "cortex hitch",
  data: z.object({ hitches: hitchCount, botch: z.boolean() }),
  optional: true,
};

/** The GM's hitches, for a player to buy. */
export const opportunityOffer: OfferKind<{ hitches: number }> = {
  name: "cortex opportunity",
  data: z.object({ hitches: hitchCount }),
  optional: true,
};

export const drainOffer: OfferKind<{ effect: number }> = {
  name: "cortex drain",
  data: z.object({ effect: z.int().min(D4).max(stepEffectUp(D12, 1)).multipleOf(2) }),
  optional: true,
};
