/** A spirit of one of the table's own types keeps the type that it is like, and a copy of what differs from that. */

import { z } from "zod";
import { LIMITS } from "../limits";
import type { Details } from "../records/fields";
import { nameText, slot } from "../records/fields";
import { ATTRIBUTES } from "../sheet/ratings";
import { DOMAINS, ELEMENTS, SR5_TYPES } from "./domains";
import type { Spirit, SpiritKind } from "./spirit";

export const USUAL_TYPES = [...new Set([...SR5_TYPES, ...DOMAINS])];

/** The usual types that each kind of spirit comes in. */
export const TYPES_OF_KIND: Partial<Record<SpiritKind, readonly string[]>> = {
  elemental: ELEMENTS,
  nature: DOMAINS,
  spirit: SR5_TYPES,
};

export const ownTypeSchema = z.object({
  /** In lower case, as every type is. */
  name: nameText,
  /** The usual type that it is summoned as, and takes after. */
  base: z.enum(USUAL_TYPES),
  /** What each attribute or skill adds to Force. */
  offsets: z.record(nameText, z.int().min(-LIMITS.rating).max(LIMITS.rating)),
  /** It has these beside the usual type's powers. */
  powers: z.array(nameText).max(LIMITS.rating),
  /** It lacks these of the usual type's powers. */
  lacks: z.array(nameText).max(LIMITS.rating),
});
export type OwnType = z.infer<typeof ownTypeSchema>;

export const ownTypeSlot = slot("ownType", ownTypeSchema, undefined);

/** A type as a command names it. For one of the table's own, `type` is the one that it is like. */
export interface TypeChoice<Type extends string = string> {
  type: Type;
  own?: OwnType;
}

interface Typed {
  type?: string | null;
  details?: Details;
}

/** What a spirit of this type holds in its row. */
export function typeFields({ type, own }: { type?: string | null; own?: OwnType }): {
  type: string | null;
  details: Details;
} {
  return { type: type ?? null, details: ownTypeSlot.holding(own) };
}

/** The name that a spirit's type goes by at the table. */
export function typeName({ type = null, details = {} }: Typed): string | null {
  return ownTypeSlot.of({ details })?.name ?? type;
}

/** A bonus counts whether it is for the type itself or for the one that it is like. */
export function typeTopics(spirit: Typed): string[] {
  return [...new Set([spirit.type, typeName(spirit)])].filter((topic) => typeof topic === "string");
}

/** A type like fire serves both an elemental and an SR5 spirit, and each reads the other's ratings as its own. */
const READ_AS: Partial<Record<Spirit["kind"], Record<string, string[]>>> = {
  spirit: {
    quickness: ["agility"],
    intelligence: ["logic", "intuition"],
    ballistic: ["armor"],
    impact: ["armor"],
  },
};
const CLASSIC_READING: Record<string, string[]> = {
  agility: ["quickness"],
  logic: ["intelligence"],
  intuition: ["intelligence"],
  armor: ["ballistic", "impact"],
};

/** What a spirit's own type adds to Force. Armor is among its skills, since going free does not reset it. */
export function ownOffsets(
  spirit: Pick<Spirit, "kind" | "details">,
): Record<"attributes" | "skills", Record<string, number>> {
  const given = ownTypeSlot.of(spirit)?.offsets ?? {};
  const reading = new Map(Object.entries(READ_AS[spirit.kind] ?? CLASSIC_READING));
  const offsets = Object.entries(given).flatMap(([name, offset]): [string, number][] =>
    (reading.get(name)?.filter((native) => !Object.hasOwn(given, native)) ?? [name]).map(
      (native) => [native, offset],
    ),
  );
  return {
    attributes: Object.fromEntries(offsets.filter(([name]) => ATTRIBUTES.includes(name))),
    skills: Object.fromEntries(offsets.filter(([name]) => !ATTRIBUTES.includes(name))),
  };
}

/** No rating of a spirit's is below 1. */
export function fromForce(force: number, offsets: Record<string, number>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(offsets).map(([name, offset]) => [name, Math.max(1, force + offset)]),
  );
}

/** A power's name without what follows it in brackets. */
export function barePower(power: string): string {
  return power.replace(/ \(.*/, "");
}

/** The usual type's powers, less those that the spirit's own type lacks, and with those that it adds. */
export function withTypesPowers(spirit: Pick<Spirit, "details">, usual: string[]): string[] {
  const { powers = [], lacks = [] } = ownTypeSlot.of(spirit) ?? {};
  const replaced = [...lacks, ...powers.map(barePower)];
  return [...usual.filter((power) => !replaced.includes(barePower(power))), ...powers];
}
