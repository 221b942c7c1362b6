import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIMessage,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Obstacle } from "../cards/campaign/check";
import type { Row } from "../cards/message/controls";
import type { Outbox } from "../table/deliver/outbox";
import { plainInstead } from "../table/deliver/replies";
import type { Outgoing } from "../table/request";
import { loggable } from "./errors";

/** Between attempts while Discord is failing. All of them fit in an interaction token's 15 minutes. */
const PAUSES_MS = [200, 1_000, 5_000, 30_000, 120_000];

/** Discord's ways of refusing a message for what it holds: its form, its size, AutoMod and harmful links. */
const CONTENT_REFUSALS = new Set<unknown>([50035, 40005, 200000, 200001, 240000]);

const TOKEN_LASTS_MS = 14 * 60_000;
const EDITABLE_REMEMBERED = 2_000;

/** A private message has no id that its sender is told, so it is known by its reader and its controls. */
function privateKey(readerId: string, { components = [] }: Pick<APIMessage, "components">): string {
  const ids = (components as Row[]).flatMap((row) =>
    row.components.map((part) => "custom_id" in part && part.custom_id),
  );
  return [readerId, ...ids].join();
}

function isAnsweredAlready(error: unknown): boolean {
  return (
    error instanceof DiscordAPIError &&
    error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged
  );
}

/** Gets each message shown at least once, as nearly as can be exactly once, and a private one only privately. */
export class Courier {
  private readonly stopping = new AbortController();
  private readonly editable = new LRUCache<string, RouteLike>({
    max: EDITABLE_REMEMBERED,
    ttl: TOKEN_LASTS_MS,
  });

  constructor(
    private readonly rest: REST,
    private readonly applicationId: () => string,
    private readonly outbox: Outbox,
    private readonly obstacleAt: (channelId: string) => Obstacle,
    private readonly log: Logger,
  ) {}

  /** An interaction's first response. */
  async respond(
    { id, token }: { id: string; token: string },
    type: InteractionResponseType,
    data: unknown,
    files?: Outgoing["files"],
  ): Promise<void> {
    const route = Routes.interactionCallback(id, token);
    await this.rest.post(route, { body: { type, data }, files, auth: false });
  }

  /** A first response that is no message, such as a form. */
  async acknowledge(
    interaction: { id: string; token: string },
    type: InteractionResponseType,
    data: unknown,
  ): Promise<void> {
    await this.insist(() => this.respond(interaction, type, data)).catch((error) => {
      if (!isAnsweredAlready(error)) throw error;
    });
  }

  /** Buys time for a download. It is private, since nobody knows yet what the reply will be. */
  defer(interaction: { id: string; token: string }): Promise<void> {
    const type = InteractionResponseType.DeferredChannelMessageWithSource;
    return this.acknowledge(interaction, type, { flags: MessageFlags.Ephemeral });
  }

  /** In order, so that the reply comes before what follows from it. Gives false if a stop cut it short. */
  async deliver(messages: Outgoing[], { deferred = false } = {}): Promise<boolean> {
    for (const outgoing of messages) {
      const shown = await this.insist(() => this.attempt(outgoing, deferred)).catch(() => null);
      // On the way out, the row stays in the outbox for the next start.
      if (shown === null && this.stopping.signal.aborted) return false;
      if (shown) this.outbox.delivered(outgoing);
      else if (shown === false && outgoing.audience === null)
        this.outbox.holdRefused(outgoing, this.obstacleAt(outgoing.channelId));
      else this.outbox.hold(outgoing);
    }
    return true;
  }

  /** Repeats a request for as long as Discord is failing, but never after a definite no. */
  async insist<T>(request: () => Promise<T>): Promise<T> {
    for (const pause of PAUSES_MS) {
      try {
        return await request();
      } catch (error) {
        if (error instanceof DiscordAPIError) throw error;
        this.log.warn(loggable(error), "Discord is failing, so a request waits to be sent again");
        await sleep(pause, null, { signal: this.stopping.signal });
      }
    }
    return request();
  }

