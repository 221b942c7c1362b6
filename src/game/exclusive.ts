import { editionRules } from "../editions";
import type { Character } from "../rules/character";
import { nameOf } from "../rules/secrets";
import { listOf } from "../rules/words";
import { effectKindOf, endEffect } from "./effects";
import type { Game } from "./game";

/** In SR1 and SR3, a summoning ritual or a banishing cannot be done while sustaining a spell. `deed` heads the refusal. */
export function requireUndivided(game: Game, mage: Character, deed: string): void {
  if (!editionRules(mage).hasExclusiveActions) return;
  const held = game.effects
    .where({ sourceCharacterId: mage.id })
    .filter((effect) => effectKindOf(game, effect)?.takesConcentration);
  if (held.length === 0) return;
  game.play.forbid(
    "the Exclusive action",
    `${deed} is an Exclusive action, and ${nameOf(mage)} is ${listOf(held.map(({ name }) => name))}.`,
    {
      label: held.length > 1 ? "Drop the spells" : "Drop the spell",
      take() {
        for (const effect of held) endEffect(game, effect);
      },
    },
  );
}
