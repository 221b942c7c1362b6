import type { Parts } from "../../../dice/parts";
import type { Roll } from "../../../dice/roll";
import type { AnyTest } from "../../../editions/any-test";
import { rollAnyTest, successesOf } from "../../../editions/any-test";
import { beingOf } from "../../../game/beings/being";
import { placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import type { Combatant } from "../../combat/state";
import type { Aide } from "../../service/actions/aid";
import { aidDice, spendAid } from "../../service/actions/aid";
import type { SpellDrainDue, SustainedSpell } from "../state";
import { readyForMagic } from "./casters";
import type { SpellDrainResult } from "./drain";
import { oweSpellDrain, spellDrainTest, takeSpellDrain } from "./drain";
import { spellForce } from "./force";
import type { MagicEffort } from "./plan";
import { SPELL_POOL, spendSpellPool } from "./spell-pool";
import { SPELL_RULES } from "./spell-rules";
import { unravel } from "./upkeep";

/** A sustained spell at the Force that it has now. */
export type HeldSpell = SustainedSpell["data"] & { holder: Combatant };

export interface DispellingPlan {
  dice: Pick<AnyTest, "pool" | "tn" | "limit" | "use">;
  owed: SpellDrainDue;
  aide?: Aide;
  /** The dice with which the spell resists, if it does. */
  against?: Parts;
}

export interface Dispelling {
  mage: Combatant;
  spell: SustainedSpell;
  /** Whoever holds the spell. */
  holder: Combatant;
  rolls: Roll[];
  removed: number;
  isOver: boolean;
  drain: SpellDrainResult | null;
}

/** Takes successes from a sustained spell, for the price of its Drain. The dispeller's edition rules. */
export function dispel(
  game: Game,
  who: Combatant,
  spell: SustainedSpell,
  effort: MagicEffort,
): Dispelling {
  const { play } = game;
  const mage = readyForMagic(game, who);
  const { source: holder } = placed(game, spell);
  const { family } = beingOf(game, mage);
  const held = { ...spell.data, force: spellForce(game, spell), holder };
  const { dice, owed, aide, against } = SPELL_RULES[family].dispelling(game, mage, held, effort);
  const aid = aidDice(aide);
  const test: AnyTest = {
    family,
    label: "Dispelling",
    by: mage,
    about: ["dispelling", held.category],
    isMagical: true,
    ...dice,
    pool: { ...dice.pool, [SPELL_POOL]: effort.spellPool, ...aid, bonus: effort.bonus },
  };
  spellDrainTest(game, mage, owed, effort.drainPool);
  spendSpellPool(game, mage, effort.spellPool, effort.drainPool);
  oweSpellDrain(game, mage, owed, effort.drainPool);

  const ours = rollAnyTest(play, test);
  const by = { name: spell.data.spell, hidden: holder.hidden, seen: holder.hidden };
  const theirs = rollAnyTest(
    play,
    against ? { family, label: "Resistance", by, pool: against } : null,
  );
  const removed = Math.max(0, successesOf(ours) - successesOf(theirs));
  spendAid(game, aide, aid);
  const isOver = removed > 0 && unravel(game, spell, removed);
  const drain = takeSpellDrain(game, mage, owed, effort.drainPool);
  return {
    mage,
    spell,
    holder,
    rolls: [ours, theirs].filter((roll) => roll !== null),
    removed,
    isOver,
    drain,
  };
}
