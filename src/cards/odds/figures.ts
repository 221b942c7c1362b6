import { targetNumber } from "../../dice/classic";
import { tidy } from "../../dice/parts";
import { WOUND_LEVELS } from "../../dice/staging";
import type { Stakes } from "../../editions/classic/odds/tests";
import { classicSetup } from "../../editions/classic/telling";
import type { HitOdds } from "../../editions/sr5/odds";
import type { EdgeUse } from "../../editions/sr5/rules/edge";
import { tellSr5 } from "../../editions/sr5/telling";
import { NEGLIGIBLE } from "../../odds/chances";
import { type Character, luckLeft } from "../../rules/character";
import { bar, bold } from "../markup";

const BAR_WIDTH = 10;

/** A long list leaves out what would print as 0.0%. */
export const SMALLEST_SHOWN = 0.0005;

export const LEVEL_NAMES = ["none", ...WOUND_LEVELS];

/** To one decimal. An exact half rounds up, whichever way the arithmetic's own error leans. */
export function decimal(value: number): string {
  return (Math.round(value * 10 + 1e-9) / 10).toFixed(1);
}

/** Such as "87.5%". What only rounds to never or always is marked, so that nobody stakes a life on it. */
export function percent(chance: number): string {
  const text = decimal(Math.max(0, chance) * 100);
  const doubt = Math.min(chance, 1 - chance);
  const onlyRounded = doubt > NEGLIGIBLE && (text === "0.0" || text === "100.0");
  return `${onlyRounded ? "≈" : ""}${text}%`;
}

/** The bar comes first, so that a column of them lines up in any font. */
export function chanceLine(chance: number, what: string): string {
  return `${bar(Math.round(chance * BAR_WIDTH), BAR_WIDTH)} ${bold(percent(chance))} ${what}`;
}

export function stakesText({ pool, tn }: Stakes): string {
  return classicSetup({ pool: tidy(pool), tn: tidy(tn), target: targetNumber(tn) });
}

export function hitsSetup({ test, secondChance }: HitOdds): string {
  return tellSr5(test).setup + (secondChance ? ", Second Chance" : "");
}

/** Reminds someone with points to spend that they could do better than the figures. */
export function luckNote(character: Character, edge: EdgeUse = "none"): string | false {
  const luck = character.edition === "sr5" ? "Edge" : "Karma Pool";
  return edge === "none" && luckLeft(character) > 0 && `These odds spend no ${luck}.`;
}
