import { z } from "zod";
import { damageSchema } from "../harm/damage";
import { LIMITS } from "../limits";
import { nameText, slot } from "../records/fields";
import { AMMO_NAMES } from "./ammunition";
import { blastSchema } from "./blast";

/** `smartgoggles` is a smartgun whose link is worn, and not implanted. */
export const SIGHT_NAMES = ["smartlink", "smartgoggles", "laser"] as const;
export type SightName = (typeof SIGHT_NAMES)[number];

export const weaponSchema = z.object({
  name: nameText,
  /** The rating that it is used with, in lower case. */
  skill: nameText,
  /** Null if it does no damage that has a code, as a gas grenade does not. */
  damage: damageSchema.nullable(),
  melee: z.boolean(),
  /** SR5's limit on its hits, before any sight. Null for the Physical limit, and in SR1 and SR3. */
  accuracy: z.int().min(1).max(LIMITS.rating).nullable(),
  /** This is added to a limit that is the Physical limit. */
  limitChange: z.int().min(-LIMITS.rating).max(LIMITS.rating).optional(),
  reach: z.int().min(0).max(LIMITS.rating),
  /** What a specialization may call it, such as "Revolvers". */
  kinds: z.array(nameText).max(4),
  /** Its recoil compensation, without what SR5 gives for Strength. */
  recoil: z.int().min(0).max(LIMITS.rating).optional(),
  sight: z.enum(SIGHT_NAMES).optional(),
  /** A smartgun or laser sight whose wireless is off adds no dice. */
  isOffline: z.boolean().optional(),
  /** What is loaded, if not regular rounds. */
  ammo: z.enum(AMMO_NAMES).optional(),
  /** Null says that it has none, whatever it is called. Read it through `blastOf`. */
  blast: blastSchema.nullable().optional(),
});
export type Weapon = z.infer<typeof weaponSchema>;

export const weaponsSlot = slot("weapons", z.array(weaponSchema).max(LIMITS.weapons), []);

/** The skills of every edition whose weapons are for close combat. */
export function isMeleeSkill(skill: string): boolean {
  return /armed combat|blade|club|edged|pole ?arm|whip|melee|cyber.?implant/.test(skill);
}
