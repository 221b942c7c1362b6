import { z } from "zod";
import { DAY } from "../../text/time";
import { EDITIONS } from "../edition";
import { houseRulesSchema } from "../house-rules";
import { discordId, gameMoment, nameText, rowId, tally } from "./fields";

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
