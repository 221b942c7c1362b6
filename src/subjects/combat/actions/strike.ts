import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import { SHADOWRUN_RULES } from "../../../editions";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { beingOf, isSameBeing } from "../../../game/beings/being";
import { requireOnPlane, targetAt } from "../../../game/beings/forms";
import { readyBeing, requireMayHarm, requireThere } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { SkillDice } from "../../../game/rolls/defaulting";
import { typedPool } from "../../../game/rolls/typed-pool";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import { parseDamage } from "../../../rules/harm/damage";
import type { Track } from "../../../rules/harm/wounds";
import { isCharacter, isSpirit } from "../../../rules/play";
import { MOST_ON_MENU } from "../../../rules/question";
import { refuse } from "../../../rules/refusal";
import type { Term } from "../../../rules/rolls/pool";
import { nameOf } from "../../../rules/secrets";
import type { Weapon } from "../../../rules/sheet/weapons";
import { pick } from "../../../text/names";
import { fold, optionName } from "../../../text/words";
import { USUAL_TN } from "../rules/damage";
import type { Combatant } from "../state";
import type { Arms } from "./arms";
import { astralArms, blowOf, bodyArms, shapeBlow, weaponArms, wieldsFocus, willArms } from "./arms";
import type { Attack, AttackResult } from "./attack";
import { makeAttack } from "./attack";
import { FIGHTER_RULES } from "./fighter-rules";
import { drawOn, poolFor } from "./pools";

/** Turns what was typed for `/attack` into an attack. */

export const BLOW_TYPES = ["magic", "fire", "water", "air", "earth", "electric"] as const;

export const BARE_HANDS = ["unarmed", "will", "astral"] as const;

/** What describes the weapon, and so is worth remembering for the next attack. */
interface WeaponInput {
  with?: string;
  pool?: Term[];
  damage?: string;
  ap?: number;
  melee?: boolean;
  limit?: number;
  type?: (typeof BLOW_TYPES)[number];
  track?: Track;
}

export interface AttackInput extends WeaponInput {
  tn?: number;
  combatPool?: number;
  burst?: number;
  defense?: number;
  dodge?: number;
  bonus?: number;
  tnMod?: number;
  edge?: EdgeUse;
}

/** Picks a weapon when none is named: the only one on the sheet, or else whichever its player chooses. */
function usualWeapon(game: Game, by: Combatant): string {
  const names = beingOf(game, by)
    .weapons.filter(({ damage }) => damage)
    .map(({ name }) => name);
  if (names.length < 2) return names[0] ?? "unarmed";
  const choices = [...names, "Unarmed"]
    .slice(0, MOST_ON_MENU)
    .map((label) => ({ label, answer: label }));
  const [buttons, menu] = choices.length > 4 ? [[], choices] : [choices, []];
  return game.play.ask({
    name: "weapon",
    prompt: `What does ${nameOf(by)} attack with?`,
    buttons,
    menu,
  });
}

function chosenWeapon(weapons: Weapon[], typed: string): Weapon | (typeof BARE_HANDS)[number] {
  const spelled = fold(typed)
    .replace(/^(fists?|punch|unarmed \w+)$/, "unarmed")
    .replace(/^(contest of )?wills?$|^willpower$/, "will")
    .replace(/^astral combat$/, "astral");

  const exact = weapons.find(({ name }) => fold(name) === fold(typed));
  const label = (one: Weapon | string) => (typeof one === "string" ? one : one.name);
  const chosen = exact ?? pick([...weapons, ...BARE_HANDS], spelled, { label, noun: "weapon" });
  return (
    (chosen === "unarmed" && weapons.find(({ name }) => fold(name) === "unarmed attack")) || chosen
  );
}

export function isAstralMatch(game: Game, by: Combatant, target: Combatant): boolean {
  return [by, target].some((who) => beingOf(game, who).plane === "astral");
}

/** Picks the weapon when there is no `with:`. It is undefined if what was typed takes the place of a weapon. */
function impliedWeapon(
  game: Game,
  by: Combatant,
  target: Combatant,
  { pool, damage }: WeaponInput,
): string | undefined {
  const isTyped = pool !== undefined && damage !== undefined;
  const { hasSkills, weapons } = beingOf(game, by);
  const isPartlyTyped =
    isCharacter(by) && hasSkills && weapons.length === 0 && (pool ?? damage) !== undefined;
  if (isTyped || isPartlyTyped) return undefined;
  return isAstralMatch(game, by, target) ? "astral" : usualWeapon(game, by);
}

