import { poolSize } from "../../../dice/classic";
import type { Parts } from "../../../dice/parts";
import { addParts } from "../../../dice/parts";
import { buildAnyTest } from "../../../editions/any-test";
import { beingOf } from "../../../game/beings/being";
import { placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import type { Distribution } from "../../../odds/chances";
import {
  addAt,
  atLeast,
  chained,
  mapped,
  netted,
  possible,
  remembered,
} from "../../../odds/chances";
import type { Track } from "../../../rules/harm/wounds";
import { injure } from "../../../rules/harm/wounds";
import { isCharacter } from "../../../rules/play";
import { canSee } from "../../../rules/secrets";
import type { MagicOdds } from "../odds";
import { ALWAYS_ZERO, anyTestOdds, asBuilt } from "../odds";
import { workingOf } from "../rules/spells";
import { wardDice, wardTest } from "./crossing";
import { counterDice, countersTo, counterTest } from "./defense";
import { drainLeft, drainOf, spellDrainTest } from "./drain";
import { hiddenBy, illusionsOn, onlookerTest } from "./illusions";
import { boxesFor, netAgainst, spellAttack } from "./land";
import { boxesMended } from "./mend";
import type { SpellMark, SpellPlan } from "./plan";
import { SPELL_RULES } from "./spell-rules";
import { weighAttack } from "./weigh-attack";

/** The odds of a casting, from the same plan as the roll. Dice that the member may not know of are left out. */
export function weighSpell(game: Game, plan: SpellPlan): MagicOdds {
  const { chance, tests } = sightOdds(game, plan);
  const seeing = weighCasting(game, plan);
  if (chance === 1) return seeing;
  const { penalty, canCastBlind } = SPELL_RULES[plan.family].onlookers;
  const { test } = plan;
  const pool = { ...test.pool, "for an unseen target": -penalty };
  const blind = canCastBlind ? weighCasting(game, { ...plan, test: { ...test, pool } }) : undefined;
  const either = (sees: Distribution, fails = ALWAYS_ZERO) =>
    chained([1 - chance, chance], (isSeen) => (isSeen ? sees : fails));
  const { nets, boxes, drain } = seeing;
  return {
    ...seeing,
    tests: [...seeing.tests, ...tests],
    nets: either(nets, blind?.nets),
    boxes: boxes && { ...boxes, chances: either(boxes.chances, blind?.boxes?.chances) },
    drain: drain && {
      chances: either(drain.chances, blind?.drain?.chances),
      knockedOut: chance * drain.knockedOut + (1 - chance) * (blind?.drain?.knockedOut ?? 0),
    },
  };
}

/** The chance that the caster sees through the target's invisibility, where the casting's own test does not say. */
function sightOdds(game: Game, { caster, family, test: { against } }: SpellPlan) {
  const onlooker = beingOf(game, caster);
  const subject = against && beingOf(game, against);
  if (subject && hiddenBy(game, onlooker, subject))
    return { chance: Number(SPELL_RULES[family].onlookers.canCastBlind), tests: [] };
  const untried = (subject ? illusionsOn(game, subject, onlooker) : [])
    .filter(({ veil, rolled }) => veil === "sight" && rolled === undefined)
    .filter(({ hold }) => canSee(game.member, placed(game, hold).source))
    .map((illusion) => ({ ...illusion, test: onlookerTest(game, onlooker, illusion) }));
  return {
    chance: untried.reduce(
      (chance, { test, needs }) => chance * atLeast(anyTestOdds(game.play, test), needs),
      1,
    ),
    tests: untried.flatMap(({ test }) => asBuilt(game.play, test)),
  };
}

function weighCasting(game: Game, plan: SpellPlan): MagicOdds {
  const { play } = game;
  const successes = anyTestOdds(play, plan.test);
  const counters = countersTo(game, plan).filter(({ guardian }) => canSee(game.member, guardian));
  const defenses = SPELL_RULES[plan.family].rollsSpellDefense
    ? counters.map((counter) => counterTest(game, plan, counter).test)
    : [wardTest(plan)].filter((test) => test !== null);
  const through = defenses.reduce((left, test) => netted(left, anyTestOdds(play, test)), successes);
  const [mark] = plan.marks;
  const help = { ...counterDice(plan, counters, mark?.target ?? null), ...wardDice(plan) };
  const odds = mark ? weighMark(game, plan, mark, through, help) : { tests: [], nets: through };
  return {
    ...odds,
    tests: [...[plan.test, ...defenses].flatMap((test) => asBuilt(play, test)), ...odds.tests],
    drain: weighDrain(game, plan, successes),
  };
}

function weighMark(
  game: Game,
  plan: SpellPlan,
  mark: SpellMark,
  successes: Distribution,
  help: Parts,
): MagicOdds {
  const { target, resistance } = mark;
  const working = workingOf(plan.input.spell);
  if (target && working === "indirect") {
    const { threshold } = plan.test;
    const past = threshold
      ? mapped(successes, (hits) => Math.max(0, hits - threshold + 1))
      : successes;
    return weighAttack(game, spellAttack(plan, help), target, past, !threshold);
  }
  const test = resistance && { ...resistance, pool: addParts(resistance.pool, help) };
  const nets = mapped(netted(successes, anyTestOdds(game.play, test)), (net) =>
    netAgainst(mark, net),
  );
  const odds = { tests: asBuilt(game.play, test), nets };
  if (target && working === "direct")
    return {
      ...odds,
      boxes: { verb: "deals", chances: mapped(nets, (net) => boxesFor(game, plan, target, net)) },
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
