import type { Roll } from "../../../dice/roll";
import type { Stretch } from "../../../editions/sr5/rules/extended";
import { rollExtended, startProgress } from "../../../editions/sr5/rules/extended";
import { requirePresent } from "../../../game/disruption";
import { addEffect, endEffect, endEffectAt, placed } from "../../../game/effects";
import type { Game } from "../../../game/game";
import { isSpirit } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Spirit } from "../../../rules/spirit";
import { currentForce } from "../../../rules/spirit";
import { TURN } from "../../../rules/time";
import { clip, count, listOf } from "../../../rules/words";
import type { Offer } from "../../../store/offers";
import { makeAttack } from "../../combat/actions/attack";
import { refreshed } from "../../combat/actions/bodies";
import { losePhase } from "../../combat/actions/fighters";
import { fixedPlane, planeOf, setPlane } from "../../combat/actions/plane";
import type { Hit } from "../../combat/actions/resist";
import { inflict } from "../../combat/actions/resist";
import type { Combatant, Plane } from "../../combat/state";
import { isSame } from "../../combat/state";
import type { Commission } from "../../service/actions/orders";
import { chargeAgain, finishIfIdle, offerDone } from "../../service/actions/orders";
import { isSr5Spirit } from "../../service/rules";
import { commissionFor, isThere, requirePlanes, requireThere } from "../../sorcery/actions/casters";
import { raiseGuard } from "../../sorcery/actions/defense";
import { tellOfUnseen } from "../../sorcery/actions/upkeep";
import type { TrialRoll } from "../../sorcery/rules/trial";
import { rollTrial, successesOf } from "../../sorcery/rules/trial";
import type { Power } from "../rules/lookup";
import { rulesOfPower } from "../rules/lookup";
import { timeTaken } from "../rules/power";
import type { PowerHold } from "../state";
import { holdEffect, holdsOn, offerStruggle, sustainedPowers } from "./holds";
import { squeeze } from "./lasting";
import type { PowerOrder } from "./tests";
import { powerAttack, powerResistance, powerTest, thresholdOf } from "./tests";

/** What a power did to one target, or with none, at all. */
export interface PowerOutcome {
  target: Combatant | null;
  rolls: Roll[];
  /** At 0 it did not work. */
  net: number;
  hit?: Hit | null;
  /** The spirit whose Guard stopped it. */
  guardian?: Combatant;
}

export interface PowerUse {
  spirit: Spirit;
  order: PowerOrder;
  roll: TrialRoll | null;
  stretch: Stretch | null;
  outcomes: PowerOutcome[];
  commission: Commission | null;
  offers: (Offer | null)[];
}

type Attempted = Pick<PowerUse, "roll" | "stretch" | "outcomes">;

/** Spends the service, rolls the spirit and then each target, and keeps what lasts. */
export function usePower(game: Game, spirit: Spirit, order: PowerOrder): PowerUse {
  const { power, targets } = order;
  requireUsable(game, spirit, order);
  const earlier = sustainedPowers(game, spirit).filter(({ name }) => name === power.name);
  const isOn = (hold: PowerHold, who: Combatant) => isSame(placed(game, hold).target, who);
  const aimedAt = targets.length > 0 ? targets : [spirit];
  const kept = earlier.filter((hold) => aimedAt.some((who) => isOn(hold, who)));
  const [grip] = kept;
  if (grip && power.strike) {
    const outcomes = [
      { target: placed(game, grip).target, rolls: [], net: 1, hit: squeeze(game, grip) },
    ];
    return {
      spirit,
      order,
      roll: null,
      stretch: null,
      outcomes,
      commission: null,
      offers: [offerStruggle(game, grip)],
    };
  }
  const replaced = power.aim === "subjects" ? earlier : kept;
  if (!power.rolls && kept.length === aimedAt.length && kept.length === replaced.length)
    refuse(
      `${nameOf(spirit)} sustains that already, which costs nothing more. /spirit done ends it.`,
    );

  const commission = commissionFor(
    game,
    spirit,
    power.name,
    Boolean(power.strike || power.isWarlike),
  );
  requireAttention(game, spirit, power);
  const attempted = attemptPower(game, spirit, order);
  const holds = attempted.outcomes.flatMap(
    (outcome) => takeHold(game, spirit, power, outcome, commission) ?? [],
  );
  for (const hold of replaced) {
    if (!kept.includes(hold)) endEffect(game, hold);
    else if (holds.length > 0) game.effects.remove({ id: hold.id });
  }
  for (const { target, net } of attempted.outcomes)
    if (target && net > 0 && power.says && power.aim !== "quarry")
      tellOfUnseen(game, spirit, target, power.says(net));
  if (power.name === "Magical Guard")
    raiseGuard(game, spirit, { subjects: targets }, commission?.order);
  const offers = [
    ...holds.map((hold) => offerStruggle(game, hold)),
    standBy(game, power, attempted, commission),
  ];
  return { spirit, order, ...attempted, commission, offers };
}

