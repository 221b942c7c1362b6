import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { Roll } from "../../../dice/roll";
import { boxesLeft } from "../../../dice/sr5";
import { LEVEL_BOXES, shiftLevel, stageDown } from "../../../dice/staging";
import { rollTest } from "../../../editions/classic/rules/tests";
import { sr5Limit } from "../../../editions/sr5/actions/limits";
import { LIMIT_RATINGS } from "../../../editions/sr5/rules/pools";
import { rollHits } from "../../../editions/sr5/rules/tests";
import { beingOf } from "../../../game/beings/being";
import { targetAt } from "../../../game/beings/forms";
import type { EffectKind } from "../../../game/effects";
import { addEffect, endEffects } from "../../../game/effects";
import type { Game } from "../../../game/game";
import type { Harm } from "../../../game/harm";
import type { AttackStyle, Blow } from "../../../rules/blow";
import { partsOf } from "../../../rules/modifiers";
import { isCharacter } from "../../../rules/play";
import { TURN } from "../../../rules/time";
import { damageTopics } from "../../../rules/topics";
import { asLevelBoxes, immunityArmor, inBurst, isOpposedTo } from "../rules/damage";
import type { Combatant } from "../state";
import { diceToResist } from "./defense-pool";
import { shiftInitiative } from "./fighters";
import { drawOn, poolFor } from "./pools";
import { wound } from "./wound";

/** A blow that has landed. */
export interface Hit {
  victim: Combatant;
  /** As it arrived: staged up, and turned to Stun by armor. */
  blow: Blow;
  /** Null if there were no dice to roll, or no need. */
  roll: Roll | null;
  immune: boolean;
  /** Null if nothing got through. */
  harm: Harm | null;
  knockedDown: boolean;
  /** What SR5's hardened armor took off before any die. */
  freeHits?: number;
}

export interface Landing {
  /** The attacker's, net of any defense. They stage an SR3 blow up, or add to an SR5 one. */
  successes?: number;
  style?: AttackStyle;
  /** Pool dice to resist with, if the victim has said so already. */
  poolDice?: number;
  /** Of an SR3 burst. */
  rounds?: number;
  /** For a second resistance test in one action, which needs reroll buttons of its own. */
  label?: string;
}

const LABEL = "Resistance";
const SHOCK_INITIATIVE = 5;
const KNOCKDOWN_BOXES = 10;

export const shockEffect: EffectKind = { name: "shock" };

/** Armor, the resistance test and the damage, for a blow that can no longer be avoided. */
export function inflict(game: Game, target: Combatant, blow: Blow, landing: Landing = {}): Hit {
  const victim = targetAt(game, target, landing.style === "astral");
  return blow.level
    ? inflictClassic(game, victim, blow, landing)
    : inflictSr5(game, victim, blow, landing);
}

function immunityOf(game: Game, victim: Combatant, blow: Blow, style?: AttackStyle): number {
  const { spirit, isMaterialized } = beingOf(game, victim);
  return spirit && isMaterialized && style !== "astral" ? immunityArmor(spirit, blow) : 0;
}

/** Whether an SR3 blow can do nothing, however well it is aimed. */
export function isHarmless(
  game: Game,
  victim: Combatant,
  blow: Blow,
  style?: AttackStyle,
): boolean {
  const immunity = immunityOf(game, victim, blow, style);
  return immunity > 0 && blow.power <= immunity;
}

function wornArmor(game: Game, victim: Combatant, blow: Blow): number {
  const { armor, ap = 0, level } = blow;
  if (armor === "none") return 0;
  const being = beingOf(game, victim);
  const isClassic = level !== undefined || being.family === "classic";
  const classicName = armor === "ballistic" ? "ballistic" : "impact";
  const added = game.play.modifiers(being.family, { ...soakDraft(game, victim, blow), pool: {} });
  const worn =
    being.ratingOr(isClassic ? classicName : "armor", 0) + total(partsOf(added, "armor"));
  if (worn <= 0) return 0;
  const counted = level && armor === "half impact" ? Math.floor(worn / 2) : worn;
  return Math.max(0, counted + ap);
}

/** What an SR5 target avoids an attack with. */
export function defenseRatings(game: Game, who: Combatant, style: AttackStyle): Parts {
  const names = style === "astral" ? ["intuition", "logic"] : ["reaction", "intuition"];
  return beingOf(game, who).parts(...names);
}

export function resistingRating(
  game: Game,
  victim: Combatant,
  blow: Blow,
  style?: AttackStyle,
): Parts {
  if (blow.resist) return blow.resist;
  const being = beingOf(game, victim);
  if (style !== "astral" || being.plane !== "astral") return being.parts("body");
  return being.parts(being.spirit && blow.level ? "force" : "willpower");
}

/** A corpse that a ghost is in has armor that counts as successes. */
function automaticSuccesses(game: Game, victim: Combatant, { armor }: Blow): number {
  if (isCharacter(victim) || armor === "none") return 0;
  return game.play.rulesOf(victim).autoSuccesses?.(victim, armor === "ballistic") ?? 0;
}

