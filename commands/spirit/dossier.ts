import type { Dossier } from "../../src/cards/profile";
import type { Game } from "../../src/game/game";
import { isFree, type Spirit } from "../../src/rules/spirit";
import { ledgerOf } from "../../src/subjects/free-spirit/actions/copies";
import { isExiled } from "../../src/subjects/free-spirit/actions/exile";

/** A spirit as it stands now, with what its card needs. */
export function dossierOf(game: Game, { id }: Pick<Spirit, "id">): Dossier {
  const spirit = game.spirits.get(id);
  const [master, host, sheet] = [spirit.masterId, spirit.hostId, spirit.sheetId].map(
    (characterId) => game.characters.find(characterId),
  );
  const secrets = isFree(spirit)
    ? { ledger: ledgerOf(game, spirit), exiled: isExiled(game, spirit) }
    : null;
  return { secrets, spirit, master, host, sheet, now: game.now };
}