/** Ends an order that has nothing more to it. One that stands gets its button. */
function standBy(
  game: Game,
  power: Power,
  { stretch }: Attempted,
  commission: Commission | null,
): Offer | null {
  const order = game.effects.find(commission?.order.id ?? null);
  if (!commission || !order) return null;
  const takesTime =
    stretch && power.extended && !power.lasts && commission.order.data.service === "power";
  if (takesTime) endEffectAt(game, order, game.now + timeTaken(power, stretch));
  else finishIfIdle(game, order.id);
  return game.effects.find(order.id) ? offerDone(game, commission) : null;
}

function requireUsable(game: Game, spirit: Spirit, { power, targets }: PowerOrder): void {
  const force = currentForce(spirit);
  requirePresent(game, spirit);
  if (!power.action)
    refuse(`${power.name} is always on, so ${nameOf(spirit)} has no need to use it.`);
  if (!power.aim && targets.length > 0) refuse(`${power.name} takes no target. Leave target: out.`);
  if (power.upToForce && targets.length > force)
    game.play.forbid(
      "the limit of Force targets",
      `${nameOf(spirit)}'s ${power.name} takes ${count(force, "target")} at most.`,
    );
  if (power.aim !== "subjects" && !power.upToForce && targets.length > 1)
    refuse(`${power.name} takes one target at a time.`);
  if (power.aim === "victim" && targets.some((target) => isSame(target, spirit)))
    refuse(`${nameOf(spirit)} cannot be its own victim.`);
  if (power.aim === "victim") for (const target of targets) requireThere(game, target);
  if (!(power.aim === "quarry" && power.isSr5))
    requirePlanes(game, spirit, targets, { name: power.name, mana: power.isMana ?? false });
}

/** It sustains up to Force powers, and in SR1 and SR3 none beside an Exclusive one, but for those that are Free. */
function requireAttention(game: Game, spirit: Spirit, power: Power): void {
  const others = [...new Set(sustainedPowers(game, spirit).map(({ name }) => name))].filter(
    (name) => name !== power.name,
  );
  const rivals = others.filter((name) => {
    const other = rulesOfPower(name, power.isSr5);
    return (
      (power.isExclusive || other?.isExclusive) &&
      other?.action !== "Free" &&
      power.action !== "Free"
    );
  });
  if (rivals.length > 0) {
    game.play.forbid(
      "the Exclusive power",
      `${nameOf(spirit)} sustains ${listOf(rivals)}, and cannot use ${power.name} beside that, since one of them is Exclusive.`,
      {
        label: clip(`Drop ${listOf(rivals)}`, 80),
        take() {
          for (const hold of sustainedPowers(game, spirit))
            if (rivals.includes(hold.name)) endEffect(game, hold);
        },
      },
    );
  } else if (power.lasts === "sustained" && others.length >= currentForce(spirit)) {
    game.play.forbid(
      "the limit of Force powers",
      `${nameOf(spirit)} sustains as many powers as it has Force. End one with /spirit done only:.`,
    );
  }
}

