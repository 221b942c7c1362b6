import type { PlacedEffect } from "../game/effects";
import {
  type Character,
  currentRating,
  EDITION_NAMES,
  editionRules,
  type Focus,
  luckLeft,
} from "../rules/character";
import { ATTRIBUTES, RESOURCES, ratingLabel } from "../rules/ratings";
import { about, nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { momentText } from "../rules/time";
import { capitalize, figure, signed } from "../rules/words";
import { isConscious, trackSizes } from "../rules/wounds";
import type { Card, Line } from "./card";
import { effectLines } from "./effects";
import { bold, code, facts, member, section } from "./markup";
import { healthWord, outwardly, secrecyWord } from "./seen";
import { trackLines } from "./wounds";

export interface Sheet {
  character: Character;
  /** Spirits in its body, each with the words that say how. */
  tenants: { spirit: Spirit; tenancy: string }[];
  effects: PlacedEffect[];
  /** What the subjects add. */
  more: Line[];
}

export function sheetCard(sheet: Sheet, title = nameOf(sheet.character)): Card {
  const { character } = sheet;
  const rated = Object.keys(character.ratings);
  const skills = rated.filter(
    (rating) => !ATTRIBUTES.includes(rating) && !RESOURCES.includes(rating),
  );
  const group = (heading: string, names: string[]) =>
    section(
      heading,
      names.filter((name) => rated.includes(name)).map((name) => ratingText(character, name)),
    );
  const bonuses = Object.entries(character.totemBonuses).map(
    ([domain, dice]) => `${domain} ${signed(dice)}`,
  );
  const { hasTracks } = editionRules(character);
  return {
    title,
    tone: character.diedAt === null ? "plain" : "grim",
    lines: [
      identity(character),
      group("Attributes", ATTRIBUTES),
      group("Skills", skills),
      group("Resources", RESOURCES),
      section("Totem bonuses", bonuses),
      section("Foci", character.foci.map(focusText)),
      ...(hasTracks ? trackLines(character, trackSizes(character)) : []),
      condition(character),
      ...sheet.tenants.map(({ spirit, tenancy }) => about(spirit, `${tenancy} ${nameOf(spirit)}`)),
      ...effectLines(character, sheet.effects),
      ...sheet.more,
    ],
    notes: [
      hasTracks &&
        rated.length === 0 &&
        `Add ratings with ${code("/character set")}, or wait to be asked for them.`,
      character.rerolls !== "after a setback" && `Rerolls are offered ${character.rerolls}.`,
    ],
  };
}

export function identity(character: Character): string {
  const { edition, tradition, totem, ownerId } = character;
  const whole = facts(
    EDITION_NAMES[edition],
    tradition,
    totem && `${capitalize(totem)} totem`,
    ownerId ? member(ownerId) : "NPC",
    secrecyWord(character),
  );
  return outwardly(character, whole, outwardIdentity(character));
}

/** All that the players know of one who is only seen. */
export function outwardIdentity(character: Character): string {
  return facts("NPC", healthWord(character));
}

export function ratingText(character: Character, rating: string): string {
  const [full = 0, now = 0] = [character.ratings[rating], currentRating(character, rating)];
  const text = `${ratingLabel(rating)} ${figure(now)}`;
  const isLuck = rating === editionRules(character).luck;
  if (isLuck && character.luckSpent > 0)
    return `${ratingLabel(rating)} ${luckLeft(character)}/${full}`;
  return now < full ? `${text} (of ${full})` : text;
}

export function focusText({ name, rating, use, type, active, ruined }: Focus): string {
  const state = ruined ? "ruined" : !active && "inactive";
  const traits = [use !== "other" && `${type} ${use}`, state].filter(Boolean).join(", ");
  return `${name} ${rating}${traits ? ` (${traits})` : ""}`;
}

function condition(character: Character): Line {
  if (character.diedAt !== null) return `${bold("Dead")} since ${momentText(character.diedAt)}`;
  return facts(
    !isConscious(character) && bold("Unconscious"),
    editionRules(character).woundsText(character),
  );
}
