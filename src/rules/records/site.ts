import { z } from "zod";
import { discordId, nameText, rowId, tally } from "./fields";

export const siteSchema = z.object({
  id: rowId,
  name: nameText,
  hidden: z.boolean(),
  /** Where its news goes. */
  channelId: discordId,
  /** Its count when no Shockwave lingers. */
  background: tally,
});

export type Site = z.infer<typeof siteSchema> & { tag: "site"; seen?: undefined };

export interface BackgroundReading {
  site: Site;
  count: number;
  /** When it falls, and to what. */
  steps: { at: number; count: number }[];
  /** Whether it takes in anything hidden. */
  hidden: boolean;
}
