import type { Game } from "../../../game/game";
import { openOffer } from "../../../game/offers";
import { concerning, whoIs } from "../../../game/roster/who";
import { isUnseen } from "../../../rules/secrets";
import { hasUndoneSince } from "../../../store/history/journal";
import { fighterOf } from "../actions/fighters";
import type { Combatant } from "../state";
import type { Due, Stage } from "./offers";
import { dueOffer, offersAt } from "./offers";
import { dropPlan, planOf } from "./plans";

/** Whose plans are to be played, and what holds them up. */

export function makeDue(game: Game, who: Combatant, channelId: string, stage: Stage = "ready"): void {
  openOffer(game, dueOffer, {
    ...concerning(who),
    waitsOn: "gm",
    hidden: isUnseen(who),
    channelId,
    data: stage,
  });
}

/** After an undo, or at the start of a Combat Turn, it waits until someone sets it going. */
export function isStopped(game: Game, { data, channelId, entryId }: Due): boolean {
  return data === "held" || hasUndoneSince(game.store, game.campaign.id, channelId, entryId);
}

/** Lets the plans that were stopped be played, since the table has moved on. */
export function setGoing(game: Game, channelId: string): void {
  for (const due of offersAt(game, dueOffer, channelId))
    if (isStopped(game, due))
      game.offers.set(due.id, { entryId: game.entryId, data: due.data === "held" ? "ready" : due.data });
}

/** Forgets the plan of whoever was up. One that has begun, and waits on an answer, has had its phase. */
export function clearDue(game: Game, channelId: string): void {
  for (const due of offersAt(game, dueOffer, channelId).filter(({ hidden }) => !hidden)) {
    const fighter = fighterOf(game, whoIs(game, due));
    const hasBegun = game.questions.count({ offerId: due.id }) > 0;
    if (fighter && hasBegun && !planOf(game, fighter)?.repeats) dropPlan(game, fighter);
    game.offers.remove({ id: due.id });
  }
}

/** Whether the table is about to play the plan of whoever is up. */
export function isRunning(game: Game): boolean {
  return offersAt(game, dueOffer).some((due) => !due.hidden && !isStopped(game, due));
}
