import { DEFAULT_HOUSE_RULES } from "../../rules/house-rules";
import type { Campaign } from "../../rules/records/campaign";
import { campaignSchema } from "../../rules/records/campaign";
import { CAMPAIGN_START, HOUR } from "../../text/time";
import { type AnyTable, defineTable, Rows } from "../db/rows";
import type { Store } from "../db/store";

export const campaignsTable = defineTable("campaigns", campaignSchema);

export const NEW_CAMPAIGN: Omit<Campaign, "id"> = {
  name: "Main",
  edition: "sr3",
  clock: CAMPAIGN_START,
  sunrise: 6 * HOUR,
  sunset: 18 * HOUR,
  houseRules: DEFAULT_HOUSE_RULES,
  pace: "live",
  deadline: null,
  gms: { members: [], roles: [] },
};

export function campaignsOf(store: Store, guildId: string): Rows<Campaign> {
  return new Rows(store, campaignsTable, ["guild_id", guildId]);
}

/** The campaign that a row belongs to, in whichever guild. */
export function campaignIdOf(store: Store, { name }: AnyTable, id: number): number | null {
  const found = store.sql(`SELECT campaign_id FROM ${name} WHERE id = ?`).pluck().get(id);
  return (found as number | undefined) ?? null;
}
