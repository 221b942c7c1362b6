import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { WoundLevel } from "../../../dice/staging";
import { offerDefault } from "../../../game/defaulting";
import type { Game } from "../../../game/game";
import type { AttackStyle, Blow } from "../../../rules/blow";
import type { ShadowrunFamily } from "../../../rules/character";
import type { Damage } from "../../../rules/damage";
import type { DomainClass, Element } from "../../../rules/domains";
import { classOf, ELEMENTS } from "../../../rules/domains";
import { isWeaponFocus } from "../../../rules/focus";
import { isCharacter, isSpirit } from "../../../rules/play";
import { ratingLabel } from "../../../rules/ratings";
import { nameOf } from "../../../rules/secrets";
import { SR5_SKILLS } from "../../../rules/skills";
import type { Spirit } from "../../../rules/spirit";
import { currentForce } from "../../../rules/spirit";
import type { Weapon } from "../../../rules/weapons";
import type { Track } from "../../../rules/wounds";
import type { Combatant } from "../state";
import { weaponsOf } from "../state";
import { fightsAsAstralForm, inFormFor } from "./plane";
import { ratingOf, ratingOr, ratingParts, sr5Limit } from "./ratings";

/** What someone fights with: a weapon, their body, their will or their astral form. */

/** Its parts are worked out only if they are needed, since that may ask for ratings. */
export interface Arms {
  label: string;
  style: AttackStyle;
  about?: string[];
  pool(): Parts;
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

/** With no points in it, an SR5 skill defaults to its attribute. */
function skillDice(game: Game, who: Combatant, family: ShadowrunFamily, skill: string): Parts {
  if (family === "classic") return ratingParts(game, who, skill);
  const { attribute = "agility", mayDefault = true } = SR5_SKILLS.get(skill) ?? {};
  const defaults = isCharacter(who) && offerDefault(game, who, [skill, attribute], family);
  const parts = defaults ? {} : ratingParts(game, who, skill, attribute);
  if (parts[ratingLabel(skill)]) return parts;
  if (!mayDefault)
    game.play.forbid(
      `the need for ${ratingLabel(skill)}`,
      `${nameOf(who)} has no ${ratingLabel(skill)}, which cannot be used untrained.`,
    );
  return { ...ratingParts(game, who, attribute), defaulting: -1 };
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
  const power = amount + (addsStrength ? ratingOf(game, who, strength) : 0);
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

export function wieldsFocus(who: Combatant, weapon: Weapon): boolean {
  return isCharacter(who) && isWeaponFocus(who, weapon);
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
    pool: () => skillDice(game, who, family, skill),
    limit: () => (accuracy ? { Accuracy: accuracy } : sr5Limit(game, who, "physical")),
    blow() {
      const blow = damage && blowOf(game, who, damage, melee);
      return blow && wieldsFocus(who, weapon) ? { ...blow, immunity: "none" } : blow;
    },
  };
}

function classicFist(game: Game, who: Combatant): Blow | null {
  const domainClass = isSpirit(who) && who.kind === "nature" ? classOf(who.type) : undefined;
  const element = elementalOf(who);
  const natural = SPIRIT_BLOWS[element ?? (domainClass && FIGHTS_LIKE[domainClass]) ?? ""];
  if (isCharacter(who) || !natural)
    return {
      power: ratingOf(game, who, "strength"),
      level: "Moderate",
      track: "stun",
      armor: "impact",
    };
  if (element === "air" || who.type === "wind") return null;
  const [power, level, track] = natural;
  return { power: Math.max(1, currentForce(who) + power), level, track, armor: "impact", element };
}

export function bodyArms(game: Game, who: Combatant, family: ShadowrunFamily): Arms {
  const isSkilled = isCharacter(who) || family === "sr5";
  return {
    label: "Attack",
    style: "melee",
    pool: () =>
      isSkilled ? skillDice(game, who, family, UNARMED) : ratingParts(game, who, "reaction"),
    limit: () => sr5Limit(game, who, "physical"),
    blow: () =>
      family === "classic"
        ? classicFist(game, who)
        : { power: ratingOf(game, who, "strength"), track: "stun", armor: "impact" },
  };
}

export function willArms(game: Game, who: Combatant, spirit: Spirit): Arms {
  return {
    label: "Contest of wills",
    style: "will",
    pool: () => ratingParts(game, who, "willpower"),
    blow: () => ({
      power: ratingOf(game, who, "charisma"),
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
    ratingOr(game, who, skill, -1) > ratingOr(game, who, best, -1) ? skill : best,
  );
}

function astralDice(game: Game, who: Combatant, family: ShadowrunFamily, focus?: Weapon): Parts {
  if (family === "sr5") return skillDice(game, who, family, "astral combat");
  if (isSpirit(who))
    return fightsAsAstralForm(game, who)
      ? { Force: currentForce(who) }
      : ratingParts(game, who, "reaction");
  return ratingParts(game, who, bestOf(game, who, ["sorcery", focus?.skill ?? UNARMED]));
}

function isFeeble(game: Game, who: Combatant): boolean {
  return isSpirit(who) && game.rulebook.kinds[who.kind].isFeeble === true;
}

function astralBlow(
  game: Game,
  who: Combatant,
  family: ShadowrunFamily,
  focus?: Weapon,
): Pick<Blow, "power" | "level"> {
  const isForm = family === "sr5" || fightsAsAstralForm(game, who);
  const rating = isForm ? "charisma" : "strength";
  if (focus?.damage) return blowOf(game, who, focus.damage, true, rating);

  const power = isSpirit(who) && isForm ? currentForce(who) : ratingOf(game, who, rating);
  if (family === "sr5") return { power: isFeeble(game, who) ? 1 : power };
  return { power, level: isFeeble(game, who) ? "Light" : "Moderate" };
}

export function astralArms(
  game: Game,
  who: Combatant,
  family: ShadowrunFamily,
  track: Track,
  focus?: Weapon,
): Arms {
  const stunsOnly = family === "classic" && isFeeble(game, who);
  return {
    label: "Astral combat",
    style: "astral",
    pool: () => astralDice(game, who, family, focus),
    limit: () =>
      focus?.accuracy
        ? { Accuracy: focus.accuracy }
        : sr5Limit(game, inFormFor(game, who, "astral"), "astral"),
    blow: () => ({
      ...astralBlow(game, who, family, focus),
      track: stunsOnly ? "stun" : track,
      armor: "none",
      immunity: "none",
      element: elementalOf(who),
    }),
  };
}

/** The blow once every subject has had its say, as a power that is always on does. */
export function shapeBlow(game: Game, by: Combatant, blow: Blow, style: AttackStyle): Blow {
  return game.rulebook.subjects.reduce(
    (soFar, subject) => subject.blow?.(game, by, soFar, style) ?? soFar,
    blow,
  );
}

/** What an SR3 defender fights back with: whichever they are best at. */
export function defensiveArms(game: Game, who: Combatant, style: AttackStyle, track: Track) {
  const weapons = weaponsOf(who).filter(({ melee, damage }) => melee && damage?.level);
  const best = bestOf(game, who, [...weapons.map(({ skill }) => skill), UNARMED]);
  const weapon = weapons.find(({ skill }) => skill === best);
  const focus = weapons.find((one) => wieldsFocus(who, one));
  const physical = weapon
    ? weaponArms(game, who, "classic", weapon)
    : bodyArms(game, who, "classic");
  const arms = style === "astral" ? astralArms(game, who, "classic", track, focus) : physical;
  const pool = arms.pool();
  return {
    label: "Defense",
    about: arms.about,
    pool,
    skill: total(pool),
    blow() {
      const blow = arms.blow();
      return blow && shapeBlow(game, who, blow, arms.style);
    },
  };
}
