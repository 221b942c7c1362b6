import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import {
  type APIApplicationCommand,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
} from "discord-api-types/v10";
import type { Message } from "../../src/cards/message/message";
import { APPLICATION_ID, BOT, type Guild, TOKEN } from "./gateway";

/** A message as it stands in a channel. */
export interface Shown extends Message {
  id: string;
  channel_id: string;
  flags: number;
  /** The interaction that it answers or follows up, if any. */
  interactionId?: string;
  nonce?: string;
  files: { name: string; data: Buffer }[];
}

/** An interaction that has been sent, and what has come of it. */
export interface Exchange {
  id: string;
  channelId: string;
  /** The message whose button was pressed. */
  source?: Shown;
  /** Its token no longer works. */
  expired?: boolean;
  response?: { type: number; data: Record<string, unknown> };
  message?: Shown;
  answered(): void;
}

/** Makes the next requests that match "METHOD /path" fail. */
interface Fault {
  match: RegExp;
  status: number;
  code?: number;
  times?: number;
  /** Do the work, and fail all the same. */
  afterwards?: boolean;
  /** Never answer. */
  hangs?: boolean;
}

interface Call {
  route: string;
  body: Record<string, unknown>;
  files: Shown["files"];
}

class Failure extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
  ) {
    super(`The stand-in refuses with ${status}`);
  }
}

let lastId = 1n << 40n;
export function newId(): string {
  return String(++lastId);
}

/** The parts of Discord's HTTP API that the bot uses. */
export class Rest {
  readonly exchanges = new Map<string, Exchange>();
  readonly shown: Shown[] = [];
  /** Told of each message as it is shown or rewritten, with the interaction whose token did that. */
  onShow?: (message: Shown, interactionId: string | undefined) => void;
  readonly faults: Fault[] = [];
  readonly uploads = new Map<string, Buffer>();
  /** Every request, as "METHOD /path". */
  readonly routes: string[] = [];
  /** By the route of their scope. */
  readonly scopes = new Map<string, APIApplicationCommand[]>();
  readonly emojis: { id: string; name: string; image: string }[] = [];
  readonly application: Record<string, unknown> = { id: APPLICATION_ID, name: BOT.username };
  private readonly nonces = new Map<unknown, Shown>();

  constructor(
    private readonly guilds: Guild[],
    private readonly gatewayUrl: () => string,
  ) {}

  get commands(): APIApplicationCommand[] {
    return [...this.scopes.values()].flat();
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const call = await readCall(request);
    this.routes.push(call.route);
    const upload = this.uploads.get(call.route);
    if (upload) return void response.end(upload);

    const fault = this.faults.find(({ match, times = 1 }) => times > 0 && match.test(call.route));
    let [status, body]: [number, unknown] = [200, undefined];
    try {
      if (fault) fault.times = (fault.times ?? 1) - 1;
      if (fault?.hangs) return;
      if (!fault || fault.afterwards)
        body = this.byToken(call) ?? this.asBot(call, request.headers.authorization);
      if (fault) throw new Failure(fault.status, fault.code ?? 0);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      [status, body] = [
        error.status,
        { code: error.code, message: error.message, retry_after: 0.05 },
      ];
    }
    response.writeHead(status, {
      "content-type": "application/json",
      ...(status === 429 && { "retry-after": "0.05" }),
    });
    response.end(JSON.stringify(body));
  }

  /** The routes that an interaction's token opens. */
  private byToken(call: Call): object | undefined {
    const [, method, kind, token = "", rest] =
      /^(\w+) \/(interactions|webhooks)\/\d+\/([^/]+)(.*)$/.exec(call.route) ?? [];
    if (!kind) return undefined;
    const exchange = this.exchanges.get(token);
    if (kind === "interactions") return this.respond(exchange, call);
    if (!exchange?.response || exchange.expired)
      throw new Failure(404, RESTJSONErrorCodes.UnknownWebhook);
    if (!rest) return this.show(exchange.channelId, call.body, call.files, exchange.id);
    const message = rest.endsWith("@original")
      ? exchange.message
      : this.shown.findLast(({ id }) => rest.endsWith(`/${id}`));
    if (!message) throw new Failure(404, RESTJSONErrorCodes.UnknownMessage);
    if (method === "PATCH")
      Object.assign(message, call.body, {
        files: call.files,
        flags: message.flags & ~MessageFlags.Loading,
      });
    if (method === "PATCH" && call.body.embeds) this.onShow?.(message, exchange.id);
    return message;
  }

