import type { Dossier } from "../../src/cards/profile";
import type { Game } from "../../src/game/game";
import type { Spirit } from "../../src/rules/spirit";

/** A spirit as it stands now, with what its card needs. */
export function dossierOf(game: Game, { id }: Pick<Spirit, "id">): Dossier {
  const spirit = game.spirits.get(id);
  const [master, host, sheet] = [spirit.masterId, spirit.hostId, spirit.sheetId].map(
    (characterId) => game.characters.find(characterId),
  );
  return { spirit, master, host, sheet, now: game.now };
}
