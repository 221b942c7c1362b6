import { z } from "zod";
import { dieSizeSchema } from "../../dice/cortex";
import { freeText, nameText, slot, tally } from "../../rules/records/fields";
import { METAMAGICS } from "./rules/metamagic";

export const CORTEX_LIMITS = {
  /** Extra dice that Edge Points may buy for a total, and again for effects. */
  bought: 3,
  slots: 3,
  traits: 100,
  points: 99,
  anchors: 20,
  assets: 1_000,
  /** One character's rolls whose hitches stay on offer, and again whose Drain does. */
  onOffer: 5,
  /** A roll's complications that get a button, and again its traits' SFX. */
  buttons: 3,
} as const;

export const APPROACHES = ["Covert", "Cunning", "Daring", "Deliberate", "Dynamic", "Expedient"];

/** A pool takes one die of each kind, and any number of `other`. */
export const TRAIT_KINDS = [
  "approach",
  "skill",
  "specialization",
  "aspect",
  "signature asset",
  "other",
] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];

export const KIND_PLURALS: Record<TraitKind, string> = {
  approach: "Approaches",
  skill: "Skills",
  specialization: "Specializations",
  aspect: "Aspects",
  "signature asset": "Signature Assets",
  other: "Traits",
};

const traditionSchema = z.object({
  spirits: z.array(nameText),
  /** The Approaches that step the Aspect's die up and down. */
  up: nameText,
  down: nameText,
  invoking: z.boolean(),
});
export type CortexTradition = z.infer<typeof traditionSchema>;

const mentorSchema = z.object({ sfx: freeText, personality: freeText, active: z.boolean() });

/** A tradition is an Aspect and a mentor a Signature Asset, each with more to it. */
const traitSchema = z.object({
  name: nameText,
  size: dieSizeSchema,
  kind: z.enum(TRAIT_KINDS),
  /** A mentor keeps its own with the rest of it. */
  sfx: freeText.optional(),
  tradition: traditionSchema.optional(),
  mentor: mentorSchema.optional(),
});
export type Trait = z.infer<typeof traitSchema>;

export const ORDEAL_KINDS = ["task", "limit", "creation", "sacrifice", "familiar"] as const;

const ordealSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("task"), name: nameText, was: nameText, became: nameText }),
  z.object({ kind: z.literal("limit"), name: nameText, broken: z.boolean() }),
  z.object({ kind: z.literal("creation"), name: nameText, originals: tally }),
  z.object({ kind: z.literal("sacrifice"), name: nameText }),
  z.object({ kind: z.literal("familiar"), name: nameText }),
]);
export type Ordeal = z.infer<typeof ordealSchema>;
export type OrdealOf<Kind extends Ordeal["kind"]> = Extract<Ordeal, { kind: Kind }>;

const anchorSchema = z.object({
  name: nameText,
  total: tally,
  effect: z.int(),
  trigger: freeText,
});
export type Anchor = z.infer<typeof anchorSchema>;

const cortexSheetSchema = z.object({
  traits: z.array(traitSchema),
  points: tally,
  /** Steps of the Initiation die: 1 is d4. Each has used up one of the Ordeals. */
  steps: tally,
  ordeals: z.array(ordealSchema),
  metamagics: z.array(z.enum(METAMAGICS)),
  anchors: z.array(anchorSchema),
});
export type CortexSheet = z.infer<typeof cortexSheetSchema>;

export const cortexSlot = slot("cortex", cortexSheetSchema, undefined);

export const USUAL_ASSET_DIE = 6;

/** The `source` of an asset that is a spirit. */
export const SUMMONING = "Summoning";
