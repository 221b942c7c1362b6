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

export function makeDue(
  game: Game,
  who: Combatant,
  channelId: string,
  stage: Stage = "ready",
): void {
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
      game.offers.set(due.id, {
        entryId: game.entryId,
        data: due.data === "held" ? "ready" : due.data,
      });
}

/** Whether its action waits on an answer. */
export function hasBegun(game: Game, { id }: Due): boolean {
  return game.questions.count({ offerId: id }) > 0;
}

/** Gives up playing the plan of whoever was up. One whose dice have fallen has had its phase. */
export function clearDue(game: Game, channelId: string): void {
  for (const due of offersAt(game, dueOffer, channelId).filter(({ hidden }) => !hidden)) {
    const fighter = fighterOf(game, whoIs(game, due));
    for (const { id, tape } of game.questions.where({ offerId: due.id }))
      if (tape.rolls.length === 0) game.questions.remove({ id });
    if (fighter && hasBegun(game, due) && !planOf(game, fighter)?.repeats) dropPlan(game, fighter);
    game.offers.remove({ id: due.id });
  }
}

/** Whether the table is about to play the plan of whoever is up. */
export function isRunning(game: Game): boolean {
  return offersAt(game, dueOffer).some((due) => !due.hidden && !isStopped(game, due));
}
