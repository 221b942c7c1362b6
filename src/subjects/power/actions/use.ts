import type { AnyRoll } from "../../../editions/any-test";
import type { Stretch } from "../../../editions/sr5/rules/extended";
import { beingOf } from "../../../game/beings/being";
import { addEffect, endEffect, endEffectAt, placed } from "../../../game/beings/effects";
import { changeForm } from "../../../game/beings/forms";
import type { Game } from "../../../game/game";
import { setRatings } from "../../../game/roster/characters";
import { refreshed } from "../../../game/roster/who";
import type { Plane } from "../../../rules/magic/planes";
import { isSame, isSpirit } from "../../../rules/play";
import type { Offer } from "../../../rules/records/offer";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { highestOf } from "../../../rules/sheet/ratings";
import { TURN } from "../../../text/time";
import type { Combatant } from "../../combat/state";
import type { GivenOrder } from "../../service/actions/orders";
import { finishIfIdle, offerDone } from "../../service/actions/orders";
import { orderForMagic } from "../../sorcery/actions/casters";
import { raiseGuard } from "../../sorcery/actions/defense";
import { tellOfUnseen } from "../../sorcery/actions/upkeep";
import type { Power } from "../rules/lookup";
import { timeTaken } from "../rules/power";
import { potencyOf } from "../rules/user";
import type { PowerHold } from "../state";
import type { PowerAttempt, PowerOutcome } from "./attempt";
import { attemptPower } from "./attempt";
import type { Drained } from "./energy";
import { drainEnergy, requireDrainable } from "./energy";
import { holdEffect, holdsOn, offerStruggle, sustainedPowers } from "./holds";
import { squeeze } from "./lasting";
import { requireAttention, requireUsable } from "./limits";
import type { Possession } from "./possession";
import { requireVessel, settlePossession } from "./possession";
import type { PowerInput } from "./tests";
import { requireRested, rest } from "./waits";

export interface PowerUse {
  user: Combatant;
  input: PowerInput;
  roll: AnyRoll | null;
  stretch: Stretch | null;
  outcomes: PowerOutcome[];
  givenOrder: GivenOrder | null;
  offers: (Offer | null)[];
  /** What else came of it, for the card. */
  aftermath?: Aftermath;
}

/** Spends the service, rolls the spirit and then each target, and keeps what lasts. */
export function usePower(game: Game, user: Combatant, input: PowerInput): PowerUse {
  const { power, targets } = input;
  requireUsable(game, user, input);
  requireRested(game, user, power);
  if (power.drains) requireDrainable(game, user, input);
  if (power.possesses) requireVessel(game, user, input);
  const earlier = sustainedPowers(game, user).filter(({ name }) => name === power.name);
  const isOn = (hold: PowerHold, who: Combatant) => isSame(placed(game, hold).target, who);
  const aimedAt = targets.length > 0 ? targets : [user];
  const kept = earlier.filter((hold) => aimedAt.some((who) => isOn(hold, who)));
  const [grip] = kept;
  if (grip && power.strike) {
    const outcomes = [
      { target: placed(game, grip).target, rolls: [], net: 1, hit: squeeze(game, grip) },
    ];
    return {
      user,
      input,
      roll: null,
      stretch: null,
      outcomes,
      givenOrder: null,
      offers: [offerStruggle(game, grip)],
    };
  }
  const replaced = power.aim === "subjects" ? earlier : kept;
  if (!power.rolls && kept.length === aimedAt.length && kept.length === replaced.length)
    refuse(
      `${nameOf(user)} sustains that already, which costs nothing more. ${clickable("/spirit done")} ends it.`,
    );

  const givenOrder = orderForMagic(
    game,
    user,
    power.name,
    Boolean(power.strike || power.isWarlike),
  );
  requireAttention(game, user, power);
  const attempted = attemptPower(game, user, input);
  const holds = attempted.outcomes.flatMap(
    (outcome) => takeHold(game, user, power, outcome, givenOrder) ?? [],
  );
  for (const hold of replaced) {
    if (!kept.includes(hold)) endEffect(game, hold);
    else if (holds.length > 0) game.effects.remove({ id: hold.id });
  }
  for (const { target, net } of attempted.outcomes)
    if (target && net > 0 && power.says && power.aim !== "quarry")
      tellOfUnseen(game, user, target, power.says(net));
  if (power.use === "spell defense")
    raiseGuard(game, user, { subjects: targets }, givenOrder?.order);
  const [outcome] = attempted.outcomes;
  const aftermath = outcome && followUp(game, user, input, outcome, givenOrder);
  const offers = [
    ...holds.map((hold) => offerStruggle(game, hold)),
    standBy(game, power, attempted, givenOrder),
  ];
  return { user, input, ...attempted, givenOrder, offers, aftermath };
}

