import { total } from "../../../dice/parts";
import { LEVEL_BOXES, stageDown } from "../../../dice/staging";
import type { AnyRoll, AnyTest } from "../../../editions/any-test";
import { beingOf } from "../../../game/beings/being";
import { suffer } from "../../../game/beings/health";
import { collector, drained } from "../../../game/debts";
import type { Game } from "../../../game/game";
import { refreshed } from "../../../game/roster/who";
import type { Injury } from "../../../rules/harm/wounds";
import { injure } from "../../../rules/harm/wounds";
import { isCharacter } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import { clickable, refuse } from "../../../rules/refusal";
import type { DebtKind } from "../../../rules/rolls/debts";
import { partsOf } from "../../../rules/rolls/modifiers";
import { wound } from "../../combat/actions/wound";
import type { Combatant } from "../../combat/state";
import { RECKLESS_DRAIN } from "../rules/spells";
import type { SpellDrainDue } from "../state";
import { drainOwedSchema } from "../state";
import { hateOf } from "./aids";
import type { SpellPlan } from "./plan";
import { SPELL_RULES } from "./spell-rules";

export interface SpellDrainResult extends Injury {
  roll: AnyRoll;
}

const spellDrainDebt: DebtKind<SpellDrainDue & { pool: number }> = {
  name: "spell-drain",
  data: drainOwedSchema.extend({ pool: tally }),
};

/** The test that resists a spell's Drain. */
export function spellDrainTest(
  game: Game,
  mage: Combatant,
  owed: SpellDrainDue,
  poolDice: number,
): AnyTest {
  const { family } = beingOf(game, mage);
  const dice = SPELL_RULES[family].drainTest(game, mage, owed, poolDice);
  return { family, label: "Drain", by: mage, isDrain: true, about: ["drain"], ...dice };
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
  const test = spellDrainTest(game, mage, owed, poolDice);
  const roll = play.ledger.covering(() => SPELL_RULES[test.family].rollDrain(play, test, owed));
  return { ...injure(play, mage, owed.track, drainLeft(owed, roll.successes)), roll };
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
    family,
    input: { spell, reckless },
  } = plan;
  const code =
    spell.drain ??
    refuse(
      `The sheet has no Drain code for ${spell.name}. Give it with ${clickable("/character spell")} drain:.`,
    );
  const added =
    (reckless ? RECKLESS_DRAIN : 0) +
    hateOf(game, plan.caster, spell) +
    total(partsOf(game.play.modifiers(family, plan.test), "drain"));
  return SPELL_RULES[family].drain(
    game,
    plan,
    { ...code, modifier: code.modifier + added },
    { successes, botched },
  );
}
