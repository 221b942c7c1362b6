import { sum } from "../../../dice/parts";
import { SHADOWRUN_RULES } from "../../../editions";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { backgroundAround } from "../../../game/sites";
import { LIMITS } from "../../../rules/limits";
import { tally } from "../../../rules/records/fields";
import { TURN } from "../../../text/time";
import { clip } from "../../../text/words";
import type { SustainedSpell } from "../state";

/** Force that a spell has lost for a turn. */
export const falterEffect: EffectKind<number> = {
  name: "falter",
  data: tally,
  note: (_game, { data }) => `Force -${data}`,
  ended: () => [],
};

/** In SR5, the background count takes from it too. */
export function spellForce(game: Game, spell: SustainedSpell): number {
  const lost = sum(
    game.effects
      .where({ parentId: spell.id, kind: falterEffect.name })
      .map(({ data }) => Number(data)),
  );
  const background = SHADOWRUN_RULES[spell.data.family].background.dimsMagic
    ? backgroundAround(game, placed(game, spell).source)
    : 0;
  return Math.max(0, spell.data.force - lost - background);
}

export function falter(game: Game, spell: SustainedSpell, points: number): void {
  const { source } = placed(game, spell);
  const name = clip(`${spell.data.spell} falters`, LIMITS.name);
  addEffect(game, falterEffect, {
    source,
    target: source,
    name,
    changes: [],
    data: points,
    parent: spell,
    until: game.now + TURN,
  });
}
