import type { EventOf } from "../../../game/events";
import type { Game } from "../../../game/game";
import { setDetailsOf } from "../../../game/who";
import type { Character } from "../../../rules/character";
import type { Track } from "../../../rules/wounds";
import type { Care } from "../state";
import { careOf, careSlot, UNTREATED } from "../state";

export function setCare(game: Game, { id }: Character, changes: Partial<Care>): Character {
  const character = game.characters.get(id);
  return setDetailsOf(game, character, careSlot.holding({ ...careOf(character), ...changes }));
}

/** Begins a new set of wounds. */
export function noteWound(
  game: Game,
  character: Character,
  { before, after, roll }: EventOf<"wounded">["injury"],
): void {
  const isDrain = roll !== undefined && "resists" in roll && roll.resists?.harm === "Drain";
  const boxesOf = (track: Track) =>
    Math.min(careOf(character).drain[track], before[track]) +
    (isDrain ? after[track] - before[track] : 0);
  const drain = { stun: boxesOf("stun"), physical: boxesOf("physical") };
  // Drain brings nothing new to treat.
  setCare(
    game,
    character,
    isDrain ? { drain, mendsUnaided: null } : { ...UNTREATED, woundedAt: game.now, drain },
  );
}
