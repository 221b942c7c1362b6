import type { Card, Shortcut } from "../../cards/card";
import { outwardIdentity, sheetCard } from "../../cards/roster/character";
import { sheetAsSeen } from "../../cards/roster/seen";
import type { SheetPart } from "../../cards/roster/sheet-pages";
import { partsWorthOpening, sheetPartCard } from "../../cards/roster/sheet-pages";
import type { SpiritSheet } from "../../cards/roster/spirit";
import type { Spirit } from "../../rules/magic/spirit";
import { powerModifiersOf } from "../../rules/qualities";
import type { Modifier } from "../../rules/rolls/modifiers";
import { canSee, isOnlySeen } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { ACCESSORIES } from "../../rules/sheet/rule-ratings";
import { hasTouches } from "../../store/history/undo";
import { capitalize } from "../../text/words";
import { beingOfMind } from "../beings/being";
import type { Game } from "../game";
import { effectsAround } from "../secrecy/effects";
import { timeOf } from "../time/clocks";
import { rosterLabel } from "./lookup";

/** A spirit as it stands now, with what its card needs. */
export function spiritSheetOf(game: Game, { id }: Pick<Spirit, "id">): SpiritSheet {
  const spirit = game.spirits.get(id);
  const [master, host, sheet] = [spirit.masterId, spirit.hostId, spirit.sheetId].map(
    (characterId) => game.characters.find(characterId),
  );
  const info = { spirit, master, host, sheet, now: timeOf(game, spirit) };
  const rules = game.play.rulesOf(spirit);
  return {
    rules,
    profile: rules.profile(info, game),
    effects: effectsAround(game, spirit),
    ...info,
  };
}

/** With no title and nothing changed, it is a mere view of the sheet. */
export function characterCard(game: Game, { id }: Character, title?: string): Card {
  game.sight.isLooking ||= title === undefined && !hasTouches(game.store, game.entryId);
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
  const isWorn = ({ name }: Modifier) => name === "accessories";
  const standing = [
    ...powerModifiersOf(character),
    ...(character.ratings[ACCESSORIES]
      ? beingOfMind(game, character).modifiers.filter(isWorn)
      : []),
  ];
  const card = sheetCard(
    { character, tenants, effects: effectsAround(game, character), standing, more },
    title,
  );
  const shortcuts = partShortcuts(game, character, partsWorthOpening(character));
  return sheetAsSeen(character, { ...card, shortcuts }, outwardIdentity(character));
}

export function characterPartCard(game: Game, character: Character, part: SheetPart): Card {
  const others = partsWorthOpening(character).filter((other) => other !== part);
  const card = {
    ...sheetPartCard(character, part),
    shortcuts: partShortcuts(game, character, others),
  };
  return sheetAsSeen(character, card, outwardIdentity(character));
}

/** Which buttons there are would tell the players what one who is only seen has. */
function partShortcuts(game: Game, character: Character, parts: SheetPart[]): Shortcut[] {
  if (parts.length === 0 || isOnlySeen(character)) return [];
  const as = rosterLabel(game, character);
  return parts.map((part) => ({
    label: capitalize(part),
    command: "character show",
    options: { as, part },
  }));
}
