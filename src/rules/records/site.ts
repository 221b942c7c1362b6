import { z } from "zod";
import { shadowrunFamilySchema } from "../edition";
import { discordId, nameText, rowId, tally } from "./fields";

const wardSchema = z.object({
  force: z.int().min(1),
  /** The rules by which it was raised. */
  family: shadowrunFamilySchema,
  isPermanent: z.boolean(),
  /** The players may know that it is there, and not its Force or its term. */
  isVeiled: z.boolean(),
});

export const siteSchema = z.object({
  id: rowId,
  name: nameText,
  hidden: z.boolean(),
  /** Where its news goes. */
  channelId: discordId,
  /** Its count when no Shockwave lingers. */
  background: tally,
  kind: z.enum(["place", "ward"]),
  /** This and the three below are null for a place. */
  ward: wardSchema.nullable(),
  /** The place at which it stands, if its channel's scene was at one. */
  placeId: rowId.nullable(),
  makerId: rowId.nullable(),
  /** The sustained spell that it is, if it is a barrier. */
  effectId: rowId.nullable(),
});

export type Site = z.infer<typeof siteSchema> & { tag: "site"; seen?: undefined };

export type Ward = Site & { ward: z.infer<typeof wardSchema> };

/** What a site holds when it is only a place. */
export const PLACE = {
  kind: "place",
  ward: null,
  placeId: null,
  makerId: null,
  effectId: null,
} as const;

export interface BackgroundReading {
  site: Site;
  count: number;
  /** When it falls, and to what. */
  steps: { at: number; count: number }[];
  /** Whether it takes in anything hidden. */
  hidden: boolean;
}