function armsFor(
  game: Game,
  by: Combatant,
  target: Combatant,
  input: WeaponInput & { with: string },
): Arms {
  const family = beingOf(game, by).family;
  const chosen = chosenWeapon(beingOf(game, by).weapons, input.with);
  const track = input.track ?? "physical";
  if (chosen === "astral") return astralArms(game, by, family, track);
  if (chosen === "unarmed") return bodyArms(game, by, family);
  if (chosen === "will") {
    if (!FIGHTER_RULES[family].hasContestOfWills)
      refuse(
        `${SHADOWRUN_RULES[family].name} has no contest of wills. Use a weapon, or with:astral.`,
      );
    if (beingOf(game, by).spirit || !isSpirit(target) || beingOf(game, target).isEmbodied)
      refuse("A contest of wills is for a character against a materialized spirit.");
    return willArms(game, by, target);
  }
  const isFocus = chosen.melee && (input.type === "magic" || wieldsFocus(game, by, chosen));
  return isFocus && isAstralMatch(game, by, target)
    ? astralArms(game, by, family, track, chosen)
    : weaponArms(game, by, family, chosen);
}

/** A typed pool and damage code, with no weapon behind them. */
function typedArms(input: WeaponInput): Arms {
  const lacking = (option: string) => () =>
    refuse(
      `With no weapon named in with:, an attack needs both pool: and damage:, and ${option}: is missing.`,
    );
  return {
    label: "Attack",
    style: input.melee ? "melee" : "ranged",
    dice: lacking("pool"),
    blow: lacking("damage"),
  };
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
  return shapeBlow(game, by, { ...blow, ap, track, element, immunity }, { ...arms, style });
}

function requireOptionsOf(family: ShadowrunFamily, style: AttackStyle, input: AttackInput): void {
  const given = FIGHTER_RULES[family].foreignOptions.find(
    (name) => input[name] && input[name] !== "none",
  );
  if (given)
    refuse(
      `${optionName(given)}: is not for an ${SHADOWRUN_RULES[family].name} attacker. Leave it out.`,
    );
  if (input.burst && style !== "ranged") refuse("burst: is for a ranged attack. Leave it out.");
  if (style === "will" || style === "astral") {
    if (input.ap) refuse("No armor counts in that attack, so leave ap: out.");
    if (input.melee === false) refuse("That attack cannot be made at range, so leave melee: out.");
  }
  if (style === "will" && (input.combatPool || input.dodge))
    refuse("A contest of wills takes no Combat Pool.");
}

function requireOpponents(game: Game, by: Combatant, target: Combatant): void {
  readyBeing(game, beingOf(game, by), "attack");
  if (isSameBeing(game, by, target))
    refuse(`${nameOf(by)} is the attacker. Name someone else in target:, or the attacker in as:.`);
  for (const who of [by, target]) requireThere(game, who);
  requireMayHarm(game, by, target);
}

function poolDice(game: Game, by: Combatant, { pool, defaulting }: SkillDice, dice = 0): Parts {
  if (dice > (defaulting ? 0 : total(pool)))
    game.play.forbid(
      "the limit on pool dice",
      defaulting
        ? `${nameOf(by)} is defaulting to an attribute, which takes no pool dice.`
        : `A test takes at most its skill in pool dice, which for ${nameOf(by)} is ${total(pool)} here.`,
    );
  return drawOn(game, by, poolFor(game, by), dice);
}

/** Gives the attack, and the weapon that it was made with if it was not all typed. */
export function strike(
  game: Game,
  by: Combatant,
  named: Combatant,
  input: AttackInput,
): AttackResult & { weapon?: string } {
  const isAstral = /^astral/.test(fold(input.with ?? "")) || beingOf(game, by).plane === "astral";
  const target = targetAt(game, named, isAstral);
  requireOpponents(game, by, target);
  const weapon = input.with ?? impliedWeapon(game, by, target, input);
  const arms =
    weapon === undefined ? typedArms(input) : armsFor(game, by, target, { ...input, with: weapon });
  const isPhysical = arms.style === "melee" || arms.style === "ranged";
  const typedStyle = input.melee ? "melee" : "ranged";
  const style = isPhysical && input.melee !== undefined ? typedStyle : arms.style;
  const family = beingOf(game, by).family;
  requireOptionsOf(family, style, input);
  requireOnPlane(game, style === "astral" ? "astral" : "physical", [by, target]);
  const damage = blowFor(game, by, arms, style, input);
  const skill: SkillDice = input.pool
    ? typedPool(game, beingOf(game, by).roller, input.pool, family)
    : arms.dice();
  const pool = {
    ...skill.pool,
    ...poolDice(game, by, skill, input.combatPool),
    bonus: input.bonus ?? 0,
  };
  if (total(pool) < 1) refuse(`${nameOf(by)} has no dice for that attack. Give some with pool:.`);
  const attack: Attack = {
    label: arms.label,
    about: [...(arms.about ?? []), ...(skill.about ?? [])],
    by,
    style,
    pool,
    damage,
    tn: {
      "": input.tn ?? USUAL_TN,
      modifier: input.tnMod ?? 0,
      defaulting: skill.defaulting ?? 0,
    },
    limit: input.limit ? { "": input.limit } : arms.limit,
    edge: input.edge,
    defense: { modifier: input.defense ?? 0 },
    dodge: input.dodge,
    rounds: input.burst,
  };
  return { ...makeAttack(game, attack, target), weapon };
}
