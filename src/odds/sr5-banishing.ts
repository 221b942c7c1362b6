import type { Character } from "../rules/character";
import { LIMITS, refuseAbove } from "../rules/limits";
import type { Play } from "../rules/play";
import { currentForce, isFree, type Spirit } from "../rules/spirit";
import { banishing, type Effort } from "../rules/sr5/conjure";
import { hitsToBanish } from "../rules/sr5/spirit";
import { injure } from "../rules/wounds";
import { addAt, remembered } from "./chances";
import type { HitOdds } from "./sr5";
import { conjuringOdds } from "./sr5-conjuring";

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
  const first = conjuringOdds(play, banishing(play, mage, target, masterMagic, effort));
  const later = remembered((boxes: number, magic: number) => {
    const wounded = { ...mage, ...injure(play, mage, first.track, boxes).after };
    return conjuringOdds(
      play,
      banishing(play, wounded, target, magic, { ...effort, edge: "none" }),
    );
  });

  const odds = { won: 0, bothFall: 0, lost: 0, died: 0, rounds: 0 };
  // By the net hits scored and then the boxes taken, the chance of standing there with the spirit still about.
  const reached = Array.from({ length: needed }, (): number[] => []);
  /** Follows a test that is rolled, on average, so many times. */
  function follow(scored: number, boxes: number, times: number, { outcomes }: typeof first): void {
    odds.rounds += times;
    for (const { chance, netHits, injury } of outcomes) {
      const row = reached[scored + netHits];
      if (injury.died) odds.died += times * chance;
      if (injury.knockedOut) odds[row ? "lost" : "bothFall"] += times * chance;
      else if (row) addAt(row, boxes + injury.boxes, times * chance);
      else odds.won += times * chance;
    }
  }

  follow(0, 0, 1, first);
  const atOnce = odds.won + odds.bothFall;
  for (const [scored, row] of reached.entries()) {
    // A free spirit with no services left has no master to lean on.
    const magic = isFree(spirit) && scored >= (spirit.services ?? 0) ? 0 : masterMagic;
    for (const [boxes, chance] of row.entries()) {
      const test = later(boxes, magic);
      // A test that changes nothing only repeats, so it divides out.
      const changes = test.outcomes.filter(({ netHits, injury }) => netHits + injury.boxes > 0);
      const times = chance / changes.reduce((all, outcome) => all + outcome.chance, 0);
      follow(scored, boxes, times, { ...test, outcomes: changes });
    }
  }
  return { ...odds, ours: first.ours, needed, atOnce };
}
