import { isLocked, type Store } from "./store";

/** A batch ends after this long, so that its replies go out while the next is run. */
const BATCH_MS = 25;
/** Discord wants its answer in 3 seconds, so a lock is not waited on for longer than this. */
const PATIENCE_MS = 2_000;
const BETWEEN_TRIES_MS = 20;

interface QueuedWork {
  queuedAt: number;
  /** Gives whether it wrote anything that is to be kept. */
  run(): boolean;
  succeed(): void;
  fail(error: unknown): void;
}

/** What rides along with every commit. */
export interface CommitHook {
  write(): void;
  committed(): void;
}

/**
 * Runs each piece of work all or nothing, and gives its result only once that is on disk. Work that
 * is waiting at the same moment shares one commit, so a burst is not held to the speed of the disk.
 */
export class WriteQueue {
  private readonly jobs: QueuedWork[] = [];
  private draining = false;

  constructor(
    private readonly store: Store,
    private readonly hooks: CommitHook[],
  ) {}

  /** What `work` wrote is taken back if it throws, or if `keep` says no. */
  run<T>(work: () => T, keep: (result: T) => boolean): Promise<T> {
    return new Promise((resolve, fail) => {
      let result: T;
      const run = () => {
        result = this.store.savepoint(work, keep);
        return keep(result);
      };
      this.jobs.push({ queuedAt: performance.now(), run, succeed: () => resolve(result), fail });
      if (!this.draining) setImmediate(() => this.drain());
      this.draining = true;
    });
  }

  private drain(): void {
    const batch = new Set<QueuedWork>();
    let locked = false;
    try {
      if (this.store.transaction(() => this.runBatch(batch), Boolean))
        for (const hook of this.hooks) hook.committed();
      for (const job of batch) job.succeed();
    } catch (error) {
      locked = isLocked(error);
      for (const job of batch.size > 0 ? batch : this.givenUp(locked)) job.fail(error);
    }
    this.draining = this.jobs.length > 0;
    if (this.draining && locked) setTimeout(() => this.drain(), BETWEEN_TRIES_MS);
    else if (this.draining) setImmediate(() => this.drain());
  }

  private runBatch(batch: Set<QueuedWork>): boolean {
    const end = performance.now() + BATCH_MS;
    let wrote = false;
    for (
      let job = this.jobs.shift();
      job;
      job = performance.now() < end ? this.jobs.shift() : undefined
    ) {
      batch.add(job);
      try {
        wrote = job.run() || wrote;
      } catch (error) {
        // A full disk ends the whole transaction, and so every job in it.
        if (!this.store.db.inTransaction) throw error;
        batch.delete(job);
        job.fail(error);
      }
    }
    if (wrote) for (const hook of this.hooks) hook.write();
    return wrote;
  }

  /** When no transaction could be begun: those that have waited long enough for a lock, or else all. */
  private givenUp(locked: boolean): QueuedWork[] {
    const now = performance.now();
    const overdue = this.jobs.filter(({ queuedAt }) => !locked || now - queuedAt >= PATIENCE_MS);
    return this.jobs.splice(0, overdue.length);
  }
}
