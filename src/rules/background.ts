import type { Family } from "./character";
import type { Modifier, Selector } from "./modifiers";
import type { Plane } from "./planes";

/** Past these a place is a mana warp, whose further harm is the GM's to rule on. */
export const HIGHEST_COUNT = { classic: 5, sr5: 24 } as const;

/** Above this, an SR5 count hurts. */
export const HARMLESS_COUNT = 12;

/** What a background count does to someone's tests, as their edition reads it. */
export function backgroundModifiers(
  name: string,
  count: number,
  { family, plane, isSpirit }: { family: Family; plane: Plane; isSpirit: boolean },
): Modifier[] {
  if (family === "cortex") return [];
  const penalty = Math.min(count, HIGHEST_COUNT[family]);
  const on = (selects: Selector, amount = penalty) => ({
    name,
    selects,
    changes: { penalty: amount },
  });
  if (family === "classic")
    return [
      on({ tests: [plane === "astral" && !isSpirit ? "actions" : "magic"] }),
      on({ tests: ["drain"] }, Math.floor(penalty / 2)),
    ];
  if (plane === "physical") return [on({ tests: ["magic"] })];
  return [on({ tests: ["actions"], unless: "defense" }), on({ tests: ["magic", "defense"] })];
}
