import type { Store } from "../db/store";
import { keepAnswered } from "../delivery/answered";
import { spareUnsent } from "../delivery/outbox";
import { journalTable } from "../history/journal";
import { GAME_TABLES } from "../tables";

/** The guild of a campaign that has been deleted. Nothing finds it there, and it is erased bit by bit. */
const NO_GUILD = "";
const ENTRIES_AT_ONCE = 1_000;

/** The guild that a campaign is in while it is imported, where no member can find it. */
export function stagingOf(guildId: string): string {
  return `+${guildId}`;
}

export function moveCampaign(store: Store, campaignId: number, guildId: string): void {
  store.sql("UPDATE campaigns SET guild_id = ? WHERE id = ?").run(guildId, campaignId);
}

/** The guilds in which an import has begun and not ended. */
export function guildsStaging(store: Store): string[] {
  return store
    .sql("SELECT DISTINCT substr(guild_id, 2) FROM campaigns WHERE guild_id GLOB '+*'")
    .pluck()
    .all() as string[];
}

export function discardCampaign(store: Store, campaignId: number): void {
  store.sql("DELETE FROM links WHERE campaign_id = ?").run(campaignId);
  keepAnswered(store, campaignId);
  moveCampaign(store, campaignId, NO_GUILD);
}

export function firstDiscarded(store: Store): number | undefined {
  return store.sql("SELECT id FROM campaigns WHERE guild_id = ? LIMIT 1").pluck().get(NO_GUILD) as
    | number
    | undefined;
}

/** Erases no more of a discarded campaign than takes a moment, however long its log. */
export function eraseSome(store: Store, campaignId: number): void {
  // The roster goes after the journal, since each row of it would otherwise be struck from its mentions.
  const onEntries = GAME_TABLES.filter(({ columns }) =>
    columns.some(({ key }) => key === "entryId"),
  );
  for (const { name } of new Set([...onEntries, journalTable, ...GAME_TABLES.toReversed()])) {
    const { changes } = store
      .sql(`DELETE FROM ${name} WHERE id IN
        (SELECT id FROM ${name} WHERE campaign_id = ? LIMIT ${ENTRIES_AT_ONCE})`)
      .run(campaignId);
    if (changes === ENTRIES_AT_ONCE) return;
  }
  spareUnsent(store, campaignId);
  store.sql("DELETE FROM campaigns WHERE id = ?").run(campaignId);
}

/** Every guild that there is anything of. */
export function knownGuilds(store: Store): string[] {
  return store
    .sql(
      "SELECT guild_id FROM campaigns WHERE guild_id GLOB '[0-9]*' UNION SELECT guild_id FROM departures",
    )
    .pluck()
    .all() as string[];
}

/** An earlier departure stands, so that a restart does not begin the wait again. */
export function noteDeparture(store: Store, guildId: string, realAt: number): void {
  store.sql("INSERT OR IGNORE INTO departures VALUES (?, ?)").run(guildId, realAt);
}

/** Asked before a write, since every guild comes through at a login and each write could wait for a lock. */
export function hasDeparted(store: Store, guildId: string): boolean {
  return store.sql("SELECT 1 FROM departures WHERE guild_id = ?").get(guildId) !== undefined;
}

export function forgetDeparture(store: Store, guildId: string): void {
  if (hasDeparted(store, guildId))
    store.sql("DELETE FROM departures WHERE guild_id = ?").run(guildId);
}

export function postponeDeparture(store: Store, guildId: string, realAt: number): void {
  store.sql("UPDATE departures SET left_at = ? WHERE guild_id = ?").run(realAt, guildId);
}

export function departedBy(store: Store, realAt: number): string[] {
  return store
    .sql("SELECT guild_id FROM departures WHERE left_at <= ?")
    .pluck()
    .all(realAt) as string[];
}
