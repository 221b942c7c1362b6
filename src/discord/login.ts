import { setTimeout as sleep } from "node:timers/promises";
import {
  type Client,
  Events,
  HTTPError,
  Routes,
  SimpleIdentifyThrottler,
  SimpleShardingStrategy,
  type WebSocketOptions,
} from "discord.js";
import type { Logger } from "pino";
import { loggable } from "./errors";

/** Logging in while Discord is failing, without reaching the 1,000 logins in a day at which it resets the token. */

const MINUTE_MS = 60_000;
const FIRST_PAUSE_MS = 2_500;
const LONGEST_PAUSE_MS = 15 * MINUTE_MS;
/** A session that lasted this long was a good one. */
const SETTLED_MS = 60 * MINUTE_MS;
/** So many of the day's logins are left for the host's own restarts. */
const LOGINS_SPARED = 50;

function pauseAfter(tries: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS);
}

/** When one shard may next log in. Each login that soon follows another doubles the pause. */
export class LoginPace {
  private inARow = 0;
  private lastAt = -Infinity;

  get isFirst(): boolean {
    return this.inARow === 0;
  }

  /** `allowance` is Discord's count for the day, over all shards and runs. */
  waitAt(now: number, allowance?: { remaining: number; reset_after: number }): number {
    const isSpent = allowance && allowance.remaining <= LOGINS_SPARED;
    return Math.max(
      this.lastAt + pauseAfter(this.inARow) - now,
      isSpent ? allowance.reset_after : 0,
    );
  }

  loggedIn(now: number): void {
    this.inARow = now - this.lastAt < SETTLED_MS ? this.inARow + 1 : 1;
    this.lastAt = now;
  }
}

/** A shard whose first handshake fails tries again by itself, but `login` would destroy the client around it. */
class PatientStrategy extends SimpleShardingStrategy {
  onFailure?: (error: unknown) => void;

  override connect(): Promise<void> {
    return super.connect().catch(this.onFailure);
  }
}

export function patientLogins(log: Logger): WebSocketOptions {
  const onFailure = (error: unknown) =>
    log.warn(loggable(error), "Discord's gateway did not take the first connection");
  return {
    buildStrategy: (manager) => Object.assign(new PatientStrategy(manager), { onFailure }),
    async buildIdentifyThrottler(manager) {
      const allowance = async (isFresh: boolean) =>
        (await manager.fetchGatewayInformation(isFresh)).session_start_limit;
      const inTurn = new SimpleIdentifyThrottler((await allowance(false)).max_concurrency);
      const paces = new Map<number, LoginPace>();
      return {
        async waitForIdentify(shard, signal) {
          const pace = paces.get(shard) ?? new LoginPace();
          paces.set(shard, pace);
          const left = pace.isFirst ? undefined : await allowance(true).catch(() => undefined);
          const ms = pace.waitAt(performance.now(), left);
          if (ms > 0) {
            const seconds = Math.ceil(ms / 1_000);
            log.warn(
              { shard, seconds },
              "Discord keeps ending the session, so the next login waits",
            );
            await sleep(ms, null, { signal });
          }
          await inTurn.waitForIdentify(shard, signal);
          signal.throwIfAborted();
          pace.loggedIn(performance.now());
        },
      };
    },
  };
}

/** Resolves once the client is ready. A client can fail to log in only once, so it first waits out any 5xx. */
export async function logIn(client: Client, token: string, log: Logger): Promise<void> {
  client.rest.setToken(token);
  for (let tries = 1; ; tries++) {
    try {
      await client.rest.get(Routes.gatewayBot());
      break;
    } catch (error) {
      if (!(error instanceof HTTPError)) throw error;
      log.warn(loggable(error), "Discord is failing, so the start waits");
      await sleep(pauseAfter(tries));
    }
  }
  const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
  await client.login(token);
  await ready;
}
