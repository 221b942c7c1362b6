import { code, small } from "../../../cards/markup";
import { attributesText, type Profile, type SpiritInfo } from "../../../cards/roster/profile";
import { isDeclaredFree } from "../../../rules/magic/spirit";
import { durationText } from "../../../text/time";
import { summonedAttributes } from "../rules/attributes";
import { hasLeft, LINGERS, looseFate } from "../rules/loose";
import { BERSERK } from "./news";

export function summonedProfile({ spirit }: SpiritInfo): Profile {
  const attributes = summonedAttributes(spirit);
  if (isDeclaredFree(spirit)) return { facts: [], lines: [] };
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
