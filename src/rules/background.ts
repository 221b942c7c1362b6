import type { Family } from "./character";
import type { Change, Draft } from "./effects";
import { isCharacter } from "./play";

/** Past these a place is a mana warp, whose further harm is the GM's to rule on. */
export const HIGHEST_COUNT = { classic: 5, sr5: 24 } as const;

/** Above this, an SR5 count hurts. */
export const HARMLESS_COUNT = 12;

/** What a background count does to one test, as each edition reads it. */
export function backgroundChanges(
  count: number,
  family: Family,
  test: Draft,
  form: "astral" | "dual" | undefined,
): Change[] {
  if (family === "cortex") return [];
  const amount = Math.min(count, HIGHEST_COUNT[family]);
  if (family === "classic") {
    return [
      { of: "tn", amount, tests: form === "astral" && isCharacter(test.by) ? "actions" : "magic" },
      { of: "tn", amount: Math.floor(amount / 2), tests: "drain" },
    ];
  }
  const tests = form && !test.isDefense ? "actions" : "magic";
  return [{ of: "dice", amount: -amount, tests }];
}
