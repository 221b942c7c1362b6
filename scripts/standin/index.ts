import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import {
  ApplicationCommandOptionType,
  ChannelType,
  ComponentType,
  InteractionType,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import type { Attachment } from "../../src/cards/card";
import type { Modal } from "../../src/cards/message/form";
import { clicked } from "../../src/terminal/buttons";
import { APPLICATION_ID, type Channel, Gateway, type Guild, guildPayload } from "./gateway";
import { type Exchange, newId, Rest, type Shown } from "./rest";

const ANSWER_DUE_MS = 3_000;

/** A member in a channel. With no guild it is a direct message. */
export interface Speaker {
  guild?: Guild;
  channel: Channel;
  id: string;
  name: string;
  admin?: boolean;
  roles?: string[];
}

/** An interaction with its answer. `response` is missing if none came within Discord's 3 seconds. */
export interface Sent extends Exchange {
  payload: { id: string; guild_id?: string };
  ms: number;
}

type Values = Record<string, string | number | boolean | Attachment>;

/** Guild `n` is on shard `n` modulo the count. It has a category, a channel in that, and a thread in that. */
export function makeGuild(n: number): Guild {
  const category = { id: newId(), type: ChannelType.GuildCategory, name: "games" };
  const table = { id: newId(), type: ChannelType.GuildText, name: "table", parent_id: category.id };
  const thread = {
    id: newId(),
    type: ChannelType.PublicThread,
    name: "scene",
    parent_id: table.id,
  };
  return { id: String((BigInt(n + 100_000) << 22n) + 1n), channels: [table, thread, category] };
}

export async function until<T>(found: () => T, ms = 20_000): Promise<NonNullable<T>> {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(5)) {
    const value = found();
    if (value) return value;
  }
  throw new Error(`Waited ${ms} ms in vain for ${found}`);
}

/** A Discord on the loopback address, which the real bot can log in to. */
export class StandIn {
  private readonly server = createServer((request, response) =>
    this.rest.serve(request, response).catch(() => response.destroy()),
  );
  readonly guilds: Guild[];
  readonly rest: Rest;
  readonly gateway: Gateway;
  /** How many have been opened to it. */
  connections = 0;

  private constructor(guilds: number) {
    this.guilds = Array.from({ length: guilds }, (_, n) => makeGuild(n));
    // Like Discord, it leaves an idle connection open.
    this.server.keepAliveTimeout = 0;
    this.server.on("connection", () => this.connections++);
    const gatewayUrl = () => this.origin.replace("http", "ws");
    this.rest = new Rest(this.guilds, gatewayUrl);
    this.gateway = new Gateway(this.server, this.guilds, gatewayUrl);
  }

