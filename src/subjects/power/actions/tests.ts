import type { Parts } from "../../../dice/parts";
import type { AnyTest } from "../../../editions/any-test";
import { tnFrom } from "../../../editions/any-test";
import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import { spiritEdge } from "../../../editions/sr5/actions/edge";
import { sr5Limit } from "../../../editions/sr5/actions/limits";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { Blow } from "../../../rules/harm/blow";
import { currentForce } from "../../../rules/magic/spirit";
import { isSpirit } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { SEARCHING } from "../../../rules/rolls/topics";
import { nameOf } from "../../../rules/secrets";
import { ratingLabel } from "../../../rules/sheet/ratings";
import { capitalize } from "../../../text/words";
import { bodyArms, shapeBlow } from "../../combat/actions/arms";
import type { Attack } from "../../combat/actions/attack";
import { USUAL_TN } from "../../combat/rules/damage";
import type { Combatant } from "../../combat/state";
import type { ObjectSort } from "../../sorcery/rules/spells";
import { OBJECT_RESISTANCE, OBJECT_SORTS } from "../../sorcery/rules/spells";
import { PREPARED_VESSEL } from "../rules/gained";
import type { Power } from "../rules/lookup";
import { POWER_RULES, powerContextOf } from "../rules/lookup";
import type { PowerBlow, PowerContext } from "../rules/power";
import { TWICE_FORCE } from "../rules/power";
import { LIFELESS_SEARCH } from "../rules/sr5";
import { potencyOf, potencyRating } from "../rules/user";
import { activePowers } from "./holds";

/** A power's tests before any die is rolled, from which both the roll and its odds are made. */

export interface PowerInput extends Modifiers {
  power: Power;
  targets: Combatant[];
  /** What is searched for, if it is not on the roster. */
  thing?: string;
  object?: ObjectSort;
  /** How far an SR5 Search has to go. */
  km?: number;
  respirator?: boolean;
  /** The vessel of a Possession was made ready for it. */
  prepared?: boolean;
  edge?: EdgeUse;
}

/** The best of these ratings in SR1 and SR3, and their sum in SR5. */
function resistingDice(
  game: Game,
  who: Combatant,
  names: string[],
  family: ShadowrunFamily,
): Parts {
  const parts = beingOf(game, who).parts(...names);
  if (!POWER_RULES[family].resistsWithBest) return parts;
  return Object.fromEntries(
    Object.entries(parts)
      .sort(([, a], [, b]) => b - a)
      .slice(0, 1),
  );
}

function ownDice(
  game: Game,
  user: Combatant,
  { power: { rolls = [] }, bonus, prepared }: PowerInput,
): Parts {
  const own =
    rolls[0] === TWICE_FORCE
      ? { [`Twice ${ratingLabel(potencyRating(user))}`]: 2 * potencyOf(user) }
      : beingOf(game, user).parts(
          ...rolls.map((name) => (name === "force" ? potencyRating(user) : name)),
        );
  return { ...own, ...(prepared && { "for a prepared vessel": PREPARED_VESSEL }), bonus };
}

/** Null for a power that the spirit does not roll for. */
export function powerTest(game: Game, user: Combatant, input: PowerInput): AnyTest | null {
  const {
    power,
    targets: [target],
    object,
    tnMod,
    edge,
  } = input;
  if (!power.rolls) return null;
  const pool = ownDice(game, user, input);
  const { family } = power;
  const test = {
    family,
    label: power.name,
    by: beingOf(game, user).roller,
    about: [power.name, ...(power.aim === "quarry" ? [SEARCHING] : [])],
    against: target,
  };
  if (!POWER_RULES[family].hasTargetNumbers)
    return {
      ...test,
      pool,
      limit: limitOfPower(game, user, power),
      use: edge,
      edge: isSpirit(user) ? spiritEdge(game, user) : undefined,
    };
  const base = target
    ? tnFrom(
        beingOf(game, target).roller,
        resistingDice(game, target, power.resistedBy ?? [], family),
      )
    : { "Object Resistance": OBJECT_RESISTANCE[object ?? askObject(game, input)][family] };
  return {
    ...test,
    pool,
    tn: { ...base, modifier: tnMod },
  };
}

