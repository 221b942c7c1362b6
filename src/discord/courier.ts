import {
  type APIMessage,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import type { Outbox } from "../table/outbox";
import type { Outgoing } from "../table/request";

/** An error as the log may have it. The error itself holds the request's URL, and so a token. */
export function loggable(error: unknown): { code: unknown; message: string } {
  const { code, status, message } = error as Partial<DiscordAPIError>;
  return { code: code ?? status, message: String(message) };
}

/** Gets each message shown at least once, as nearly as can be exactly once, and a private one only privately. */
export class Courier {
  constructor(
    private readonly rest: REST,
    private readonly applicationId: () => string,
    private readonly outbox: Outbox,
    private readonly log: Logger,
  ) {}

  /** An interaction's first response. */
  respond(
    interaction: { id: string; token: string },
    type: InteractionResponseType,
    data: unknown,
    files?: Outgoing["files"],
  ): Promise<unknown> {
    return this.rest.post(Routes.interactionCallback(interaction.id, interaction.token), {
      body: { type, data },
      files,
      auth: false,
    });
  }

  /** In order, so that the reply comes before what follows from it. */
  async deliver(messages: Outgoing[], { deferred = false } = {}): Promise<void> {
    for (const outgoing of messages) {
      if (await this.show(outgoing, deferred)) this.outbox.delivered(outgoing);
      else this.outbox.hold(outgoing);
    }
  }

  private async show(outgoing: Outgoing, deferred: boolean): Promise<boolean> {
    const isPublic = outgoing.audience === null;
    const reply = () => (deferred ? this.finishDeferred(outgoing) : this.reply(outgoing));
    const ways = {
      reply: [reply, () => this.findOriginal(outgoing), () => this.post(outgoing)],
      update: [reply, () => this.finishDeferred(outgoing), () => this.post(outgoing)],
      "follow-up": [() => this.followUp(outgoing), () => this.post(outgoing)],
      // A follow-up needs no permission in the channel, but has no nonce to keep it from being shown twice.
      post: [() => this.post(outgoing), () => this.followUp(outgoing)],
      held: [],
    }[outgoing.route];
    for (const way of ways) {
      try {
        if (await way()) return true;
      } catch (error) {
        this.log.warn(
          { ...loggable(error), route: outgoing.route, isPublic },
          "A message did not get through",
        );
      }
    }
    return false;
  }

  private async reply({
    interactionId: id,
    token,
    route,
    message,
    files,
  }: Outgoing): Promise<boolean> {
    if (!id || !token) return false;
    const type =
      route === "update"
        ? InteractionResponseType.UpdateMessage
        : InteractionResponseType.ChannelMessageWithSource;
    try {
      await this.respond(
        { id, token },
        type,
        route === "update" ? edited(message) : message,
        files,
      );
      return true;
    } catch (error) {
      const answered =
        error instanceof DiscordAPIError &&
        error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
      // That may have been only a deferral, so the next way looks at what is there.
      if (answered) return false;
      throw error;
    }
  }

  private async findOriginal(outgoing: Outgoing): Promise<boolean> {
    if (!outgoing.token) return false;
    const original = (await this.rest.get(
      Routes.webhookMessage(this.applicationId(), outgoing.token),
      { auth: false },
    )) as APIMessage;
    return (original.flags ?? 0) & MessageFlags.Loading ? this.finishDeferred(outgoing) : true;
  }

  private async finishDeferred({ token, message, files }: Outgoing): Promise<boolean> {
    if (!token) return false;
    await this.rest.patch(Routes.webhookMessage(this.applicationId(), token), {
      body: edited(message),
      files,
      auth: false,
    });
    return true;
  }

  private async followUp({ token, message, files }: Outgoing): Promise<boolean> {
    if (!token) return false;
    await this.rest.post(Routes.webhook(this.applicationId(), token), {
      body: message,
      files,
      auth: false,
    });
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
