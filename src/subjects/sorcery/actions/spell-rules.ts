import type { Parts } from "../../../dice/parts";
import type { AnyRoll, AnyTest } from "../../../editions/any-test";
import { type Being, beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { Blow } from "../../../rules/harm/blow";
import type { Change } from "../../../rules/magic/effects";
import type { KnownSpell, SpellCategory, SpellDrain } from "../../../rules/magic/spells";
import type { Play } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import type { Combatant } from "../../combat/state";
import { classicSpells } from "../classic";
import { sr5Spells } from "../sr5";
import type { SpellDrainDue } from "../state";
import type { Guard, GuardInput } from "./defense";
import type { DispellingPlan, HeldSpell } from "./dispel";
import type { CastInput, MagicEffort, SpellPlan } from "./plan";
/** What each family says of casting, resisting, sustaining and dispelling a spell. */
export interface SpellRules {
  skill: string;
  /** The caster's own dice, before any that the casting adds. */
  ownDice(being: Being): Parts;
  /** The most Force that a magician can give a spell, and the rule that says so. */
  highestForce(input: CastInput, magic: number): [most: number, rule: string];
  /** An Innate Spell takes no skill and brings no Drain. */
  isInnateEffortless: boolean;
  /** A spell is cast at a level of damage. */
  hasLevels: boolean;
  /** Adds the family's own dice, limit or target number to a plan whose test has only its skill. `patient` is set if their Essence counts. */
  complete(game: Game, plan: SpellPlan, patient: Character | undefined): SpellPlan;
  radius(force: number, magic: number): number;

  /** The ratings with which an unwilling target resists. */
  resistedBy(spell: KnownSpell, category: SpellCategory): string[];
  /** What the family adds to that test. */
  resistance(caster: Combatant, force: number, isDamaging: boolean): Partial<AnyTest>;
  /** How those who look at the subject of an illusion resist it. */
  onlookers: {
    ratings(isMana: boolean): string[];
    /** How many successes they need beyond the caster's. */
    margin: number;
    /** What hinders their attacks on someone whom they cannot see. */
    penalty: number;
    /** Whether they can still aim a spell there, at that penalty. */
    canCastBlind: boolean;
  };
  /** The dice with which a controlled mind fights, and the net successes below which it is free. */
  struggle(
    victim: Being,
    caster: Combatant,
    force: number,
  ): Pick<AnyTest, "pool" | "tn"> & { needs: number };
  /** A ward that a spell crosses lends its Force in dice against it, and does not raise its TN. */
  wardLendsDice: boolean;
  /** The damage of an indirect spell. */
  blow(force: number): Pick<Blow, "armor" | "ap" | "immunity">;
  mostHealed(force: number): number;

  /** What a casting drains, once its dice are known. Null if this caster has no Drain. */
  drain(
    game: Game,
    plan: SpellPlan,
    code: SpellDrain,
    roll: { successes: number; botched: boolean },
  ): SpellDrainDue | null;
  drainTest(
    game: Game,
    mage: Combatant,
    owed: SpellDrainDue,
    poolDice: number,
  ): Pick<AnyTest, "pool" | "tn">;
  rollDrain(play: Play, test: AnyTest, owed: SpellDrainDue): AnyRoll;
  /** The chance that a casting of so many dice botches. */
  botchChance(dice: number): number;

  /** What each spell costs whoever holds it, and the same in words. */
  upkeep: { changes: Change[]; text: string; hindersSpirits: boolean };
  /** The turns for which a permanent spell is first sustained. */
  turnsToPermanence(plan: SpellPlan, drain: SpellDrainDue, successes: number): number;
  mostSustained(mage: Character): number;

  /** The dice that a magician sets aside against spells. */
  guard(game: Game, who: Combatant, input: GuardInput, magic: number): Guard;
  /** True if Spell Defense dice are rolled on their own, and do not join each target's. */
  rollsSpellDefense: boolean;
  dispelling(game: Game, mage: Combatant, held: HeldSpell, effort: MagicEffort): DispellingPlan;
}

export const SPELL_RULES: Record<ShadowrunFamily, SpellRules> = {
  classic: classicSpells,
  sr5: sr5Spells,
};

export function spellRules(game: Game, who: Combatant): SpellRules {
  return SPELL_RULES[beingOf(game, who).family];
}
