import { z } from "zod";
import { discordId, rowId } from "../rules/fields";
import { defineTable } from "./rows";

export const siteChannelsTable = defineTable(
  "site_channels",
  z.object({ id: rowId, siteId: rowId, channelId: discordId }),
);
