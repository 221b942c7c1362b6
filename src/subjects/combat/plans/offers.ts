import { z } from "zod";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { distinct } from "../../../rules/play";
import type { Offer } from "../../../rules/records/offer";
import type { Character } from "../../../rules/sheet/character";
import { combatantsIn, combatHere } from "../actions/fighters";

/** The pause at the start of a Combat Turn, in which plans can be changed. The players owe its press together. */
export const goOnOffer: OfferKind<null> = { name: "go-on", data: z.null() };

/** The players' characters who fight in a channel's combat, or command someone who is known to. */
export function playersIn(game: Game, channelId: string): Character[] {
  const combat = combatHere(game, channelId);
  const commanders = (combat ? combatantsIn(game, combat) : [])
    .filter(({ hidden }) => !hidden)
    .flatMap((who) => beingOf(game, who).commander ?? []);
  return distinct(commanders.filter(({ ownerId }) => ownerId !== null));
}

/** Opened anew for each phase, so that a second click on `Next` finds nothing. Its data says if no fighter is up. */
export const phaseOffer: OfferKind<"no fighter" | null> = {
  name: "phase",
  data: z.literal("no fighter").nullable(),
};

/** The button that cancels a plan, or all of a group's. */
export const planOffer: OfferKind<null> = { name: "plan", data: z.null(), optional: true };

/** An unseen fighter's plan is `held` at the start of a Combat Turn. One that is `played` has only its phase to end. */
const stageSchema = z.enum(["ready", "held", "played"]);
export type Stage = z.infer<typeof stageSchema>;

/** A fighter whose phase has come, and whose plan the table is to play. A run has no other state, so it outlives a kill. */
export const dueOffer: OfferKind<Stage> = { name: "due", data: stageSchema };

export type Due = Offer<Stage>;

export function offersAt<Data>(
  game: Game,
  kind: OfferKind<Data>,
  channelId = game.channelId,
): Offer<Data>[] {
  return game.offers.where({ kind: kind.name, channelId }) as Offer<Data>[];
}
