import { z } from "zod";
import { EDITIONS } from "../edition";
import { discordId, gameMoment, nameText, rowId, tally } from "../fields";
import { houseRulesSchema } from "../house-rules";
import { DAY } from "../time";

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
