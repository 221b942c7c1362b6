import { offerSchema } from "../../rules/records/offer";
import { defineTable } from "../db/rows";
import type { Store } from "../db/store";

export const offersTable = defineTable("offers", offerSchema);

/** Every channel, in any guild, where an offer of this kind is open. */
export function placesOfOffers(store: Store, kind: string) {
  return store
    .sql(`SELECT DISTINCT c.guild_id AS guildId, c.id AS campaignId, o.channel_id AS channelId
      FROM offers o JOIN campaigns c ON c.id = o.campaign_id WHERE o.kind = ? AND c.guild_id GLOB '[0-9]*'`)
    .all(kind) as { guildId: string; campaignId: number; channelId: string }[];
}
