import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { WoundLevel } from "../../../dice/staging";
import { sr5Limit } from "../../../editions/sr5/actions/limits";
import { beingOf } from "../../../game/beings/being";
import type { SkillDice } from "../../../game/defaulting";
import { skillDice } from "../../../game/defaulting";
import type { Game } from "../../../game/game";
import type { AttackStyle, Blow } from "../../../rules/blow";
import type { ShadowrunFamily } from "../../../rules/character";
import type { Damage } from "../../../rules/damage";
import type { DomainClass, Element } from "../../../rules/domains";
import { classOf, ELEMENTS } from "../../../rules/domains";
import { isWeaponFocus } from "../../../rules/focus";
import type { Quantity } from "../../../rules/modifiers";
import { partsOf } from "../../../rules/modifiers";
import { isCharacter, isSpirit } from "../../../rules/play";
import type { Spirit } from "../../../rules/spirit";
import { currentForce } from "../../../rules/spirit";
import { attackTopics } from "../../../rules/topics";
import type { Weapon } from "../../../rules/weapons";
import type { Track } from "../../../rules/wounds";
import type { Combatant } from "../state";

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

const UNARMED = "unarmed combat";

/** What an SR3 elemental or nature spirit adds to its Force in melee. */
const SPIRIT_BLOWS: Record<string, [power: number, level: WoundLevel, track: Track]> = {
  air: [-3, "Moderate", "stun"],
  earth: [4, "Serious", "physical"],
  fire: [-2, "Moderate", "physical"],
  water: [0, "Serious", "stun"],
};

const FIGHTS_LIKE: Record<DomainClass, Element> = {
  sky: "air",
  land: "earth",
  man: "fire",
  waters: "water",
};

/** Of a weapon's elements, those that combat has a rule for. */
const BLOW_ELEMENTS: Record<string, Blow["element"]> = { electricity: "electric", fire: "fire" };

function elementalOf(who: Combatant): Element | undefined {
  return isSpirit(who) && who.kind === "elemental"
    ? ELEMENTS.find((one) => one === who.type)
    : undefined;
}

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
      return blow && wieldsFocus(game, who, weapon) ? { ...blow, immunity: "none" } : blow;
    },
  };
}

function classicFist(game: Game, who: Combatant): Blow | null {
  const domainClass = isSpirit(who) && who.kind === "nature" ? classOf(who.type) : undefined;
  const element = elementalOf(who);
  const natural = SPIRIT_BLOWS[element ?? (domainClass && FIGHTS_LIKE[domainClass]) ?? ""];
  if (isCharacter(who) || !natural)
    return {
      power: beingOf(game, who).rating("strength"),
      level: "Moderate",
      track: "stun",
      armor: "impact",
    };
  if (element === "air" || who.type === "wind") return null;
  const [power, level, track] = natural;
  return { power: Math.max(1, currentForce(who) + power), level, track, armor: "impact", element };
}

export function bodyArms(game: Game, who: Combatant, family: ShadowrunFamily): Arms {
  const being = beingOf(game, who);
  const isSkilled = being.hasSkills || family === "sr5";
  return {
    label: "Attack",
    style: "melee",
    dice: () =>
      isSkilled ? skillDice(game, being, family, UNARMED) : { pool: being.parts("reaction") },
    limit: () => sr5Limit(game, who, "physical"),
    blow: () =>
      family === "classic"
        ? classicFist(game, who)
        : { power: beingOf(game, who).rating("strength"), track: "stun", armor: "impact" },
  };
}

export function willArms(game: Game, who: Combatant, spirit: Spirit): Arms {
  return {
    label: "Contest of wills",
    style: "will",
    dice: () => ({ pool: beingOf(game, who).parts("willpower") }),
    blow: () => ({
      power: beingOf(game, who).rating("charisma"),
      level: "Moderate",
      track: "stun",
      armor: "none",
      immunity: "none",
      resist: { Force: currentForce(spirit) },
    }),
  };
}

function bestOf(game: Game, who: Combatant, skills: string[]): string {
  return skills.reduce((best, skill) =>
    beingOf(game, who).ratingOr(skill, -1) > beingOf(game, who).ratingOr(best, -1) ? skill : best,
  );
}

function astralDice(
  game: Game,
  who: Combatant,
  family: ShadowrunFamily,
  focus?: Weapon,
): SkillDice {
  const being = beingOf(game, who);
  if (family === "sr5") return skillDice(game, being, family, "astral combat");
  if (being.spirit && being.plane === "astral") return { pool: being.parts("force") };
  if (!being.hasSkills) return { pool: being.parts("reaction") };
  return skillDice(game, being, family, bestOf(game, who, ["sorcery", focus?.skill ?? UNARMED]));
}

function astralBlow(
  game: Game,
  who: Combatant,
  family: ShadowrunFamily,
  focus?: Weapon,
): Pick<Blow, "power" | "level"> {
  const being = beingOf(game, who);
  const isForm = family === "sr5" || being.plane === "astral";
  const rating = isForm ? "charisma" : "strength";
  if (focus?.damage) return blowOf(game, who, focus.damage, true, rating);
  const power = being.rating(being.spirit && isForm ? "force" : rating);
  return family === "sr5" ? { power } : { power, level: "Moderate" };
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
    dice: () => astralDice(game, who, family, focus),
    limit: () => (focus?.accuracy ? { Accuracy: focus.accuracy } : sr5Limit(game, who, "astral")),
    blow: () => ({
      ...astralBlow(game, who, family, focus),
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

/** What an SR3 defender fights back with: whichever they are best at. */
export function defensiveArms(game: Game, who: Combatant, style: AttackStyle, track: Track): Arms {
  const being = beingOf(game, who);
  const weapons = being.weapons.filter(
    ({ melee, damage }) => being.hasSkills && melee && damage?.level,
  );
  if (style === "astral")
    return astralArms(
      game,
      who,
      "classic",
      track,
      weapons.find((one) => wieldsFocus(game, who, one)),
    );
  const best = bestOf(game, who, [...weapons.map(({ skill }) => skill), UNARMED]);
  const weapon = weapons.find(({ skill }) => skill === best);
  return weapon ? weaponArms(game, who, "classic", weapon) : bodyArms(game, who, "classic");
}
