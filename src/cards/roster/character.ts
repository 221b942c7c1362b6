import { sum } from "../../dice/parts";
import { editionRules, shadowrunRules } from "../../editions";
import { EDITION_NAMES } from "../../rules/edition";
import { isConscious, trackSizes } from "../../rules/harm/wounds";
import type { PlacedEffect } from "../../rules/magic/effects";
import { talentSlot } from "../../rules/magic/planes";
import type { Spirit } from "../../rules/magic/spirit";
import type { Modifier } from "../../rules/rolls/modifiers";
import { partsOf, ratingChange } from "../../rules/rolls/modifiers";
import { about, nameOf } from "../../rules/secrets";
import { bonusTo } from "../../rules/sheet/bonuses";
import type { Character, Focus } from "../../rules/sheet/character";
import { ARMOR_RATINGS, ATTRIBUTES, RESOURCES, ratingLabel } from "../../rules/sheet/ratings";
import { isMagicalSkill } from "../../rules/sheet/skills";
import { traditionSlot } from "../../rules/sheet/tradition";
import { momentText } from "../../text/time";
import { capitalize, signed } from "../../text/words";
import type { Card, Line } from "../card";
import { bold, code, facts, member, section } from "../markup";
import { effectLines } from "./effects";
import { healthWord, outwardly, secrecyWord } from "./seen";
import { ratingText, skillsOn, skillText } from "./sheet-pages";
import { trackLines } from "./wounds";

interface Sheet {
  character: Character;
  /** Spirits in its body, each with the words that say how. */
  tenants: { spirit: Spirit; tenancy: string }[];
  effects: PlacedEffect[];
  /** What its accessories and its own powers change, which a spell does not. */
  standing: Modifier[];
  /** What the subjects add. */
  more: Line[];
}

export function sheetCard(sheet: Sheet, title = nameOf(sheet.character)): Card {
  const { character } = sheet;
  const rated = Object.keys(character.ratings);
  // An import saves the conjuring skills even at 0, which says nothing of someone who cannot learn them.
  const magical = skillsOn(character).filter(isMagicalSkill);
  const trained = magical.filter((skill) => character.ratings[skill] !== 0);
  const isMere =
    character.ratings.magic === 0 || (talentSlot.of(character) === "adept" && !character.tradition);
  const skills = isMere ? trained : magical;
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
      group("Attributes", [...ATTRIBUTES, "resonance"]),
      section(
        "Skills",
        skills.map((skill) => skillText(character, skill)),
      ),
      section("Combat", combatFacts(sheet)),
      group("Resources", RESOURCES),
      traditionLine(character),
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

function combatFacts({ character, standing }: Sheet): string[] {
  const raised = (name: string, usual?: number) => {
    const [own, change] = [character.ratings[name], ratingChange(standing, name)];
    const base = own ?? (change ? usual : undefined);
    return base === undefined ? undefined : base + change;
  };
  const [{ initiative }, dice] = [character.ratings, raised("initiative dice", 1)];
  const from = shadowrunRules(character.edition).initiativeFrom.map((name) => raised(name));
  const reflexes = from.every((value) => value !== undefined) ? sum(from) : undefined;
  const base = initiative ?? reflexes;
  const score = base === undefined ? "" : `${base + bonusTo(character, "initiative")} + `;
  const withChanges = (rating: string) => {
    const parts = partsOf(
      standing.filter(({ selects }) => selects.rating === rating),
      "rating",
    );
    const added = Object.entries(parts).map(
      ([name, amount]) => ` + ${amount} ${name.replace(/^\+/, "")}`,
    );
    return added.length > 0
      ? `${ratingLabel(rating)} ${raised(rating)} (${character.ratings[rating]}${added.join("")})`
      : ratingText(character, rating);
  };
  return [
    ...ARMOR_RATINGS.filter((rating) => rating in character.ratings).map(withChanges),
    ...(character.ratings.reach ? [withChanges("reach")] : []),
    ...((initiative ?? dice) === undefined ? [] : [`Initiative ${score}${dice ?? 1}d6`]),
  ];
}

/** Only for a tradition of its own: everyone knows a hermetic's and a shaman's. */
function traditionLine(character: Character): Line {
  const { drain, spirits } = traditionSlot.of(character) ?? {};
  return facts(
    drain && `${bold("Drain")} ${drain.map(ratingLabel).join(" + ")}`,
    spirits && `${bold("Spirit types")} ${spirits.join(", ")}`,
  );
}

export function identity(character: Character): string {
  const { edition, tradition, totem, ownerId } = character;
  const whole = facts(
    EDITION_NAMES[edition],
    traditionSlot.of(character)?.name ?? tradition,
    totem && `${capitalize(totem)} ${editionRules(character).guide}`,
    ownerId ? `played by ${member(ownerId)}` : "NPC",
    secrecyWord(character),
  );
  return outwardly(character, whole, outwardIdentity(character));
}

/** Describes a character as the players know it when it is seen but its numbers are hidden. */
export function outwardIdentity(character: Character): string {
  return facts("NPC", healthWord(character));
}

export function focusText({ name, rating, use, type, active, ruined }: Focus): string {
  const state = ruined ? "ruined" : !active && "inactive";
  const purpose = use === "sustaining" ? `${use} ${type}` : `${type} ${use}`;
  const traits = [use !== "other" && purpose.trim(), state].filter(Boolean).join(", ");
  return `${name} ${rating}${traits ? ` (${traits})` : ""}`;
}

function condition(character: Character): Line {
  if (character.diedAt !== null) return `${bold("Dead")} since ${momentText(character.diedAt)}`;
  return facts(
    !isConscious(character) && bold("Unconscious"),
    editionRules(character).woundsText(character),
  );
}
