import type { Parts } from "../dice/parts";
import type { Sr5Dice } from "../dice/sr5";
import { type DamageCode, WOUND_LEVELS } from "../dice/staging";
import { LIMITS, refuseAbove } from "./limits";
import { refuse } from "./refusal";
import { fold } from "./words";

/** One term of a typed pool: a number of dice or the name of a rating. */
export interface Term {
  sign: 1 | -1;
  value: number | string;
}

/** Reads "6", "6d6" or "conjuring + 2". */
export function parsePool(typed: string): Term[] {
  const text = fold(typed).replace(/[−–]/g, "-");
  return text.split(/(?=[+-])/).map((piece) => {
    const term = piece.replace(/^[+-]/, "").trim();
    const dice = /^(\d+) ?(d6?|dice|die)?$/.exec(term)?.[1];
    if (dice === undefined && !/^\p{L}[\p{L} '_.]*$/u.test(term)) {
      refuse(
        `“${typed}” is not a pool. Write a number of d6, or ratings: 6, or conjuring+2. To add dice up, write them alone: 2d10+3.`,
      );
    }
    refuseAbove(LIMITS.pool, Number(dice ?? 0), "The pool");
    return {
      sign: piece.startsWith("-") ? -1 : 1,
      value: dice === undefined ? term : Number(dice),
    };
  });
}

/** The pool as named parts. `rate` gives a named term's label and dice. */
export function poolParts(terms: Term[], rate: (name: string) => [string, number]): Parts {
  const parts = new Map<string, number>();
  for (const { sign, value } of terms) {
    const [label, dice] = typeof value === "number" ? ["", value] : rate(value);
    parts.set(label, (parts.get(label) ?? 0) + sign * dice);
  }
  return Object.fromEntries(parts);
}

/** Reads "6M" or "2M3". */
export function parseDamageCode(typed: string): DamageCode {
  const [, power, letter, staging] = /^(\d+) ?([lmsd]) ?(\d+)?$/.exec(fold(typed)) ?? [];
  const level = WOUND_LEVELS.find((name) => name[0]?.toLowerCase() === letter);
  if (!level) refuse(`“${typed}” is not a damage code. Write it like 6M, or 2M3 with its staging.`);
  refuseAbove(LIMITS.tn, Number(power), "The code's Power");
  refuseAbove(LIMITS.pool, Number(staging ?? 0), "The code's staging");
  return {
    power: Number(power),
    level,
    staging: staging ? Math.max(1, Number(staging)) : undefined,
  };
}

/** Reads an SR5 damage value: "8P" or "6 Stun". */
export function parseDamageValue(typed: string): NonNullable<Sr5Dice["resists"]> {
  const [, boxes, letter] = /^(\d+) ?(p|physical|s|stun)$/.exec(fold(typed)) ?? [];
  if (!letter) refuse(`“${typed}” is not an SR5 damage value. Write it like 8P or 6S.`);
  refuseAbove(LIMITS.pool, Number(boxes), "The damage value");
  return {
    boxes: Number(boxes),
    track: letter.startsWith("p") ? "physical" : "stun",
    harm: "damage",
  };
}
