import { poolSize } from "../../../dice/classic";
import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { Sr5Roll } from "../../../dice/roll";
import {
  misses,
  pushAfter,
  rerollMisses,
  rollSr5,
  type Sr5Dice,
  type Sr5Throw,
  withinLimit,
} from "../../../dice/sr5";
import { bounded, LIMITS, refuseAbove } from "../../../rules/limits";
import { isCharacter, type Play, type RollName } from "../../../rules/play";
import type { TestTraits } from "../../../rules/rolls/modifiers";
import { partsOf } from "../../../rules/rolls/modifiers";
import { chosenLuck } from "../../../rules/rolls/reroll-choice";
import { nameOf } from "../../../rules/secrets";
import { clip } from "../../../text/words";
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
  return edgeAfter(play, test, firstRoll(play, test), needs);
}

export interface OpposedTest {
  ours: Sr5Roll;
  theirs: Sr5Roll;
  /** 0 on a tie or a loss, both of which are failures for whoever acts. */
  netHits: number;
}

/** Whoever acts rolls first. Each side decides on Edge having seen both rolls, as `atStake` has. */
export function rollAgainst(
  play: Play,
  acting: Sr5Test,
  opposing: Sr5Test,
  atStake?: (theirs: Sr5Roll, ours: Sr5Roll) => void,
): OpposedTest {
  const [first, against] = [firstRoll(play, acting), firstRoll(play, opposing)];
  atStake?.(against, first);
  let ours = edgeAfter(play, acting, first, against.successes + 1);
  const theirs = edgeAfter(play, opposing, against, ours.successes);
  if (theirs !== against) {
    atStake?.(theirs, ours);
    ours = edgeAfter(play, acting, ours, theirs.successes + 1);
  }
  return { ours, theirs, netHits: Math.max(0, ours.successes - theirs.successes) };
}

export function edgeFor(play: Play, { edge, by }: Sr5Test): Edge | undefined {
  return edge ?? (isCharacter(by) ? edgeOf(play, by) : undefined);
}

/** Settles a test's Edge, and then its limit, which leaves only the dice to roll. */
export function declared(play: Play, test: Sr5Test): Sr5Throw {
  const push = declareEdge(play, test.by, edgeFor(play, test), test.use);
  const limit = push === undefined ? limitIn(test) : undefined;
  const raise = limit ? total(partsOf(play.modifiers("sr5", test), "limit")) : 0;
  return {
    ...play.build("sr5", test),
    limit: limit && raise ? raisedLimit(limit, raise) : limit,
    push,
  };
}

/** A card shows a limit as one part. */
function raisedLimit(limit: Parts, by: number): Parts {
  const [label] = Object.keys(limit);
  const change = `${by < 0 ? "-" : "+"} ${Math.abs(by)}`;
  return { [label ? clip(`${label} ${change}`, LIMITS.name) : ""]: Math.max(1, total(limit) + by) };
}

export function limitIn({ limit }: Sr5Test): Parts | undefined {
  return typeof limit === "function" ? limit() : limit;
}

function firstRoll(play: Play, test: Sr5Test): Sr5Roll {
  const ready = declared(play, test);
  return play.roll(test, (source) => {
    const [what, pushed] = [`The ${test.label} pool`, ready.push ?? 0];
    const isSecret = play.mayHoldSecret(test.by);
    if (!isSecret) refuseAbove(LIMITS.pool, poolSize(ready.pool) + pushed, what);
    const pool = bounded(ready.pool, LIMITS.pool - pushed, what, isSecret);
    return rollSr5(source, { ...ready, pool });
  });
}

const SECOND_CHANCE = "Second Chance";
const PUSH = "Push the Limit";

/** A test takes one point of Edge at most, before its roll or after. */
function edgeAfter(play: Play, test: Sr5Test, earlier: Sr5Roll, needs: number): Sr5Roll {
  const edge = edgeFor(play, test);
  if (!edge || earlier.edge || test.use === "none") return earlier;
  const canReroll = withinLimit(earlier.hits + misses(earlier), earlier.limit) > earlier.successes;
  const isDeclared = test.use === "second chance";
  // A point left unspent would tell its player how unseen dice fell.
  if (isDeclared && !canReroll && earlier.hidden && edge.left() > 0) edge.spend();

  const use =
    isDeclared && canReroll
      ? SECOND_CHANCE
      : chosenEdge(play, test, earlier, { edge, canReroll, needs });
  if (!use) return earlier;
  if (edge.left() > 0) edge.spend();
  const label = `${test.label}, ${use}`;
  const roll = play.roll({ ...test, label, name: undefined, after: earlier.key }, (source) =>
    use === PUSH
      ? pushAfter(source, label, earlier, edge.rating)
      : rerollMisses(source, label, earlier),
  );
  return { ...roll, earlier };
}

function chosenEdge(
  play: Play,
  test: Sr5Test,
  roll: Sr5Roll,
  { edge, canReroll, needs }: { edge: Edge; canReroll: boolean; needs: number },
): string | undefined {
  const isSetback = roll.successes < needs;
  // An offer on a roll that its player may not see would give the result away.
  if (!edge.owner || test.hidden || (test.resists && !isSetback)) return undefined;
  return chosenLuck(play, {
    name: `second chance ${roll.key}`,
    of: edge.owner,
    labels: canReroll ? [SECOND_CHANCE, PUSH] : [PUSH],
    luck: { test: test.label, roll, cost: 1, isSetback },
    prompt: `Spend 1 of ${nameOf(edge.owner)}'s ${edge.left()} Edge on this roll?`,
  });
}

/** What a character brings to a test beyond the sheet. */
export interface Effort {
  bonus: number;
  edge?: EdgeUse;
}
