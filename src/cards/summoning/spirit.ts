import { ratingLabel } from "../../rules/ratings";
import type { Spirit } from "../../rules/spirit";
import { summonedAttributes } from "../../rules/summoning/attributes";
import { hasLeft, LINGERS, looseFate } from "../../rules/summoning/loose";
import { durationText } from "../../rules/time";
import { code, facts, small } from "../markup";
import type { Dossier, Profile } from "../profile";
import { BERSERK } from "./news";

export function attributesText(spirit: Spirit): string {
  const attributes = Object.entries(summonedAttributes(spirit) ?? {});
  return facts(...attributes.map(([name, value]) => `${ratingLabel(name)} ${value}`));
}

export function summonedProfile({ spirit }: Dossier): Profile | null {
  const attributes = summonedAttributes(spirit);
  if (!attributes) return null;
  const fate = looseFate(spirit);
  const type = spirit.kind === "nature" ? "domain" : "element";
  return {
    facts: [fate],
    lines: [
      attributesText(spirit),
      !attributes.body &&
        small(`Its physical attributes go by its ${type}: ${code("/spirit edit type:")}`),
      fate === "berserk" && BERSERK,
      hasLeft(spirit) &&
        `It is gone. For ${durationText(LINGERS)} after it ${fate}, the GM can still test it for freedom.`,
    ],
  };
}
