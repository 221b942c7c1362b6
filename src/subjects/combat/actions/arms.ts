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
import { isWeaponFocus } from "../../../rules/sheet/focus";
import type { Weapon } from "../../../rules/sheet/weapons";
import { elementalOf } from "../rules/damage";
import type { Combatant } from "../state";
import { FIGHTER_RULES } from "./fighter-rules";

/** What someone fights with: a weapon, their body, their will or their astral form. */

/** Its parts are worked out only if they are needed, since that may ask for ratings. */
export interface Arms {
  label: string;
  style: AttackStyle;
  about?: string[];
  dice(): SkillDice;
  limit?(): Parts;
  /** Null for something that can do no damage. */
  blow(): Blow | null;
}

/** The elements of a weapon that combat has a rule for. */
const BLOW_ELEMENTS: Record<string, Blow["element"]> = { electricity: "electric", fire: "fire" };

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
    armor: isMelee ? "impact" : "ballistic",
    ap: level ? 0 : ap,
    element: element ? BLOW_ELEMENTS[element] : undefined,
    immunity: level && element === "fire" ? "half" : undefined,
  };
}

export function wieldsFocus(game: Game, who: Combatant, weapon: Weapon): boolean {
  const { sheet } = beingOf(game, who);
  return sheet !== undefined && isWeaponFocus(game.play.foci(sheet), weapon);
}

export function weaponArms(
  game: Game,
  who: Combatant,
  family: ShadowrunFamily,
  weapon: Weapon,
): Arms {
  const { name, skill, damage, melee, accuracy, kinds } = weapon;
  return {
    label: "Attack",
    style: melee ? "melee" : "ranged",
    about: [name, ...kinds],
    dice: () => skillDice(game, beingOf(game, who), family, skill),
    limit: () => (accuracy ? { Accuracy: accuracy } : sr5Limit(game, who, "physical")),
    blow() {
      const blow = damage && blowOf(game, who, damage, melee);
      return (
        blow && { ...blow, family, ...(wieldsFocus(game, who, weapon) && { immunity: "none" }) }
      );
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
  { style, about = [] }: Pick<Arms, "style" | "about">,
): Blow {
  const being = beingOf(game, by);
  const blow = game.rulebook.subjects.reduce(
    (soFar, subject) => subject.blow?.(game, being, soFar, style) ?? soFar,
    plain,
  );
  const test = { by: being.roller, pool: {}, about: [...about, ...attackTopics(style)] };
  const modifiers = game.play.modifiers(being.family, test);
  const added = (quantity: Quantity) => total(partsOf(modifiers, quantity));
  return {
    ...blow,
    power: Math.max(0, blow.power + added("damage")),
    ap: (blow.ap ?? 0) + added("ap"),
  };
}
