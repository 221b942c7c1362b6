import { editionRules } from "../../../editions";
import { isBound } from "../../../editions/sr5/rules/spirit";
import type { Game } from "../../../game/game";
import { rewriteSheet } from "../../../game/roster/characters";
import { findCharacter, listed } from "../../../game/roster/lookup";
import { servantsOf } from "../../../game/roster/spirits";
import type { Edition } from "../../../rules/edition";
import { EDITION_NAMES, familyOf } from "../../../rules/edition";
import { talentSlot } from "../../../rules/magic/planes";
import { spellsSlot } from "../../../rules/magic/spells";
import type { SpiritKind } from "../../../rules/magic/spirit";
import { isFree } from "../../../rules/magic/spirit";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { bonusesSlot } from "../../../rules/sheet/bonuses";
import type { Character } from "../../../rules/sheet/character";
import { followsTotemSlot } from "../../../rules/sheet/known-totems";
import { powersSlot } from "../../../rules/sheet/powers";
import { spellingsSlot } from "../../../rules/sheet/ratings";
import { traditionSlot } from "../../../rules/sheet/tradition";
import { weaponsSlot } from "../../../rules/sheet/weapons";
import { stockNames, stockSheet } from "../../../sheets/stock";
import { pick } from "../../../text/names";
import { fold } from "../../../text/words";
import { cortexSlot } from "../../cortex/state";
import { fillSheet } from "./fill";
import { importSpirits } from "./spirits";

/** What a new sheet can start from: a stock NPC, or another sheet. */
export interface Template {
  /** Undefined for a stock NPC, which takes the edition that is asked for. */
  edition?: Edition;
  isNpc: boolean;
  fill(blank: Character): Character;
}

export function templateNames(game: Game, edition: Edition): string[] {
  const sheets = listed(game, game.characters).map(({ label }) => label);
  const stock = editionRules({ edition }).ratesInDice ? [] : stockNames(edition);
  // A sheet takes the place of the stock NPC of its name.
  return [...stock.filter((name) => !sheets.some((sheet) => fold(sheet) === name)), ...sheets];
}

export function findTemplate(game: Game, typed: string, edition: Edition | undefined): Template {
  const usual = edition ?? game.campaign.edition;
  const names = templateNames(game, usual);
  const squeezed = (text: string) => fold(text).replace(/[ _-]/g, "");
  const name =
    names.find((one) => squeezed(one) === squeezed(typed)) ??
    names.find((one) => `${squeezed(one)}s` === squeezed(typed)) ??
    pick(names, typed, { label: String, noun: "template" });
  if (!listed(game, game.characters).some(({ label }) => label === name))
    return { isNpc: true, fill: (blank) => fillSheet(game, blank, stockSheet(usual, name)) };
  const model = findCharacter(game, name);
  if (edition && familyOf(edition) !== familyOf(model.edition))
    refuse(`${nameOf(model)}'s sheet is ${EDITION_NAMES[model.edition]}, so leave out edition:.`);
  return {
    edition: model.edition,
    isNpc: model.ownerId === null || model.hidden,
    fill: (blank) => copyOf(game, model, blank),
  };
}

/** These say what a character is. The rest of a sheet's details are what has befallen them. */
const OF_THE_SHEET = [
  bonusesSlot,
  weaponsSlot,
  spellsSlot,
  powersSlot,
  spellingsSlot,
  traditionSlot,
  talentSlot,
  followsTotemSlot,
  cortexSlot,
];

/** Each of these has a life or a body of its own, and cannot be had twice. */
const UNIQUE_KINDS: SpiritKind[] = ["ghost", "parasite", "individual", "advisor", "watcher"];

function copyOf(game: Game, model: Character, blank: Character): Character {
  const { ratings, tradition, totem, totemBonuses } = model;
  const details = Object.fromEntries(OF_THE_SHEET.map(({ key }) => [key, model.details[key]]));
  const foci = model.foci.filter(({ ruined }) => !ruined);
  game.characters.update(blank.id, { totem, totemBonuses, foci });
  const copy = rewriteSheet(game, blank, { ratings, tradition, details });
  const servants = game.member.isGm && model.ownerId === null ? servantsOf(game, model) : [];
  const spirits = servants
    .filter((spirit) => !UNIQUE_KINDS.includes(spirit.kind) && !isFree(spirit))
    .map((spirit) => ({ ...spirit, key: spirit.name, name: null, bound: isBound(spirit) }));
  importSpirits(game, copy, spirits, []);
  return copy;
}
