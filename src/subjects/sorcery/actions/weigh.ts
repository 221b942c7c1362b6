import { poolSize } from "../../../dice/classic";
import type { Parts } from "../../../dice/parts";
import { buildAnyTest } from "../../../editions/any-test";
import type { Game } from "../../../game/game";
import type { Distribution } from "../../../odds/chances";
import { addAt, mapped, netted, possible, remembered } from "../../../odds/chances";
import type { Track } from "../../../rules/harm/wounds";
import { injure } from "../../../rules/harm/wounds";
import { isCharacter } from "../../../rules/play";
import { canSee } from "../../../rules/secrets";
import type { MagicOdds } from "../odds";
import { anyTestOdds, asBuilt } from "../odds";
import { workingOf } from "../rules/spells";
import { counterDice, countersTo, counterTest } from "./defense";
import { drainLeft, drainOf, spellDrainTest } from "./drain";
import { boxesFor, spellAttack } from "./land";
import { boxesMended } from "./mend";
import type { SpellMark, SpellPlan } from "./plan";
import { SPELL_RULES } from "./spell-rules";
import { weighAttack } from "./weigh-attack";

/** The odds of a casting, from the same plan as the roll. Dice that the member may not know of are left out. */
export function weighSpell(game: Game, plan: SpellPlan): MagicOdds {
  const { play } = game;
  const successes = anyTestOdds(play, plan.test);
  const counters = countersTo(game, plan).filter(({ guardian }) => canSee(game.member, guardian));
  const defenses = SPELL_RULES[plan.family].rollsSpellDefense
    ? counters.map((counter) => counterTest(game, plan, counter).test)
    : [];
  const through = defenses.reduce((left, test) => netted(left, anyTestOdds(play, test)), successes);
  const [mark] = plan.marks;
  const help = counterDice(plan, counters, mark?.target ?? null);
  const odds = mark ? weighMark(game, plan, mark, through, help) : { tests: [], nets: successes };
  return {
    ...odds,
    tests: [...[plan.test, ...defenses].flatMap((test) => asBuilt(play, test)), ...odds.tests],
    drain: weighDrain(game, plan, successes),
  };
}

function weighMark(
  game: Game,
  plan: SpellPlan,
  { target, resistance }: SpellMark,
  successes: Distribution,
  help: Parts,
): MagicOdds {
  const { spell, level } = plan.input;
  const working = workingOf(spell);
  if (target && working === "indirect") {
    const { threshold } = plan.test;
    const past = threshold
      ? mapped(successes, (hits) => Math.max(0, hits - threshold + 1))
      : successes;
    return weighAttack(game, spellAttack(plan, help), target, past, !threshold);
  }
  const test = resistance && { ...resistance, pool: { ...resistance.pool, ...help } };
  const nets = netted(successes, anyTestOdds(game.play, test));
  const odds = { tests: asBuilt(game.play, test), nets };
  if (target && working === "direct")
    return {
      ...odds,
      boxes: { verb: "deals", chances: mapped(nets, (net) => boxesFor(game, target, net, level)) },
    };
  if (target && working === "mending" && isCharacter(target))
    return {
      ...odds,
      boxes: { verb: "heals", chances: mapped(nets, (net) => boxesMended(plan, target, net)) },
    };
  return odds;
}

function weighDrain(game: Game, plan: SpellPlan, successes: Distribution): MagicOdds["drain"] {
  const { play } = game;
  const { caster, family, input } = plan;
  const botch = SPELL_RULES[family].botchChance(poolSize(buildAnyTest(play, plan.test).pool));
  const castings = [
    { owed: drainOf(game, plan, 0, true), chance: botch },
    ...possible(successes).map(({ value, chance }) => ({
      owed: drainOf(game, plan, value),
      chance: chance - (value === 0 ? botch : 0),
    })),
  ];
  const chances: number[] = [];
  const isFelled = remembered(
    (track: Track, boxes: number) => injure(play, caster, track, boxes).knockedOut,
  );
  let knockedOut = 0;
  for (const { owed, chance } of castings) {
    if (!owed) return undefined;
    for (const resisted of possible(
      anyTestOdds(play, spellDrainTest(game, caster, owed, input.drainPool)),
    )) {
      const boxes = drainLeft(owed, resisted.value);
      addAt(chances, boxes, chance * resisted.chance);
      if (isFelled(owed.track, boxes)) knockedOut += chance * resisted.chance;
    }
  }
  return { chances, knockedOut };
}