  /** Where a private message can be edited, which is only by the token that sent it. */
  routeOfPrivate(readerId: string, message: APIMessage): RouteLike | undefined {
    return this.editable.get(privateKey(readerId, message));
  }

  private noteSent({ audience, token, message }: Outgoing, messageId?: string): void {
    if (audience === null || !token || message.components.length === 0) return;
    const route = Routes.webhookMessage(this.applicationId(), token, messageId);
    this.editable.set(privateKey(audience, message), route);
  }

  /** Gives up waiting between attempts. */
  stop(): void {
    this.stopping.abort();
  }

  /** Tries each way in turn. Only a definite no moves on to the next, or a message could be shown twice. */
  private async attempt(outgoing: Outgoing, deferred: boolean, isPlain = false): Promise<boolean> {
    const reply = deferred ? this.edit : this.reply;
    const ways = {
      reply: [reply, this.findOriginal, this.post],
      update: [reply, this.edit, this.post],
      "follow-up": [this.followUp, this.post],
      // A follow-up needs no permission in the channel, but has no nonce to keep it from being shown twice.
      post: [this.post, this.followUp],
      held: [],
    }[outgoing.route];
    for (const way of ways) {
      try {
        if (!(await way.call(this, outgoing))) continue;
        if (way !== this.followUp) this.noteSent(outgoing);
        return true;
      } catch (error) {
        if (!(error instanceof DiscordAPIError)) throw error;
        this.log.warn({ ...loggable(error), way: way.name }, "A message did not get through");
        // It would be refused by every way and every time, so plain words go in its place, once.
        if (CONTENT_REFUSALS.has(error.code))
          return isPlain || this.attempt(plainInstead(outgoing), deferred, true);
      }
    }
    return false;
  }

  private async reply({
    interactionId: id,
    token,
    route,
    audience,
    message,
    files,
  }: Outgoing): Promise<boolean> {
    if (!id || !token) return false;
    try {
      if (route === "update")
        await this.respond(
          { id, token },
          InteractionResponseType.UpdateMessage,
          edited(message),
          files,
        );
      else
        await this.respond(
          { id, token },
          InteractionResponseType.ChannelMessageWithSource,
          message,
          files,
        );
      return true;
    } catch (error) {
      if (!isAnsweredAlready(error)) throw error;
      // A private reply may have been only deferred, so the next way looks at what is there.
      return audience === null;
    }
  }

  private async findOriginal(outgoing: Outgoing): Promise<boolean> {
    if (!outgoing.token) return false;
    const original = (await this.rest.get(
      Routes.webhookMessage(this.applicationId(), outgoing.token),
      { auth: false },
    )) as APIMessage;
    return (original.flags ?? 0) & MessageFlags.Loading ? this.edit(outgoing) : true;
  }

  private async edit({ token, message, files }: Outgoing): Promise<boolean> {
    if (!token) return false;
    await this.rest.patch(Routes.webhookMessage(this.applicationId(), token), {
      body: edited(message),
      files,
      auth: false,
    });
    return true;
  }

  private async followUp(outgoing: Outgoing): Promise<boolean> {
    const { token, message, files } = outgoing;
    if (!token) return false;
    const sent = await this.rest.post(Routes.webhook(this.applicationId(), token), {
      body: message,
      files,
      auth: false,
    });
    this.noteSent(outgoing, (sent as APIMessage).id);
    return true;
  }

  private async post({ audience, channelId, message, files, nonce }: Outgoing): Promise<boolean> {
    if (audience !== null) return false;
    await this.rest.post(Routes.channelMessages(channelId), {
      body: { ...message, nonce, enforce_nonce: true },
      files,
    });
    return true;
  }
}

/** An edit cannot change who sees a message, and must clear what the new message lacks. */
function edited({ flags: _, ...message }: Outgoing["message"]): Outgoing["message"] {
  return { content: "", attachments: [], ...message };
}
