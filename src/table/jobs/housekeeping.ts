import type { Logger } from "pino";
import { LIMITS } from "../../rules/limits";
import type { Store } from "../../store/db/store";
import { isLocked } from "../../store/db/store";
import type { WriteQueue } from "../../store/db/write-queue";
import { outboxOf } from "../../store/delivery/outbox";
import {
  departedBy,
  discardCampaign,
  eraseSome,
  firstDiscarded,
  forgetDeparture,
  guildsStaging,
  hasDeparted,
  knownGuilds,
  noteDeparture,
  postponeDeparture,
  stagingOf,
} from "../../store/privacy/erasure";
import { guildsKnowing } from "../../store/privacy/traces";
import { campaignsOf } from "../../store/tables/campaigns";
import { DAY } from "../../text/time";

const BETWEEN_ERASURES_MS = 50;
const BETWEEN_WIPES_MS = 1_000;

/** Whether this process is the one that hears of a guild's comings and goings. */
export type Serves = (guildId: string) => boolean;

/** Erases what is no longer wanted: deleted campaigns, and the guilds that removed the bot. */
export class Housekeeping {
  private eraser: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    /** Real time, in seconds. */
    private readonly now: () => number,
  ) {}

  left(guildId: string): void {
    noteDeparture(this.store, guildId, this.now());
  }

  returned(guildId: string): void {
    forgetDeparture(this.store, guildId);
  }

  /** A server that added the app without its bot user is in no roll call, and shows itself only by playing. */
  heardFrom(guildId: string): void {
    if (hasDeparted(this.store, guildId)) postponeDeparture(this.store, guildId, this.now());
  }

  /** Drops the imports that a kill cut short, and wipes whatever it left in the write-ahead log. */
  async recover(serves: Serves, queue: WriteQueue): Promise<void> {
    const { store } = this;
    for (const guildId of guildsStaging(store).filter(serves)) {
      // Through the queue, which waits while another shard has the lock.
      for (const { id } of campaignsOf(store, stagingOf(guildId)).where())
        await queue.run(
          () => discardCampaign(store, id),
          () => true,
        );
    }
    store.needsWipe = true;
    this.erase();
  }

  guildsKnowing(memberId: string): string[] {
    return guildsKnowing(this.store, memberId);
  }

  /** Catches up with what happened while the bot was away. `present` includes guilds in an outage. */
  rollCall(present: Set<string>, serves: Serves): void {
    this.store.transaction(() => {
      for (const guildId of knownGuilds(this.store).filter(serves)) {
        if (present.has(guildId)) this.returned(guildId);
        else this.left(guildId);
      }
    });
  }

  /** Deletes the campaigns of each guild that has been gone long enough. */
  purge(serves: Serves): void {
    const { store } = this;
    const due = this.now() - LIMITS.daysAfterRemoval * DAY;
    store.transaction(() => {
      for (const guildId of departedBy(store, due).filter(serves)) {
        for (const { id } of campaignsOf(store, guildId).where()) discardCampaign(store, id);
        outboxOf(store, guildId).remove({});
        forgetDeparture(store, guildId);
      }
    });
    this.erase();
  }

  /** Erases part of a deleted campaign now, and the rest between requests. */
  erase(): void {
    const { store } = this;
    if (!store.db.open) return;
    try {
      if (store.needsWipe) this.wipe();
      const campaignId = this.eraser ? undefined : firstDiscarded(store);
      if (campaignId === undefined) return;
      store.transaction(() => eraseSome(store, campaignId));
      if (firstDiscarded(store) === undefined) this.wipe();
      else
        this.eraser = setTimeout(() => {
          this.eraser = undefined;
          this.erase();
        }, BETWEEN_ERASURES_MS).unref();
    } catch (error) {
      this.log.warn({ err: error }, "A deleted campaign is erased after the next request");
    }
  }

  /** Twice, since the reply that confirms an erasure leaves the outbox only once it has been sent. */
  private wipe(): void {
    const { store } = this;
    store.needsWipe = false;
    store.wipe();
    const again = () => {
      if (store.db.open && !store.wipe()) setTimeout(again, BETWEEN_WIPES_MS).unref();
    };
    setTimeout(again, BETWEEN_WIPES_MS).unref();
  }
}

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
