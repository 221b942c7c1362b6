import { z } from "zod";
import { freeSchema } from "../editions/sr5/free-state";
import { sr5Schema } from "../editions/sr5/state";
import { advisorSchema } from "../subjects/advisor/state";
import { ghostSchema } from "../subjects/ghost/state";
import { parasiteSchema } from "../subjects/parasite/state";
import { discordId, freeText, gameMoment, nameText, rowId, tally } from "./fields";
import { stillShort } from "./names";
import { fold } from "./words";

export const SPIRIT_KINDS = [
  "parasite",
  "elemental",
  "nature",
  "advisor",
  "ghost",
  "watcher",
  "individual",
  "spirit",
] as const;
export type SpiritKind = (typeof SPIRIT_KINDS)[number];

export const KIND_NAMES: Record<SpiritKind, string> = {
  parasite: "Parasite",
  elemental: "elemental",
  nature: "nature spirit",
  advisor: "Advisor",
  ghost: "Ghost",
  watcher: "Watcher",
  individual: "individual spirit",
  spirit: "spirit",
};

/** "Fire elemental" and "spirit of fire" are both the type "fire". */
export function parseSpiritType(typed: string): string {
  return stillShort(fold(typed)).replace(
    /^(?:spirit of (?:the )?)?(.+?)(?: elemental|(?: nature)? spirit)?$/,
    "$1",
  );
}

/** A `bound` spirit serves its master. An `uncontrolled` one has lost its master or never had one. */
const SPIRIT_STATES = ["bound", "uncontrolled", "free"] as const;

export const spiritSchema = z.object({
  id: rowId,
  name: nameText,
  hidden: z.boolean(),
  /** Where it was summoned, and so where its news goes. */
  channelId: discordId,
  kind: z.enum(SPIRIT_KINDS),
  /** Its element, domain or the like. */
  type: nameText.nullable(),
  state: z.enum(SPIRIT_STATES),
  force: z.int().min(1),
  /** Points of Force that are lost for now and will come back. */
  forceLost: tally,
  /** Null for a spirit that does not count services. */
  services: tally.nullable(),
  masterId: rowId.nullable(),
  summonerId: rowId.nullable(),
  /** The character whose body it is in, or is trying to take. */
  hostId: rowId.nullable(),
  /** The character that a ghost was in life. */
  deceasedId: rowId.nullable(),
  /** The sheet on which a ghost magician works magic. */
  sheetId: rowId.nullable(),
  /** Spirits that share a number were summoned together and count as one against a limit. */
  groupNumber: z.int().nullable(),
  expiresAt: gameMoment.nullable(),
  /** Driven out of the world until then. */
  disruptedUntil: gameMoment.nullable(),
  stun: tally,
  physical: tally,
  /** What only one subject keeps, under that subject's name. */
  details: z.strictObject({
    /** Which spirit of its master's character file it is. */
    fileKey: freeText.optional(),
    parasite: parasiteSchema.optional(),
    sr5: sr5Schema.optional(),
    free: freeSchema.optional(),
    advisor: advisorSchema.optional(),
    ghost: ghostSchema.optional(),
    /** What an elemental or a nature spirit did on becoming uncontrolled. */
    loose: z.enum(["berserk", "fled", "vanished"]).optional(),
  }),
});
export type Spirit = z.infer<typeof spiritSchema>;

export function currentForce({ force, forceLost }: Pick<Spirit, "force" | "forceLost">): number {
  return Math.max(0, force - forceLost);
}

/** A free spirit, even while its formula binds it to a master. */
export function isFree({ state, details }: Pick<Spirit, "state" | "details">): boolean {
  return state === "free" || details.free !== undefined;
}
