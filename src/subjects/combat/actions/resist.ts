import type { Harm } from "../../../cards/roster/wounds";
import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { Roll } from "../../../dice/roll";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import { isCharacter } from "../../../rules/play";
import { partsOf } from "../../../rules/rolls/modifiers";
import { damageTopics } from "../../../rules/rolls/topics";
import type { Combatant } from "../state";
import { elementalArmor, hardeningOf } from "./armor";

/** A blow that has landed. */
export interface Hit {
  victim: Combatant;
  /** The blow as it arrived: staged up, and turned to Stun by armor. */
  blow: Blow;
  /** Null if there were no dice to roll, or no need. */
  roll: Roll | null;
  /** What stopped it outright, such as Immunity or Hardened Armor. */
  stoppedBy?: string;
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
  /** The number of rounds in an SR3 burst. */
  rounds?: number;
  /** A second resistance test in one action needs its own label, so that it gets its own reroll buttons. */
  label?: string;
}

export const RESISTANCE = "Resistance";

/** Whether an SR3 blow can do nothing, however well it is aimed. */
export function isHarmless(
  game: Game,
  victim: Combatant,
  blow: Blow,
  style?: AttackStyle,
): boolean {
  const hardened = total(hardeningOf(game, victim, blow, style).parts);
  return hardened > 0 && blow.power <= hardened;
}

/** A blow that is harmless, with the name of what makes it so. */
export function stopped(game: Game, victim: Combatant, blow: Blow, style?: AttackStyle): Hit {
  const [stoppedBy] = Object.keys(hardeningOf(game, victim, blow, style).parts);
  return { ...unhurt(victim, blow), stoppedBy };
}

export function wornArmor(game: Game, victim: Combatant, blow: Blow): number {
  const { armor, ap = 0, level } = blow;
  if (armor === "none") return 0;
  const being = beingOf(game, victim);
  // An SR5 sheet has one Armor, which stands in for both of these.
  const name = armor === "ballistic" ? "ballistic" : "impact";
  const added = game.play.modifiers(being.family, { ...soakDraft(game, victim, blow), pool: {} });
  const worn =
    being.ratingOr(name, 0) + total(partsOf(added, "armor")) + total(elementalArmor(being, blow));
  if (worn <= 0) return 0;
  const counted = level && armor === "half impact" ? Math.floor(worn / 2) : worn;
  return Math.max(0, counted + ap);
}

/** All the armor that meets a blow, by name. `worn` is what the rest of it is called. */
export function armorParts(
  game: Game,
  victim: Combatant,
  blow: Blow,
  { style, worn }: { style?: AttackStyle; worn: string },
): Parts {
  const { parts, ap } = hardeningOf(game, victim, blow, style);
  const whole = wornArmor(game, victim, { ...blow, ap });
  const elemental = elementalArmor(beingOf(game, victim), blow);
  const apart = total(elemental) < whole ? elemental : {};
  return { [worn]: whole - total(apart), ...apart, ...parts };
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
export function automaticSuccesses(game: Game, victim: Combatant, { armor }: Blow): number {
  if (isCharacter(victim) || armor === "none") return 0;
  return game.play.rulesOf(victim).autoSuccesses?.(victim, armor === "ballistic") ?? 0;
}

export function unhurt(victim: Combatant, blow: Blow): Hit {
  return { victim, blow, roll: null, harm: null, knockedDown: false };
}

/** What a test against this blow is about, in either edition. */
export function soakDraft(game: Game, victim: Combatant, { element }: Blow, style?: AttackStyle) {
  return {
    by: beingOf(game, victim).roller,
    about: ["soak", ...damageTopics(element), ...(style === "astral" ? ["astral damage"] : [])],
    isResistance: true,
  };
}
