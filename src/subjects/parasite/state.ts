import { z } from "zod";
import { TRACKS } from "../../rules/harm/wounds";
import { nameText, slot, tally } from "../../rules/records/fields";

export const HOST_NATURES = ["animal", "person", "object"] as const;
export type HostNature = (typeof HOST_NATURES)[number];

export const SIGHTS = ["physical", "astral"] as const;
export type HostSight = (typeof SIGHTS)[number];

/** A host with no sheet. One on the roster is the spirit's `hostId`. */
const strangerSchema = z.object({
  name: nameText,
  nature: z.enum(HOST_NATURES),
  /** An object's Body stands in for it. */
  charisma: tally,
  charismaLost: tally,
  /** It has no Charisma of its own, and fights with 1. */
  fakeCharisma: z.boolean(),
  willpower: tally.nullable(),
  armor: tally,
  asleep: z.boolean(),
  /** Its Body, Quickness and Strength, once they have been asked for. */
  ratings: z.record(z.string(), tally).optional(),
});
export type Stranger = z.infer<typeof strangerSchema>;

export const BOOSTABLE = ["body", "quickness", "strength"] as const;
export type Boosts = Record<(typeof BOOSTABLE)[number], number>;
const NO_BOOSTS: Boosts = { body: 0, quickness: 0, strength: 0 };

const parasiteSchema = z.object({
  stranger: strangerSchema.nullable(),
  /** Whether it runs the body, lies dormant in it, or has yet to get in. */
  grip: z.enum(["control", "dormant", "none"]),
  fight: z.enum(["summoning", "rematch"]).nullable(),
  /** The part of its lost Force that a host took, which comes back by Willpower tests. */
  forceLostToHost: tally,
  boosts: z.record(z.enum(BOOSTABLE), tally),
  /** Out of its master's sight and range, where it can only be called back. */
  away: z.boolean(),
  /** While its row holds the wounds of a host with no sheet, those that it had itself. */
  ownWounds: z.record(z.enum(TRACKS), tally).optional(),
});
export type Parasite = z.infer<typeof parasiteSchema>;

export const HOSTLESS: Parasite = {
  stranger: null,
  grip: "none",
  fight: null,
  forceLostToHost: 0,
  boosts: NO_BOOSTS,
  away: false,
};

/** A Parasite that was added to the roster by hand has no host yet. */
export const parasiteSlot = slot("parasite", parasiteSchema, HOSTLESS);
export const parasiteOf = parasiteSlot.of;

/** Whether it is in a host with no sheet, whose wounds are then on its own row. */
export function isInStranger({ stranger, grip }: Parasite): boolean {
  return stranger !== null && grip !== "none";
}

/** The modifiers that last only for the fight that follows a summoning. */
export const approachSchema = z.object({
  /** Null for a general summoning. */
  sight: z.enum(SIGHTS).nullable(),
  totem: z.boolean(),
});
export type Approach = z.infer<typeof approachSchema>;
