import { pick } from "../../text/names";
import { fold, listOf } from "../../text/words";
import { LIMITS, refuseAbove } from "../limits";
import { classOf, DOMAINS_BY_CLASS } from "../magic/domains";
import { refuse } from "../refusal";
import type { Character } from "./character";

const BONUS_NAMES = Object.entries(DOMAINS_BY_CLASS).flatMap(([spiritClass, domains]) => [
  spiritClass,
  ...domains,
]);

const HOW = "Write the totem, then each bonus after its domain: bear, forest +2.";

const DOMAIN = `(?:${BONUS_NAMES.join("|")}|water)s?`;
const ONE = String.raw`(?:spirits? of (?:the )?)?\b${DOMAIN}\b(?: spirits?)?`;
const SEVERAL = `${ONE}(?: ?(?:, and |, or |[,/&]|and |or ) ?${ONE})*`;
const DICE = String.raw`[+-]? ?\d+\b(?: dice| die)?`;
/** Such as "forest and prairie +2", or "+2 dice for spirits of man". */
const BONUS = new RegExp(`${SEVERAL} ?[:=]? ?${DICE}|${DICE} (?:for |to |on )?${SEVERAL}`, "gi");
/** Some totems are named for a domain, so the first word of "Sea, sea +2" is no bonus. */
const NAMESAKE = new RegExp(String.raw`^([^,:(\d]*\b(${DOMAIN})),`, "i");

/**
 * Reads "Bear", "bear, forest +2" or "forest +2". A bonus is for a domain or a whole class. What is
 * left out stays as it was, and "none" clears both.
 */
export function parseTotem(typed: string): Partial<Pick<Character, "totem" | "totemBonuses">> {
  if (/^(none|no totem)$/.test(fold(typed))) return { totem: null, totemBonuses: {} };
  const text = typed.normalize("NFKC").replace(/[−–]/g, "-").replace(/\s+/g, " ").trim();
  const [, namesake = "", domain = ""] = NAMESAKE.exec(text) ?? [];
  if (!fold(text.slice(namesake.length)).includes(fold(domain))) {
    refuse(
      `Is “${domain}” in the totem's name, or a domain? Put a totem's bonuses in brackets, or give each domain its own dice.`,
    );
  }

  const totemBonuses: Character["totemBonuses"] = {};
  const [name = "", ...between] = text.slice(namesake.length).split(BONUS);
  for (const [bonus] of text.slice(namesake.length).matchAll(BONUS)) addBonus(totemBonuses, bonus);
  // A name may also follow its bonuses, but it is in one piece.
  const [totem, ...strays] = [namesake, name, ...between].map(bareName).filter(Boolean);
  if (strays.length > 0 || /[\d,;]/.test(totem ?? "") || (!totem && between.length === 0))
    refuse(`I can't read “${typed}”. ${HOW} The domains are ${listOf(BONUS_NAMES)}.`);
  refuseAbove(LIMITS.name, totem?.length ?? 0, "The length of the totem's name");
  return { ...(totem && { totem }), ...(between.length > 0 && { totemBonuses }) };
}

function bareName(text: string): string {
  return text
    .replace(/^[\s,;:.()&-]+|[\s,;:.(&-]+$/g, "")
    .replace(/(^| )(and|with|totem|shaman)$/i, "");
}

function addBonus(bonuses: Character["totemBonuses"], bonus: string): void {
  if (/\bor\b/i.test(bonus)) refuse(`“${bonus.trim()}” is a choice. Give the one that you chose.`);
  const dice = Number(/[+-]?\d+/.exec(bonus.replaceAll(" ", ""))?.[0]);
  for (const [word] of fold(bonus).matchAll(new RegExp(String.raw`\b${DOMAIN}\b`, "g"))) {
    const domain = pick(BONUS_NAMES, word.replace(/s$/, ""), { label: String, noun: "domain" });
    refuseAbove(LIMITS.rating, Math.abs(dice), `The bonus for ${domain} spirits`);
    if ((bonuses[domain] ?? dice) !== dice)
      refuse(`The bonus for ${domain} spirits is given twice, with different dice.`);
    bonuses[domain] = dice;
  }
}

/** The totem's dice for a nature spirit. A bonus for its domain overrides one for its whole class. */
export function totemDice({ totemBonuses }: Character, domain: string | null): number {
  const domainClass = classOf(domain);
  return domain && domainClass ? (totemBonuses[domain] ?? totemBonuses[domainClass] ?? 0) : 0;
}
