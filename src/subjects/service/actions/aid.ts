import { forceText } from "../../../cards/roster/spirit";
import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, effectsOfKindOn, endEffect } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { servantsOf } from "../../../game/roster/spirits";
import type { SpellCategory } from "../../../rules/magic/spells";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { categoriesOf, isOnLoan, requireAble, SERVICES } from "../rules";
import type { Service, StandingOrder } from "../state";
import type { GivenOrder } from "./orders";
import { ordersOf } from "./orders";

/** A spirit that stands by to help with its master's magic. */
export interface Aide {
  spirit: Spirit;
  order: StandingOrder;
}

/** On a magician whom a free spirit aids without serving them. It ends with that order. */
export const favorEffect: EffectKind = { name: "favor", note: () => null, ended: () => [] };

export function grantFavor(game: Game, { spirit, order }: GivenOrder, mage: Character): void {
  if (spirit.masterId === mage.id) return;
  addEffect(game, favorEffect, {
    name: order.name,
    source: spirit,
    target: mage,
    changes: [],
    parent: order,
  });
}

export function isAiding(game: Game, spirit: Spirit, mage: Character): boolean {
  const favors = effectsOfKindOn(game, favorEffect, mage);
  return (
    spirit.masterId === mage.id || favors.some(({ sourceSpiritId }) => sourceSpiritId === spirit.id)
  );
}

/** The first of a master's spirits under this order, and if a category is given, one that matches it. */
export function aideOf(
  game: Game,
  master: Character,
  service: Service,
  category?: SpellCategory,
): Aide | undefined {
  const favors = effectsOfKindOn(game, favorEffect, master).flatMap(
    ({ sourceSpiritId }) => game.spirits.find(sourceSpiritId) ?? [],
  );
  return [...servantsOf(game, master), ...favors]
    .flatMap((spirit) => ordersOf(game, spirit).map((order) => ({ spirit, order })))
    .find(
      ({ spirit, order }) =>
        order.data.service === service &&
        (!category || categoriesOf(game.play, spirit, master).includes(category)),
    );
}

/** An elemental gives Aid Sorcery a die at a time. Any other aid is all of its Force, once. */
function isByTheDie(play: Play, { spirit, order }: Aide): boolean {
  return order.data.service === "aid sorcery" && isOnLoan(play, spirit);
}

/** The dice that it would give, as a named part. `wanted` takes fewer. */
export function aidDice(aide: Aide | undefined, wanted = Infinity): Parts {
  return aide
    ? { [SERVICES[aide.order.data.service].label]: Math.min(wanted, currentForce(aide.spirit)) }
    : {};
}

export function spendAid(game: Game, aide: Aide | undefined, dice: Parts): void {
  const used = total(dice);
  if (!aide || used === 0) return;
  const { spirit, order } = aide;
  if (!isByTheDie(game.play, aide) || used >= currentForce(spirit)) {
    endEffect(game, order);
    return;
  }
  game.effects.update(order.id, { data: { ...order.data, spent: order.data.spent + used } });
  const worn = game.spirits.update(spirit.id, { forceLost: spirit.forceLost + used });
  game.report(worn, [`${nameOf(worn)} is at ${forceText(worn)}.`]);
}

/** Checks that a spirit matches some category of spell, and that no other elemental gives Aid Sorcery. */
export function requireFitToAid(
  game: Game,
  spirit: Spirit,
  service: Service,
  mage: Character | undefined,
): SpellCategory[] {
  const { play } = game;
  requireAble(play, spirit, service);
  const master = mage ?? refuse(`${nameOf(spirit)} has no master to aid.`);
  const categories = categoriesOf(play, spirit, master);
  if (categories.length === 0)
    refuse(
      `${nameOf(spirit)}'s type matches no category of spell for ${nameOf(master)}, so it has no aid to give.`,
    );
  const other =
    service === "aid sorcery" && isOnLoan(play, spirit) && aideOf(game, master, service);
  if (other && other.spirit.id !== spirit.id) {
    play.forbid(
      "the limit of one elemental's aid",
      `${nameOf(other.spirit)} gives Aid Sorcery already, and only one elemental can at a time. End that with ${clickable("/spirit done")}.`,
    );
  }
  return categories;
}
