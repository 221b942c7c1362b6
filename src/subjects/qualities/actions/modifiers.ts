import type { Being } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { shadowrunFamilyOf } from "../../../rules/edition";
import { hasRow, powerModifiersOf, remindersFor } from "../../../rules/qualities";
import type { PowerRow } from "../../../rules/qualities/row";
import type { Modifier } from "../../../rules/rolls/modifiers";
import { bonusesSlot } from "../../../rules/sheet/bonuses";
import type { Character } from "../../../rules/sheet/character";
import type { SheetPower } from "../../../rules/sheet/powers";
import { powerId, powersOf } from "../../../rules/sheet/powers";
import { POWER_RULES, rulesOfPower } from "../../power/rules/lookup";

/** What is in the flesh stays with a body while another mind has the use of it. */
function isInTheFlesh({ sort, name }: PowerRow): boolean {
  return (
    sort === "ware" ||
    ["Toughness", "Armor", "Hardened Armor", "Immunity", "Reach", "Natural Weapon"].includes(name)
  );
}

/** The sheets whose powers a being has, and which of each sheet's. */
export function sheetsOf({ sheet, host }: Being) {
  return [
    ...(sheet ? [{ sheet, keeps: (_row: PowerRow) => true }] : []),
    ...(host ? [{ sheet: host, keeps: isInTheFlesh }] : []),
  ].filter(({ sheet }) => powersOf(sheet).length > 0);
}

/** Whether the bot has a rule for it, here or among the powers that spirits use. */
export function isPlayed(power: SheetPower, { edition }: Pick<Character, "edition">): boolean {
  const family = shadowrunFamilyOf(edition);
  const name = POWER_RULES[family].otherNames.get(power.name) ?? power.name;
  return hasRow(power, edition) || rulesOfPower(name, family) !== undefined;
}

export function sheetPowerModifiers(_game: Game, being: Being): Modifier[] {
  return sheetsOf(being).flatMap(({ sheet, keeps }) => {
    // A bonus with a power's name has that power's dice in it.
    const entered = new Set(bonusesSlot.of(sheet).map(({ name }) => powerId(name)));
    const isEntered = ({ name, changes }: Modifier) =>
      changes.dice !== undefined && !isImported(sheet, name) && entered.has(powerId(name));
    const played = powerModifiersOf(
      sheet,
      (row) => keeps(row) && !(row.isReflexes && being.plane === "astral"),
    );
    const unplayed =
      sheet === being.sheet
        ? powersOf(sheet).filter(
            (power) => !isPlayed(power, sheet) && !entered.has(powerId(power.name)),
          )
        : [];
    return [
      ...played.filter((one) => !isEntered(one)),
      ...unplayed.flatMap((power) => remindersFor(power, sheet.edition)),
    ];
  });
}

/** An imported power knows how many of its levels the bonus holds. */
function isImported(sheet: Character, name: string): boolean {
  return powersOf(sheet).some((power) => power.name === name && power.counted !== undefined);
}
