import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import { sr5Limit } from "../../../editions/sr5/actions/limits";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { SkillDice } from "../../../game/rolls/defaulting";
import { skillDice } from "../../../game/rolls/defaulting";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import type { Damage } from "../../../rules/harm/damage";
import type { Track } from "../../../rules/harm/wounds";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce } from "../../../rules/magic/spirit";
import type { Quantity } from "../../../rules/rolls/modifiers";
import { partsOf } from "../../../rules/rolls/modifiers";
import { attackTopics } from "../../../rules/rolls/topics";
import { blastOf } from "../../../rules/sheet/blast";
import { isWeaponFocus } from "../../../rules/sheet/focus";
import { sightOf } from "../../../rules/sheet/sights";
import type { Weapon } from "../../../rules/sheet/weapons";
import { elementalOf } from "../rules/damage";
import { relatedSkills } from "../rules/related-skills";
import type { Combatant } from "../state";
import { FIGHTER_RULES } from "./fighter-rules";
import { hasRecoil, loaded } from "./shot";
import { UNARMED } from "./skills";

/** What someone fights with: a weapon, their body, their will or their astral form. */

/** Its parts are worked out only if they are needed, since that may ask for ratings. */
export interface Arms {
  label: string;
  style: AttackStyle;
  about?: string[];
  /** The sheet's weapon that it is, if it is one. */
  weapon?: Weapon;
  reach?: number;
  dice(): SkillDice;
  limit?(): Parts;
  /** Null for something that can do no damage. */
  blow(): Blow | null;
}

/** The elements of a weapon that combat has a rule for. */
const BLOW_ELEMENTS: Record<string, Blow["element"]> = {
  electricity: "electric",
  fire: "fire",
  cold: "cold",
};

/** `strength` is the rating that a code such as (STR+2)M adds. */
export function blowOf(
  game: Game,
  who: Combatant,
  damage: Damage,
  isMelee: boolean,
  strength = "strength",
): Blow {
  const { amount, addsStrength, level, staging, track, ap, element } = damage;
  const power = amount + (addsStrength ? beingOf(game, who).rating(strength) : 0);
  return {
    family: beingOf(game, who).family,
    power: Math.max(0, level ? power + ap : power),
    level: level ?? undefined,
    staging,
    track: track ?? "physical",
    // Ballistic armor is for bullets, and a round that only stuns is not one.
    armor: isMelee || (level && track === "stun") ? "impact" : "ballistic",
    ap: level ? 0 : ap,
    element: element ? BLOW_ELEMENTS[element] : undefined,
    immunity: level && element === "fire" ? "half" : undefined,
  };
}

export function wieldsFocus(game: Game, who: Combatant, weapon: Weapon): boolean {
  const { sheet } = beingOf(game, who);
  return sheet !== undefined && isWeaponFocus(game.play.foci(sheet), weapon);
}

function weaponLimit(game: Game, who: Combatant, weapon: Weapon): Parts {
  const { accuracy, limitChange = 0 } = weapon;
  const raise = sightOf(beingOf(game, who), weapon)?.accuracy ?? 0;
  if (accuracy) return { Accuracy: accuracy + raise };
  const physical = sr5Limit(game, who, "physical");
  const change = limitChange + raise;
  return change ? { Accuracy: Math.max(1, total(physical) + change) } : physical;
}

export function weaponArms(
  game: Game,
  who: Combatant,
  family: ShadowrunFamily,
  weapon: Weapon,
): Arms {
  const { name, skill, damage, melee, reach, kinds } = weapon;
  return {
    label: "Attack",
    style: melee ? "melee" : "ranged",
    about: [name, ...kinds],
    weapon,
    reach,
    dice: () => skillDice(game, beingOf(game, who), family, skill, relatedSkills(family, skill)),
    limit: () => weaponLimit(game, who, weapon),
    blow() {
      if (!damage) return null;
      const isBlunt = melee || !hasRecoil(weapon) || blastOf(weapon) !== null;
      const blow = { ...blowOf(game, who, damage, isBlunt), family };
      if (wieldsFocus(game, who, weapon)) return { ...blow, immunity: "none" };
      return melee ? blow : loaded(blow, weapon);
    },
  };
}

export function bodyArms(game: Game, who: Combatant, family: ShadowrunFamily): Arms {
  return {
    label: "Attack",
    style: "melee",
    limit: () => sr5Limit(game, who, "physical"),
    ...FIGHTER_RULES[family].fists(game, beingOf(game, who)),
  };
}

export function willArms(game: Game, who: Combatant, spirit: Spirit): Arms {
  return {
    label: "Contest of wills",
    style: "will",
    dice: () => ({ pool: beingOf(game, who).parts("willpower") }),
    blow: () => ({
      family: "classic",
      power: beingOf(game, who).rating("charisma"),
      level: "Moderate",
      track: "stun",
      armor: "none",
      immunity: "none",
      resist: { Force: currentForce(spirit) },
    }),
  };
}

function astralBlow(
  game: Game,
  who: Combatant,
  family: ShadowrunFamily,
  focus?: Weapon,
): Pick<Blow, "power" | "level"> {
  const being = beingOf(game, who);
  const { strikesAsForm, astralLevel: level } = FIGHTER_RULES[family];
  const rating = strikesAsForm(being) ? "charisma" : "strength";
  if (focus?.damage) return blowOf(game, who, focus.damage, true, rating);
  return { power: being.rating(being.spirit && strikesAsForm(being) ? "force" : rating), level };
}

export function astralArms(
  game: Game,
  who: Combatant,
  family: ShadowrunFamily,
  track: Track,
  focus?: Weapon,
): Arms {
  const { spirit } = beingOf(game, who);
  return {
    label: "Astral combat",
    style: "astral",
    reach: focus?.reach,
    dice: () => FIGHTER_RULES[family].astralDice(game, beingOf(game, who), focus),
    limit: () => (focus?.accuracy ? { Accuracy: focus.accuracy } : sr5Limit(game, who, "astral")),
    blow: () => ({
      ...astralBlow(game, who, family, focus),
      family,
      track,
      armor: "none",
      immunity: "none",
      element: elementalOf(who),
      ...(spirit && game.play.rulesOf(spirit).astralBlow?.(spirit, family)),
    }),
  };
}

/** A being's own blow, once its powers and its modifiers have had their say. */
export function shapeBlow(
  game: Game,
  by: Combatant,
  plain: Blow,
  { style, weapon, ...arms }: Pick<Arms, "style" | "about" | "weapon">,
  /** A typed code may have anything in it already, and a typed track is the attacker's choice. */
  typed: { damage?: string; track?: Track } = {},
): Blow {
  const bare = style === "melee" ? ["unarmed", UNARMED] : [];
  const struckWith = weapon ? [weapon.skill] : bare;
  const about = [...(arms.about ?? []), ...(typed.damage ? [] : struckWith)];
  const being = beingOf(game, by);
  const blow = game.rulebook.subjects.reduce(
    (soFar, subject) =>
      subject.blow?.(game, being, soFar, style, typed.damage ? [] : about) ?? soFar,
    plain,
  );
  const test = { by: being.roller, pool: {}, about: [...about, ...attackTopics(style)] };
  const modifiers = game.play.modifiers(being.family, test);
  const added = (quantity: Quantity) => total(partsOf(modifiers, quantity));
  return {
    ...blow,
    track: typed.track ? plain.track : blow.track,
    power: Math.max(0, blow.power + added("damage")),
    ap: (blow.ap ?? 0) + added("ap"),
  };
}
