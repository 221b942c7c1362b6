import { setTimeout as sleep } from "node:timers/promises";
import type { WriteQueue } from "../../store/db/write-queue";
import type { Context, JobContext } from "../define/command";

const SLICE_MS = 30;
/** Long enough for another process to take the write lock. */
const BETWEEN_SLICES_MS = 8;
/** After work that cannot be sliced: time for the requests that it kept waiting to be answered. */
export const BREATH_MS = 25;

export class Slicer implements JobContext {
  private readonly tidyUps: (() => void)[] = [];

  constructor(
    readonly context: Context,
    private readonly queue: WriteQueue,
  ) {}

  async inSlices<T>(steps: Iterator<void, T>): Promise<T> {
    const slice = () => {
      const end = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < end) step = steps.next();
      return step;
    };
    for (;;) {
      const step = await this.queue.run(slice, () => true);
      if (step.done) return step.value;
      await sleep(BETWEEN_SLICES_MS);
    }
  }

  afterwards(tidyUp: () => void): void {
    this.tidyUps.push(tidyUp);
  }

  async close(): Promise<void> {
    for (const tidyUp of this.tidyUps) await this.queue.run(tidyUp, () => true);
  }
}
