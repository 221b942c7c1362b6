import type { Effect, PlacedEffect } from "../../rules/magic/effects";
import type { Spirit } from "../../rules/magic/spirit";
import type { Hideable } from "../../rules/secrets";
import { isUnseen } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { allEffectsAround, isFelt, placed } from "../beings/effects";
import type { Game } from "../game";
import { columnOf } from "../roster/pins";

/** An effect is as secret as its source, and as private as the channel where it began. */

/** What a roll calls an effect that some of its readers may not know of. */
const UNDISCLOSED = "undisclosed";

/** Whether it began, or has an end, where some who read this channel cannot look. */
export function isFromElsewhere(game: Game, effect: Effect): boolean {
  const { sight, involved } = game;
  const { source, target } = placed(game, effect);
  // Whoever an action names is known in its channel from then on.
  const isConfined = (end: Character | Spirit) =>
    !involved[columnOf(end)].has(end.id) && sight.isConfined(columnOf(end), end.id);
  return (
    sight.venuesApart().some(({ id }) => id === effect.venueId) || [source, target].some(isConfined)
  );
}

/** Whether all who read this channel may know of it. */
export function isOpenHere(game: Game, effect: Effect): boolean {
  return !isUnseen(placed(game, effect).source) && !isFromElsewhere(game, effect);
}

/** Whether the member may know of it, and where it comes from. */
function isKnownInFull(
  { member, sight }: Game,
  { source, target, venueId }: PlacedEffect,
): boolean {
  return (
    member.isGm ||
    (!isUnseen(source) &&
      (venueId === null || sight.closedVenues(new Set([venueId])).size === 0) &&
      ![source, target].some((end) => sight.outOfSight(columnOf(end)).has(end.id)))
  );
}

function isFeltByMember(game: Game, effect: PlacedEffect): boolean {
  const { target } = effect;
  return isFelt(game, effect) && game.sight.own(columnOf(target)).has(target.id);
}

/** Whether the member may know that it is there. */
export function isKnown(game: Game, effect: Effect): boolean {
  const whole = placed(game, effect);
  return isKnownInFull(game, whole) || isFeltByMember(game, whole);
}

/**
 * Those that this action's card may show. A mere view turns private if its member may know more than
 * the channel. One that they only feel is shown without its source.
 */
export function shownOf<One extends PlacedEffect>(game: Game, effects: One[]): One[] {
  return effects.flatMap((effect) => {
    if (isOpenHere(game, effect)) return [effect];
    if (!(game.secret || game.sight.isLooking) || !isKnown(game, effect)) return [];
    game.concealIf(true);
    return [isKnownInFull(game, effect) ? effect : { ...effect, source: effect.target }];
  });
}

/** Lists the effects that someone is under or keeps up, and that their sheet may show. */
export function effectsAround(game: Game, who: Character | Spirit): PlacedEffect[] {
  return shownOf(game, allEffectsAround(game, who));
}

/** What the card of someone's roll may call an effect that is on them. */
export function nameInRollOf(game: Game, roller: Hideable, effect: Effect): string {
  // The GM's secret action shows a player their own side's dice, so only a player's secret is safe.
  const isSafe = game.secret && !game.member.isGm && isKnown(game, effect);
  const isInOthersRolls = effect.changes.some(
    (one) => one.of !== "rating" && one.tests === "notice",
  );
  const mayName = (roller.hidden && !isInOthersRolls) || isSafe || isOpenHere(game, effect);
  return mayName ? effect.name : UNDISCLOSED;
}
