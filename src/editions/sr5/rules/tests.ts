import { poolSize } from "../../../dice/classic";
import type { Parts } from "../../../dice/parts";
import type { Sr5Roll } from "../../../dice/roll";
import {
  misses,
  rerollMisses,
  rollSr5,
  type Sr5Dice,
  type Sr5Throw,
  withinLimit,
} from "../../../dice/sr5";
import type { TestTraits } from "../../../rules/effects";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { isCharacter, type Play, type RollName } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import { count } from "../../../rules/words";
import { declareEdge, type Edge, type EdgeUse, edgeOf } from "./edge";

export interface Sr5Test
  extends RollName,
    TestTraits,
    Pick<Sr5Dice, "pool" | "threshold" | "resists"> {
  /** A function if working it out may ask for ratings, which a pushed test does not need. */
  limit?: Parts | (() => Parts);

  use?: EdgeUse;
  /** By default, a character's own. */
  edge?: Edge;
}

/** Rolls a test, with any Edge that its roller spends. Fewer hits than `needs` is a failure. */
export function rollHits(
  play: Play,
  test: Sr5Test,
  needs = test.resists?.boxes ?? test.threshold ?? 1,
): Sr5Roll {
  return secondChance(play, test, firstRoll(play, test), needs);
}

export interface OpposedTest {
  ours: Sr5Roll;
  theirs: Sr5Roll;
  /** 0 on a tie or a loss, both of which are failures for whoever acts. */
  netHits: number;
}

/** Whoever acts rolls first, and decides on a Second Chance having seen both sides, as `atStake` has. */
export function rollAgainst(
  play: Play,
  acting: Sr5Test,
  opposing: Sr5Test,
  atStake?: (theirs: Sr5Roll) => void,
): OpposedTest {
  const [first, theirs] = [firstRoll(play, acting), firstRoll(play, opposing)];
  atStake?.(theirs);
  const ours = secondChance(play, acting, first, theirs.successes + 1);
  return { ours, theirs, netHits: Math.max(0, ours.successes - theirs.successes) };
}

export function edgeFor(play: Play, { edge, by }: Sr5Test): Edge | undefined {
  return edge ?? (isCharacter(by) ? edgeOf(play, by) : undefined);
}

/** Settles a test's Edge, and then its limit, which leaves only the dice to roll. */
export function declared(play: Play, test: Sr5Test): Sr5Throw {
  const push = declareEdge(play, test.by, edgeFor(play, test), test.use);
  const limit = push === undefined ? limitIn(test) : undefined;
  return { ...play.build(test), limit, push };
}

export function limitIn({ limit }: Sr5Test): Parts | undefined {
  return typeof limit === "function" ? limit() : limit;
}

function firstRoll(play: Play, test: Sr5Test): Sr5Roll {
  const ready = declared(play, test);
  return play.roll(test, (source) => {
    refuseAbove(LIMITS.pool, poolSize(ready.pool) + (ready.push ?? 0), `The ${test.label} pool`);
    return rollSr5(source, ready);
  });
}

function secondChance(play: Play, test: Sr5Test, earlier: Sr5Roll, needs: number): Sr5Roll {
  const edge = edgeFor(play, test);
  const best = withinLimit(earlier.hits + misses(earlier), earlier.limit);
  const couldGain = best > earlier.successes && !earlier.edge;
  // A point left unspent would tell its player how unseen dice fell.
  if (!couldGain && earlier.hidden && test.use === "second chance" && edge?.left()) edge.spend();
  if (!edge || !couldGain || test.use === "none") return earlier;
  if (test.use !== "second chance") {
    // Every hit against Drain or damage helps. Elsewhere, only reaching what is needed does.
    const couldMend = earlier.successes < needs && (best >= needs || test.resists !== undefined);
    if (!wantsSecondChance(play, test, earlier, edge.left(), couldMend)) return earlier;
  }
  if (edge.left() > 0) edge.spend();
  const label = `${test.label}, Second Chance`;
  const roll = play.roll({ ...test, label }, (source) => rerollMisses(source, label, earlier));
  return { ...roll, earlier };
}

function wantsSecondChance(
  play: Play,
  { by, hidden }: Sr5Test,
  roll: Sr5Roll,
  left: number,
  couldMend: boolean,
): boolean {
  // Asking about a roll that its player may not see would give the result away.
  if (!isCharacter(by) || hidden || !play.mayAsk || left === 0) return false;
  if (by.rerolls === "never" || (by.rerolls !== "always" && !couldMend)) return false;
  return play.ask({
    name: `second chance ${roll.key}`,
    of: by,
    prompt: `Reroll ${nameOf(by)}'s ${count(misses(roll), "miss", "misses")} for 1 of ${left} Edge?`,
    buttons: [
      { label: "Second Chance", answer: true },
      { label: "Keep the roll", answer: false },
    ],
  });
}

/** What a character brings to a test beyond the sheet. */
export interface Effort {
  bonus: number;
  edge?: EdgeUse;
}
