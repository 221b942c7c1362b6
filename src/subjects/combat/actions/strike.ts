import type { Parts } from "../../../dice/parts";
import { addParts, isRatingPart, total } from "../../../dice/parts";
import { SHADOWRUN_RULES } from "../../../editions";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { beingOf, isSameBeing } from "../../../game/beings/being";
import { requireOnPlane, targetAt } from "../../../game/beings/forms";
import { readyBeing, requireMayHarm, requireThere } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { SkillDice } from "../../../game/rolls/defaulting";
import { mostPoolDice } from "../../../game/rolls/defaulting";
import { typedPool } from "../../../game/rolls/typed-pool";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import { parseDamage } from "../../../rules/harm/damage";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { blastOf } from "../../../rules/sheet/blast";
import type { Weapon } from "../../../rules/sheet/weapons";
import { fold, optionName } from "../../../text/words";
import type { Range } from "../rules/range";
import type { Combatant } from "../state";
import type { Arms } from "./arms";
import { blowOf, shapeBlow } from "./arms";
import type { Attack, AttackResult } from "./attack";
import { makeAttack } from "./attack";
import type { BlastResult, Victim } from "./blast";
import { throwBlast } from "./blast";
import type { WeaponInput } from "./choose-arms";
import { armsFor, impliedWeapon, typedArms } from "./choose-arms";
import { FIGHTER_RULES } from "./fighter-rules";
import { fighterOf } from "./fighters";
import { drawOn, fightingPoolLeft, poolFor } from "./pools";
import { AIMS, againstArmor, countRounds, hasRecoil, roundsThisPhase } from "./shot";

/** Turns what was typed for `/attack` into an attack. */

export interface AttackInput extends WeaponInput {
  tn?: number;
  combatPool?: number;
  burst?: number;
  range?: Range;
  twice?: boolean;
  defense?: number;
  dodge?: number;
  bonus?: number;
  tnMod?: number;
  edge?: EdgeUse;
}

function blowFor(
  game: Game,
  by: Combatant,
  arms: Arms,
  style: AttackStyle,
  input: WeaponInput,
): Blow {
  const family = beingOf(game, by).family;
  const typed =
    input.damage === undefined
      ? undefined
      : blowOf(game, by, parseDamage(input.damage, family), style !== "ranged");
  const blow =
    (typed && (style === "will" || style === "astral")
      ? { ...arms.blow(), ...typed, armor: "none" as const, immunity: "none" as const }
      : typed) ??
    arms.blow() ??
    refuse(
      `That does no damage that ${nameOf(by)} could deal. Give some with damage:, or use with:astral.`,
    );
  const { type, ap = blow.ap } = input;
  const track = style === "astral" && !typed ? blow.track : (input.track ?? blow.track);
  const element = type && type !== "magic" ? type : blow.element;
  const immunity =
    type === "magic"
      ? "none"
      : (blow.immunity ?? (type && FIGHTER_RULES[family].elementalImmunity));
  return shapeBlow(game, by, { ...blow, ap, track, element, immunity }, { ...arms, style }, input);
}

function requireOptionsOf(family: ShadowrunFamily, style: AttackStyle, input: AttackInput): void {
  const given = FIGHTER_RULES[family].foreignOptions.find(
    (name) => input[name] && input[name] !== "none",
  );
  if (given)
    refuse(
      `${optionName(given)}: is not for an ${SHADOWRUN_RULES[family].name} attacker. Leave it out.`,
    );
  const { burst = 1, range = "short", twice, tn } = input;
  const ofGuns = (burst > 1 && "burst") || (range !== "short" && "range") || (twice && "twice");
  if (ofGuns && style !== "ranged") refuse(`${ofGuns}: is for a ranged attack. Leave it out.`);
  if (input.range && tn) refuse("range: sets the target number, so leave out either it or tn:.");
  if (style === "will" || style === "astral") {
    if (input.ap) refuse("No armor counts in that attack, so leave ap: out.");
    if (input.melee === false) refuse("That attack cannot be made at range, so leave melee: out.");
  }
  if (style === "will" && (input.combatPool || input.dodge))
    refuse("A contest of wills takes no Combat Pool.");
}

