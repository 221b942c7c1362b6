import { woundDice } from "../editions/sr5/rules/pools";
import { isBound } from "../editions/sr5/rules/spirit";
import {
  type Character,
  currentRating,
  EDITION_NAMES,
  type Focus,
  familyOf,
  luckLeft,
} from "../rules/character";
import { ATTRIBUTES, RESOURCES, ratingLabel } from "../rules/ratings";
import { about, nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { placesTaken, SPIRIT_CLASSES } from "../rules/spirit-limits";
import { momentText } from "../rules/time";
import { capitalize, diceCount, figure, signed } from "../rules/words";
import { isConscious, trackSizes, woundModifier } from "../rules/wounds";
import { cortexSheetLines } from "../subjects/cortex/cards/sheet";
import type { Asset } from "../subjects/cortex/state";
import { boostsText } from "../subjects/parasite/cards/spirit";
import { activeBoosts, parasiteOf } from "../subjects/parasite/rules/possession";
import type { Card, Line } from "./card";
import { bold, code, facts, member, section } from "./markup";
import { trackLines } from "./wounds";

export interface Sheet {
  character: Character;
  resting: boolean;
  servants: Spirit[];
  /** Spirits in its body. */
  tenants: Spirit[];
  assets: Asset[];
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
  const hasTracks = character.edition !== "cortex";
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
      ...(hasTracks
        ? trackLines(character, trackSizes(character))
        : cortexSheetLines(character, sheet.assets)),
      condition(sheet),
      ...sheet.tenants.map(tenantLine),
      limits(sheet),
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
  const { edition, tradition, totem, ownerId, hidden } = character;
  return facts(
    EDITION_NAMES[edition],
    tradition,
    totem && `${capitalize(totem)} totem`,
    ownerId ? member(ownerId) : "NPC",
    hidden && "hidden",
  );
}

export function ratingText(character: Character, rating: string): string {
  const [full = 0, now = 0] = [character.ratings[rating], currentRating(character, rating)];
  const text = `${ratingLabel(rating)} ${figure(now)}`;
  const isLuck = rating === (character.edition === "sr5" ? "edge" : "karma pool");
  if (isLuck && character.luckSpent > 0)
    return `${ratingLabel(rating)} ${luckLeft(character)}/${full}`;
  return now < full ? `${text} (of ${full})` : text;
}

export function focusText({ name, rating, use, type, active, ruined }: Focus): string {
  const state = ruined ? "ruined" : !active && "inactive";
  const traits = [use !== "other" && `${type} ${use}`, state].filter(Boolean).join(", ");
  return `${name} ${rating}${traits ? ` (${traits})` : ""}`;
}

function condition({ character, resting }: Sheet): Line {
  if (character.diedAt !== null) return `${bold("Dead")} since ${momentText(character.diedAt)}`;
  const penalty = familyOf(character.edition) === "classic" ? woundModifier(character) : 0;
  const lostDice = character.edition === "sr5" ? woundDice(character) : 0;
  return facts(
    !isConscious(character) && bold("Unconscious"),
    resting && "Resting",
    penalty > 0 && `Wounds add ${penalty} to target numbers`,
    lostDice > 0 && `Wounds take ${diceCount(lostDice)} from tests`,
  );
}

function tenantLine(spirit: Spirit): Line {
  if (spirit.kind !== "parasite") return about(spirit, `Host to ${nameOf(spirit)}`);
  const { grip, fight } = parasiteOf(spirit);
  const hold = fight ? "Fighting" : grip === "dormant" ? "Host to the dormant" : "Controlled by";
  return about(spirit, facts(`${hold} ${nameOf(spirit)}`, boostsText(activeBoosts(spirit))));
}

function limits({ character, servants }: Sheet): Line {
  const charisma = currentRating(character, "charisma") ?? "?";
  if (character.edition === "sr5") {
    const bound = servants.filter(isBound).length;
    return bound > 0 && `Bound spirits ${bound}/${charisma}`;
  }
  const taken = SPIRIT_CLASSES.map(
    (spiritClass) => [spiritClass, placesTaken(servants, spiritClass)] as const,
  );
  return facts(
    ...taken.map(
      ([spiritClass, places]) => places > 0 && `${spiritClass} spirits ${places}/${charisma}`,
    ),
  );
}
