import { effectEndedLines } from "../../../cards/roster/effects";
import { sum } from "../../../dice/parts";
import { SHADOWRUN_RULES } from "../../../editions";
import type { EffectKind } from "../../../game/beings/effects";
import { effectsOfKindOn, placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { editionOf } from "../../../game/rolls/free-roll";
import { shadowrunFamilyOf } from "../../../rules/edition";
import type { Change, Effect } from "../../../rules/magic/effects";
import type { SpellStrength } from "../../../rules/magic/spell-table/row";
import { isCharacter, isSame } from "../../../rules/play";
import { powerModifiersOf } from "../../../rules/qualities";
import { tally } from "../../../rules/records/fields";
import { ratingChange } from "../../../rules/rolls/modifiers";
import { about, nameOf } from "../../../rules/secrets";
import { currentRating } from "../../../rules/sheet/character";
import type { Combatant } from "../../combat/state";
import { grantedChanges, ratingsMeant } from "../rules/grants";
import { effectOf } from "../rules/rows";
import type { SustainedSpell } from "../state";
import { spellForce } from "./force";

/** What a sustained spell does to each of those whom it is on. */

/** Its data is the net successes against that target. */
export type Enchantment = Effect<number>;

export const enchantmentEffect: EffectKind<number> = {
  name: "enchantment",
  data: tally,
  inForce: (game, hold) => (isOutdone(game, hold) ? [] : changesOf(game, hold)),
  note(game, hold) {
    const { source, target } = placed(game, hold);
    const told = effectOf(spellOf(game, hold).data).tells?.(strengthOf(game, hold), nameOf(target));
    return told ? about(source, told.replace(/\.$/, "")) : "";
  },
  ended: (_game, effect) =>
    isSame(effect.source, effect.target) ? [] : effectEndedLines(effect, effect.target),
};

export function spellOf(game: Game, { parentId }: Enchantment): SustainedSpell {
  return game.effects.get(parentId) as SustainedSpell;
}

/** What is left of it after dispelling and the background count. */
export function strengthOf(game: Game, hold: Enchantment): SpellStrength {
  const spell = spellOf(game, hold);
  const { dispelled, magic } = spell.data;
  return { net: hold.data - dispelled, force: spellForce(game, spell), magic };
}

/** The initiative dice that a sheet has beyond the first. */
function ownExtraDice(who: Combatant): number {
  if (!isCharacter(who)) return 0;
  const fromPowers = ratingChange(powerModifiersOf(who), "initiative dice");
  return (currentRating(who, "initiative dice") ?? 1) - 1 + fromPowers;
}

/** Puts a change in the words of the sheet that it is on. */
function onSheetOf(game: Game, target: Combatant, change: Change): Change[] {
  if (change.of !== "rating") return [change];
  const family = shadowrunFamilyOf(editionOf(game, target));
  const has = (rating: string) =>
    isCharacter(target) && currentRating(target, rating) !== undefined;
  const ratings = ratingsMeant(change.rating, family);
  // A sheet's own Initiative does not follow the attributes that it was made from.
  const isInInitiative =
    has("initiative") &&
    ratings.some((one) => SHADOWRUN_RULES[family].initiativeFrom.includes(one));
  return [...ratings, ...(isInInitiative ? ["initiative"] : [])].map((rating) => ({
    ...change,
    rating,
  }));
}

export function changesOf(game: Game, hold: Enchantment): Change[] {
  const { net, force } = strengthOf(game, hold);
  if (force === 0) return [];
  const { target } = placed(game, hold);
  const grants = spellOf(game, hold).data.grants.map((grant) =>
    grant.isOverOwn
      ? { ...grant, amount: Math.max(0, grant.amount - ownExtraDice(target)) }
      : grant,
  );
  return grantedChanges(grants, { successes: net, force })
    .filter(({ amount }) => amount !== 0)
    .flatMap((change) => onSheetOf(game, target, change));
}

/** Whether a stronger spell of its sort is on the same subject. Of two that are equal, the older counts. */
export function isOutdone(game: Game, hold: Enchantment): boolean {
  const sortOf = (one: Enchantment) => effectOf(spellOf(game, one).data).strongestOf;
  const sizeOf = (one: Enchantment) =>
    sum(changesOf(game, one).map(({ amount }) => Math.abs(amount)));
  const sort = sortOf(hold);
  return (
    sort !== undefined &&
    effectsOfKindOn(game, enchantmentEffect, placed(game, hold).target).some(
      (other) => sortOf(other) === sort && (sizeOf(other) - sizeOf(hold) || hold.id - other.id) > 0,
    )
  );
}
