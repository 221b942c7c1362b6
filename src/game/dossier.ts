import type { Card } from "../cards/card";
import { outwardIdentity, sheetCard } from "../cards/character";
import { sheetAsSeen } from "../cards/seen";
import type { SpiritSheet } from "../cards/spirit";
import type { Character } from "../rules/character";
import { canSee } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { effectsAround } from "./effects";
import type { Game } from "./game";

/** A spirit as it stands now, with what its card needs. */
export function dossierOf(game: Game, { id }: Pick<Spirit, "id">): SpiritSheet {
  const spirit = game.spirits.get(id);
  const [master, host, sheet] = [spirit.masterId, spirit.hostId, spirit.sheetId].map(
    (characterId) => game.characters.find(characterId),
  );
  const dossier = { spirit, master, host, sheet, now: game.now };
  const rules = game.play.rulesOf(spirit);
  return {
    ...dossier,
    rules,
    profile: rules.profile(dossier, game),
    effects: effectsAround(game, spirit),
  };
}

export function characterCard(game: Game, { id }: Character, title?: string): Card {
  const character = game.characters.get(id);
  const tenants = game.spirits
    .where({ hostId: id })
    .filter((spirit) => canSee(game.member, spirit))
    .map((spirit) => ({
      spirit,
      tenancy: game.play.rulesOf(spirit).tenancy?.(spirit) ?? "Host to",
    }));
  const more = game.rulebook.subjects.flatMap(
    ({ sheetLines }) => sheetLines?.(game, character) ?? [],
  );
  const card = sheetCard(
    { character, tenants, effects: effectsAround(game, character), more },
    title,
  );
  return sheetAsSeen(character, card, outwardIdentity(character));
}