  private respond(exchange: Exchange | undefined, { body, files }: Call): object {
    if (exchange?.response)
      throw new Failure(400, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
    if (!exchange || exchange.expired)
      throw new Failure(404, RESTJSONErrorCodes.UnknownInteraction);
    const { type, data } = body as NonNullable<Exchange["response"]>;
    exchange.response = { type, data };
    if (type === InteractionResponseType.ChannelMessageWithSource)
      exchange.message = this.show(exchange.channelId, data, files, exchange.id);
    if (type === InteractionResponseType.DeferredChannelMessageWithSource) {
      exchange.message = this.show(
        exchange.channelId,
        { flags: Number(data.flags ?? 0) | MessageFlags.Loading },
        [],
        exchange.id,
      );
    }
    if (type === InteractionResponseType.UpdateMessage && exchange.source) {
      exchange.message = Object.assign(exchange.source, data, { files });
      this.onShow?.(exchange.message, exchange.id);
    }
    exchange.answered();
    return {};
  }

  private asBot({ route, body, files }: Call, authorization: string | undefined): object {
    if (authorization !== `Bot ${TOKEN}`) throw new Failure(401, 0);
    if (route === "GET /gateway/bot") {
      return {
        url: this.gatewayUrl(),
        shards: 1,
        session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
      };
    }
    if (/^(GET|PATCH) \/applications\/@me$/.test(route))
      return Object.assign(this.application, body);
    const [, method, scope] = /^(GET|PUT) (\/applications\/.*\/commands)$/.exec(route) ?? [];
    if (scope && method === "PUT")
      this.scopes.set(
        scope,
        (body as unknown as APIApplicationCommand[]).map((one) => ({ ...one, id: newId() })),
      );
    if (scope) return this.scopes.get(scope) ?? [];
    if (/^GET \/applications\/\d+\/emojis$/.test(route)) return { items: this.emojis };
    if (/^POST \/applications\/\d+\/emojis$/.test(route)) {
      const emoji = { id: newId(), name: String(body.name), image: String(body.image) };
      this.emojis.push(emoji);
      return emoji;
    }
    const editedId = /^(?:PATCH|DELETE) \/channels\/\d+\/messages\/(\d+)$/.exec(route)?.[1];
    const edited = editedId && this.shown.findLast(({ id }) => id === editedId);
    if (edited && route.startsWith("DELETE"))
      return this.shown.splice(this.shown.indexOf(edited), 1);
    if (edited && !(edited.flags & MessageFlags.Ephemeral)) return Object.assign(edited, body);
    const [, askedId, memberId] =
      /^GET \/channels\/(\d+)(?:\/thread-members\/(\d+))?$/.exec(route) ?? [];
    if (askedId) return this.channel(askedId, memberId);
    const channelId = /^POST \/channels\/(\d+)\/messages$/.exec(route)?.[1];
    if (!channelId) throw new Failure(404, 0);
    this.channel(channelId, undefined);
    // A channel message is public whatever its flags say.
    const message =
      (body.enforce_nonce ? this.nonces.get(body.nonce) : undefined) ??
      this.show(channelId, { ...body, flags: 0 }, files);
    this.nonces.set(body.nonce, message);
    return message;
  }

  private channel(channelId: string, memberId: string | undefined): object {
    const guild = this.guilds.find(({ channels }) => channels.some(({ id }) => id === channelId));
    const channel = guild?.channels.find(({ id }) => id === channelId);
    if (!channel) throw new Failure(404, RESTJSONErrorCodes.UnknownChannel);
    if (channel.isHiddenFromBot) throw new Failure(403, RESTJSONErrorCodes.MissingAccess);
    if (memberId && !channel.member_ids?.includes(memberId))
      throw new Failure(404, RESTJSONErrorCodes.UnknownMember);
    return memberId ? { user_id: memberId } : { ...channel, guild_id: guild?.id };
  }

  private show(
    channelId: string,
    data: object,
    files: Shown["files"],
    interactionId?: string,
  ): Shown {
    const message = {
      embeds: [],
      components: [],
      flags: 0,
      ...data,
      id: newId(),
      channel_id: channelId,
      author: BOT,
      files,
      interactionId,
    };
    this.shown.push(message as unknown as Shown);
    this.onShow?.(message as unknown as Shown, interactionId);
    return message as unknown as Shown;
  }
}

async function readCall(request: IncomingMessage): Promise<Call> {
  const path = decodeURIComponent(request.url ?? "").replace(/^\/api\/v10|\?.*/g, "");
  const route = `${request.method} ${path}`;
  const [raw, type = ""] = [await buffer(request), request.headers["content-type"]];
  if (!type.startsWith("multipart/"))
    return { route, body: JSON.parse(String(raw) || "{}"), files: [] };
  const form = await new Response(raw, { headers: { "content-type": type } }).formData();
  const parts = [...form.values()].filter((part) => typeof part !== "string");
  const files = await Promise.all(
    parts.map(async (file) => ({ name: file.name, data: Buffer.from(await file.arrayBuffer()) })),
  );
  return { route, body: JSON.parse(String(form.get("payload_json"))), files };
}
