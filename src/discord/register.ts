import type { REST } from "discord.js";
import {
  type APIApplicationCommand,
  type APIInteraction,
  InteractionType,
  Routes,
} from "discord.js";
import type { Catalogue } from "../table/define/command";
import { runnable } from "../table/define/command";
import { registration } from "../table/define/registration";

/** So many servers are searched at each start for commands that an earlier DISCORD_GUILD_ID left. */
const GUILDS_SEARCHED = 25;

/** Keeps the commands registered in one scope and no other, since Discord would list them twice. */
export class Registrar {
  /** What makes a command's name a link, by its full name. */
  readonly commandIds = new Map<string, string>();
  private readonly cleared = new Set<string | undefined>();

  constructor(
    private readonly rest: REST,
    private readonly applicationId: () => string,
    /** Undefined for every server. */
    private readonly guildId: string | undefined,
  ) {}

  async register(commands: Catalogue["commands"]): Promise<void> {
    const body = registration(commands);
    this.learnIds(commands, await this.rest.put(this.routeOf(this.guildId), { body }));
  }

  /** Reads the commands' ids, for a process that leaves registering them to another. */
  async lookUp(commands: Catalogue["commands"]): Promise<void> {
    this.learnIds(commands, await this.rest.get(this.routeOf(this.guildId)));
  }

  private learnIds(commands: Catalogue["commands"], registered: unknown): void {
    for (const { id, name } of registered as APIApplicationCommand[]) {
      const entries = commands.filter((entry) => entry.name === name);
      for (const fullName of runnable(entries).keys()) this.commandIds.set(fullName, id);
    }
  }

  async clearOthers(guildIds: string[]): Promise<void> {
    const scopes = [undefined, ...guildIds.slice(0, GUILDS_SEARCHED)];
    await Promise.all(scopes.map((scope) => this.clear(scope)));
  }

  /** A command says which scope it came from, which finds any server that the search did not reach. */
  async clearScopeOf({ type, data }: APIInteraction): Promise<void> {
    if (type === InteractionType.ApplicationCommand && data.guild_id)
      await this.clear(data.guild_id);
  }

  private async clear(scope: string | undefined): Promise<void> {
    if (scope === this.guildId || this.cleared.has(scope)) return;
    this.cleared.add(scope);
    const left = (await this.rest.get(this.routeOf(scope))) as unknown[];
    if (left.length > 0) await this.rest.put(this.routeOf(scope), { body: [] });
  }

  private routeOf(scope: string | undefined): `/${string}` {
    const applicationId = this.applicationId();
    return scope
      ? Routes.applicationGuildCommands(applicationId, scope)
      : Routes.applicationCommands(applicationId);
  }
}
