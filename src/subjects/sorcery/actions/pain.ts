import type { Being } from "../../../game/beings/being";
import { effectsOfKindOn, effectsOn } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { INITIATIVE_SCORE, woundModifiers } from "../../../game/rolls/modifier-sources";
import { nameInRollOf } from "../../../game/secrecy/effects";
import type { Wounds } from "../../../rules/harm/wounds";
import { hasFullTrack } from "../../../rules/harm/wounds";
import type { Effect } from "../../../rules/magic/effects";
import {
  NUMBED_BOXES,
  NUMBED_PHYSICAL_BOXES,
  PAIN_BOXES,
} from "../../../rules/magic/spell-table/row";
import type { Modifier } from "../../../rules/rolls/modifiers";
import { WOUNDS } from "../../../rules/rolls/modifiers";
import { effectOf } from "../rules/rows";
import { changesOf, enchantmentEffect, spellOf } from "./enchantments";

/** Spells that change how wounds are felt, and those that leave their victim helpless. */

const PAIN_RATINGS = [NUMBED_BOXES, NUMBED_PHYSICAL_BOXES, PAIN_BOXES];

function boxesOf({ changes }: Effect, rating: string): number {
  const change = changes.find((one) => one.of === "rating" && one.rating === rating);
  return change?.amount ?? 0;
}

/** False pain adds up, and only the strongest numbing counts. */
function felt<Row extends Wounds>(wounds: Row, effects: Effect[]): Row {
  const pain = effects.reduce((boxes, effect) => boxes + boxesOf(effect, PAIN_BOXES), 0);
  const less = (boxes: number, ...ratings: string[]) => {
    const numbed = effects.flatMap((effect) => ratings.map((rating) => boxesOf(effect, rating)));
    return Math.max(0, boxes + pain - Math.max(0, ...numbed));
  };
  return {
    ...wounds,
    stun: less(wounds.stun, NUMBED_BOXES),
    physical: less(wounds.physical, NUMBED_BOXES, NUMBED_PHYSICAL_BOXES),
  };
}

/** What each such spell adds to the being's wound modifiers, or takes from them. */
export function painModifiers(game: Game, { rows, body, family, roller }: Being): Modifier[] {
  const effects = rows
    .flatMap((row) => effectsOn(game, row))
    .filter((effect) => PAIN_RATINGS.some((rating) => boxesOf(effect, rating) > 0));
  const under = (first: number) =>
    woundModifiers(game, felt(body.row, effects.slice(0, first)), family);
  return effects.flatMap((effect, at) => {
    const [before, after] = [under(at), under(at + 1)];
    const penalty = (after[0]?.changes.penalty ?? 0) - (before[0]?.changes.penalty ?? 0);
    const named = { name: WOUNDS, shownAs: nameInRollOf(game, roller, effect) };
    return [
      ...after.map(({ selects }) => ({ ...named, selects, changes: { penalty } })),
      { ...named, selects: { rating: INITIATIVE_SCORE }, changes: { rating: -penalty } },
    ];
  });
}

/** What a spell has done to leave the being unable to act, as the end of a sentence. */
export function disabledBy(game: Game, being: Being): string | undefined {
  const changes = being.rows
    .flatMap((row) => effectsOfKindOn(game, enchantmentEffect, row))
    .filter((hold) => effectOf(spellOf(game, hold).data).canDisable)
    .flatMap((hold) => changesOf(game, hold));
  for (const change of changes) {
    if (change.of !== "rating") continue;
    if (change.rating === PAIN_BOXES) {
      const effects = being.rows.flatMap((row) => effectsOn(game, row));
      if (hasFullTrack(felt(being.body.row, effects), being.trackSizes))
        return "is helpless with pain";
    } else if (change.rating !== "initiative" && being.ratingOr(change.rating, Infinity) === 0)
      return "is helpless, for a spell has brought an attribute to 0";
  }
  return undefined;
}
