import { z } from "zod";
import type { Line } from "../../cards/card";
import { effectEndedLines } from "../../cards/roster/effects";
import type { Change, Effect, PlacedEffect } from "../../rules/magic/effects";
import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter, isSame } from "../../rules/play";
import { nameText } from "../../rules/records/fields";
import { isUnseen } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { journalTable } from "../../store/history/journal";
import type { Game, Reactions } from "../game";
import { columnNaming, concerning, whoIs } from "../roster/who";
import type { TimerKind } from "../time/timers";
import { setTimer } from "../time/timers";

/** One sort of effect. Its subject lists it in `effects`. */
export interface EffectKind<Data = unknown> {
  name: string;
  /** Extra state, for an effect that keeps more than its modifiers. */
  data?: z.ZodType<Data>;
  /** What it changes just now, if that can be less than its row says. */
  inForce?(game: Game, effect: Effect<Data>): Change[];
  /** Whether its source can take no Exclusive action while keeping it up. */
  takesConcentration?(effect: Effect<Data>): boolean;
  /** Whoever it is on would not notice it. */
  isUnfelt?: boolean;
  /** Its subject names it on the combat's card, so the list of effects there leaves it out. */
  hasOwnWords?: boolean;
  /** What a sheet says of it beside its changes. Null keeps it off the sheet. */
  note?(game: Game, effect: Effect<Data>): string | null;
  /** Follows up its end, once its row is gone, and gives the news in place of the usual line. */
  ended?(game: Game, effect: PlacedEffect<Data>): Line[];
}

interface NewEffect<Data = unknown> extends Pick<Effect, "name" | "changes"> {
  data?: Data;
  parent?: Effect;
  source: Character | Spirit;
  target: Character | Spirit;
  sustained?: boolean;
  /** A moment at which it ends by itself. */
  until?: number;
}

const from = (source: Character | Spirit) =>
  isCharacter(source) ? { sourceCharacterId: source.id } : { sourceSpiritId: source.id };
export const effectTimer: TimerKind<{ name: string }> = {
  name: "effect",
  inTurns: true,
  data: z.object({ name: nameText }),
  coming: ({ name }) => `is done with ${name}`,
  fire: (game, { effectId }) => endEffect(game, game.effects.get(effectId)),
};

export function addEffect<Data>(
  game: Game,
  kind: EffectKind<Data>,
  { source, target, until, sustained = false, parent, data, ...fields }: NewEffect<Data>,
): Effect<Data> {
  const nobody = {
    sourceCharacterId: null,
    sourceSpiritId: null,
    characterId: null,
    spiritId: null,
  };
  const effect = game.effects.add({
    ...nobody,
    ...from(source),
    ...columnNaming(target),
    ...fields,
    kind: kind.name,
    sustained,
    parentId: parent?.id ?? null,
    venueId: game.firing ? null : (game.rows(journalTable).find(game.entryId)?.venueId ?? null),
    data: kind.data?.parse(data) ?? null,
  });
  noteChange(game, target);
  if (until !== undefined) endEffectAt(game, effect, until);
  return effect as Effect<Data>;
}

export function endEffectAt(game: Game, effect: Effect, dueAt: number): void {
  const { target } = placed(game, effect);

  setTimer(game, effectTimer, {
    ...concerning(target),
    effect,
    dueAt,
    data: { name: effect.name },
  });
}

/** Lists the effects of one kind that someone keeps up. */
export function effectsFrom<Data>(
  game: Game,
  kind: EffectKind<Data>,
  source: Character | Spirit,
): Effect<Data>[] {
  return game.effects.where({ kind: kind.name, ...from(source) }) as Effect<Data>[];
}

/** Lists the effects of one kind that someone is under. */
export function effectsOfKindOn<Data>(
  game: Game,
  kind: EffectKind<Data>,
  target: Character | Spirit,
): Effect<Data>[] {
  return game.effects.where({ ...columnNaming(target), kind: kind.name }) as Effect<Data>[];
}

export function endEffects(game: Game, kind: EffectKind, source: Character | Spirit): void {
  game.effects.remove({ ...from(source), kind: kind.name });
}

export function effectKindOf(game: Game, effect: Effect): EffectKind | undefined {
  const isKind = ({ name }: EffectKind) => name === effect.kind;
  return game.rulebook.subjects.find(({ effects }) => effects?.some(isKind))?.effects?.find(isKind);
}

