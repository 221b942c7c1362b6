import type { z } from "zod";
import { sum, total } from "../../../dice/parts";
import { beingOf } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import { effectsFrom } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { currentForce } from "../../../rules/magic/spirit";
import { isCharacter } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import { currentRating } from "../../../rules/sheet/character";
import { diceCount } from "../../../text/words";
import { spendPool } from "../../combat/actions/pools";
import type { Combatant } from "../../combat/state";
import { guardSchema } from "../state";

export const SPELL_POOL = "Spell Pool";

/** On a magician who has dice ready against spells, for as long as they keep them so. */
export const guardEffect: EffectKind<z.infer<typeof guardSchema>> = {
  name: "spell-guard",
  data: guardSchema,
  note: (_game, { data }) => `${diceCount(data.size)} a turn`,
  ended: (_game, { source }) => [`${nameOf(source)}'s spell defense ends.`],
};

/** What is left of an SR3 Spell Pool once spell defense has its share. */
export function spellPoolSize(game: Game, mage: Combatant): number {
  const being = beingOf(game, mage);
  const whole = being.has("spell pool")
    ? being.rating("spell pool")
    : Math.floor(total(being.parts("intelligence", "willpower", "magic")) / 3) +
      being.changeTo("spell pool");
  return Math.max(
    0,
    whole - sum(effectsFrom(game, guardEffect, mage).map(({ data }) => data.fromPool)),
  );
}

/** Spends Spell Pool dice on a Sorcery test, which takes no more than the skill, and on its Drain. */
export function spendSpellPool(game: Game, mage: Combatant, onTest: number, onDrain: number): void {
  if (onTest + onDrain === 0) return;
  const skill = isCharacter(mage) ? (currentRating(mage, "sorcery") ?? 0) : currentForce(mage);
  if (onTest > skill) {
    game.play.forbid(
      "the limit on pool dice",
      `A test takes no more pool dice than its skill, and ${nameOf(mage)} has Sorcery ${skill}. Give the rest as drain-pool:.`,
    );
  }
  spendPool(game, mage, SPELL_POOL, onTest + onDrain, spellPoolSize(game, mage));
}
