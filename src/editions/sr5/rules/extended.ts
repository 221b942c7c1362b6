import { z } from "zod";
import { poolSize } from "../../../dice/classic";
import type { Parts } from "../../../dice/parts";
import type { PlainRoll, Sr5Roll } from "../../../dice/roll";
import { isCritical } from "../../../dice/sr5";
import type { Play, RollName } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import { rollTotal } from "../../classic/rules/tests";
import { rollHits, type Sr5Test } from "./tests";

/** How far an extended test has come. */
export const progressSchema = z.object({
  threshold: tally,
  hits: tally,
  rolls: tally,
  /** The glitches that the GM has not yet made the test pay for. */
  glitches: tally,
});
type Progress = z.infer<typeof progressSchema>;

/** Some rolls of an extended test, and where they leave it. */
export interface Stretch {
  rolls: Sr5Roll[];
  progress: Progress;
  outcome: "reached" | "critical glitch" | "out of dice" | "open";
}

export function startProgress(threshold: number): Progress {
  return { threshold, hits: 0, rolls: 0, glitches: 0 };
}

/** The pool once so many rolls have been made. */
export function extendedPool({ houseRules }: Play, pool: Parts, rolled: number): Parts {
  return { ...pool, "for earlier rolls": houseRules.extendedDrop ? -rolled : 0 };
}

/** Rolls until the test is decided, or `most` times. Edge goes to the first roll. */
export function rollExtended(
  play: Play,
  test: Sr5Test,
  from: Progress,
  most = Number.POSITIVE_INFINITY,
): Stretch {
  const poolAfter = (rolled: number) => extendedPool(play, test.pool, rolled);
  const diceAfter = (rolled: number) =>
    poolSize(play.build("sr5", { ...test, pool: poolAfter(rolled) }).pool);
  const rolls: Sr5Roll[] = [];
  const progress = { ...from };
  const ending = (outcome: Stretch["outcome"]) => ({ rolls, progress, outcome });
  while (progress.hits < progress.threshold) {
    const pool = poolAfter(progress.rolls);
    if (diceAfter(progress.rolls) === 0) return ending("out of dice");
    if (rolls.length >= most) return ending("open");

    // Only the last roll can fail, so only there is a Second Chance offered unasked.
    const isLast = diceAfter(progress.rolls + 1) === 0;
    const use = rolls.length > 0 && test.use !== "none" ? undefined : test.use;
    const roll = rollHits(
      play,
      { ...test, pool, use },
      isLast ? progress.threshold - progress.hits : 0,
    );
    rolls.push(roll);
    progress.rolls++;
    progress.hits += roll.successes;
    if (isCritical(roll)) return ending("critical glitch");
    if (roll.glitch) progress.glitches++;
  }
  return ending("reached");
}

/** What the GM may make a glitch cost. */
export function loseHits(
  play: Play,
  by: RollName["by"],
  progress: Progress,
): { loss: PlainRoll; progress: Progress } {
  const loss = rollTotal(play, { label: "Glitch", by, count: 1, stakes: "hits lost" });
  const hits = Math.max(0, progress.hits - loss.total);
  return { loss, progress: { ...progress, hits, glitches: progress.glitches - 1 } };
}
