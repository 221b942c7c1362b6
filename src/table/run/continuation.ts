import type { Invocation } from "../../rules/records/open-question";
import type { Context } from "../define/command";
import type { ActionPlan } from "../define/dispatch";
import { declarationOf, newOffers } from "../define/offer";
import { blankTape } from "./tape";

/** What is left of an action that was too large for one transaction: its offer, pressed by nobody. */
export function restOf({ game, catalogue }: Context, plan: ActionPlan): ActionPlan | undefined {
  for (const offer of newOffers(game)) {
    const button = declarationOf(catalogue.offers, offer).goesOnBy;
    if (!button) continue;
    const task: Invocation = { kind: "offer", button, picked: [], filled: {} };
    return {
      ...plan,
      task,
      typed: "[The rest]",
      tape: blankTape(),
      offerId: offer.id,
      answers: null,
      follows: game.entryId,
    };
  }
  return undefined;
}
