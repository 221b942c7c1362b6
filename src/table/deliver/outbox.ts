import type { Logger } from "pino";
import { cannotPostCard, type Obstacle } from "../../cards/campaign/check";
import type { Scope } from "../../game/game";
import { ANY_GM } from "../../rules/secrets";
import type { Store } from "../../store/db/store";
import type { CommitHook } from "../../store/db/write-queue";
import { noteRemindersDelivered } from "../../store/delivery/deadlines";
import {
  deleteFromOutbox,
  GMS,
  guildsWithUnsent,
  heldFor,
  holdInOutbox,
  holdsAny,
  homeOf,
  type OutboxRow,
  outboxOf,
} from "../../store/delivery/outbox";
import type { Content, Outgoing, Request } from "../request";
import { viewOf } from "../scope";
import { markTold } from "./digest";
import { privateContent } from "./replies";

const SWEEP_MS = 250;
const RETRY_MS = 5_000;

/** So that a member who has been away is not buried; the rest follow at their next interaction. */
const HELD_AT_ONCE = 5;

type StoredContent = Omit<Content, "files"> & { files: { name: string; base64: string }[] };

type OutboxMessage = Outgoing & { id: number };

function outgoing({ content, campaignId: _, authorId: __, ...address }: OutboxRow): OutboxMessage {
  const { files, ...rest } = content as StoredContent;
  return {
    ...address,
    ...rest,
    files: files.map(({ name, base64 }) => ({ name, data: Buffer.from(base64, "base64") })),
  };
}

/** Messages that have been committed with their action and not yet shown. */
export class Outbox implements CommitHook {
  private sent = new Set<number>();
  private toHold = new Set<number>();
  private sweeper: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    /** Real time, in seconds. */
    private readonly realAt: () => number,
  ) {}

  /** Inside the action's transaction. */
  put(
    guildId: string,
    { campaignId, authorId }: Pick<OutboxRow, "campaignId" | "authorId">,
    { message, files, rolls, refused, id: _, ...address }: Outgoing,
  ): number {
    const stored = files.map(({ name, data }) => ({ name, base64: data.toString("base64") }));
    const content: StoredContent = { message, files: stored, rolls, refused };
    return outboxOf(this.store, guildId).add({ campaignId, authorId, content, ...address }).id;
  }

  /** Brings the rows up to date with what has been sent. Every commit does, so an action costs only one. */
  write(): void {
    noteRemindersDelivered(this.store, this.sent, this.realAt());
    deleteFromOutbox(this.store, this.sent);
    for (const id of this.toHold) holdInOutbox(this.store, id);
  }

  committed(): void {
    this.sent = new Set();
    this.toHold = new Set();
  }

  /** The held messages that this member would be shown next. */
  due({ campaign, channelId, member }: Scope): OutboxMessage[] {
    if (!holdsAny(this.store, campaign.id)) return [];
    const audiences = member.isGm ? [member.id, GMS] : [member.id];
    const reader = { campaignId: campaign.id, channelId, audiences };
    return heldFor(this.store, reader, HELD_AT_ONCE).map(outgoing);
  }

  /** Sends what is due after the reply to the member's request, and after the GM's digest if there is one. */
  claim(scope: Scope, request: Request, digest: Outgoing[]): Outgoing[] {
    if (digest.length === 0 && this.due(scope).length === 0) return [];
    const { guildId, campaign } = scope;
    const rows = outboxOf(this.store, guildId);
    // What is public is tried as a post first, whose nonce keeps a restart from showing it twice.
    const wayOf = ({ audience }: Outgoing) =>
      ({
        route: audience === null ? "post" : "follow-up",
        interactionId: request.id,
        token: request.token,
      }) as const;
    return this.store.transaction(() => {
      if (digest.length > 0) markTold(viewOf(scope));
      const home = { campaignId: campaign.id, authorId: null };
      return [
        ...digest.map((message) => ({ ...message, id: this.put(guildId, home, message) })),
        ...this.due(scope).map((held) => outgoing(rows.update(held.id, wayOf(held)))),
      ];
    });
  }

  /** What an earlier run of the bot left unsent in the guilds that this one serves. */
  unsent(serves: (guildId: string) => boolean): Outgoing[] {
    return guildsWithUnsent(this.store)
      .filter(serves)
      .flatMap((guildId) => outboxOf(this.store, guildId).where())
      .filter(({ id, route }) => route !== "held" && !this.sent.has(id))
      .map(outgoing);
  }

  delivered({ id }: Outgoing): void {
    if (id === null) return;
    this.sent.add(id);
    this.sweepIn(SWEEP_MS);
  }

  /** Keeps a message that could not be sent for its reader's next interaction. */
  hold({ id }: Outgoing): void {
    if (id === null) return;
    this.toHold.add(id);
    this.sweep();
  }

  /** Holds a post that its channel refused, and tells the GM unless that channel has one waiting already. */
  holdRefused(post: Outgoing, obstacle: Obstacle): void {
    const { store } = this;
    const { id, channelId } = post;
    const home = id === null ? undefined : homeOf(store, id);
    const isFirst = home && heldFor(store, { ...home, channelId, audiences: [] }, 1).length === 0;
    this.hold(post);
    if (!isFirst) return;
    const notice = {
      ...post,
      ...privateContent(cannotPostCard(channelId, obstacle), ANY_GM),
      interactionId: null,
      token: null,
    };
    store.transaction(() =>
      this.put(
        home.guildId,
        { ...home, authorId: null },
        { ...notice, route: "held", audience: GMS },
      ),
    );
  }

  /** A commit of the outbox's own, for when no action comes. */
  sweep(): void {
    this.cancelSweep();
    if (this.sent.size + this.toHold.size === 0 || !this.store.db.open) return;
    try {
      this.store.transaction(() => this.write());
      this.committed();
    } catch (error) {
      this.log.warn({ err: error }, "The outbox could not be brought up to date");
      this.sweepIn(RETRY_MS);
    }
  }

  private cancelSweep(): void {
    clearTimeout(this.sweeper);
    this.sweeper = undefined;
  }

  private sweepIn(ms: number): void {
    this.sweeper = this.sweeper?.refresh() ?? setTimeout(() => this.sweep(), ms).unref();
  }
}
