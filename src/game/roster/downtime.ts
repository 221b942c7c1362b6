import { TRACKS, UNHURT } from "../../rules/harm/wounds";
import type { Character } from "../../rules/sheet/character";
import { heal, setSpiritWounds } from "../beings/health";
import type { Game } from "../game";

/** What happens between runs. */

/** Clears a character's wounds and their spirits', and refills their luck. Each subject then ends what it had left running. */
function recuperate(game: Game, { id }: Character): void {
  for (const track of TRACKS) heal(game, game.characters.get(id), track, Number.POSITIVE_INFINITY);
  for (const spirit of game.spirits.where({ masterId: id, hidden: false }))
    if (spirit.disruptedUntil === null && spirit.stun + spirit.physical > 0)
      setSpiritWounds(game, spirit, UNHURT);
  game.happened({ kind: "recuperated", character: game.characters.update(id, { luckSpent: 0 }) });
}

/** Every living character that has a player, whichever clock they are on. */
export function restParty(game: Game): Character[] {
  game.spansClocks = true;
  const party = game.characters
    .where({ diedAt: null, hidden: false })
    .filter(({ ownerId }) => ownerId !== null);
  for (const character of party) recuperate(game, character);
  return party;
}
