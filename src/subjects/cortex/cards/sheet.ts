import type { Card, Line } from "../../../cards/card";
import { bold, code, facts, quote, section, small } from "../../../cards/markup";
import { dieText, namedDieText } from "../../../dice/cortex";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import type { Asset } from "../../../store/tables/assets";
import { capitalize, count, listOf } from "../../../text/words";
import { brokenVows, earnedDie, initiationDie, ordealsInHand } from "../rules/initiation";
import { mechanicIn } from "../rules/sfx";
import { cortexOf, mentorTrait, scarsOf, traditionTrait } from "../rules/sheet";
import { type CortexSheet, KIND_PLURALS, type Ordeal, TRAIT_KINDS } from "../state";
import { anchorText, assetText } from "./scene";

export function cortexSheetLines(character: Character, assets: Asset[]): Line[] {
  const sheet = cortexOf(character);
  const plain = sheet.traits.filter(({ tradition, mentor }) => !tradition && !mentor);
  const held = (kind: Asset["kind"]) => assets.filter((one) => one.kind === kind).map(assetText);
  const scars = scarsOf(sheet).map((scar) => `${namedDieText(scar)} (never heals)`);
  return [
    pointsLine(sheet),
    ...TRAIT_KINDS.map((kind) =>
      section(KIND_PLURALS[kind], plain.filter((trait) => trait.kind === kind).map(namedDieText)),
    ),
    traditionLine(sheet) ??
      (character.tradition &&
        small(`Give the tradition its die and Approaches with ${code("/cortex tradition")}.`)),
    ...sheet.traits.map(({ name, sfx }) => sfx && `${name}'s SFX: ${sfx}`),
    ...mentorLines(sheet),
    initiationLine(sheet),
    section("Ordeals", sheet.ordeals.map(ordealText)),
    section("Assets", held("asset")),
    section("Complications", [...scars, ...held("complication")]),
    section("Anchored", sheet.anchors.map(anchorText)),
    Object.keys(character.ratings).length > 0 &&
      small(
        `Numbered ratings are for other editions. A Cortex pool needs dice, such as ${code("Sorcery d8")}.`,
      ),
    sheet.traits.length === 0 &&
      small(`Add traits with ${code("/cortex trait")}, or name them in a pool and be asked.`),
  ];
}

/** Says what was made of an SFX's text. */
export function sfxNote(sfx: string | undefined): string | undefined {
  if (!sfx) return undefined;
  const mechanic = mechanicIn(sfx);
  return mechanic
    ? `A roll with its die gets the button “${mechanic.label}”${mechanic.price ? ", for an Edge Point" : ""}.`
    : "Its SFX is shown on each roll with its die. It names none of the usual mechanics, so it gets no button.";
}

export function pointsLine({ points }: Pick<CortexSheet, "points">): string {
  return bold(`Edge Points ${points}`);
}

export function traditionLine(sheet: CortexSheet): Line {
  const aspect = traditionTrait(sheet);
  if (!aspect) return null;
  const { up, down, spirits, invoking } = aspect.tradition;
  return section("Tradition", [
    namedDieText(aspect),
    `steps up with ${up}, down with ${down}`,
    spirits.length > 0 ? `summons ${listOf(spirits)}` : "summons no spirits",
    invoking ? "invoking" : "",
  ]);
}

export function mentorLines(sheet: CortexSheet): Line[] {
  const trait = mentorTrait(sheet);
  if (!trait) return [];
  const { sfx, personality, active } = trait.mentor;
  return [
    section("Mentor", [namedDieText(trait), active ? "" : bold("shut down")]),
    facts(sfx && `SFX: ${sfx}`, personality && `Personality: ${personality}`),
  ];
}

export function initiationLine(sheet: CortexSheet): Line {
  const [earned, now] = [earnedDie(sheet), initiationDie(sheet)];
  const inHand = ordealsInHand(sheet);
  const waiting =
    inHand > 0 && `${count(inHand, "Ordeal")} to spend with ${code("/cortex initiate")}`;
  if (earned === null) return waiting;
  return facts(
    bold(`Initiation ${now === null ? "unusable" : dieText(now)}`),
    now !== earned && `stepped down from ${dieText(earned)}`,
    brokenVows(sheet).length > 0 && bold("shut down"),
    listOf(sheet.metamagics),
    waiting,
  );
}

function ordealText(ordeal: Ordeal): string {
  const state =
    ordeal.kind === "creation"
      ? `, ${count(ordeal.originals, "original")}`
      : ordeal.kind === "limit" && ordeal.broken && ", broken";
  return `${ordeal.name} (${capitalize(ordeal.kind)}${state || ""})`;
}

export function mentorCard(title: string, sheet: CortexSheet): Card {
  return { title, tone: "good", lines: [mentorLines(sheet)[0], pointsLine(sheet)] };
}

export function ordealCard(character: Character, ordeal: Ordeal): Card {
  const sheet = cortexOf(character);
  return {
    title: `${nameOf(character)} completes a ${capitalize(ordeal.kind)} Ordeal`,
    tone: "good",
    lines: [quote(ordeal.name), consequenceLine(ordeal, sheet), initiationLine(sheet)],
  };
}

function consequenceLine(ordeal: Ordeal, sheet: CortexSheet): string {
  switch (ordeal.kind) {
    case "task":
      return `The Aspect “${ordeal.was}” becomes ${bold(ordeal.became)}.`;
    case "limit":
      return `Breaking it (${code("/cortex break")}) shuts Initiation down until atonement.`;
    case "creation":
      return `It has ${count(ordeal.originals, "original")}. Whoever holds one has a material link, and with none left Initiation steps down (${code("/cortex work")}).`;
    case "sacrifice":
      return `Complications that never heal: ${bold(listOf(scarsOf(sheet).map(namedDieText)))}.`;
    case "familiar":
      return "The GM accepts it.";
  }
}
