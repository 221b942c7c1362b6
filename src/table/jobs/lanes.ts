/** The sorts of work that could keep everyone else waiting. */
export type Weight = keyof typeof LANES;

import { setTimeout as sleep } from "node:timers/promises";
import { refuse } from "../../rules/refusal";
import { count } from "../../text/words";
import { BREATH_MS } from "./slicer";

const MINUTE_MS = 60_000;

const HOUR_MS = 60 * MINUTE_MS;

/** `patienceMs` is how long a job may wait and still be answered in Discord's time. */
const LANES = {
  archive: { noun: "exports, imports and log files", anHour: 12, patienceMs: 10 * MINUTE_MS },
  sheet: { noun: "character files", anHour: 60, patienceMs: 10 * MINUTE_MS },
  odds: { noun: "requests for odds", anHour: 240, patienceMs: 2_000 },
};

/** Runs one job at a time. Guilds take turns, so that one with many jobs delays only itself. */
class Lane {
  /** In the order of their turns. */
  private readonly waiting = new Map<string, (() => Promise<void>)[]>();

  run<T>(guildId: string, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const isIdle = this.waiting.size === 0;
      const jobs = this.waiting.get(guildId) ?? [];
      jobs.push(() => work().then(resolve, reject));
      this.waiting.set(guildId, jobs);
      if (isIdle) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    for (const [guildId, jobs] of this.waiting) {
      const begunAt = performance.now();
      await jobs.shift()?.();
      await sleep(Math.min(performance.now() - begunAt, BREATH_MS));
      this.waiting.delete(guildId);
      if (jobs.length > 0) this.waiting.set(guildId, jobs);
    }
  }
}

export class Lanes {
  private readonly lanes = { archive: new Lane(), sheet: new Lane(), odds: new Lane() };
  /** When each member began their jobs of the last hour, the member who has been quiet longest first. */
  private readonly begun = new Map<string, number[]>();

  constructor(private readonly clock: () => number) {}

  /** Counts a job against the member's allowance, or refuses it. */
  ration(weight: Weight, memberId: string): void {
    const { noun, anHour } = LANES[weight];
    const now = this.clock();
    for (const [key, times] of this.begun) {
      if ((times.at(-1) ?? 0) > now - HOUR_MS) break;
      this.begun.delete(key);
    }
    const key = `${weight} ${memberId}`;
    const times = (this.begun.get(key) ?? []).filter((time) => time > now - HOUR_MS);
    if (times.length >= anHour) {
      const minutes = Math.ceil(((times[0] ?? now) + HOUR_MS - now) / MINUTE_MS);
      refuse(
        `Each member has ${anHour} ${noun} an hour. Try again in ${count(minutes, "minute")}.`,
      );
    }
    this.begun.delete(key);
    this.begun.set(key, [...times, now]);
  }

  run<T>(weight: Weight, guildId: string, work: () => Promise<T>): Promise<T> {
    const { noun, patienceMs } = LANES[weight];
    const queuedAt = performance.now();
    return this.lanes[weight].run(guildId, async () => {
      if (performance.now() - queuedAt > patienceMs)
        refuse(`I have too many ${noun} just now. Try again in a moment.`);
      return work();
    });
  }
}
