import { bonusPart } from "../../dice/parts";
import type { Edition, ShadowrunFamily } from "../edition";
import { shadowrunFamilyOf } from "../edition";
import type { Details } from "../records/fields";
import type { Modifier } from "../rolls/modifiers";
import type { SheetPower } from "../sheet/powers";
import { powerId, powersOf } from "../sheet/powers";
import { CLASSIC_ROWS } from "./classic";
import { reminder, remindersOf } from "./reminders";
import type { PowerRow } from "./row";
import { raising } from "./row";
import { SHARED_ROWS } from "./shared";
import { SR5_ROWS } from "./sr5";

/** The table of what a sheet's powers do. Those that are used on someone are in `subjects/power`. */

export const POWER_ROWS: Record<ShadowrunFamily, PowerRow[]> = {
  classic: [...CLASSIC_ROWS, ...SHARED_ROWS],
  sr5: [...SR5_ROWS, ...SHARED_ROWS],
};

const byId = (rows: PowerRow[]) =>
  new Map(
    rows.flatMap((row) =>
      [row.name, ...(row.also ?? [])].map((name) => [powerId(name), row] as const),
    ),
  );

const ROWS_BY_ID: Record<ShadowrunFamily, Map<string, PowerRow>> = {
  classic: byId(POWER_ROWS.classic),
  sr5: byId(POWER_ROWS.sr5),
};

export function rowCalled(name: string, edition: Edition): PowerRow | undefined {
  return ROWS_BY_ID[shadowrunFamilyOf(edition)].get(powerId(name));
}

/** Such as "Improved Ability 2 (Pistols)", or "Bone Lacing (Titanium)". It can be typed back. */
export function powerText({ name, level, detail }: SheetPower, edition: Edition): string {
  const row = rowCalled(name, edition);
  const said = row?.grades?.[level - 1] ?? detail;
  const hasLevel = row ? row.most !== undefined : level > 1;
  return `${name}${hasLevel ? ` ${level}` : ""}${said ? ` (${said})` : ""}`;
}

export interface PowerHolder {
  edition: Edition;
  details: Details;
  ratings: Record<string, number>;
}

/** How many of a power's levels a sheet's own numbers have in them. */
function levelsCounted(sheet: PowerHolder, power: SheetPower, row: PowerRow): number {
  const dice = row.isReflexes ? (sheet.ratings["initiative dice"] ?? 1) - 1 : 0;
  return power.counted ?? Math.max(0, Math.min(power.level, dice));
}

function modifiersOfRow(sheet: PowerHolder, power: SheetPower, row: PowerRow): Modifier[] {
  const detail = power.detail ?? "";
  if (row.takes === "skill" && !detail) return [];
  const levels = power.level - levelsCounted(sheet, power, row);
  const numbers = levels === 0 ? [] : (row.numbers?.(levels, detail) ?? []);
  // A sheet's own Initiative does not follow its Reaction.
  const reaction = numbers.find(({ selects }) => selects.rating === "reaction")?.changes.rating;
  const initiative =
    reaction && "initiative" in sheet.ratings ? [raising("initiative", reaction)] : [];
  return [
    ...numbers,
    ...initiative,
    ...(row.modifiers?.(power.level, detail, sheet.ratings) ?? []),
  ].map((one) => ({
    ...one,
    name: row.name,
    shownAs: bonusPart(row.name),
  }));
}

/** What a sheet's powers add to its rolls and ratings. `keeps` narrows the powers. */
export function powerModifiersOf(
  sheet: PowerHolder,
  keeps: (row: PowerRow) => boolean = () => true,
): Modifier[] {
  return powersOf(sheet).flatMap((power) => {
    const row = rowCalled(power.name, sheet.edition);
    return row && keeps(row) ? modifiersOfRow(sheet, power, row) : [];
  });
}

/** Whether the table has all that this power needs to be played. */
export function hasRow(power: SheetPower, edition: Edition): boolean {
  const row = rowCalled(power.name, edition);
  if (!row || (row.takes === "skill" && !power.detail)) return row !== undefined && !!power.counted;
  const isOnlyModifiers = row.modifiers && !row.numbers;
  return !isOnlyModifiers || row.modifiers?.(power.level, power.detail ?? "", {}).length !== 0;
}

/** Names a power that is not played on the rolls that it bears on. */
export function remindersFor(power: SheetPower, edition: Edition): Modifier[] {
  if (power.counted) return [];
  const text = powerText(power, edition);
  if (power.bearsOn) return [reminder(text, power.bearsOn)];
  const lacksSkill = rowCalled(power.name, edition)?.takes === "skill";
  return lacksSkill ? [reminder(text, "attacks")] : remindersOf(text);
}
