import { z } from "zod";
import { stillShort } from "../../text/names";
import { DAY } from "../../text/time";
import { fold } from "../../text/words";
import type { Details } from "../records/fields";
import { detailsSchema, discordId, gameMoment, nameText, rowId, tally } from "../records/fields";
import { classOf } from "./domains";
import { typeTopics } from "./own-types";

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
  /** A hidden spirit that is seen can be named and faced by the players. */
  seen: z.boolean(),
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
  details: detailsSchema,
});

export type Spirit = z.infer<typeof spiritSchema> & { tag: "spirit" };

/** What a test that deals with such a spirit is about. */
export function spiritTopics(spirit: {
  kind: SpiritKind;
  type?: string | null;
  details?: Details;
}): string[] {
  const { kind, type = null } = spirit;
  const domainClass = kind === "nature" && classOf(type);
  return [kind, ...typeTopics(spirit), domainClass].filter((topic) => typeof topic === "string");
}

export function summoningTopics(spirit: Parameters<typeof spiritTopics>[0]): string[] {
  return ["summoning", ...spiritTopics(spirit)];
}

export function currentForce({ force, forceLost }: Pick<Spirit, "force" | "forceLost">): number {
  return Math.max(0, force - forceLost);
}

/** Free by SR5's rules, and so with a free spirit's numbers, and not merely by its own kind's. */
export function isDeclaredFree({ details }: Pick<Spirit, "details">): boolean {
  return details.free !== undefined;
}

/** Free by any rule, even while its formula binds it to a master. */
export function isFree(spirit: Pick<Spirit, "state" | "details">): boolean {
  return spirit.state === "free" || isDeclaredFree(spirit);
}

/** The kinds whose own text sets them free. That alone gives them none of a free spirit's staying power. */
const FREED_BY_OWN_TEXT: SpiritKind[] = ["ghost", "parasite"];

/** A free spirit in SR5's sense, which can be disrupted and never destroyed. */
export function isFreeSpirit(spirit: Pick<Spirit, "kind" | "state" | "details">): boolean {
  return isDeclaredFree(spirit) || (isFree(spirit) && !FREED_BY_OWN_TEXT.includes(spirit.kind));
}

export function disruptionSeconds(force: number): number {
  return Math.max(1, 28 - force) * DAY;
}
