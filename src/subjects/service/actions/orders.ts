import { z } from "zod";
import { beingOf } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, effectsFrom, endEffect } from "../../../game/beings/effects";
import { requireAllowed } from "../../../game/beings/readiness";
import { discharge, spendServices } from "../../../game/conjuring/services";
import type { Game, Reactions } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { offersOf, openOffer } from "../../../game/offers";
import { victimOf } from "../../../game/rolls/free-roll";
import { removeSpirit } from "../../../game/roster/spirits";
import type { TimerKind } from "../../../game/time/timers";
import { cancelTimers, setTimer } from "../../../game/time/timers";
import type { Effect } from "../../../rules/magic/effects";
import type { Spirit } from "../../../rules/magic/spirit";
import { isPresent, isSpirit } from "../../../rules/play";
import { nameText } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { pick } from "../../../text/names";
import { DAY } from "../../../text/time";
import { dayChargedLines, orderEndedLines, serviceCostLine, servicesLeftText } from "../cards";
import { forfeitsTheRest, isOnLoan, requireAble, SERVICES } from "../rules";
import type { OrderData, Service, StandingOrder } from "../state";
import { orderSchema } from "../state";

export const orderEffect: EffectKind<OrderData> = {
  name: "order",
  data: orderSchema,
  // The spirit's summary says what it is doing, so the sheet only spells out a task.
  note: (_game, { data }) => data.task,
  ended(game, order) {
    const { name, data, source, parentId } = order;
    const { id } = source;
    withdrawDone(game, source, name);
    // A spell that it held has nobody to keep it up.
    const held = game.effects.find(parentId);
    if (held) endEffect(game, held);
    const before = game.spirits.find(id);
    if (!before) return [];
    const spirit = game.spirits.update(id, {
      forceLost: Math.max(0, before.forceLost - data.spent),
    });
    if (data.service === "spell binding" && !wearAway(game, spirit))
      return orderEndedLines(spirit, order, "is spent, and gone");
    if (ordersOf(game, spirit).length > 0) return orderEndedLines(spirit, order, null);
    cancelTimers(game, dayTimer, { spiritId: id });
    return orderEndedLines(spirit, order, spirit.services === 0 ? discharge(game, spirit) : null);
  },
};

/** The button that ends one order, which it knows by name. */
export const doneOffer: OfferKind<{ name: string }> = {
  name: "order",
  data: z.object({ name: nameText }),
  optional: true,
};

/** A day after a spirit's last service was ordered, or an elemental was called. */
export const dayTimer: TimerKind<null> = {
  name: "day-of-service",
  data: z.null(),
  coming: () => "has served for a day",
  fire(game, { spiritId }) {
    let spirit = game.spirits.get(spiritId);
    if (spirit.services && isOnLoan(game.play, spirit)) {
      spirit = game.spirits.update(spirit.id, { services: spirit.services - 1 });
      game.report(spirit, dayChargedLines(spirit));
    }
    if (spirit.services === 0) endOrders(game, spirit);
    else countDay(game, spirit);
  },
};

function countDay(game: Game, spirit: Spirit): void {
  const isCounted =
    spirit.services === 0 || (spirit.services !== null && isOnLoan(game.play, spirit));
  const isOpenEnded = ordersOf(game, spirit).some(({ data }) => !SERVICES[data.service].hasTerm);
  cancelTimers(game, dayTimer, { spiritId: spirit.id });
  if (isCounted && isOpenEnded)
    setTimer(game, dayTimer, { spirit, dueAt: game.now + DAY, data: null });
}

/** Takes a point of Force for good. Gives whether any is left. */
export function wearAway(game: Game, { id }: Spirit): boolean {
  const spirit = game.spirits.get(id);
  if (spirit.force > 1) {
    const force = spirit.force - 1;
    game.spirits.update(id, { force, forceLost: Math.min(spirit.forceLost, force - 1) });
  } else removeSpirit(game, spirit, "departed");
  return spirit.force > 1;
}

export function ordersOf(game: Game, spirit: Spirit): StandingOrder[] {
  return effectsFrom(game, orderEffect, spirit);
}

export interface OrderTerms {
  service: Service;
  task?: string;
  /** In place of the service's own, such as a power's. */
  name?: string;
  /** How many services it takes, if not one. */
  count?: number;
  /** The effect that it ends with. */
  parent?: Effect;
}

export interface GivenOrder {
  /** The spirit as it stands once the services are spent. */
  spirit: Spirit;
  order: StandingOrder;
  spent: number;
}

