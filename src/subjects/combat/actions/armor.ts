import type { Line } from "../../../cards/card";
import { section } from "../../../cards/markup";
import { ratingText } from "../../../cards/roster/sheet-pages";
import type { Parts } from "../../../dice/parts";
import type { Being } from "../../../game/beings/being";
import { beingOf } from "../../../game/beings/being";
import { effectsOn } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import { effectModifiers } from "../../../rules/magic/effects";
import { isCharacter } from "../../../rules/play";
import type { Modifier } from "../../../rules/rolls/modifiers";
import { ratingChange } from "../../../rules/rolls/modifiers";
import type { Character } from "../../../rules/sheet/character";
import { currentRating } from "../../../rules/sheet/character";
import { ratingLabel } from "../../../rules/sheet/ratings";
import {
  ACCESSORIES,
  ELEMENTAL_ARMOR,
  HARDENED_ARMOR,
  IMMUNITY_TO_FIRE,
  PROTECTIONS,
  RULE_RATINGS,
} from "../../../rules/sheet/rule-ratings";
import { IMMUNITY, immunityArmor } from "../rules/damage";
import type { Combatant } from "../state";

/** The armor that is more than one number: hardened, against one element, or in accessories. */

/** What is left of a rating that is hardened, once the blow's round and AP have had their way with it. */
function pierced(rating: number, { level, ammo, armor, ap = 0 }: Blow): number {
  if (rating === 0) return 0;
  if (!level) return Math.max(0, rating + ap);
  return ammo === "apds" || armor === "half impact" ? Math.floor(rating / 2) : rating;
}

/** Each hardened armor that meets a blow, before any AP. */
function hardenedRatings(being: Being, blow: Blow): [label: string, rating: number][] {
  const { spirit, isMaterialized } = being;
  const isSpirit = spirit && isMaterialized;
  return [
    [IMMUNITY, isSpirit ? immunityArmor(spirit, blow) : 0],
    ["Hardened Armor", blow.armor === "none" ? 0 : being.ratingOr(HARDENED_ARMOR, 0)],
    ["Immunity to Fire", blow.element === "fire" ? being.ratingOr(IMMUNITY_TO_FIRE, 0) : 0],
  ];
}

export interface Hardening {
  /** What stops a weaker blow outright, by name. */
  parts: Parts;
  /** The AP that is left for worn armor, since it counts only once. */
  ap: number;
}

export function hardeningOf(
  game: Game,
  victim: Combatant,
  blow: Blow,
  style?: AttackStyle,
): Hardening {
  const hardening: Hardening = { parts: {}, ap: blow.ap ?? 0 };
  if (style === "astral") return hardening;
  for (const [label, rating] of hardenedRatings(beingOf(game, victim), blow)) {
    // In SR1 and SR3, the kind of round does nothing to an Immunity.
    const isWhole = blow.level && label.startsWith(IMMUNITY);
    const left = isWhole ? rating : pierced(rating, { ...blow, ap: hardening.ap });
    if (!blow.level) hardening.ap -= left - rating;
    if (left > 0) hardening.parts[label] = left;
  }
  return hardening;
}

/** What Fire Resistance, Insulation or Nonconductivity adds to armor against this blow. */
export function elementalArmor(being: Being, { element }: Blow): Parts {
  const name = element && ELEMENTAL_ARMOR.get(element);
  const rating = name ? being.ratingOr(name, 0) : 0;
  return name && rating > 0 ? { [ratingLabel(name)]: rating } : {};
}

const raising = (name: string, rating: string, amount: number): Modifier[] =>
  amount === 0 ? [] : [{ name, selects: { rating }, changes: { rating: amount } }];

const ENCUMBRANCE = "encumbrance";

const ACCESSORY_RULES: Record<ShadowrunFamily, (worn: number, strength: number) => Modifier[]> = {
  classic: (worn) => ["ballistic", "impact"].flatMap((kind) => raising("accessories", kind, worn)),
  sr5(worn, strength) {
    const burden = Math.floor(Math.max(0, worn - strength) / 2);
    return [
      ...raising("accessories", "armor", Math.min(worn, strength)),
      ...["agility", "reaction"].flatMap((rating) => raising(ENCUMBRANCE, rating, -burden)),
    ];
  },
};

export function accessoryModifiers(game: Game, { body: { row }, bodyFamily }: Being): Modifier[] {
  const worn = isCharacter(row) && currentRating(row, ACCESSORIES);
  if (!worn) return [];
  // A being's own Strength is made from these modifiers, so this reads its parts.
  const boosts = effectsOn(game, row).flatMap((effect) => effectModifiers(effect, effect.name));
  const strength = (currentRating(row, "strength") ?? worn) + ratingChange(boosts, "strength");
  return ACCESSORY_RULES[bodyFamily](worn, Math.max(0, strength));
}

/** Lists on a sheet the ratings that are words of the rules, and says what its accessories come to. */
export function protectionLines(game: Game, character: Character): Line[] {
  const being = beingOf(game, character);
  const listed = (isProtection: boolean) =>
    RULE_RATINGS.filter(
      (name) => name in character.ratings && PROTECTIONS.includes(name) === isProtection,
    ).map((name) => ratingText(character, name));
  const changes = accessoryModifiers(game, being).map(
    ({ name, selects: { rating = "" }, changes }) =>
      name === ENCUMBRANCE
        ? `${ratingLabel(rating)} ${changes.rating} for their weight`
        : `${ratingLabel(rating)} ${being.ratingOr(rating, 0)}`,
  );
  return [
    section("Protection", listed(true)),
    section("With accessories", changes),
    section("Other ratings", listed(false)),
  ];
}
