import { z } from "zod";
import type { Being } from "../../game/beings/being";
import { beingOf } from "../../game/beings/being";
import type { EffectKind } from "../../game/beings/effects";
import { addEffect, effectsOfKindOn, endEffect } from "../../game/beings/effects";
import type { Game } from "../../game/game";
import { nameInRollOf } from "../../game/secrecy/effects";
import type { Change, Effect } from "../../rules/magic/effects";
import type { Spirit } from "../../rules/magic/spirit";
import type { Modifier } from "../../rules/rolls/modifiers";
import type { Character } from "../../rules/sheet/character";
import type { ConditionRow, RowModifier } from "./rules";
import { conditionCalled, conditionKey } from "./rules";

/** A condition is an effect of which its bearer is the source. One with changes of its own has no row. */

type Bearer = Character | Spirit;

/** `begins` and `ends` are said of its bearer's next phase, and `is up` is `ends` once that has begun. */
const lapseSchema = z.enum(["begins", "ends", "is up"]).nullable();
type Lapse = z.infer<typeof lapseSchema>;

export type Condition = Effect<{ lapse: Lapse }>;

export const conditionEffect: EffectKind<Condition["data"]> = {
  name: "condition",
  data: z.object({ lapse: lapseSchema }),
  hasOwnWords: true,
  ended: () => [],
};

export function rowOf({ name, changes }: Condition): ConditionRow | undefined {
  return changes.length === 0 ? conditionCalled(name) : undefined;
}

export function conditionsOf(game: Game, { rows }: Being): Condition[] {
  return rows.flatMap((row) => effectsOfKindOn(game, conditionEffect, row));
}

/** The condition by which someone is under this row's rules, if they are. */
export function conditionOn(game: Game, who: Bearer, name: string): Condition | undefined {
  return conditionsOf(game, beingOf(game, who)).find((one) => rowOf(one)?.name === name);
}

/** Puts a condition on someone, in place of any of that name or group. Gives those that it replaces. */
export function setCondition(
  game: Game,
  who: Bearer,
  name: string,
  { changes = [], lapse = null }: { changes?: Change[]; lapse?: Lapse } = {},
): Condition[] {
  const being = beingOf(game, who);
  const group = conditionCalled(name)?.group;
  const replaced = conditionsOf(game, being).filter(
    (one) =>
      conditionKey(one.name) === conditionKey(name) ||
      (group !== undefined && conditionCalled(one.name)?.group === group),
  );
  for (const one of replaced) endEffect(game, one);
  const { self } = being;
  addEffect(game, conditionEffect, { name, changes, source: self, target: self, data: { lapse } });
  return replaced;
}

function named(game: Game, being: Being, condition: Condition, rows: RowModifier[]): Modifier[] {
  return rows.map((row) => {
    // Another's roll is read by more people than a hidden bearer's own.
    const roller = row.selects.isAgainst ? { hidden: false } : being.roller;
    const shown = nameInRollOf(game, roller, condition);
    const name = condition.name;
    return { ...row, name, shownAs: shown === name ? row.shownAs : shown };
  });
}

export function conditionModifiers(game: Game, being: Being): Modifier[] {
  return conditionsOf(game, being).flatMap((one) =>
    named(game, being, one, rowOf(one)?.modifiers ?? []),
  );
}

export function castingModifiers(game: Game, caster: Being): Modifier[] {
  return conditionsOf(game, caster).flatMap((one) =>
    named(game, caster, one, rowOf(one)?.whenCasting ?? []),
  );
}

export function endWithCombat(game: Game, who: Bearer): void {
  for (const one of conditionsOf(game, beingOf(game, who)))
    if (rowOf(one)?.endsWithCombat) endEffect(game, one);
}