function inForce(game: Game, effect: Effect): Effect {
  const kind = effectKindOf(game, effect);
  return kind?.inForce ? { ...effect, changes: kind.inForce(game, effect) } : effect;
}

export function effectsOn(game: Game, target: Character | Spirit): Effect[] {
  return game.effects.where(columnNaming(target)).map((effect) => inForce(game, effect));
}

export function placed<Data>(game: Game, effect: Effect<Data>): PlacedEffect<Data> {
  return {
    ...effect,
    source:
      game.characters.find(effect.sourceCharacterId) ?? game.spirits.get(effect.sourceSpiritId),
    target: whoIs(game, effect),
  };
}

/** Lists the effects that someone is under or keeps up, secret or not. */
export function allEffectsAround(game: Game, who: Character | Spirit): PlacedEffect[] {
  const all = [...game.effects.where(columnNaming(who)), ...game.effects.where(from(who))];
  return [...new Map(all.map((effect) => [effect.id, effect])).values()].map((effect) => ({
    ...placed(game, inForce(game, effect)),
    note: effectKindOf(game, effect)?.note?.(game, effect),
  }));
}

/** Whether it does something to a player's own that they would notice, whoever is behind it. */
export function isFelt(game: Game, effect: PlacedEffect): boolean {
  const { source, target, changes } = effect;
  if (target.hidden || effectKindOf(game, effect)?.isUnfelt) return false;
  return changes.length > 0 || !isSame(source, target);
}

/** Tells of an effect's end. The end of one that began in a private channel is told there. */
function reportEnd(game: Game, effect: PlacedEffect, lines: Line[]): void {
  const { source, target } = effect;
  const venue = game.sight.privateVenue(effect.venueId);
  // A player was told when something unseen took hold of their own, and so is told when it lets go.
  const isTold = !isUnseen(source) || (isFelt(game, effect) && hasPlayer(game, target));
  game.report(target, lines, {
    hidden: !isTold || venue?.channelId === null,
    // Players know what one of theirs has put on an enemy, and so are told when it ends.
    outward: !source.hidden,
  });
  const report = game.reports.at(-1);
  if (report && venue?.channelId) report.channelId = venue.channelId;
}

export function hasPlayer(game: Game, who: Character | Spirit): boolean {
  const character = isCharacter(who) ? who : game.characters.find(who.masterId);
  return Boolean(character?.ownerId);
}

/** Ends an effect with all that hang on it, and tells of each. One that has ended already is passed over. */
export function endEffect(game: Game, { id }: Effect): void {
  const family = game.effects.where({ id });
  for (const parent of family)
    family.push(
      ...game.effects.where({ parentId: parent.id }).filter((child) => child.id > parent.id),
    );
  const ended = family.map((effect) => placed(game, effect));
  game.effects.remove({ id });
  for (const effect of ended.reverse()) {
    noteChange(game, effect.target);
    const { target } = effect;
    const lines =
      effectKindOf(game, effect)?.ended?.(game, effect) ?? effectEndedLines(effect, target);
    if (lines.some(Boolean)) reportEnd(game, effect, lines);
  }
}

/** Tells others of what they lose with a source that is about to leave the roster. */
export function reportLapses(game: Game, source: Spirit): void {
  for (const effect of game.effects.where({ ...from(source), sustained: true })) {
    const lapsed = placed(game, effect);
    noteChange(game, lapsed.target);
    if (effect.spiritId !== source.id)
      reportEnd(game, lapsed, effectEndedLines(effect, lapsed.target));
  }
}

export function dropSustained(game: Game, source: Character | Spirit): void {
  for (const effect of game.effects.where({ ...from(source), sustained: true }))
    endEffect(game, effect);
}

export const effectReactions: Reactions = {
  "knocked-out": (game, { character }) => dropSustained(game, character),
  died: (game, { character }) => dropSustained(game, character),
  disrupted: (game, { spirit }) => dropSustained(game, spirit),
};

/** Call when an effect on someone begins, weakens or ends. */
export function noteChange(game: Game, who: Character | Spirit): void {
  game.happened({ kind: "ratings-changed", who, isByEffect: true });
}
