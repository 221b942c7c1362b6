import { poolSize } from "../../dice/classic";
import { type Parts, sum } from "../../dice/parts";
import { hitsOn, isGlitch, rollSr5, type Sr5Dice, withinLimit } from "../../dice/sr5";
import {
  addAt,
  binomial,
  type Distribution,
  mapped,
  possible,
  remembered,
  weighable,
} from "../../odds/chances";
import type { Play } from "../../rules/play";
import { extendedPool } from "./rules/extended";
import { declared, edgeFor, type Sr5Test } from "./rules/tests";

const FACES = [1, 2, 3, 4, 5, 6];
const HIT = FACES.filter((face) => hitsOn(face) > 0).length / FACES.length;

/** Exploding sixes have no end. The chance of this many more hits than dice is below 10⁻¹⁵, and is left out. */
const EXTRA_HITS = 40;

export interface HitOdds {
  /** The test with its Edge declared, and no dice. */
  test: Sr5Dice;
  secondChance: boolean;
  /** The hits that count. */
  hits: Distribution;
  /** Critical ones too. */
  glitch: number;
  critical: number;
  /** The part of `hits` that comes with a critical glitch. Only a Second Chance can add hits to one. */
  criticalHits: Distribution;
}

export function plainHits(pool: Parts): Distribution {
  return binomial(poolSize(pool), HIT);
}

/** One SR5 test. Edge counts only if the test names a use for it, and none is spent. */
export function hitOdds(play: Play, test: Sr5Test): HitOdds {
  const edge = edgeFor(play, test);
  const unspent = edge && { ...edge, left: () => 1, spend() {} };
  const unrolled = rollSr5(() => [], declared(play, { ...test, edge: unspent }));
  const dice = weighable(unrolled.pool, "The pool");

  const secondChance = test.use === "second chance";
  const hits =
    unrolled.edge === "push"
      ? explodingHits(dice)
      : binomial(dice, secondChance ? 1 - (1 - HIT) ** 2 : HIT);
  // Given that no die hits, each is one of the faces that miss.
  const onesAmongMisses = 1 / FACES.length / (1 - HIT);
  const critical = (1 - HIT) ** dice * glitchChance(dice, onesAmongMisses);
  const limited = (all: Distribution) =>
    mapped(all, (rolled) => withinLimit(rolled, unrolled.limit));
  return {
    test: unrolled,
    secondChance,
    hits: limited(hits),
    glitch: glitchChance(dice, 1 / FACES.length),
    critical,
    criticalHits: limited(binomial(secondChance ? dice : 0, HIT)).map(
      (chance) => chance * critical,
    ),
  };
}

function glitchChance(dice: number, oneChance: number): number {
  const faces = (ones: number) => Array.from({ length: dice }, (_, die) => (die < ones ? 1 : 2));
  return mapped(binomial(dice, oneChance), (ones) => Number(isGlitch(faces(ones))))[1] ?? 0;
}

const explodingHits = remembered((dice: number): Distribution => {
  const most = dice + EXTRA_HITS;
  const oneDie: number[] = [];
  for (let sixes = 0; sixes < most; sixes++) {
    for (const last of FACES.slice(0, -1))
      addAt(oneDie, hitsOn(6 * sixes + last), 6 ** -(sixes + 1));
  }
  let hits: Distribution = [1];
  for (let die = 0; die < dice; die++) {
    const before = hits;
    hits = oneDie.map((_, total) =>
      sum(before.map((chance, had) => chance * (oneDie[total - had] ?? 0))),
    );
  }
  return hits;
});

export interface ExtendedOdds {
  reached: number;
  critical: number;
  outOfDice: number;
  rolls: number;
}

/** An extended test rolled to its end, with no hits lost to glitches. Edge goes to the first roll. */
export function extendedOdds(play: Play, test: Sr5Test, threshold: number): ExtendedOdds {
  const odds = { reached: 0, critical: 0, outOfDice: 0, rolls: 0 };
  const isSteady = !play.houseRules.extendedDrop;
  const rollOdds = remembered((rolled: number) => {
    const pool = extendedPool(play, test.pool, rolled);
    return (
      poolSize(play.build("sr5", { ...test, pool }).pool) > 0 &&
      hitOdds(play, { ...test, pool, use: rolled === 0 ? test.use : "none" })
    );
  });
  // With a pool that never shrinks, all rolls after the first are alike, and share one stage.
  const stages: number[][] = [[1]];
  for (const [rolled, stage] of stages.entries()) {
    const roll = rollOdds(rolled);
    if (!roll) return { ...odds, outOfDice: sum(stage) };
    const repeats = isSteady && rolled > 0;
    const next = repeats ? stage : [];
    if (!repeats) stages.push(next);
    const sound = roll.hits.map((chance, hits) => chance - (roll.criticalHits[hits] ?? 0));
    const blank = sound[0] ?? 0;
    for (let had = 0; had < stage.length; had++) {
      const here = (stage[had] ?? 0) / (repeats ? 1 - blank : 1);
      odds.rolls += here;
      odds.critical += here * roll.critical;
      if (!repeats) addAt(next, had, here * blank);
      for (const { value: hits, chance } of possible(sound)) {
        if (had + hits >= threshold) odds.reached += here * chance;
        else if (hits > 0) addAt(next, had + hits, here * chance);
      }
    }
  }
  return odds;
}
