import { z } from "zod";
import { effectEndedLines } from "../cards/effects";
import type { Character } from "../rules/character";
import type { Change, Effect } from "../rules/effects";
import { nameText } from "../rules/fields";
import { isCharacter } from "../rules/play";
import type { Spirit } from "../rules/spirit";
import type { Game, Reactions } from "./game";
import type { TimerKind } from "./timers";
import { setTimer } from "./timers";

/** One sort of effect. Its subject lists it in `effects`. */
export interface EffectKind {
  name: string;
  /** What it changes just now, if that can be less than its row says. */
  inForce?(game: Game, effect: Effect): Change[];
}

export interface NewEffect extends Pick<Effect, "name" | "changes"> {
  source: Character | Spirit;
  target: Character | Spirit;
  sustained?: boolean;
  /** A moment at which it ends by itself. */
  until?: number;
}

/** An effect with those at both of its ends. */
export interface PlacedEffect extends Effect {
  source: Character | Spirit;
  target: Character | Spirit;
}

const from = (source: Character | Spirit) =>
  isCharacter(source) ? { sourceCharacterId: source.id } : { sourceSpiritId: source.id };
const on = (target: Character | Spirit) =>
  isCharacter(target) ? { characterId: target.id } : { spiritId: target.id };

export const effectTimer: TimerKind<{ name: string }> = {
  name: "effect",
  data: z.object({ name: nameText }),
  coming: ({ name }) => `is rid of ${name}`,
  fire: (game, { effectId }) => lapse(game, [game.effects.get(effectId)]),
};

export function addEffect(
  game: Game,
  kind: EffectKind,
  { source, target, until, sustained = false, ...fields }: NewEffect,
): Effect {
  const nobody = {
    sourceCharacterId: null,
    sourceSpiritId: null,
    characterId: null,
    spiritId: null,
  };
  const effect = game.effects.add({
    ...nobody,
    ...from(source),
    ...on(target),
    ...fields,
    kind: kind.name,
    sustained,
  });
  const whose = isCharacter(target) ? { character: target } : { spirit: target };
  if (until !== undefined)
    setTimer(game, effectTimer, { ...whose, effect, dueAt: until, data: { name: effect.name } });
  return effect;
}

export function endEffects(game: Game, kind: EffectKind, source: Character | Spirit): void {
  game.effects.remove({ ...from(source), kind: kind.name });
}

function inForce(game: Game, effect: Effect): Effect {
  const kind = game.rulebook.subjects
    .flatMap(({ effects = [] }) => effects)
    .find(({ name }) => name === effect.kind);
  return kind?.inForce ? { ...effect, changes: kind.inForce(game, effect) } : effect;
}

export function effectsOn(game: Game, target: Character | Spirit): Effect[] {
  return game.effects.where(on(target)).map((effect) => inForce(game, effect));
}

function placed(game: Game, effect: Effect): PlacedEffect {
  return {
    ...effect,
    source:
      game.characters.find(effect.sourceCharacterId) ?? game.spirits.get(effect.sourceSpiritId),
    target: game.characters.find(effect.characterId) ?? game.spirits.get(effect.spiritId),
  };
}

/** Those that someone is under or keeps up, for their sheet. */
export function effectsAround(game: Game, who: Character | Spirit): PlacedEffect[] {
  const all = [...game.effects.where(on(who)), ...game.effects.where(from(who))];
  return [...new Map(all.map((effect) => [effect.id, effect])).values()].map((effect) =>
    placed(game, inForce(game, effect)),
  );
}

function lapse(game: Game, effects: Effect[]): void {
  for (const effect of effects) {
    const { target } = placed(game, effect);
    game.effects.remove({ id: effect.id });
    game.report(target, effectEndedLines(effect, target));
  }
}

const dropSustained = (game: Game, source: Character | Spirit) =>
  lapse(game, game.effects.where({ ...from(source), sustained: true }));

export const effectReactions: Reactions = {
  "knocked-out": (game, { character }) => dropSustained(game, character),
  died: (game, { character }) => dropSustained(game, character),
  disrupted: (game, { spirit }) => dropSustained(game, spirit),
};