function requireOpponents(game: Game, by: Combatant, victims: Victim[], isBlast: boolean): void {
  const [first, second] = victims;
  if (!isBlast && (second || first?.metres !== undefined))
    refuse(
      `Only a blast takes several targets, or their distances. Name one in target:, or give the weapon a blast: with ${clickable("/character weapon")}.`,
    );
  for (const { who } of victims) {
    requireThere(game, who);
    requireMayHarm(game, by, who);
  }
}

function poolDice(game: Game, by: Combatant, skill: SkillDice, dice = 0): Parts {
  const most = mostPoolDice(skill);
  if (dice > most)
    game.play.forbid(
      "the limit on pool dice",
      skill.defaulting
        ? `${nameOf(by)} is defaulting, and so may add ${most > 0 ? `at most ${most}` : "no"} pool dice.`
        : `A test takes at most its skill in pool dice, which for ${nameOf(by)} is ${most} here.`,
    );
  return drawOn(game, by, poolFor(game, by), dice);
}

/** Everything about an attack that is settled before any dice are counted. */
interface Stroke {
  by: Combatant;
  arms: Arms;
  style: AttackStyle;
  damage: Blow;
  skill: SkillDice;
  isGrenade: boolean;
  input: AttackInput;
}

/** `earlier` counts the rounds that were fired before it, where no combat counts them. */
function attackOf(game: Game, stroke: Stroke, earlier = 0): Attack {
  const { by, arms, style, damage, skill, isGrenade, input } = stroke;
  const being = beingOf(game, by);
  const isTyped = input.pool !== undefined && input.damage !== undefined;
  const [isShot, rounds] = [style === "ranged", input.burst ?? 1];
  const weapon = isShot && !isTyped ? arms.weapon : undefined;
  const aim = AIMS[being.family](being, {
    weapon,
    range: isShot ? input.range : undefined,
    tn: input.tn,
    rounds,
    earlier: roundsThisPhase(game, by) ?? earlier,
    isGrenade,
    hasSightDice: !Object.keys(skill.pool).some(isRatingPart),
  });
  const own = { ...skill.pool, ...poolDice(game, by, skill, input.combatPool) };
  const pool = addParts(own, aim.pool, { bonus: input.bonus ?? 0 });
  if (total(pool) < 1)
    refuse(
      aim.pool.recoil
        ? `Recoil leaves ${nameOf(by)} no dice for that attack. Fire a shorter burst.`
        : `${nameOf(by)} has no dice for that attack. Give some with pool:.`,
    );
  if (weapon && hasRecoil(weapon) && FIGHTER_RULES[being.family].carriesRecoil)
    countRounds(game, by, rounds);
  return {
    label: arms.label,
    about: [...(arms.about ?? []), ...(skill.about ?? []), ...aim.about],
    by,
    style,
    pool,
    damage,
    tn: { ...aim.tn, modifier: input.tnMod ?? 0, defaulting: skill.defaulting ?? 0 },
    limit: input.limit ? { "": input.limit } : arms.limit,
    edge: input.edge,
    defense: { modifier: input.defense ?? 0 },
    dodge: input.dodge,
    rounds,
    reach: isTyped ? null : arms.reach,
  };
}

/** SR3's second Simple Action. It takes as many pool dice as the first did, or else what is left. */
function fireAgain(game: Game, stroke: Stroke, target: Combatant): AttackResult {
  const { by, input } = stroke;
  const left = fighterOf(game, by) ? fightingPoolLeft(game, by, poolFor(game, by)) : Infinity;
  const combatPool = Math.min(input.combatPool ?? 0, left);
  const again = { ...stroke, input: { ...input, combatPool, dodge: undefined } };
  const attack = attackOf(game, again, input.burst ?? 1);
  return makeAttack(game, { ...attack, label: "Second attack" }, target);
}

