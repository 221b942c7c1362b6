import { z } from "zod";
import type { Parts } from "../dice/parts";
import { sum } from "../dice/parts";
import { nameText, rowId } from "./fields";
import type { Roller } from "./play";
import { ratingLabel } from "./ratings";

const TEST_SORTS = ["actions", "resistance", "all"] as const;

const changeSchema = z.discriminatedUnion("of", [
  z.object({ of: z.enum(["dice", "tn"]), amount: z.int(), tests: z.enum(TEST_SORTS) }),
  /** Armor is a rating too. */
  z.object({ of: z.literal("rating"), amount: z.int(), rating: nameText }),
]);
export type Change = z.infer<typeof changeSchema>;

export const effectSchema = z.object({
  id: rowId,
  /** The name of its `EffectKind`. */
  kind: z.string(),
  /** What a roll and a sheet call it. */
  name: nameText,
  sourceCharacterId: rowId.nullable(),
  sourceSpiritId: rowId.nullable(),
  /** Whom it is on. */
  characterId: rowId.nullable(),
  spiritId: rowId.nullable(),
  changes: z.array(changeSchema),
  /** Whether it ends when its source is knocked out, dies or is disrupted. Any ends when its source leaves the roster. */
  sustained: z.boolean(),
});

/** Something that lasts, and changes the rolls of whomever it is on. */
export type Effect = z.infer<typeof effectSchema>;

/** A test before its roller's effects are in it. */
export interface Draft {
  by: Roller;
  pool: Parts;
  tn?: Parts;
  /** By default, whether it resists damage or Drain. */
  isResistance?: boolean;
  resists?: unknown;
}

export function ratingChange(effects: Effect[], rating: string): number {
  return sum(
    effects.flatMap(({ changes }) =>
      changes.map((one) => (one.of === "rating" && one.rating === rating ? one.amount : 0)),
    ),
  );
}

/** A pool's ratings have their changes in them already, so those are only set apart under the effect's name. */
export function withEffects<Test extends Draft>(test: Test, effects: Effect[]): Test {
  if (effects.length === 0) return test;
  const sort = (test.isResistance ?? test.resists !== undefined) ? "resistance" : "actions";
  const [pool, tn] = [{ ...test.pool }, test.tn && { ...test.tn }];
  const add = (parts: Parts | undefined, name: string, amount: number) => {
    if (parts) parts[name] = (parts[name] ?? 0) + amount;
  };
  for (const { name, changes } of effects) {
    for (const change of changes) {
      if (change.of !== "rating") {
        if (change.tests === "all" || change.tests === sort)
          add(change.of === "dice" ? pool : tn, name, change.amount);
      } else if (test.pool[ratingLabel(change.rating)]) {
        add(pool, ratingLabel(change.rating), -change.amount);
        add(pool, name, change.amount);
      }
    }
  }
  return { ...test, pool, tn };
}
