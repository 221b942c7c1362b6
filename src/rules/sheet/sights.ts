import type { ShadowrunFamily } from "../edition";
import { shadowrunFamilyOf } from "../edition";
import type { Character } from "./character";
import type { SightName, Weapon } from "./weapons";

interface Sight {
  label: string;
  summary: string;
  tn?: number;
  accuracy?: number;
  dice?: number;
}

export const SIGHTS: Record<ShadowrunFamily, Record<SightName, Sight>> = {
  classic: {
    smartlink: {
      label: "smartlink",
      summary: "A smartlink takes 2 off the target number of a shot.",
      tn: -2,
    },
    smartgoggles: {
      label: "smartgoggles",
      summary: "Smartgoggles take 1 off the target number of a shot.",
      tn: -1,
    },
    laser: {
      label: "laser sight",
      summary: "A laser sight takes 1 off the target number of a shot.",
      tn: -1,
    },
  },
  sr5: {
    smartlink: {
      label: "smartlink",
      summary: "A smartgun with an implanted smartlink adds 2 dice and 2 Accuracy.",
      accuracy: 2,
      dice: 2,
    },
    smartgoggles: {
      label: "smartgoggles",
      summary: "A smartgun with a smartlink in goggles or other gear adds 1 die and 2 Accuracy.",
      accuracy: 2,
      dice: 1,
    },
    laser: {
      label: "laser sight",
      summary: "A laser sight adds 1 die and 1 Accuracy.",
      accuracy: 1,
      dice: 1,
    },
  },
};

/** A weapon's sight, as the edition of whoever holds it plays it. */
export function sightOf(
  { edition }: Pick<Character, "edition">,
  { sight }: Weapon,
): Sight | undefined {
  return sight && SIGHTS[shadowrunFamilyOf(edition)][sight];
}
