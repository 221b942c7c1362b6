import { z } from "zod";
import { damageSchema } from "../harm/damage";
import { LIMITS } from "../limits";
import { nameText, slot } from "../records/fields";

export const weaponSchema = z.object({
  name: nameText,
  /** The rating that it is used with, in lower case. */
  skill: nameText,
  /** Null if it does no damage that has a code, as a gas grenade does not. */
  damage: damageSchema.nullable(),
  melee: z.boolean(),
  /** SR5's limit on its hits. Null for the Physical limit, and in SR1 and SR3. */
  accuracy: z.int().min(1).max(LIMITS.rating).nullable(),
  reach: z.int().min(0).max(LIMITS.rating),
  /** What a specialization may call it, such as "Revolvers". */
  kinds: z.array(nameText).max(4),
});
export type Weapon = z.infer<typeof weaponSchema>;

export const weaponsSlot = slot("weapons", z.array(weaponSchema).max(LIMITS.weapons), []);

/** The skills of every edition whose weapons are for close combat. */
export function isMeleeSkill(skill: string): boolean {
  return /armed combat|blade|club|edged|pole ?arm|whip|melee|cyber.?implant/.test(skill);
}
