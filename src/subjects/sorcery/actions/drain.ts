import { total } from "../../../dice/parts";
import { LEVEL_BOXES, stageDown } from "../../../dice/staging";
import { rollTest } from "../../../editions/classic/rules/tests";
import { withTradition } from "../../../editions/sr5/actions/mage";
import { drainTrack, sr5DrainPool } from "../../../editions/sr5/rules/drain";
import { rollHits } from "../../../editions/sr5/rules/tests";
import { beingOf } from "../../../game/beings/being";
import { collector, drained } from "../../../game/debts";
import type { Game } from "../../../game/game";
import { suffer } from "../../../game/health";
import { refreshed } from "../../../game/who";
import type { DebtKind } from "../../../rules/debts";
import { tally } from "../../../rules/fields";
import { partsOf } from "../../../rules/modifiers";
import { isCharacter, isSpirit } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import type { Injury, Track } from "../../../rules/wounds";
import { injure } from "../../../rules/wounds";
import { wound } from "../../combat/actions/wound";
import type { Combatant } from "../../combat/state";
import { classicSpellDrain, RECKLESS_DRAIN, sr5SpellDrain } from "../rules/spells";
import type { Trial, TrialRoll } from "../rules/trial";
import type { SpellDrainDue } from "../state";
import { drainOwedSchema } from "../state";
import type { SpellPlan } from "./plan";
import { SPELL_POOL } from "./spell-pool";

export interface SpellDrainResult extends Injury {
  roll: TrialRoll;
}

const spellDrainDebt: DebtKind<SpellDrainDue & { pool: number }> = {
  name: "spell-drain",
  data: drainOwedSchema.extend({ pool: tally }),
};

/** The dice that resist it. Wounds take none, and add nothing to its TN. */
export function spellDrainTest(
  game: Game,
  mage: Combatant,
  { value, level }: SpellDrainDue,
  poolDice: number,
): Trial {
  const test = { label: "Drain", by: mage, isDrain: true, about: ["drain"] };
  if (level)
    return {
      ...test,
      pool: { ...beingOf(game, mage).parts("willpower"), [SPELL_POOL]: poolDice },
      tn: { Drain: value },
    };
  const pool = isSpirit(mage)
    ? beingOf(game, mage).parts("willpower", "charisma")
    : sr5DrainPool(game.play, withTradition(game, mage));
  return { ...test, pool };
}

export function drainLeft({ value, level }: SpellDrainDue, successes: number): number {
  if (!level) return Math.max(0, value - successes);
  const left = stageDown({ power: value, level }, successes);
  return left ? LEVEL_BOXES[left] : 0;
}

/** Call before the dice that bring it are rolled, and again if they change it. */
export function oweSpellDrain(
  game: Game,
  mage: Combatant,
  owed: SpellDrainDue,
  pool: number,
): void {
  if (isCharacter(mage)) game.play.ledger.owe(mage, spellDrainDebt, { ...owed, pool });
}

function resistSpellDrain(
  game: Game,
  mage: Combatant,
  owed: SpellDrainDue,
  poolDice: number,
): SpellDrainResult {
  const { play } = game;
  const { value, level, track } = owed;
  const test = spellDrainTest(game, mage, owed, poolDice);
  const roll = play.ledger.covering(() =>
    level
      ? rollTest(play, { ...test, resists: { power: value, level, track, harm: "Drain" } })
      : rollHits(play, { ...test, resists: { boxes: value, track, harm: "Drain" } }),
  );
  return { ...injure(play, mage, track, drainLeft(owed, roll.successes)), roll };
}

/** Null for a caster whom their own spell has left beyond it. */
export function takeSpellDrain(
  game: Game,
  who: Combatant,
  owed: SpellDrainDue,
  poolDice: number,
): SpellDrainResult | null {
  const mage = refreshed(game, who);
  if (!mage || !beingOf(game, mage).isThere) return null;
  const drain = resistSpellDrain(game, mage, owed, poolDice);
  if (isCharacter(mage)) suffer(game, mage, drain);
  else if (drain.boxes > 0) wound(game, mage, drain.track, drain.boxes);
  return drain;
}

export const spellDrainCollector = collector(spellDrainDebt, (game, mage, owed) =>
  drained(game, mage, resistSpellDrain(game, mage, owed, owed.pool)),
);

/** What the casting will drain, once its dice are known. Null for an SR3 spirit, which has none. */
export function drainOf(
  game: Game,
  plan: SpellPlan,
  successes: number,
  botched = false,
): SpellDrainDue | null {
  const {
    caster,
    family,
    magic,
    order: { spell, force, level = "Light", reckless },
  } = plan;
  if (family === "classic" && isSpirit(caster)) return null;
  const code =
    spell.drain ??
    refuse(
      `The sheet has no Drain code for ${spell.name}. Give it with ${clickable("/character spell")} drain:.`,
    );
  const modifiers = game.play.modifiers(family, plan.test);
  const added = (reckless ? RECKLESS_DRAIN : 0) + total(partsOf(modifiers, "drain"));
  const raised = { ...code, modifier: code.modifier + added };
  if (family === "classic")
    return {
      ...classicSpellDrain(raised, force, level, botched),
      track: classicDrainTrack(game, caster, force, magic),
    };

  return { ...sr5SpellDrain(raised, force), track: drainTrack(successes, magic) };
}

export function classicDrainTrack(
  game: Game,
  mage: Combatant,
  force: number,
  magic: number,
): Track {
  return beingOf(game, mage).plane === "astral" ? "physical" : drainTrack(force, magic);
}
