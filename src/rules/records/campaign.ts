import { z } from "zod";
import { DAY, HOUR, MINUTE } from "../../text/time";
import { EDITIONS } from "../edition";
import { houseRulesSchema } from "../house-rules";
import { discordId, gameMoment, nameText, rowId, tally } from "./fields";

export const PACES = ["live", "post"] as const;

/** In seconds of real time. */
export const DEADLINE = { least: 10 * MINUTE, byPost: 48 * HOUR, most: 30 * DAY };

export const campaignSchema = z.object({
  id: rowId,
  name: nameText,
  edition: z.enum(EDITIONS),
  clock: gameMoment,
  /** Seconds past midnight. */
  sunrise: tally.lt(DAY),
  sunset: tally.lt(DAY),
  houseRules: houseRulesSchema,
  pace: z.enum(PACES),
  /** How long a player has to answer, in seconds of real time. */
  deadline: z.int().min(DEADLINE.least).max(DEADLINE.most).nullable(),
  /** While both lists are empty, whoever has Manage Server is the GM. */
  gms: z.object({ members: z.array(discordId), roles: z.array(discordId) }),
});

export type Campaign = z.infer<typeof campaignSchema>;
