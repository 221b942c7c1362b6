import type { Logger } from "pino";
import { isLocked } from "../store/store";

const BETWEEN_TRIES_MS = 1_000;

/** Does chores in the order given. While another process has the database locked, they wait. */
export function choreQueue(log: Logger): (chore: () => void) => void {
  const chores: (() => void)[] = [];
  const work = (isRetry = false): void => {
    for (; chores.length > 0; chores.shift()) {
      try {
        chores[0]?.();
      } catch (error) {
        if (isLocked(error)) {
          if (!isRetry)
            log.warn("A guild's coming or going was not recorded yet: the database is locked");
          setTimeout(work, BETWEEN_TRIES_MS, true).unref();
          return;
        }
        log.error({ err: error }, "A guild's coming or going was not recorded");
      }
    }
  };
  return (chore) => {
    if (chores.push(chore) === 1) work();
  };
}
