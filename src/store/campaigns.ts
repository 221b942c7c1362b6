import { z } from "zod";
import { EDITIONS } from "../rules/edition";
import { discordId, gameMoment, nameText, rowId, tally } from "../rules/fields";
import { DEFAULT_HOUSE_RULES, houseRulesSchema } from "../rules/house-rules";
import { CAMPAIGN_START, DAY, HOUR } from "../rules/time";
import { type AnyTable, defineTable, Rows } from "./rows";
import type { Store } from "./store";

export const campaignSchema = z.object({
  id: rowId,
  name: nameText,
  edition: z.enum(EDITIONS),
  clock: gameMoment,
  /** Seconds past midnight. */
  sunrise: tally.lt(DAY),
  sunset: tally.lt(DAY),
  houseRules: houseRulesSchema,
  /** While both lists are empty, whoever has Manage Server is the GM. */
  gms: z.object({ members: z.array(discordId), roles: z.array(discordId) }),
});
export type Campaign = z.infer<typeof campaignSchema>;

export const campaignsTable = defineTable("campaigns", campaignSchema);

export const NEW_CAMPAIGN: Omit<Campaign, "id"> = {
  name: "Main",
  edition: "sr3",
  clock: CAMPAIGN_START,
  sunrise: 6 * HOUR,
  sunset: 18 * HOUR,
  houseRules: DEFAULT_HOUSE_RULES,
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