function attemptPower(game: Game, spirit: Spirit, order: PowerOrder): Attempted {
  const { play } = game;
  const { power, targets } = order;
  if (power.strike)
    return {
      roll: null,
      stretch: null,
      outcomes: targets.map((target) => strikeWith(game, spirit, order, target)),
    };
  const guardians = targets.map((target) =>
    power.name === "Accident" ? guardianOf(game, target) : undefined,
  );
  const resistances = targets.map((target, at) =>
    guardians[at] ? null : powerResistance(game, spirit, order, target),
  );
  const test =
    targets.length > 0 && guardians.every(Boolean) ? null : powerTest(game, spirit, order);
  const stretch =
    test && power.extended ? rollExtended(play, test, startProgress(thresholdOf(order))) : null;
  const roll = stretch ? null : rollTrial(play, test);
  const successes = stretch ? Number(stretch.outcome === "reached") : test ? successesOf(roll) : 1;
  const outcomes = targets.map((target, at): PowerOutcome => {
    const guardian = guardians[at];
    if (guardian) return stoppedBy(game, guardian, target);
    const resistance = successes > 0 ? rollTrial(play, resistances[at] ?? null, successes) : null;
    const net = Math.max(0, successes - successesOf(resistance));
    if (net > 0 && power.name === "Accident" && !power.isSr5) losePhase(game, target);
    return { target, rolls: resistance ? [resistance] : [], net };
  });
  return {
    roll,
    stretch,
    outcomes: targets.length > 0 ? outcomes : [{ target: null, rolls: [], net: successes }],
  };
}

export function guardianOf(game: Game, target: Combatant): Combatant | undefined {
  const [guard] = holdsOn(game, target, "Guard");
  return guard && placed(game, guard).source;
}

function stoppedBy(game: Game, guardian: Combatant, target: Combatant): PowerOutcome {
  if (isSpirit(guardian) && isSr5Spirit(game.play, guardian) && refreshed(game, guardian))
    chargeAgain(game, guardian);
  return { target, rolls: [], net: 0, guardian };
}

function strikeWith(
  game: Game,
  spirit: Spirit,
  order: PowerOrder,
  target: Combatant,
): PowerOutcome {
  const attack = powerAttack(game, spirit, order, target);
  if (!order.power.strike?.style)
    return { target, rolls: [], net: 1, hit: inflict(game, target, attack.damage) };
  const { rolls, net, outcome, hit } = makeAttack(game, attack, target);
  return { target, rolls, net: outcome === "hit" ? Math.max(1, net) : 0, hit };
}

function takeHold(
  game: Game,
  user: Spirit,
  power: Power,
  { target, net }: PowerOutcome,
  commission: Commission | null,
): PowerHold | null {
  const [spirit, held] = [refreshed(game, user), refreshed(game, target ?? user)];
  if (
    !power.lasts ||
    net === 0 ||
    !spirit ||
    !held ||
    !isThere(game, held) ||
    !isThere(game, spirit)
  )
    return null;
  const force = currentForce(spirit);
  const data = { isSr5: power.isSr5, force, net, rounds: 0 };
  const hold = { name: power.name, target: held, changes: power.changes?.(force, net) ?? [], data };
  if (power.lasts === "sustained")
    return addEffect(game, holdEffect, {
      ...hold,
      source: spirit,
      sustained: true,
      parent: commission?.order,
    });
  for (const { id } of holdsOn(game, held, power.name)) game.effects.remove({ id });
  // It outlasts a spirit that leaves with this service.
  return addEffect(game, holdEffect, {
    ...hold,
    source: spirit.services === 0 ? held : spirit,
    until: game.now + net * TURN,
  });
}

/** Takes a physical form, or leaves it. That is no service. */
export function materialize(game: Game, spirit: Spirit, power: Power): Plane {
  requirePresent(game, spirit);
  if (fixedPlane(game, spirit)) refuse(`${nameOf(spirit)} cannot change its form where it is.`);
  requireAttention(game, spirit, power);
  const plane = planeOf(game, spirit) === "astral" ? "dual" : "astral";
  setPlane(game, spirit, plane);
  return plane;
}
