import { WOUND_LEVELS } from "../../dice/staging";
import { editionRules } from "../../editions";
import type { Distribution } from "../../odds/chances";
import { atLeast, NEGLIGIBLE } from "../../odds/chances";
import { HOPELESS } from "../../odds/splits";
import { type Character, luckLeft } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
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

export function hopelessLine(chance: number): string | false {
  return chance < HOPELESS && bold("This is hopeless.");
}

/** Reminds someone with points to spend that they could do better than the figures. */
export function luckNote(character: Character, edge: string | number = "none"): string | false {
  const luck = ratingLabel(editionRules(character).luck);
  return (
    edge === "none" && luckLeft(character) > 0 && `These odds assume that you spend no ${luck}.`
  );
}

export function atLeastLines(
  chances: Distribution,
  name: (least: number) => string,
  smallest = SMALLEST_SHOWN,
): string[] {
  return chances
    .map((_, least) => ({ least, chance: atLeast(chances, least) }))
    .filter(({ least, chance }) => least === 1 || (least > 1 && chance >= smallest))
    .map(({ least, chance }) => chanceLine(chance, `at least ${name(least)}`));
}

export function exactLines(chances: Distribution, name: (value: number) => string): string[] {
  return chances.flatMap((chance, value) =>
    chance > NEGLIGIBLE ? [chanceLine(chance, name(value))] : [],
  );
}
