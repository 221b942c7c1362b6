import { z } from "zod";
import { endEffect, endEffectAt } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import type { TimerKind } from "../../../game/time/timers";
import { setTimer } from "../../../game/time/timers";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce } from "../../../rules/magic/spirit";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { DAY, TURN } from "../../../text/time";
import { withArticle } from "../../../text/words";
import type { GivenOrder, OrderTerms } from "../../service/actions/orders";
import { giveOrder, wearAway } from "../../service/actions/orders";
import { categoriesOf, requireAble } from "../../service/rules";
import { SPELL_RULES } from "./spell-rules";
import { oneSpell, sustainedBy } from "./upkeep";

/** A spirit that is bound into a spell loses a point of Force each day. */
export const spellBindingTimer: TimerKind<null> = {
  name: "spell-binding",
  data: z.null(),
  coming: () => "loses a point of Force to the spell that it holds",
  fire(game, { spiritId, effectId }) {
    const [spirit, order] = [game.spirits.get(spiritId), game.effects.get(effectId)];
    // The order's end takes the last point.
    if (spirit.force === 1) return endEffect(game, order);
    wearAway(game, spirit);
    game.report(spirit, [
      `Holding a spell wears ${nameOf(spirit)} down to Force ${spirit.force - 1}.`,
    ]);
    setTimer(game, spellBindingTimer, { spirit, effect: order, dueAt: game.now + DAY, data: null });
  },
};

/** Hands one of its master's spells to a spirit: for Force turns, or for as long as its Force lasts. */
export function entrustSpell(
  game: Game,
  servant: Spirit,
  mage: Character | undefined,
  terms: OrderTerms,
  typed: string | undefined,
): GivenOrder {
  const { play } = game;
  requireAble(play, servant, terms.service);
  const master = mage ?? refuse(`${nameOf(servant)} has no master whose spell it could hold.`);
  const spell = oneSpell(
    sustainedBy(game, master),
    typed,
    `${nameOf(master)} sustains no spell. Cast one first with ${clickable("/cast")}.`,
  );
  const { category, family } = spell.data;
  if (!categoriesOf(play, servant, master).includes(category)) {
    play.forbid(
      "the need for a matching spirit",
      `${spell.data.spell} is ${withArticle(category)} spell, which ${nameOf(servant)}'s type does not match.`,
    );
  }
  const givenOrder = giveOrder(game, servant, { ...terms, task: spell.data.spell, parent: spell });
  const { spirit, order } = givenOrder;
  const { upkeep } = SPELL_RULES[family];
  // Any focus that held it is free again.
  const { heldBy: _heldBy, ...data } = spell.data;
  const source = { sourceCharacterId: null, sourceSpiritId: spirit.id };
  for (const { id } of game.effects.where({ parentId: spell.id })) game.effects.update(id, source);
  game.effects.update(spell.id, {
    ...source,
    characterId: null,
    spiritId: spirit.id,
    changes: upkeep.hindersSpirits ? upkeep.changes : [],
    data,
  });
  if (terms.service === "sustain spell")
    endEffectAt(game, order, game.now + currentForce(spirit) * TURN);
  else
    setTimer(game, spellBindingTimer, { spirit, effect: order, dueAt: game.now + DAY, data: null });
  return givenOrder;
}
