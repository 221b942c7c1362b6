import type { Character } from "./character";
import { LIMITS, refuseAbove } from "./limits";
import { pick } from "./names";
import { refuse } from "./refusal";
import { classOf, DOMAINS_BY_CLASS } from "./summoning/types";
import { fold } from "./words";

const BONUS_NAMES = Object.entries(DOMAINS_BY_CLASS).flatMap(([spiritClass, domains]) => [
  spiritClass,
  ...domains,
]);

/**
 * Reads "Bear", "bear, forest +2" or "forest +2". A bonus is for a domain or a whole class. What is
 * left out stays as it was, and "none" clears both.
 */
export function parseTotem(typed: string): Partial<Pick<Character, "totem" | "totemBonuses">> {
  if (fold(typed) === "none") return { totem: null, totemBonuses: {} };
  const totemBonuses: Character["totemBonuses"] = {};
  const rest = typed.replace(
    /(\p{L}+)(?: spirits?)?\s*[:=]?\s*([+-]?) ?(\d+)/giu,
    (_, name: string, sign: string, dice: string) => {
      const domain = pick(BONUS_NAMES, name, { label: String, noun: "domain" });
      refuseAbove(LIMITS.rating, Number(dice), `The bonus for ${domain} spirits`);
      totemBonuses[domain] = Number(sign + dice);
      return "";
    },
  );
  const totem = rest
    .replace(/\band\b|[\s,;:()]+/gi, " ")
    .replace(/ +/g, " ")
    .trim();
  if (/\d/.test(totem))
    refuse(
      `I can't read “${typed}”. Write the totem, then each bonus after its domain: bear, forest +2.`,
    );
  refuseAbove(LIMITS.name, totem.length, "The length of the totem's name");
  return { ...(totem && { totem }), ...(Object.keys(totemBonuses).length > 0 && { totemBonuses }) };
}

/** The totem's dice for a nature spirit. A bonus for its domain overrides one for its whole class. */
export function totemDice({ totemBonuses }: Character, domain: string | null): number {
  const domainClass = classOf(domain);
  return domain && domainClass ? (totemBonuses[domain] ?? totemBonuses[domainClass] ?? 0) : 0;
}
