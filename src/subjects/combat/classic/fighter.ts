import { rollLine } from "../../../cards/dice/roll";
import type { WoundLevel } from "../../../dice/staging";
import { type Being, beingOf } from "../../../game/beings/being";
import { defeat } from "../../../game/beings/harm";
import { disrupt } from "../../../game/conjuring/disruption";
import type { Game } from "../../../game/game";
import type { SkillDice } from "../../../game/rolls/defaulting";
import { skillDice } from "../../../game/rolls/defaulting";
import { setRatings } from "../../../game/roster/characters";
import type { Blow } from "../../../rules/harm/blow";
import type { Track } from "../../../rules/harm/wounds";
import type { DomainClass, Element } from "../../../rules/magic/domains";
import { classOf } from "../../../rules/magic/domains";
import { currentForce, disruptionSeconds } from "../../../rules/magic/spirit";
import { isCharacter, isSpirit } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { magicLoss } from "../../banishing/rules/collapse";
import type { FighterRules } from "../actions/fighter-rules";
import { bestOf, inTheFlesh, UNARMED } from "../actions/skills";
import { asLevelBoxes, elementalOf } from "../rules/damage";
import { relatedSkills } from "../rules/related-skills";
import type { Combatant } from "../state";

function testMagicLoss(game: Game, mage: Character): void {
  const magic = mage.ratings.magic ?? game.play.ratings(mage, ["magic"]).magic;
  const { roll, lostForGood } = magicLoss(game.play, mage, magic);
  if (lostForGood) setRatings(game, mage, [["magic", Math.max(0, magic - 1)]]);
  game.report(mage, [
    rollLine(roll),
    `${nameOf(mage)} is disrupted, and ${lostForGood ? "loses a point of Magic for good" : "loses no Magic"}.`,
  ]);
}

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

function classicFist(game: Game, who: Combatant): Blow | null {
  const domainClass = isSpirit(who) && who.kind === "nature" ? classOf(who.type) : undefined;
  const element = elementalOf(who);
  const natural = SPIRIT_BLOWS[element ?? (domainClass && FIGHTS_LIKE[domainClass]) ?? ""];
  if (isCharacter(who) || !natural)
    return {
      family: "classic",
      power: beingOf(game, who).rating("strength"),
      level: "Moderate",
      track: "stun",
      armor: "impact",
    };
  if (element === "air" || who.type === "wind") return null;
  const [power, level, track] = natural;
  return {
    family: "classic",
    power: Math.max(1, currentForce(who) + power),
    level,
    track,
    armor: "impact",
    element,
  };
}

function classicBase(game: Game, being: Being): number {
  const { spirit } = being;
  if (being.plane !== "astral") return inTheFlesh(being) + (being.isMaterialized ? 10 : 0);
  const bonus = spirit && game.play.rulesOf(spirit).astralReactionBonus;
  const [rating, added] = bonus ? ["reaction", bonus] : [spirit ? "force" : "intelligence", 20];
  return being.rating(rating) + added + being.changeTo("initiative");
}

/** A spirit with no skills fights with its Reaction. */
function meleeDice(game: Game, being: Being, skills: string[]): SkillDice {
  if (!being.hasSkills) return { pool: being.parts("reaction") };
  const skill = bestOf(being, skills);
  return skillDice(game, being, "classic", skill, relatedSkills("classic", skill));
}

export const classicFighter: FighterRules = {
  initiativeBase: classicBase,
  initiativeDice: (being) => (being.plane === "astral" ? 1 : being.ratingOr("initiative dice", 1)),
  tiebreak(known, score) {
    const unaugmented = Math.floor((known("quickness") + known("intelligence")) / 2);
    return [score, known("reaction") || unaugmented, unaugmented];
  },
  changesDiceAtOnce: false,
  delayCost: 0,
  hasInterrupts: false,
  hasPools: true,
  hasContestOfWills: true,
  elementalImmunity: "half",

  fists: (game, being) => ({
    dice: () => meleeDice(game, being, [UNARMED]),
    blow: () => classicFist(game, being.self),
  }),
  astralDice: (game, being, focus) =>
    being.spirit && being.plane === "astral"
      ? { pool: being.parts("force") }
      : meleeDice(game, being, ["sorcery", focus?.skill ?? UNARMED]),
  strikesAsForm: ({ plane }) => plane === "astral",
  astralLevel: "Moderate",
  foreignOptions: ["limit", "edge"],
  usualOptions: ["range", "burst", "combat-pool"],
  carriesRecoil: true,

  boxesTaken: asLevelBoxes,
  fall(game, spirit, isFatal) {
    if (isFatal) return defeat(game, spirit);
    disrupt(game, spirit, game.now + disruptionSeconds(spirit.force));
    return "disrupted";
  },
  disrupted: testMagicLoss,
};
