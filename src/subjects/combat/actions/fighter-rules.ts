import type { Defeat } from "../../../cards/roster/wounds";
import type { WoundLevel } from "../../../dice/staging";
import { type Being, beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { SkillDice } from "../../../game/rolls/defaulting";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { Blow } from "../../../rules/harm/blow";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Character } from "../../../rules/sheet/character";
import type { Weapon } from "../../../rules/sheet/weapons";
import { classicFighter } from "../classic/fighter";
import { sr5Fighter } from "../sr5/fighter";
import type { Combatant } from "../state";
import type { Arms } from "./arms";
import type { AttackInput } from "./strike";
/** What each family says of a fighter: their initiative, their own arms, and how they fall. */
export interface FighterRules {
  /** What their initiative dice are added to, before wounds. */
  initiativeBase(game: Game, being: Being): number;
  initiativeDice(being: Being): number;
  /** What decides between equal scores, in order. `known` gives a rating, or 0 without asking. */
  tiebreak(known: (rating: string) => number, score: number): number[];
  /** Initiative dice that are gained or lost in a turn are rolled at once. */
  changesDiceAtOnce: boolean;
  /** The dice that they lose for acting after a delay. */
  delayCost: number;
  /** They can spend initiative to defend, and Edge on initiative. */
  hasInterrupts: boolean;
  /** They have a Combat Pool and an Astral Pool. */
  hasPools: boolean;
  hasContestOfWills: boolean;
  /** How much of Immunity to Normal Weapons meets an element, if not all. */
  elementalImmunity: Blow["immunity"];

  fists(game: Game, being: Being): Pick<Arms, "dice" | "blow">;
  astralDice(game: Game, being: Being, focus?: Weapon): SkillDice;
  /** Whether they strike as an astral form does, with Charisma or Force. */
  strikesAsForm(being: Being): boolean;
  /** The level of a bare astral blow. */
  astralLevel: WoundLevel | undefined;
  /** The options of `/attack` that it has no use for. */
  foreignOptions: (keyof AttackInput)[];
  /** The options that `Modified attack…` asks for. */
  usualOptions: string[];
  /** The rounds of one attack count toward the recoil of the next in that phase. */
  carriesRecoil: boolean;

  /** What some boxes of damage come to on their tracks. */
  boxesTaken(boxes: number): number;
  /** What becomes of a spirit whose track is filled. `isFatal` is for Physical damage on the astral plane. */
  fall(game: Game, spirit: Spirit, isFatal: boolean): Defeat;
  /** Follows up the knock-out of a projecting magician. */
  disrupted(game: Game, mage: Character): void;
}

export const FIGHTER_RULES: Record<ShadowrunFamily, FighterRules> = {
  classic: classicFighter,
  sr5: sr5Fighter,
};

export function fighterRules(game: Game, who: Combatant): FighterRules {
  return FIGHTER_RULES[beingOf(game, who).family];
}
