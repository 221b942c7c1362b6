import { editionRules } from "../../../editions";
import type { Game } from "../../../game/game";
import type { Character } from "../../../rules/sheet/character";
import { seatsTable } from "../../../store/tables/roster";
import { combatHere, fighterOf } from "./fighters";

/** The living characters of the players who are in this channel's combat, or were last here. */
function playersCharacters(game: Game): Character[] {
  const combatId = combatHere(game)?.id;
  const all = game.characters
    .where({ diedAt: null, hidden: false })
    .filter(({ ownerId }) => ownerId !== null);
  return all.filter(
    (one) =>
      one.channelId === game.channelId ||
      (combatId !== undefined && fighterOf(game, one)?.combatId === combatId),
  );
}

/** One character for each player: the one in the fight, or else the active one, or else the newest. */
export function party(game: Game, isFit: (one: Character) => boolean = () => true): Character[] {
  const here = playersCharacters(game).filter(isFit);
  const seated = game.rows(seatsTable).where();
  const rank = (one: Character) =>
    2 * Number(fighterOf(game, one) !== undefined) +
    Number(
      seated.some(
        ({ memberId, characterId }) => memberId === one.ownerId && characterId === one.id,
      ),
    );
  const chosen = new Map(
    here.toSorted((a, b) => rank(a) - rank(b)).map((one) => [one.ownerId, one]),
  );
  return here.filter((one) => chosen.get(one.ownerId) === one);
}

export function canFight(character: Character): boolean {
  return editionRules(character).hasTracks;
}
