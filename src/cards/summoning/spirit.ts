import { summonedAttributes } from "../../rules/summoning/attributes";
import { hasLeft, LINGERS, looseFate } from "../../rules/summoning/loose";
import { durationText } from "../../rules/time";
import { code, small } from "../markup";
import { attributesText, type Dossier, type Profile } from "../profile";
import { BERSERK } from "./news";

export function summonedProfile({ spirit }: Dossier): Profile | null {
  const attributes = summonedAttributes(spirit);
  if (!attributes) return null;
  const fate = looseFate(spirit);
  const type = spirit.kind === "nature" ? "domain" : "element";
  return {
    facts: [fate],
    lines: [
      attributesText(attributes),
      !attributes.body &&
        small(`Its physical attributes go by its ${type}: ${code("/spirit edit type:")}`),
      fate === "berserk" && BERSERK,
      hasLeft(spirit) &&
        `It is gone. For ${durationText(LINGERS)} after it ${fate}, the GM can still test it for freedom.`,
    ],
  };
}
