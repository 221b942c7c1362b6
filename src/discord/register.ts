import { type APIInteraction, type Client, InteractionType, Routes } from "discord.js";
import type { Catalogue } from "../table/command";
import { registration } from "../table/registration";

/** So many servers are searched at each start for commands that an earlier DISCORD_GUILD_ID left. */
const GUILDS_SEARCHED = 25;

/** Keeps the commands registered in one scope and no other, since Discord would list them twice. */
export class Registrar {
  private readonly cleared = new Set<string | undefined>();

  constructor(
    private readonly client: Client,
    /** Undefined for every server. */
    private readonly guildId: string | undefined,
  ) {}

  register(commands: Catalogue["commands"]): Promise<unknown> {
    return this.client.rest.put(this.routeOf(this.guildId), { body: registration(commands) });
  }

  async clearOthers(): Promise<void> {
    const guildIds = [...this.client.guilds.cache.keys()].slice(0, GUILDS_SEARCHED);
    await Promise.all([undefined, ...guildIds].map((scope) => this.clear(scope)));
  }

  /** A command says which scope it came from, which finds any server that the search did not reach. */
  async clearScopeOf({ type, data }: APIInteraction): Promise<void> {
    if (type === InteractionType.ApplicationCommand && data.guild_id)
      await this.clear(data.guild_id);
  }

  private async clear(scope: string | undefined): Promise<void> {
    if (scope === this.guildId || this.cleared.has(scope)) return;
    this.cleared.add(scope);
    const { rest } = this.client;
    const left = (await rest.get(this.routeOf(scope))) as unknown[];
    if (left.length > 0) await rest.put(this.routeOf(scope), { body: [] });
  }

  private routeOf(scope: string | undefined): `/${string}` {
    const applicationId = this.client.application?.id ?? "";
    return scope
      ? Routes.applicationGuildCommands(applicationId, scope)
      : Routes.applicationCommands(applicationId);
  }
}
