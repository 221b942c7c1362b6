/** What bringing a sheet up to date would change, as sentences. */

import { isDeepStrictEqual } from "node:util";
import { servicesText, termsText } from "../../cards/roster/profile";
import { chosenPowersSlot } from "../../editions/sr5/rules/powers";
import { isBound } from "../../editions/sr5/rules/spirit";
import { EDITION_NAMES } from "../../rules/edition";
import { typeName } from "../../rules/magic/own-types";
import { spellsSlot } from "../../rules/magic/spells";
import type { Spirit } from "../../rules/magic/spirit";
import { nameOf } from "../../rules/secrets";
import { bonusesSlot } from "../../rules/sheet/bonuses";
import type { Character } from "../../rules/sheet/character";
import { powersSlot } from "../../rules/sheet/powers";
import { ratingLabel } from "../../rules/sheet/ratings";
import { traditionSlot } from "../../rules/sheet/tradition";
import { weaponsSlot } from "../../rules/sheet/weapons";
import { momentText } from "../../text/time";
import { figure } from "../../text/words";
import { cortexSlot } from "../cortex/state";
import { travellingKeys } from "./actions/arrive";
import type { Journey, Passenger } from "./actions/plan";

const SPELLED_OUT = [weaponsSlot, spellsSlot, powersSlot, bonusesSlot, traditionSlot, cortexSlot];

function ratingChanges(before: Character, after: Character): string[] {
  const names = new Set([...Object.keys(after.ratings), ...Object.keys(before.ratings)]);
  return [...names].flatMap((name) => {
    const [was, is] = [before, after].map(({ ratings }) =>
      Object.hasOwn(ratings, name) ? ratings[name] : undefined,
    );
    const label = ratingLabel(name);
    if (was === is) return [];
    if (is === undefined) return `${label} ${was} comes off the sheet.`;
    return was === undefined
      ? `${label} ${figure(is)} is new.`
      : `${label} goes from ${figure(was)} to ${figure(is)}.`;
  });
}

function listChanges<Entry>(
  noun: string,
  sheets: Character[],
  entriesOf: (sheet: Character) => Entry[],
  label: (entry: Entry) => string,
): string[] {
  const [before = [], after = []] = sheets.map(entriesOf);
  const lacking = (entries: Entry[], others: Entry[]) => [
    ...new Set(
      entries
        .filter((entry) => !others.some((other) => isDeepStrictEqual(entry, other)))
        .map(label),
    ),
  ];
  const [gone, come] = [lacking(before, after), lacking(after, before)];
  return [
    ...come.map((name) => `The ${noun} ${name} ${gone.includes(name) ? "changes" : "is new"}.`),
    ...gone
      .filter((name) => !come.includes(name))
      .map((name) => `The ${noun} ${name} comes off the sheet.`),
  ];
}

function sheetChanges(before: Character, after: Character): string[] {
  const sheets = [before, after];
  const others = travellingKeys(before, after).filter(
    ({ key }) => !SPELLED_OUT.some((slot) => slot.key === key),
  );
  const named = ({ name }: { name: string }) => name;
  const changed = (sentence: string, partOf: (sheet: Character) => unknown) =>
    isDeepStrictEqual(partOf(before), partOf(after)) ? [] : [sentence];
  return [
    ...changed(`The sheet becomes ${EDITION_NAMES[after.edition]}.`, ({ edition }) => edition),
    ...ratingChanges(before, after),
    ...listChanges("focus", sheets, ({ foci }) => foci, named),
    ...listChanges("weapon", sheets, weaponsSlot.of, named),
    ...listChanges("spell", sheets, spellsSlot.of, named),
    ...listChanges("power", sheets, powersSlot.of, named),
    ...listChanges("bonus", sheets, bonusesSlot.of, named),
    ...changed("The tradition changes.", (sheet) => [sheet.tradition, traditionSlot.of(sheet)]),
    ...changed("The totem changes.", ({ totem, totemBonuses }) => [totem, totemBonuses]),
    ...changed("The setting for when rerolls are offered changes.", ({ rerolls }) => rerolls),
    ...changed("The Cortex Prime traits change.", cortexSlot.of),
    ...changed("The sheet's other settings change.", ({ details }) =>
      others.map(({ key }) => details[key]),
    ),
  ];
}

function spiritChanges({ spirit, here, expiresAt, disruptedUntil }: Passenger): string[] {
  if (!here) return [`${nameOf(spirit)} comes along, at ${termsText({ ...spirit, expiresAt })}.`];
  const name = nameOf(here);
  const owed = (one: Spirit) => servicesText(one) || "uncounted services";
  return [
    here.force !== spirit.force &&
      `${name} goes from Force ${here.force} to Force ${spirit.force}.`,
    here.services !== spirit.services && `${name} goes from ${owed(here)} to ${owed(spirit)}.`,
    typeName(here) !== typeName(spirit) &&
      `${name} becomes of the type ${typeName(spirit) ?? "none"}.`,
    here.expiresAt !== expiresAt &&
      `${name} ${expiresAt === null ? "no longer leaves at a set time" : `stays until ${momentText(expiresAt)}`}.`,
    isBound(spirit) !== isBound(here) &&
      `${name} is ${isBound(spirit) ? "now" : "no longer"} bound.`,
    disruptedUntil !== null &&
      disruptedUntil !== here.disruptedUntil &&
      `${name} is disrupted until ${momentText(disruptedUntil)}.`,
    !isDeepStrictEqual(chosenPowersSlot.of(here), chosenPowersSlot.of(spirit)) &&
      `${name}'s optional powers change.`,
  ].filter((line) => line !== false);
}

export function changesOf(
  here: Character,
  { sheet, passengers, departed, newTypes }: Journey,
): string[] {
  return [
    ...sheetChanges(here, sheet),
    ...passengers.flatMap(spiritChanges),
    ...departed.map((spirit) => `${nameOf(spirit)} no longer serves them, and leaves the roster.`),
    ...newTypes.map(({ name }) => `The campaign gains the spirit type ${name}.`),
  ];
}
