import type { Query } from "./readings";
import type { Store } from "./store";

/** Stands for every channel of a guild that has no link of its own. */
export const ELSEWHERE = "0";

const LINKS: Query<{ place: string; campaignId: number }> = {
  table: "links",
  sql: "SELECT channel_id, campaign_id FROM links WHERE guild_id = ?",
  make: ([place, campaignId]) => ({ place: place as string, campaignId: campaignId as number }),
};

/** The campaign of the first of these places that is linked. */
export function linkedCampaignId(
  store: Store,
  guildId: string,
  places: readonly string[],
): number | undefined {
  const links = store.read(LINKS, [guildId]);
  for (const wanted of places) {
    const found = links.find(({ place }) => place === wanted);
    if (found) return found.campaignId;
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