  static async start({ guilds = 1 } = {}): Promise<StandIn> {
    const standIn = new StandIn(guilds);
    await once(standIn.server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
    return standIn;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.gateway.close();
    this.server.closeAllConnections();
    this.server.close();
  }

  /** Invites the bot. */
  addGuild(guild: Guild): void {
    this.guilds.push(guild);
    this.gateway.dispatch("GUILD_CREATE", guild.id, guildPayload(guild));
  }

  speaker(name: string, { guild: n = 0, inThread = false, admin = false } = {}): Speaker {
    const guild = this.guilds[n];
    const channel = guild?.channels[Number(inThread)];
    if (!channel) throw new Error(`There is no guild ${n}`);
    const id = String(
      [...name].reduce(
        (hash, letter) => (hash * 131n + BigInt(letter.charCodeAt(0))) % 10n ** 17n,
        7n,
      ),
    );
    return { guild, channel, id, name, admin };
  }

  command(speaker: Speaker, name: string, values: Values = {}): Promise<Sent> {
    return this.send(speaker, InteractionType.ApplicationCommand, this.commandData(name, values));
  }

  /** The last of the values is the one being typed. */
  autocomplete(speaker: Speaker, name: string, values: Values): Promise<Sent> {
    return this.send(
      speaker,
      InteractionType.ApplicationCommandAutocomplete,
      this.commandData(name, values, Object.keys(values).at(-1)),
    );
  }

  click(speaker: Speaker, message: Shown, label: string): Promise<Sent> {
    const button = clicked(message, label);
    if (!button) throw new Error(`No button “${label}” on “${message.embeds[0]?.title}”`);
    const kind =
      button.picked.length > 0
        ? { component_type: ComponentType.StringSelect, values: button.picked }
        : { component_type: ComponentType.Button };
    return this.send(
      speaker,
      InteractionType.MessageComponent,
      { custom_id: button.id, ...kind },
      message,
    );
  }

  submit(speaker: Speaker, opened: Exchange, filled: Record<string, string>): Promise<Sent> {
    const components = (opened.response?.data as unknown as Modal | undefined)?.components.map(
      ({ type, component: box }) => {
        const value = filled[box.custom_id];
        const answer =
          box.type === ComponentType.StringSelect
            ? { values: value?.split(", ") ?? [] }
            : { value };
        return { type, component: { type: box.type, custom_id: box.custom_id, ...answer } };
      },
    );
    return this.send(
      speaker,
      InteractionType.ModalSubmit,
      { custom_id: opened.response?.data.custom_id, components },
      opened.source,
    );
  }

  /** Delivers an interaction once more, as a gateway that resumes may. */
  repeat(payload: Sent["payload"]): void {
    this.gateway.dispatch("INTERACTION_CREATE", payload.guild_id, payload);
  }

  /** Drops the record so far, so that a long run does not slow as it grows. */
  forget(): void {
    this.rest.exchanges.clear();
    this.rest.shown.length = 0;
    this.rest.routes.length = 0;
  }

  private commandData(name: string, values: Values, focused?: string): object {
    const [top, ...path] = name.split(" ");
    const attachments: Record<string, object> = {};
    let options: object[] = Object.entries(values).map(([key, value]) => {
      if (typeof value !== "object") {
        const type = { string: 3, number: 4, boolean: 5 }[typeof value as string];
        return { name: key, type, value, focused: key === focused || undefined };
      }
      const id = newId();
      this.rest.uploads.set(`GET /uploads/${id}`, value.data);
      attachments[id] = {
        id,
        filename: value.name,
        size: value.data.length,
        url: `${this.origin}/uploads/${id}`,
      };
      return { name: key, type: ApplicationCommandOptionType.Attachment, value: id };
    });
    for (const [depth, part] of path.reverse().entries())
      options = [{ name: part, type: depth + 1, options }];
    return { id: APPLICATION_ID, type: 1, name: top, options, resolved: { attachments } };
  }

  private send(
    { guild, channel, ...speaker }: Speaker,
    type: InteractionType,
    data: object,
    source?: Shown,
  ): Promise<Sent> {
    const id = newId();
    const token = `interaction-token-${id}`;
    const user = { id: speaker.id, username: speaker.name };
    const permissions = String(speaker.admin ? PermissionFlagsBits.ManageGuild : 0n);
    const who = guild
      ? { guild_id: guild.id, member: { user, roles: speaker.roles ?? [], permissions } }
      : { user };
    const message = source && { ...source, files: undefined };
    const payload = {
      id,
      token,
      type,
      data,
      channel,
      message,
      ...who,
      application_id: APPLICATION_ID,
      app_permissions: channel.app_permissions ?? String(PermissionFlagsBits.Administrator),
      entitlements: [],
      authorizing_integration_owners: {},
    };

    return new Promise((resolve) => {
      const began = performance.now();
      const deadline = setTimeout(() => {
        sent.expired = true;
        sent.answered();
      }, ANSWER_DUE_MS).unref();
      const answered = () => {
        clearTimeout(deadline);
        sent.ms = performance.now() - began;
        resolve(sent);
      };
      const sent: Sent = { id, channelId: channel.id, source, payload, ms: 0, answered };
      this.rest.exchanges.set(token, sent);
      this.gateway.dispatch("INTERACTION_CREATE", guild?.id, payload);
    });
  }
}