/** What a power leaves behind that is neither a blow nor a hold. */
export interface Aftermath {
  drained?: Drained;
  possession?: Possession;
  paid?: Character;
  restsUntil?: number;
}

function followUp(
  game: Game,
  user: Combatant,
  input: PowerInput,
  { target, net }: PowerOutcome,
  givenOrder: GivenOrder | null,
): Aftermath {
  const { drains, possesses, earns, rests, name } = input.power;
  return {
    drained: drains && target && net > 0 ? drainEnergy(game, user, target, drains) : undefined,
    possession:
      possesses && isSpirit(user)
        ? settlePossession(game, user, input, net > 0, givenOrder?.order)
        : undefined,
    paid: earns ? payMaster(game, user, earns * net) : undefined,
    restsUntil: rests && rest(game, user, name, game.now + rests),
  };
}

/** Riches go to a master whose sheet counts nuyen. */
function payMaster(game: Game, user: Combatant, amount: number): Character | undefined {
  const master = isSpirit(user) ? game.characters.find(user.masterId) : undefined;
  const funds = master?.ratings.nuyen;
  if (!master || funds === undefined || amount === 0) return undefined;
  return setRatings(game, master, [["nuyen", Math.min(funds + amount, highestOf("nuyen"))]]);
}

/** Ends an order that has nothing more to it. One that stands gets its button. */
function standBy(
  game: Game,
  power: Power,
  { stretch }: PowerAttempt,
  givenOrder: GivenOrder | null,
): Offer | null {
  const order = game.effects.find(givenOrder?.order.id ?? null);
  if (!givenOrder || !order) return null;
  const takesTime =
    stretch && power.extended && !power.lasts && givenOrder.order.data.service === "power";
  if (takesTime) endEffectAt(game, order, game.now + timeTaken(power, stretch));
  else finishIfIdle(game, order.id);
  return game.effects.find(order.id) ? offerDone(game, givenOrder) : null;
}

function takeHold(
  game: Game,
  by: Combatant,
  power: Power,
  { target, net }: PowerOutcome,
  givenOrder: GivenOrder | null,
): PowerHold | null {
  const [user, held] = [refreshed(game, by), refreshed(game, target ?? by)];
  if (
    !power.lasts ||
    net === 0 ||
    !user ||
    !held ||
    !beingOf(game, held).isThere ||
    !beingOf(game, user).isThere
  )
    return null;
  const force = potencyOf(user);
  const data = { family: power.family, force, net, rounds: 0 };
  const hold = { name: power.name, target: held, changes: power.changes?.(force, net) ?? [], data };
  if (power.lasts === "sustained")
    return addEffect(game, holdEffect, {
      ...hold,
      source: user,
      sustained: true,
      parent: givenOrder?.order,
    });
  for (const { id } of holdsOn(game, held, power.name)) game.effects.remove({ id });
  // It outlasts a spirit that leaves with this service.
  return addEffect(game, holdEffect, {
    ...hold,
    source: isSpirit(user) && user.services === 0 ? held : user,
    until: game.now + net * TURN,
  });
}

/** Takes a physical form, or leaves it. That is no service. */
export function materialize(game: Game, user: Combatant, power: Power): Plane {
  requireAttention(game, user, power);
  const plane = beingOf(game, user).plane === "astral" ? "dual" : "astral";
  changeForm(game, user, plane);
  return plane;
}
