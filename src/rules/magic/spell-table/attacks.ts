import type { SpellCategory } from "../spells";
import type { SpellRow, SpellTraits } from "./row";
import { direct, indirect, overArea } from "./row";

/** The spells that do damage. Both families describe them alike, and give them their own Drain codes. */

type Attack = [single: string, area: string, traits: SpellTraits, does: string];

function attacks(elemental: SpellCategory, acid: string): Attack[] {
  const unarmored = (harm: string, rating: string) =>
    `with ${harm} damage. Only ${rating} resists it, and armor is no help.`;
  const soaked = "Armor helps against it.";
  return [
    ["Manabolt", "Manaball", direct("mana", "physical"), unarmored("Physical", "Willpower")],
    ["Powerbolt", "Powerball", direct("physical", "physical"), unarmored("Physical", "Body")],
    ["Stunbolt", "Stunball", direct("mana", "stun"), unarmored("Stun", "Willpower")],
    ["Flamethrower", "Fireball", indirect(elemental, "fire"), `with fire. ${soaked}`],
    [
      "Lightning Bolt",
      "Ball Lightning",
      indirect(elemental, "electric"),
      `with electricity. ${soaked}`,
    ],
    ["Acid Stream", "Toxic Wave", indirect(elemental, "acid"), `with acid. ${acid}`],
  ];
}

/** `drains` has each pair's two codes, under the name of the spell for one target. */
export function attackRows(
  elemental: SpellCategory,
  acid: string,
  drains: Record<string, [single: string, area: string]>,
): SpellRow[] {
  return attacks(elemental, acid).flatMap(([single, area, traits, does]) => {
    const codes = drains[single];
    if (!codes) return [];
    return [
      { name: single, summary: `It strikes one target ${does}`, traits, drain: codes[0] },
      {
        name: area,
        summary: `It strikes all who stand in an area ${does}`,
        traits: overArea(traits),
        drain: codes[1],
      },
    ];
  });
}