/** Spends the service. The order stands until it is done, and takes the place of the spirit's last job. */
export function giveOrder(game: Game, servant: Spirit, terms: OrderTerms): GivenOrder {
  const { play } = game;
  const { service, task, parent, count: used = service === "on call" ? 0 : 1 } = terms;
  const name = terms.name ?? SERVICES[service].label;
  requireAllowed(game, beingOf(game, servant), "order");
  requireAble(play, servant, service);
  const earlier = ordersOf(game, servant);
  const tie = earlier.find(({ data }) => SERVICES[data.service].ties);
  if (tie) {
    play.forbid(
      "the order that it is under",
      `${nameOf(servant)} takes no other order until ${tie.name} is over. End that with ${clickable("/spirit done")}.`,
    );
  }
  const paid = spendServices(game, servant, used);
  if (paid.services !== null && forfeitsTheRest(play, paid, service))
    game.spirits.update(paid.id, { services: 0 });
  const data = { service, task: task ?? null, spent: 0 };
  const order = addEffect(game, orderEffect, {
    source: paid,
    target: paid,
    name,
    changes: [],
    sustained: true,
    parent,
    data,
  });
  // The new order stands first, so that a spirit on its last service does not leave in between.
  const isJob = (one: Service) => one !== "power";
  for (const old of earlier) {
    if (isOnLoan(play, paid) || (isJob(service) && isJob(old.data.service))) endEffect(game, old);
  }
  const spirit =
    game.spirits.find(paid.id) ??
    refuse(`${nameOf(paid)} would be used up before its last order ended.`);
  countDay(game, spirit);
  return { spirit, order, spent: (servant.services ?? 0) - (spirit.services ?? 0) };
}

export function offerDone(game: Game, { spirit, order }: GivenOrder): Offer {
  withdrawDone(game, spirit, order.name);
  return openOffer(game, doneOffer, {
    ...victimOf(game, spirit),
    hidden: spirit.hidden,
    data: { name: order.name },
  });
}

function withdrawDone(game: Game, { id: spiritId }: Character | Spirit, name: string): void {
  for (const { id, data } of offersOf(game, doneOffer, { spiritId }))
    if (data.name === name) game.offers.remove({ id });
}

/** The order under which a spirit attacks or uses a power: one that stands, or else a new one. Null if nobody counts its services. */
export function orderFor(game: Game, { id }: Spirit, terms: OrderTerms): GivenOrder | null {
  const spirit = game.spirits.get(id);
  const order = ordersOf(game, spirit).find(({ data }) => SERVICES[data.service].covers);
  if (!order)
    return spirit.services === null
      ? null
      : (repeatOrder(game, spirit, terms) ?? giveOrder(game, spirit, terms));
  // A task that comes to blows is a fight, and so ends with the combat.
  if (terms.service === "fight" && order.data.service === "task")
    game.effects.update(order.id, { data: { ...order.data, service: "fight" } });
  return { spirit, order, spent: 0 };
}

/** A power that is used again while its order stands is one more service under the same order. */
function repeatOrder(game: Game, servant: Spirit, { name }: OrderTerms): GivenOrder | undefined {
  const order = ordersOf(game, servant).find((one) => one.name === name);
  if (!order) return undefined;
  const spirit = spendServices(game, servant, 1);
  countDay(game, spirit);
  return { spirit, order, spent: 1 };
}

/** Ends an order that was opened for one power, once nothing is kept up under it. */
export function finishIfIdle(game: Game, orderId: number | null): void {
  const order = game.effects.find(orderId);
  if (order?.kind !== orderEffect.name || (order as StandingOrder).data.service !== "power") return;
  if (game.effects.count({ parentId: order.id }) === 0) endEffect(game, order);
}

/** One more service under an order that stands. With none left to give, the order is over. */
export function chargeAgain(game: Game, { id }: Spirit): void {
  const before = game.spirits.get(id);
  if (before.services === null) return;
  const spirit = game.spirits.update(id, { services: Math.max(0, before.services - 1) });
  game.report(spirit, [`${nameOf(spirit)}: ${servicesLeftText(spirit)}`]);
  if (spirit.services === 0) endOrders(game, spirit);
}

function endOrders(game: Game, spirit: Spirit): void {
  for (const order of ordersOf(game, spirit)) endEffect(game, order);
}

/** Ends all that a spirit is doing, or one order or power by its name. */
export function finishOrders(game: Game, spirit: Spirit, typed?: string): void {
  const kept = game.effects.where({ sourceSpiritId: spirit.id, sustained: true });
  if (kept.length === 0) refuse(`${nameOf(spirit)} has no standing order, and sustains nothing.`);
  const names = [...new Set(kept.map(({ name }) => name))];
  const name = typed && pick(names, typed, { label: String, noun: "order or power" });
  for (const effect of kept) if (!name || effect.name === name) endEffect(game, effect);
}

export const serviceReactions: Reactions = {
  attacked(game, { attacker, isCounter }) {
    const spirit = isCounter
      ? undefined
      : game.spirits.find(beingOf(game, attacker).spirit?.id ?? null);
    if (!spirit || !isPresent(game.play, spirit)) return;
    const line = serviceCostLine(orderFor(game, spirit, { service: "fight" }));
    if (line) game.report(spirit, [line]);
  },
  "combat-ended"(game, { fighters }) {
    // A spirit can fight beside its master without a place of its own in the order.
    const spirits = fighters.flatMap((one) =>
      isSpirit(one)
        ? [one]
        : [{ masterId: one.id }, { hostId: one.id }].flatMap((match) => game.spirits.where(match)),
    );
    for (const order of spirits.flatMap((spirit) => ordersOf(game, spirit)))
      if (order.data.service === "fight") endEffect(game, order);
  },
};