function limitOfPower(game: Game, user: Combatant, { limit }: Power): Parts | undefined {
  if (limit === "force") return { Force: potencyOf(user) };
  return limit && sr5Limit(game, user, limit);
}

/** How a thing resists being possessed. Null for any other use of a power. */
export function objectResistance(game: Game, input: PowerInput): AnyTest | null {
  const { power, targets, thing = "The object" } = input;
  if (!power.possesses || targets.length > 0) return null;
  const pool = {
    "Object Resistance": OBJECT_RESISTANCE[input.object ?? askObject(game, input)][power.family],
  };
  return {
    family: power.family,
    label: "Resistance",
    by: { name: capitalize(thing), hidden: false },
    pool,
  };
}

function askObject(game: Game, { thing = "it", power }: PowerInput): ObjectSort {
  return game.play.ask({
    name: "object",
    prompt: `Nobody on the roster is called “${thing}”. What sort of thing is it?`,
    buttons: OBJECT_SORTS.map((sort) => ({
      label: `${capitalize(sort)} (${OBJECT_RESISTANCE[sort][power.family]})`,
      answer: sort,
    })),
  });
}

/** Null for a power that nobody resists. */
export function powerResistance(
  game: Game,
  user: Combatant,
  { power, tnMod }: PowerInput,
  target: Combatant,
): AnyTest | null {
  if (!power.resistedBy) return null;
  const pool = resistingDice(game, target, power.resistedBy, power.family);
  // Where the spirit has no test of its own, the table's modifier makes this one harder.
  const tn = !POWER_RULES[power.family].hasTargetNumbers
    ? undefined
    : {
        ...tnFrom(user, { [ratingLabel(potencyRating(user))]: potencyOf(user) }),
        ...(power.harderBy && { [`for ${power.name}`]: power.harderBy }),
        modifier: power.rolls ? 0 : tnMod,
      };
  return {
    family: power.family,
    label: "Resistance",
    by: beingOf(game, target).roller,
    pool,
    tn,
    isDefense: true,
    about: ["power resistance"],
  };
}

export function thresholdOf(
  game: Game,
  { power, targets: [target], object, km = 0 }: PowerInput,
): number {
  if (power.drains && target)
    return Math.max(1, (power.extended?.threshold ?? 0) - Math.floor(lifeOf(game, target)));
  return (power.extended?.threshold ?? 0) + km + (object ? LIFELESS_SEARCH : 0);
}

export function blowOn(
  game: Game,
  target: Combatant,
  family: ShadowrunFamily,
  { resistedBy, ...blow }: PowerBlow,
): Blow {
  return { ...blow, family, resist: resistedBy && resistingDice(game, target, resistedBy, family) };
}

export function powerContextNow(game: Game, user: Combatant, rounds = 0): PowerContext {
  return powerContextOf(user, {
    hasAura: activePowers(game, user).some(({ aura }) => aura),
    rounds,
  });
}

/** The attack that a power comes to. One with no style of its own is not rolled. */
export function powerAttack(
  game: Game,
  user: Combatant,
  input: PowerInput,
  target: Combatant,
): Attack {
  const { power, bonus, tnMod, edge, respirator } = input;
  const { style = "ranged", blow } = power.strike ?? {};
  const body = bodyArms(game, user, power.family);
  const damage = blow
    ? blowOn(game, target, power.family, blow(powerContextNow(game, user)))
    : shapeBlow(game, user, body.blow() ?? refuse(`${nameOf(user)} has no blow to strike.`), {
        style,
        about: body.about,
      });
  return {
    label: power.name,
    by: user,
    style,
    pool: blow ? ownDice(game, user, input) : { ...body.dice().pool, bonus },
    tn: { "": USUAL_TN, modifier: tnMod },
    limit: body.limit,
    edge,
    damage: respirator && power.filtered ? power.filtered(damage) : damage,
  };
}

/** What an Energy Drain goes by: a body's Essence, or a spirit's Force. */
function lifeOf(game: Game, victim: Combatant): number {
  return isSpirit(victim) ? currentForce(victim) : game.play.ratings(victim, ["essence"]).essence;
}
