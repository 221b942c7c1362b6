import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import type { Game } from "../../../game/game";
import { offersOf } from "../../../game/offers";
import { familyOf } from "../../../rules/edition";
import { isConscious } from "../../../rules/harm/wounds";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import {
  type Fight,
  type FightData,
  type FightProgress,
  fighters,
  fightOffer,
  fightOn,
} from "./fight";

/** The host in this fight, if it has Conjuring dice to divide between banishing and fighting. */
export function conjuringHost(game: Game, fight: Fight): Character | undefined {
  const host = game.characters.find(fighters(game, fight)[0]?.hostId ?? null);
  const able = host?.ratings.conjuring && familyOf(host.edition) === "classic" && isConscious(host);
  return able ? host : undefined;
}

/** The fight in which this spirit is trying to take this character's body. */
export function fightOver(
  game: Game,
  host: Character,
  spirit: Spirit,
): Offer<FightData> | undefined {
  if (spirit.hostId !== host.id) return undefined;
  return offersOf(game, fightOffer).find((fight) =>
    fighters(game, fight).some(({ id }) => id === spirit.id),
  );
}

/** Plays a turn in which `dice` of the host's Conjuring, by default all, go to banishing. */
export function splitTurn(
  game: Game,
  fight: Offer<FightData>,
  host: Character,
  { dice, ...modifiers }: Modifiers & { dice?: number },
): FightProgress {
  if (game.questions.count({ offerId: fight.id, kind: "question" }) > 0)
    refuse("This turn's dice are already rolled. Answer the open question about them first.");
  const { conjuring } = game.play.ratings(host, ["conjuring"]);
  const kept = conjuring - (dice ?? conjuring);
  if (kept < 0)
    refuse(`${nameOf(host)} has Conjuring ${conjuring}, so no more can go to banishing.`);
  game.offers.remove({ id: fight.id });
  return fightOn(game, fight, 1, { ...modifiers, kept });
}
