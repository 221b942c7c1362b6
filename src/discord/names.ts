import type { APIInteraction, APIUser } from "discord.js";
import { LRUCache } from "lru-cache";

const REMEMBERED = 10_000;

export function displayName(user: APIUser | undefined, nick: string | null | undefined): string {
  return nick ?? user?.global_name ?? user?.username ?? "";
}

/** The names of those who have lately given a command, or been picked in one. */
export class MemberNames {
  private readonly names = new LRUCache<string, string>({ max: REMEMBERED });

  /** Learns what an interaction tells, and gives the means to look up the members of its guild. */
  meet({ guild_id: guildId, member, data }: APIInteraction): (id: string) => string | undefined {
    const learn = (user: APIUser, nick: string | null | undefined) =>
      this.names.set(`${guildId} ${user.id}`, displayName(user, nick));
    if (member) learn(member.user, member.nick);
    const resolved = data && "resolved" in data ? data.resolved : undefined;
    if (resolved && "users" in resolved)
      for (const user of Object.values(resolved.users ?? {}))
        learn(user, resolved.members?.[user.id]?.nick);
    return (id) => this.names.get(`${guildId} ${id}`);
  }
}
