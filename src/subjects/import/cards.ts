import type { Card, Line } from "../../cards/card";
import { bold, code, facts, section } from "../../cards/markup";
import { focusText } from "../../cards/roster/character";
import { servicesText } from "../../cards/roster/profile";
import { skillsOn, skillText } from "../../cards/roster/sheet-pages";
import { isBound } from "../../editions/sr5/rules/spirit";
import { isFree } from "../../rules/magic/spirit";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { followsTotemSlot } from "../../rules/sheet/known-totems";
import type { SheetList } from "../../rules/sheet/lists";
import { BONUSES, SPELLS, WEAPONS } from "../../rules/sheet/lists";
import { POWERS } from "../../rules/sheet/powers";
import { ratingLabel } from "../../rules/sheet/ratings";
import { isMagicalSkill } from "../../rules/sheet/skills";
import { traditionSlot } from "../../rules/sheet/tradition";
import { PLACEHOLDER_NAME } from "../../sheets/generator/character";
import { capitalize, count, figure, listOf } from "../../text/words";
import type { Import } from "./actions/import";
import type { FileArrival } from "./actions/spirits";

const MOST_IN_PLAY = 6;
/** A sheet opens with who they are, their attributes, their magical skills, and their armor and initiative. */
const OPENING_LINES = 4;

/** What an import changed, then the sheet as it now stands, then whatever was missing or odd. */
export function importCard(done: Import, sheetCard: Card): Card {
  const { sheet, before, character } = done;
  const changed = before ? differences(before, character) : [];
  const isSame = changed.length === 0 && done.spirits.every(({ outcome }) => outcome !== "added");
  const missing = sheet.missing.map(ratingLabel);
  const remarks = [...brokenLimits(done), ...oddities(done), ...sheet.remarks];
  const name = nameOf(character);
  const sheetLines = sheetCard.lines ?? [];
  return {
    title: before
      ? `${name}'s sheet is ${isSame ? "unchanged" : "updated"}`
      : `${name} joins the campaign`,
    tone: "good",
    lines: [
      section("Changes", changed),
      ...sheetLines.slice(0, OPENING_LINES),
      ...inPlay(done),
      ...sheetLines.slice(OPENING_LINES),
      alsoRead(done),
      ...spiritLines(done.spirits),
      missing.length > 0 &&
        `${bold("Missing from the file")} ${listOf(missing)}. Use ${code("/character set")}.`,
      remarks.length > 0 && bold("Worth a look"),
      ...remarks.map((remark) => `• ${remark}`),
    ],
    shortcuts: sheetCard.shortcuts,
    notes: [
      facts(`Read from ${sheet.source}`, before && "Wounds and tracked spirits stay as they were"),
    ],
  };
}

/** What a player reaches for first. The rest is behind the sheet's buttons. */
function inPlay({ sheet, character }: Import): Line[] {
  const { ratings } = character;
  const best = skillsOn(character)
    .filter((skill) => !isMagicalSkill(skill) && !sheet.knowledge?.includes(skill))
    .sort((a, b) => (ratings[b] ?? 0) - (ratings[a] ?? 0));
  const first = (texts: string[]) =>
    texts.length > MOST_IN_PLAY + 1
      ? [...texts.slice(0, MOST_IN_PLAY), `${texts.length - MOST_IN_PLAY} more`]
      : texts;
  return [
    section("Best skills", first(best.map((skill) => skillText(character, skill)))),
    section("Weapons", first(sheet.weapons.map(({ name }) => name))),
    section("Spells", first(sheet.spells.map(({ name }) => name))),
  ];
}

function alsoRead({ sheet }: Import): Line {
  const amounts = [
    [sheet.knowledge ?? [], "knowledge or language skill", "knowledge and language skills"],
    [sheet.bonuses, "bonus", "bonuses"],
  ] as const;
  return section(
    "Also read",
    amounts.flatMap(([{ length }, one, many]) => (length > 0 ? count(length, one, many) : [])),
  );
}

/** Such as "2 spells new or changed". */
function listChanges<Entry>({ slot, key }: SheetList<Entry>, before: Character, after: Character) {
  const [old, now] = [slot.of(before), slot.of(after)];
  const fresh = now.filter(
    (entry) => !old.some((other) => JSON.stringify(other) === JSON.stringify(entry)),
  );
  const gone = old.filter((entry) => !now.some((other) => key(other) === key(entry)));
  const told = [
    fresh.length > 0 && `${fresh.length} new or changed`,
    gone.length > 0 && `${gone.length} gone`,
  ].filter(Boolean);
  return told.length > 0 ? [`${capitalize(slot.key)}: ${told.join(", ")}`] : [];
}

