import { z } from "zod";

export const EDITIONS = ["sr1", "sr3", "sr5", "cortex"] as const;

export type Edition = (typeof EDITIONS)[number];

export const EDITION_NAMES: Record<Edition, string> = {
  sr1: "SR1",
  sr3: "SR3",
  sr5: "SR5",
  cortex: "Cortex Prime",
};

/** Editions that share their dice are one family. Each `Record` by family must answer for a new one. */
export type Family = "classic" | "sr5" | "cortex";

/** The families that roll pools of d6, and so have fights, spells and powers. */
export type ShadowrunFamily = Exclude<Family, "cortex">;

const FAMILIES: Record<Edition, Family> = {
  sr1: "classic",
  sr3: "classic",
  sr5: "sr5",
  cortex: "cortex",
};

const STAND_INS: Record<Family, ShadowrunFamily> = {
  classic: "classic",
  sr5: "sr5",
  cortex: "classic",
};

export const shadowrunFamilySchema = z.enum({ classic: "classic", sr5: "sr5" } satisfies {
  [Name in ShadowrunFamily]: Name;
});

export function familyOf(edition: Edition): Family {
  return FAMILIES[edition];
}

/** The classic rules stand in wherever Cortex Prime has none of its own. */
export function shadowrunFamilyOf(edition: Edition): ShadowrunFamily {
  return STAND_INS[familyOf(edition)];
}
