import type { Store } from "../db/store";

/** Stands for every channel of a guild that has no link of its own. */
export const ELSEWHERE = "0";

/** The campaign of the first of these places that is linked. */
export function linkedCampaignId(
  store: Store,
  guildId: string,
  places: readonly string[],
): number | undefined {
  const linked = store
    .sql("SELECT campaign_id FROM links WHERE guild_id = ? AND channel_id = ?")
    .pluck();
  for (const place of places) {
    const campaignId = linked.get(guildId, place) as number | undefined;
    if (campaignId !== undefined) return campaignId;
  }
  return undefined;
}

export function placesLinkedTo(store: Store, campaignId: number): string[] {
  return store
    .sql("SELECT channel_id FROM links WHERE campaign_id = ? ORDER BY id")
    .pluck()
    .all(campaignId) as string[];
}

export function link(store: Store, guildId: string, place: string, campaignId: number): void {
  store
    .sql("INSERT OR REPLACE INTO links (guild_id, channel_id, campaign_id) VALUES (?, ?, ?)")
    .run(guildId, place, campaignId);
}

export function unlink(store: Store, guildId: string, place: string): void {
  store.sql("DELETE FROM links WHERE guild_id = ? AND channel_id = ?").run(guildId, place);
}
