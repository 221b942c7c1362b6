import type { Server } from "node:http";
import {
  ChannelFlags,
  GatewayCloseCodes,
  GatewayOpcodes,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import { type WebSocket, WebSocketServer } from "ws";

export const APPLICATION_ID = "900000000000000001";
export const TOKEN = "a-made-up.token.for-the-stand-in";
export const BOT = {
  id: APPLICATION_ID,
  username: "Spiritbinder",
  discriminator: "0",
  avatar: null,
  bot: true,
};

export interface Channel {
  id: string;
  type: number;
  name: string;
  parent_id?: string;
  permission_overwrites?: { id: string; type: number; allow: string; deny: string }[];
  /** Of a private thread. */
  member_ids?: string[];
  /** What the bot may do there, if not everything. */
  app_permissions?: string;
  /** The bot may not view it, so it is sent obfuscated and takes no posts. */
  isHiddenFromBot?: boolean;
}

export interface Guild {
  id: string;
  channels: Channel[];
  /** In an outage: listed at login, and never sent. */
  unavailable?: boolean;
}

interface Shard {
  socket: WebSocket;
  shard: [number, number];
  sequence: number;
  /** Frames sent while the socket was down, which a resume replays. */
  missed: string[];
}

/** Enough of Discord's gateway for a real client to log in, resume and be sent events. */
export class Gateway {
  private readonly sessions = new Map<string, Shard>();
  private readonly sockets: WebSocketServer;
  logins = 0;
  /** So many handshakes are yet to get a 503, and so many logins an Invalid Session. */
  readonly refusals = { handshakes: 0, logins: 0 };

  constructor(
    server: Server,
    private readonly guilds: Guild[],
    private readonly url: () => string,
  ) {
    this.sockets = new WebSocketServer({
      server,
      verifyClient: (_, done) => (this.refuses("handshakes") ? done(false, 503) : done(true)),
    });
    this.sockets.on("connection", (socket) => {
      socket.on("error", () => socket.terminate());
      socket.on("message", (frame) => this.receive(socket, JSON.parse(String(frame))));
      socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 45_000 } }));
    });
  }

  dispatch(event: string, guildId: string | undefined, data: object): void {
    for (const session of this.sessions.values()) {
      if (shardOf(guildId ?? "0", session.shard[1]) === session.shard[0])
        emit(session, event, data);
    }
  }

  drop(code: number = GatewayCloseCodes.UnknownError): void {
    for (const socket of this.sockets.clients) socket.close(code);
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private refuses(what: keyof Gateway["refusals"]): boolean {
    if (this.refusals[what] === 0) return false;
    this.refusals[what]--;
    return true;
  }

  private receive(
    socket: WebSocket,
    { op, d }: { op: number; d: { token: string; session_id: string; shard?: [number, number] } },
  ): void {
    if (op === GatewayOpcodes.Heartbeat)
      socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    else if (op === GatewayOpcodes.Identify && d.token !== TOKEN)
      socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (op === GatewayOpcodes.Identify) this.logIn(socket, d.shard ?? [0, 1]);
    else if (op === GatewayOpcodes.Resume) {
      const session = this.sessions.get(d.session_id);
      if (session) {
        session.socket = socket;
        for (const frame of session.missed.splice(0)) socket.send(frame);
        emit(session, "RESUMED", {});
      } else socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
    }
  }

  private logIn(socket: WebSocket, shard: [number, number]): void {
    this.logins++;
    if (this.refuses("logins")) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
      return;
    }
    const session = { socket, shard, sequence: 0, missed: [] };
    this.sessions.set(String(shard), session);
    const served = this.guilds.filter(({ id }) => shardOf(id, shard[1]) === shard[0]);
    emit(session, "READY", {
      user: BOT,
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: served.map(({ id }) => ({ id, unavailable: true })),
      session_id: String(shard),
      resume_gateway_url: this.url(),
    });
    for (const guild of served)
      if (!guild.unavailable) emit(session, "GUILD_CREATE", guildPayload(guild));
  }
}

const EVERYONE_MAY = (
  [
    "ViewChannel",
    "ReadMessageHistory",
    "Connect",
    "SendMessages",
    "SendMessagesInThreads",
    "EmbedLinks",
    "AttachFiles",
  ] as const
).reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);

/** A channel as the gateway sends it. */
export function channelPayload(guildId: string, channel: Channel): object {
  const deny = String(PermissionFlagsBits.ViewChannel);
  const obfuscation = channel.isHiddenFromBot && {
    name: "___hidden___",
    flags: ChannelFlags.ChannelObfuscated,
    permission_overwrites: [{ id: guildId, type: 0, allow: "0", deny }],
  };
  return { guild_id: guildId, flags: 0, ...channel, ...obfuscation };
}

export function guildPayload({ id, channels }: Guild): object {
  const everyone = { id, name: "@everyone", permissions: String(EVERYONE_MAY) };
  const listed = channels
    .filter(({ type }) => type < 10 || type > 12)
    .map((channel) => channelPayload(id, channel));
  return {
    id,
    name: `Guild ${id}`,
    unavailable: false,
    roles: [everyone],
    members: [{ user: BOT, roles: [] }],
    channels: listed,
    joined_at: "2050-01-01T00:00:00Z",
  };
}

export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}

function emit(session: Shard, t: string, d: object): void {
  const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t, s: ++session.sequence, d });
  if (session.socket.readyState === session.socket.OPEN) session.socket.send(frame);
  else session.missed.push(frame);
}
