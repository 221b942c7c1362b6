import type { Store } from "./store";
import { GAME_TABLES } from "./tables";

/** The guild of a campaign that has been deleted. Nothing finds it there, and it is erased bit by bit. */
export const NO_GUILD = "";
const ENTRIES_AT_ONCE = 1_000;

export function discardCampaign(store: Store, campaignId: number): void {
  store.sql("DELETE FROM links WHERE campaign_id = ?").run(campaignId);
  store.sql("UPDATE campaigns SET guild_id = ? WHERE id = ?").run(NO_GUILD, campaignId);
}

export function firstDiscarded(store: Store): number | undefined {
  return store.sql("SELECT id FROM campaigns WHERE guild_id = ? LIMIT 1").pluck().get(NO_GUILD) as
    | number
    | undefined;
}

/** Erases no more of a discarded campaign than takes a moment, however long its log. */
export function eraseSome(store: Store, campaignId: number): void {
  // The roster goes last, since each row of it would otherwise be struck from its mentions first.
  for (const { name, columns } of GAME_TABLES) {
    if (columns.some(({ key }) => key === "entryId"))
      store.sql(`DELETE FROM ${name} WHERE campaign_id = ?`).run(campaignId);
  }
  const { changes } = store
    .sql(
      "DELETE FROM journal WHERE id IN (SELECT id FROM journal WHERE campaign_id = ? ORDER BY id DESC LIMIT ?)",
    )
    .run(campaignId, ENTRIES_AT_ONCE);
  if (changes < ENTRIES_AT_ONCE) store.sql("DELETE FROM campaigns WHERE id = ?").run(campaignId);
}

/** Every guild that there is anything of. */
export function knownGuilds(store: Store): string[] {
  return store
    .sql("SELECT guild_id FROM campaigns WHERE guild_id <> ? UNION SELECT guild_id FROM departures")
    .pluck()
    .all(NO_GUILD) as string[];
}

/** An earlier departure stands, so that a restart does not begin the wait again. */
export function noteDeparture(store: Store, guildId: string, realAt: number): void {
  store.sql("INSERT OR IGNORE INTO departures VALUES (?, ?)").run(guildId, realAt);
}

/** Looks first, since every guild comes through here at a login and each write could wait for a lock. */
export function forgetDeparture(store: Store, guildId: string): void {
  if (!store.sql("SELECT 1 FROM departures WHERE guild_id = ?").get(guildId)) return;
  store.sql("DELETE FROM departures WHERE guild_id = ?").run(guildId);
}

export function departedBy(store: Store, realAt: number): string[] {
  return store
    .sql("SELECT guild_id FROM departures WHERE left_at <= ?")
    .pluck()
    .all(realAt) as string[];
}