export function differences(before: Character, after: Character): string[] {
  const [old, now] = [before, after].map(({ ratings }) => new Map(Object.entries(ratings)));
  const shown = (value: number | string | null | undefined) =>
    typeof value === "number" ? figure(value) : (value ?? "none");
  const change = <Value extends number | string | null | undefined>(
    label: string,
    from: Value,
    to: Value,
  ) => (from === to ? [] : [`${label} ${shown(from)} → ${shown(to)}`]);
  const rated = new Set([before, after].flatMap(({ ratings }) => Object.keys(ratings)));
  const focusNames = new Set([...before.foci, ...after.foci].map(({ name }) => name));
  const focusOf = ({ foci }: Character, name: string) =>
    foci.filter((focus) => focus.name === name).map(focusText)[0];
  return [
    ...[...rated].flatMap((name) => change(ratingLabel(name), old?.get(name), now?.get(name))),
    ...change("Tradition", traditionText(before), traditionText(after)),
    ...listChanges(BONUSES, before, after),
    ...listChanges(SPELLS, before, after),
    ...listChanges(WEAPONS, before, after),
    ...listChanges(POWERS, before, after),
    ...change(after.edition === "sr5" ? "Mentor" : "Totem", before.totem, after.totem),
    ...[...focusNames].flatMap((name) =>
      change("Focus:", focusOf(before, name), focusOf(after, name)),
    ),
  ];
}

function traditionText(character: Character): string | null {
  const own = traditionSlot.of(character);
  const parts = [own?.drain?.map(ratingLabel).join(" + "), own?.spirits?.join(", ")].filter(
    Boolean,
  );
  return own ? own.name + (parts.length > 0 ? ` (${parts.join("; ")})` : "") : character.tradition;
}

function spiritLines(arrivals: FileArrival[]): Line[] {
  const lines = arrivals.map((arrival) => {
    const { filed } = arrival;
    if (arrival.outcome === "gone") return `${arrival.name} no longer serves, and is not added`;
    const { spirit } = arrival;
    const differs = spirit.force !== filed.force || spirit.services !== filed.services;
    const bond = filed.bound ? "bound" : "unbound";
    const tracked = `already tracked${differs ? ` (the file has ${strength(filed)})` : ""}`;
    return facts(
      nameOf(spirit),
      spirit.type,
      strength(spirit),
      arrival.outcome === "added" ? bond : tracked,
    );
  });
  return lines.length > 0 ? [bold("Spirits"), ...lines] : [];
}

function strength({ force, services }: { force: number; services: number | null }): string {
  return facts(`Force ${force}`, servicesText({ services }));
}

function brokenLimits({ character, servants }: Import): string[] {
  if (character.edition !== "sr5") return [];
  const { charisma = Number.POSITIVE_INFINITY, magic = Number.POSITIVE_INFINITY } =
    character.ratings;
  const bound = servants.filter(isBound).length;
  const summoned = servants.filter((spirit) => spirit.kind === "spirit" && !isFree(spirit));
  const unbound = summoned.filter((spirit) => !isBound(spirit)).length;
  const strong = summoned.filter(({ force }) => force > 2 * magic).map(nameOf);
  return [
    bound > Math.max(0, charisma) &&
      `${count(bound, "bound spirit")}: over the limit of ${charisma}, which is Charisma. All are kept, and no more can be bound.`,
    unbound > 1 && `${unbound} unbound spirits: over the limit of 1. All are kept.`,
    strong.length > 0 &&
      `Over the limit of twice Magic, which is Force ${2 * magic}, and kept: ${listOf(strong)}.`,
  ].filter((remark) => remark !== false);
}

function oddities({ sheet, character }: Import): string[] {
  const needsBonuses =
    Object.keys(character.totemBonuses).length <= Object.keys(sheet.totemBonuses ?? {}).length;
  return [
    character.name === PLACEHOLDER_NAME &&
      `${PLACEHOLDER_NAME} is the generator's name for everyone. Rename with ${code("/character edit")}.`,
    needsBonuses &&
      !followsTotemSlot.of(character) &&
      sheet.totemAdvantages &&
      `${sheet.totem} also gives “${sheet.totemAdvantages}”. Enter any bonus for spirits like ` +
        `${code("/character edit totem:forest +2")}, and others with ${code("/character bonus")}.`,
  ].filter((remark) => typeof remark === "string");
}