function unhurt(victim: Combatant, blow: Blow): Hit {
  return { victim, blow, roll: null, immune: false, harm: null, knockedDown: false };
}

/** The test against an SR1 or SR3 blow before any pool dice, and the code that it stages down. */
export function classicResistance(game: Game, victim: Combatant, aimed: Blow, landing: Landing) {
  const { successes = 0, style = "ranged", rounds = 1 } = landing;
  const burst = inBurst(aimed, rounds);
  const level = shiftLevel(burst.level ?? "Light", Number(isOpposedTo(burst, victim))) ?? "Light";
  const blow = { ...burst, level };
  const { power, staging, track } = blow;
  const code = {
    power,
    level,
    staging,
    raisedBy: successes - automaticSuccesses(game, victim, blow) || undefined,
  };
  const own = resistingRating(game, victim, blow, style);
  const tn = {
    Power: power,
    armor: -wornArmor(game, victim, blow),
    Immunity: -immunityOf(game, victim, blow, style),
  };
  const resists = { ...code, harm: "damage", track };
  return { blow, test: { ...soakDraft(game, victim, blow), label: LABEL, pool: own, tn, resists } };
}

function inflictClassic(game: Game, victim: Combatant, aimed: Blow, landing: Landing): Hit {
  const { style = "ranged" } = landing;
  if (isHarmless(game, victim, aimed, style)) return { ...unhurt(victim, aimed), immune: true };
  const { blow, test } = classicResistance(game, victim, aimed, landing);
  const poolName = poolFor(game, victim);
  const poolDice = landing.poolDice ?? diceToResist(game, victim, poolName);
  const pool = { ...test.pool, ...drawOn(game, victim, poolName, poolDice) };
  const roll = total(pool) > 0 ? rollTest(game.play, { ...test, pool }) : null;
  const taken = stageDown(test.resists, roll?.successes ?? 0);
  const harm =
    taken && wound(game, victim, blow.track, LEVEL_BOXES[taken], { astral: style === "astral" });
  return { ...unhurt(victim, blow), roll, harm };
}

/** An SR5 blow as it arrives, and the test against it. That is null if Immunity stops it. */
export function sr5Soak(
  game: Game,
  victim: Combatant,
  aimed: Blow,
  { successes = 0, style, label = LABEL }: Landing,
) {
  const power = aimed.power + (aimed.isFixed ? 0 : successes);
  if (isHarmless(game, victim, { ...aimed, power }, style))
    return { blow: { ...aimed, power }, test: null };
  const [hardened, worn] = [immunityOf(game, victim, aimed, style), wornArmor(game, victim, aimed)];
  const track = power < hardened + worn ? "stun" : aimed.track;
  const free = Math.ceil(hardened / 2) + automaticSuccesses(game, victim, aimed);
  const resists = { boxes: Math.max(0, power - free), track, harm: "damage" };
  const pool = { ...resistingRating(game, victim, aimed, style), Armor: worn, Immunity: hardened };
  return {
    blow: { ...aimed, power, track },
    test: { ...soakDraft(game, victim, aimed), label, pool, resists },
  };
}

function inflictSr5(game: Game, victim: Combatant, aimed: Blow, landing: Landing): Hit {
  const { style } = landing;
  const { blow, test } = sr5Soak(game, victim, aimed, landing);
  if (!test) return { ...unhurt(victim, blow), immune: true };
  const roll = total(test.pool) > 0 ? rollHits(game.play, test) : null;
  const left = boxesLeft({ resists: test.resists, successes: roll?.successes ?? 0 });
  const hit = { ...unhurt(victim, blow), roll, freeHits: blow.power - test.resists.boxes };
  if (left === 0) return hit;
  const boxes = beingOf(game, victim).bodyFamily === "classic" ? asLevelBoxes(left) : left;
  const knockedDown =
    style !== "astral" &&
    beingOf(game, victim).isStanding &&
    (left >= KNOCKDOWN_BOXES || left > knownPhysicalLimit(game, victim));
  if (aimed.element === "electric") shock(game, victim);
  return {
    ...hit,
    knockedDown,
    harm: wound(game, victim, blow.track, boxes, { astral: style === "astral" }),
  };
}

function knownPhysicalLimit(game: Game, victim: Combatant): number {
  const isKnown = LIMIT_RATINGS.physical.every((name) => beingOf(game, victim).has(name));
  return isKnown ? total(sr5Limit(game, victim, "physical")) : Infinity;
}

function shock(game: Game, victim: Combatant): void {
  shiftInitiative(game, victim, -SHOCK_INITIATIVE);
  endEffects(game, shockEffect, victim);
  addEffect(game, shockEffect, {
    name: "shock",
    source: victim,
    target: victim,
    changes: [{ of: "dice", amount: -1, tests: "actions" }],
    until: game.now + TURN,
  });
}

/** What a test against this blow is about, in either edition. */
function soakDraft(game: Game, victim: Combatant, { element }: Blow) {
  return {
    by: beingOf(game, victim).roller,
    about: ["soak", ...damageTopics(element)],
    isResistance: true,
  };
}
