import { boxesLeft } from "../../../dice/sr5";
import { type HitOdds, hitOdds, plainHits } from "../../../editions/sr5/odds";
import { drainTrack, drainValue, sr5DrainPool } from "../../../editions/sr5/rules/drain";
import {
  addAt,
  type Distribution,
  mapped,
  possible,
  remembered,
  weighable,
} from "../../../odds/chances";
import { type SplitOdds, splitOddsOf } from "../../../odds/splits";
import type { Track } from "../../../rules/harm/wounds";
import { type Injury, injure, TRACKS } from "../../../rules/harm/wounds";
import { LIMITS } from "../../../rules/limits";
import type { TypeChoice } from "../../../rules/magic/own-types";
import { typeFields } from "../../../rules/magic/own-types";
import type { Play } from "../../../rules/play";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { capitalize, listOf } from "../../../text/words";
import type { SummoningEffort } from "../rules";
import { type Matchup, mostForce, strainOf, summoningMatchup } from "../rules";

/** SR5 Drain has no levels. These are the boxes at which each band starts: a die is lost every three. */
export const DRAIN_BANDS = [0, 1, 3, 6, 9];

const NEIGHBOURS = 3;

/** One way for a test against a spirit to go, with its Drain. */
export interface ConjuringOutcome {
  chance: number;
  netHits: number;
  injury: Injury;
}

/** The spirit's hits decide both the net hits and the Drain, so the two are weighed together. */
export function conjuringOdds(play: Play, matchup: Matchup) {
  const { mage, acting, opposing } = matchup;
  const ours = hitOdds(play, acting);
  const { magic } = play.ratings(mage, ["magic"]);
  const trackAt = (hits: number) => drainTrack(strainOf(matchup, hits), magic);
  const soaked = plainHits(
    play.build("sr5", { by: mage, pool: sr5DrainPool(play, mage), isDrain: true }).pool,
  );
  weighable(opposing.pool, "The spirit");

  const byNetHits: Record<Track, number[][]> = {
    stun: ours.hits.map(() => []),
    physical: ours.hits.map(() => []),
  };
  for (const { value: theirs, chance } of possible(plainHits(play.build("sr5", opposing).pool))) {
    const resists = { boxes: drainValue(theirs), track: trackAt(0), harm: "Drain" };
    const drained = mapped(soaked, (successes) => boxesLeft({ resists, successes }));
    for (const { value: hits, chance: rolled } of possible(ours.hits)) {
      const row = byNetHits[trackAt(hits)][Math.max(0, hits - theirs)] ?? [];
      drained.forEach((share, boxes) => {
        addAt(row, boxes, chance * rolled * share);
      });
    }
  }
  const outcomes = TRACKS.flatMap((track) => {
    const injuryOf = remembered((boxes: number) => injure(play, mage, track, boxes));
    return byNetHits[track].flatMap((row, netHits) =>
      possible(row).map(
        ({ value, chance }): ConjuringOutcome => ({ chance, netHits, injury: injuryOf(value) }),
      ),
    );
  });
  return { ours, track: trackAt(0), outcomes };
}

export interface SpiritOdds extends Pick<Injury, "track"> {
  ours: HitOdds;
  splitOdds: SplitOdds;
  /** The boxes of Drain taken. */
  boxes: Distribution;
}

function forceOdds(play: Play, matchup: Matchup, gainOf: (netHits: number) => number): SpiritOdds {
  const { outcomes, ...test } = conjuringOdds(play, matchup);
  const boxes: number[] = [];
  for (const { chance, injury } of outcomes) addAt(boxes, injury.boxes, chance);
  const endings = outcomes.map(({ chance, netHits, injury }) => ({
    chance,
    gets: netHits > 0,
    gain: gainOf(netHits),
    levels: [DRAIN_BANDS.findLastIndex((start) => injury.boxes >= start)],
    injury,
  }));
  return {
    ...test,
    boxes,
    splitOdds: {
      ...splitOddsOf({ force: matchup.force }, endings),
      remark: listOf(
        TRACKS.filter((track) => outcomes.some(({ injury }) => injury.track === track)).map(
          capitalize,
        ),
        "or",
      ),
    },
  };
}

/** How one kind of SR5 summoning goes at any Force. */
interface Sr5Calling {
  matchup(force: number): Matchup;
  /** What net hits buy. */
  gain(netHits: number, force: number): number;
}

export function spiritOdds(
  play: Play,
  mage: Character,
  input: SummoningEffort & { force: number } & Partial<TypeChoice>,
) {
  return callingOdds(play, mage, input, {
    matchup: (force) =>
      summoningMatchup(
        play,
        mage,
        { name: "Spirit", hidden: false, force, ...typeFields(input) },
        input,
      ),
    gain: (netHits) => netHits,
  });
}

/** A summoning at the Force that is wanted, and at those around it that are in reach. */
export function callingOdds(
  play: Play,
  mage: Character,
  input: { force: number },
  calling: Sr5Calling,
): { asked: SpiritOdds; nearby(): SpiritOdds[] } {
  const at = remembered((force: number) =>
    forceOdds(play, calling.matchup(force), (netHits) => calling.gain(netHits, force)),
  );
  const asked = at(input.force);
  const { magic } = play.ratings(mage, ["magic"]);
  // A higher Force could fill a track, and nobody is asked for Body for the sake of a comparison.
  const reach =
    currentRating(mage, "body") === undefined ? 0 : Math.min(mostForce(magic), LIMITS.rating);
  const forces = Array.from({ length: 2 * NEIGHBOURS + 1 }, (_, n) => input.force - NEIGHBOURS + n);
  const inReach = forces.filter((force) => force >= 1 && force <= Math.max(reach, input.force));
  return { asked, nearby: () => inReach.map((force) => at(force)) };
}