export type Strike = {
  attack: Attack;
  /** What `with:` came to, unless the pool and the damage were typed in its place. */
  weapon?: string;
  wielded?: Weapon;
  /** No weapon was named, and the sheet has none. */
  assumesFists: boolean;
  range?: Range;
} & (
  | { blast: BlastResult }
  | {
      results: [AttackResult, AttackResult?];
      /** A second shot was wanted, but the first left one of the two down. */
      isCutShort: boolean;
    }
);

export function strike(game: Game, by: Combatant, named: Victim[], input: AttackInput): Strike {
  const isAstral = /^astral/.test(fold(input.with ?? "")) || beingOf(game, by).plane === "astral";
  const victims = named.map((one) => ({ ...one, who: targetAt(game, one.who, isAstral) }));
  const target = victims[0]?.who ?? refuse("Name someone in target:.");
  readyBeing(game, beingOf(game, by), "attack");
  if (victims.every(({ who }) => isSameBeing(game, by, who)))
    refuse(`${nameOf(by)} is the attacker. Name someone else in target:, or the attacker in as:.`);
  for (const who of [by, target]) requireThere(game, who);
  const weapon = input.with ?? impliedWeapon(game, by, target, input);
  const arms =
    weapon === undefined ? typedArms(input) : armsFor(game, by, target, { ...input, with: weapon });
  const isPhysical = arms.style === "melee" || arms.style === "ranged";
  const typedStyle = input.melee ? "melee" : "ranged";
  const style = isPhysical && input.melee !== undefined ? typedStyle : arms.style;
  const [family, wielded] = [beingOf(game, by).family, arms.weapon];
  const blast = wielded && style === "ranged" ? blastOf(wielded) : null;
  requireOpponents(game, by, victims, blast !== null);
  requireOptionsOf(family, style, input);
  if (blast) requireThrowable(input);
  const everyone = [by, ...victims.map(({ who }) => who)];
  requireOnPlane(game, style === "astral" ? "astral" : "physical", everyone);
  const isDud = blast && !wielded?.damage && input.damage === undefined;
  const blow: Blow = isDud
    ? { family, power: 0, track: "stun", armor: "none" }
    : blowFor(game, by, arms, style, input);
  const damage = blast
    ? { ...blow, armor: "impact" as const }
    : againstArmor(game, target, blow, wielded);
  const skill: SkillDice = input.pool
    ? typedPool(game, beingOf(game, by).roller, input.pool, family)
    : arms.dice();
  const stroke = { by, arms, style, damage, skill, isGrenade: blast !== null, input };
  const attack = attackOf(game, stroke);
  const assumesFists =
    input.with === undefined && weapon === "unarmed" && !beingOf(game, by).spirit;
  const made = {
    attack,
    weapon,
    wielded,
    assumesFists,
    range: style === "ranged" ? input.range : undefined,
  };
  if (wielded && blast)
    return { ...made, blast: throwBlast(game, attack, { weapon: wielded, blast }, victims) };
  const first = makeAttack(game, attack, target);
  const mayGoOn = input.twice && everyone.every((who) => beingOf(game, who).isStanding);
  const second = mayGoOn ? fireAgain(game, stroke, target) : undefined;
  return { ...made, results: [first, second], isCutShort: !!input.twice && !second };
}

function requireThrowable({ burst = 1, twice, defense, dodge }: AttackInput): void {
  if (burst > 1 || twice)
    refuse(`A blast is one grenade, so leave ${twice ? "twice" : "burst"}: out.`);
  if (defense || dodge)
    refuse(`Nobody dodges a blast, so leave ${defense ? "defense" : "dodge"}: out.`);
}
