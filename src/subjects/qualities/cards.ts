import type { Card, Line } from "../../cards/card";
import { namedRollLine } from "../../cards/dice/roll";
import { section } from "../../cards/markup";
import type { Harm } from "../../cards/roster/wounds";
import { injuryLine } from "../../cards/roster/wounds";
import type { Sr5Roll } from "../../dice/roll";
import { powerText } from "../../rules/qualities";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { Totem } from "../../rules/sheet/known-totems";
import { TOTEM_DICE, totemFacts } from "../../rules/sheet/known-totems";
import type { SheetPower } from "../../rules/sheet/powers";
import { powersOf } from "../../rules/sheet/powers";
import { ratingLabel } from "../../rules/sheet/ratings";
import { count, diceCount, listOf } from "../../text/words";

export interface Boost {
  adept: Character;
  attribute: string;
  level: number;
  roll: Sr5Roll;
  turns: number;
  /** A boost that fails drains at once. */
  drain: Line[];
}

export function boostDrainLines(adept: Character, roll: Sr5Roll, harm: Harm | null): Line[] {
  return [namedRollLine(roll), harm && injuryLine(adept, harm.injury)];
}

export function boostCard({ adept, attribute, level, roll, turns, drain }: Boost): Card {
  const [name, label] = [nameOf(adept), ratingLabel(attribute)];
  const works = turns > 0;
  return {
    title: works
      ? `${name} boosts ${label} by ${roll.successes}`
      : `${name} fails to boost ${label}`,
    tone: works ? "good" : "bad",
    lines: [
      namedRollLine(roll),
      works &&
        `Tests that roll ${label} gain ${diceCount(roll.successes)} for ${count(turns, "turn")}. Then ${name} resists Drain ${level}S.`,
      ...drain,
    ],
    notes: ["A Simple Action"],
  };
}

/** A sheet's powers, with those that the bot does not play apart. */
export function powerLines(character: Character, played: SheetPower[]): Line[] {
  const texts = (powers: SheetPower[]) => powers.map((one) => powerText(one, character.edition));
  const others = powersOf(character).filter((power) => !played.includes(power));
  return [
    section("Powers", texts([...played, ...others.filter(({ counted }) => counted)])),
    section("Left to the GM", texts(others.filter(({ counted }) => !counted))),
  ];
}

export function totemLines(character: Character, totem: Totem | undefined): Line[] {
  if (!totem) return [];
  const isOpen = totem.isChoice && Object.keys(character.totemBonuses).length === 0;
  return [
    section(totem.name, totemFacts(totem)),
    isOpen &&
      `${totem.name} also gives ${TOTEM_DICE} dice for ${listOf(totem.spirits ?? [], "or")} spirits. Choose one.`,
  ];
}
