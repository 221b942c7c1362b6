import { editionRules } from "../../../editions";
import type { Game } from "../../../game/game";
import { rewriteSheet } from "../../../game/roster/characters";
import { shadowrunFamilyOf } from "../../../rules/edition";
import { POWER_ROWS, powerText, rowCalled } from "../../../rules/qualities";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { BONUSES, relisted } from "../../../rules/sheet/lists";
import type { SheetPower } from "../../../rules/sheet/powers";
import { POWERS, powerId, powerKey, powersOf } from "../../../rules/sheet/powers";
import { oneSlipApart } from "../../../rules/sheet/ratings";
import { entriesOf, parsePower, readPower } from "../../../rules/sheet/typed-powers";
import { clip, fold } from "../../../text/words";
import { POWER_RULES } from "../../power/rules/lookup";

const REMOVAL = /^(?:-\s*|remove )(.+)|(.+?):? (?:none|0)$/i;
const SHORTEST_MISSPELLED = 7;

/** The names of all the powers that this sheet's edition has rules for. */
function knownPowerNames({ edition }: Pick<Character, "edition">): string[] {
  const family = shadowrunFamilyOf(edition);
  const names = [
    ...POWER_ROWS[family].map(({ name }) => name),
    ...Object.keys(POWER_RULES[family].powers),
  ];
  return [...new Set(names)].sort();
}

function added(character: Character, entry: string): SheetPower {
  const power = parsePower(entry, character.edition, Object.keys(character.ratings));
  const [known, id] = [knownPowerNames(character), powerId(power.name)];
  const name = known.find((one) => powerId(one) === id);
  // A slip would otherwise leave the power to the GM.
  const meant =
    !name &&
    id.length >= SHORTEST_MISSPELLED &&
    known.find((one) => oneSlipApart(id, powerId(one)));
  if (meant) refuse(`Is “${power.name}” ${meant}? Spell it out.`);
  if (rowCalled(power.name, character.edition)?.takes === "skill" && !power.detail)
    refuse(`Name the skill, as in: ${power.name} (Unarmed Combat).`);
  const old = powersOf(character).find((one) => powerKey(one) === powerKey(power));
  return { ...power, name: name ?? power.name, ...(old?.counted && { counted: old.counted }) };
}

function removed(character: Character, entry: string): SheetPower[] {
  const { edition } = character;
  const named = readPower(entry, edition);
  const found = powersOf(character).filter(
    (one) =>
      powerId(powerText(one, edition)) === powerId(entry) ||
      powerId(one.name) === powerId(entry) ||
      (named.detail
        ? powerKey(one) === powerKey(named)
        : powerId(one.name) === powerId(named.name)),
  );
  if (found.length === 0) refuse(`${nameOf(character)} has no power called “${clip(entry, 40)}”.`);
  return found;
}

/** Adds the powers that are typed, and takes off each that is followed by "none". That word alone takes off all. */
export function editPowers(game: Game, character: Character, typed: string): Character {
  if (editionRules(character).ratesInDice)
    refuse(
      `A Cortex Prime sheet lists no powers. Give it a trait with ${clickable("/character set")}.`,
    );
  const entries = entriesOf(typed);
  if (entries.length === 0) refuse("Name a power, such as: Killing Hands, Combat Sense 2.");
  const [gains, losses]: [SheetPower[], SheetPower[]] = [[], []];
  for (const entry of entries) {
    const [, first, unwanted = first] = REMOVAL.exec(entry) ?? [];
    if (fold(entry) === "none") losses.push(...powersOf(character));
    else if (unwanted) losses.push(...removed(character, unwanted));
    else gains.push(added(character, entry));
  }
  const kept = gains.map(powerKey);
  // The bonuses that an import made of a power leave with it.
  const gone = losses
    .filter((one) => one.counted && !kept.includes(powerKey(one)))
    .map(({ name }) => powerId(name));
  const details = {
    ...relisted(character, POWERS, gains, (one) => losses.includes(one)),
    ...relisted(character, BONUSES, [], ({ name }) => gone.includes(powerId(name))),
  };
  return rewriteSheet(game, character, { details });
}
