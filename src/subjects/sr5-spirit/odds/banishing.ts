import { sum } from "../../../dice/parts";
import type { HitOdds } from "../../../editions/sr5/odds";
import { hitsToBanish } from "../../../editions/sr5/rules/spirit";
import type { Effort } from "../../../editions/sr5/rules/tests";
import { addAt, remembered } from "../../../odds/chances";
import { injure } from "../../../rules/harm/wounds";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { currentForce, isFree, type Spirit } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import { banishing } from "../rules";
import { type ConjuringOutcome, conjuringOdds } from "./conjuring";

export interface Sr5BanishingOdds {
  ours: HitOdds;
  /** The net hits that it takes in all. */
  needed: number;
  /** It goes at the first test, whatever the Drain. */
  atOnce: number;
  /** It goes, and the banisher is still conscious. */
  won: number;
  /** It goes, and the last Drain fells the banisher. */
  bothFall: number;
  /** The Drain fells the banisher first. */
  lost: number;
  /** The part of the last two that is death. */
  died: number;
  rounds: number;
}

/** An SR5 banisher who tries until the spirit goes or the Drain fells them. Edge goes to the first test. */
export function sr5BanishingOdds(
  play: Play,
  mage: Character,
  spirit: Spirit,
  masterMagic: number,
  effort: Effort,
): Sr5BanishingOdds {
  const needed = hitsToBanish(spirit);
  refuseAbove(LIMITS.pool, needed, "The net hits to work out");
  const target = { ...spirit, force: currentForce(spirit) };
  const backing = (magic: number) => ({ magic, hidden: false });
  const first = conjuringOdds(play, banishing(play, mage, target, backing(masterMagic), effort));
  const later = remembered((boxes: number, magic: number) => {
    const wounded = { ...mage, ...injure(play, mage, first.track, boxes).after };
    const matchup = banishing(play, wounded, target, backing(magic), { ...effort, edge: "none" });
    return byNetHits(conjuringOdds(play, matchup).outcomes);
  });

  const odds = { won: 0, bothFall: 0, lost: 0, died: 0, rounds: 0 };
  // By the net hits scored and then the boxes taken, the chance of standing there with the spirit still about.
  const reached = Array.from({ length: needed }, (): number[] => []);
  /** Follows a test that is rolled, on average, so many times. */
  function follow(scored: number, boxes: number, times: number, results: BanishingResult[]): void {
    odds.rounds += times;
    results.forEach(({ standing, felled, died }, netHits) => {
      const row = reached[scored + netHits];
      odds.died += times * died;
      odds[row ? "lost" : "bothFall"] += times * felled;
      if (!row) odds.won += times * sum(standing);
      else
        for (const [taken, chance] of standing.entries()) addAt(row, boxes + taken, times * chance);
    });
  }

  follow(0, 0, 1, byNetHits(first.outcomes));
  const atOnce = odds.won + odds.bothFall;
  for (const [scored, row] of reached.entries()) {
    // A free spirit with no services left has no master to lean on.
    const magic = isFree(spirit) && scored >= (spirit.services ?? 0) ? 0 : masterMagic;
    for (const [boxes, chance] of row.entries()) {
      const results = later(boxes, magic);
      // A test that changes nothing only repeats, so it divides out.
      const repeats = results[0]?.standing[0] ?? 0;
      follow(scored, boxes, chance / (1 - repeats), results);
    }
  }
  return { ...odds, ours: first.ours, needed, atOnce };
}

/** What comes with one number of net hits. */
interface BanishingResult {
  /** The chance of staying conscious, by the number of boxes taken. */
  standing: number[];
  felled: number;
  died: number;
}

function byNetHits(outcomes: ConjuringOutcome[]): BanishingResult[] {
  const results: BanishingResult[] = [];
  for (const { chance, netHits, injury } of outcomes) {
    const result = results[netHits] ?? { standing: [], felled: 0, died: 0 };
    results[netHits] = result;
    if (injury.died) result.died += chance;
    if (injury.knockedOut) result.felled += chance;
    else addAt(result.standing, injury.boxes, chance);
  }
  return results;
}
