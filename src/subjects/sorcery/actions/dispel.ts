import type { Roll } from "../../../dice/roll";
import { sr5Limit } from "../../../editions/sr5/actions/limits";
import { drainTrack } from "../../../editions/sr5/rules/drain";
import { beingOf } from "../../../game/beings/being";
import { placed } from "../../../game/effects";
import type { Game } from "../../../game/game";
import { isCharacter } from "../../../rules/play";
import type { Combatant } from "../../combat/state";
import { aidDice, aideOf, spendAid } from "../../service/actions/aid";
import { rollTrial, successesOf, tnFrom } from "../rules/trial";
import type { SpellDrainDue, SustainedSpell } from "../state";
import { magicOf, readyForMagic } from "./casters";
import type { SpellDrainResult } from "./drain";
import { classicDrainTrack, oweSpellDrain, spellDrainTest, takeSpellDrain } from "./drain";
import type { MagicEffort } from "./plan";
import { SPELL_POOL, spendSpellPool } from "./spell-pool";
import { spellForce, unravel } from "./upkeep";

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
  const { category, drain: cast } = spell.data;
  const isSr5 = beingOf(game, mage).family === "sr5";
  const skill = beingOf(game, mage).parts(...(isSr5 ? ["counterspelling", "magic"] : ["sorcery"]));
  const [force, magic] = [spellForce(game, spell), magicOf(game, mage)];
  const owed: SpellDrainDue = isSr5
    ? { value: cast.value, level: null, track: drainTrack(force, magic) }
    : {
        value: cast.value,
        level: cast.level ?? "Moderate",
        track: classicDrainTrack(game, mage, force, magic),
      };
  const aide =
    isCharacter(mage) && !isSr5 ? aideOf(game, mage, "aid sorcery", category) : undefined;
  const aid = aidDice(aide);
  const test = {
    label: "Dispelling",
    by: mage,
    pool: { ...skill, [SPELL_POOL]: effort.spellPool, ...aid, bonus: effort.bonus },
    about: ["dispelling", category],
    isMagical: true,
    ...(isSr5
      ? { limit: sr5Limit(game, mage, "astral"), use: effort.edge }
      : { tn: { ...tnFrom(holder, { Force: force }), modifier: effort.tnMod } }),
  };
  spellDrainTest(game, mage, owed, effort.drainPool);
  spendSpellPool(game, mage, effort.spellPool, effort.drainPool);
  oweSpellDrain(game, mage, owed, effort.drainPool);

  const ours = rollTrial(play, test);
  const by = { name: spell.data.spell, hidden: holder.hidden, seen: holder.hidden };
  const theirs = isSr5
    ? rollTrial(play, {
        label: "Resistance",
        by,
        pool: { Force: force, "Caster's Magic": spell.data.magic },
      })
    : null;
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
