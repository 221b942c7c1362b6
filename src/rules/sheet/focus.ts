import { shadowrunRules } from "../../editions";
import { stillShort } from "../../text/names";
import { clip, fold, listOf } from "../../text/words";
import type { Edition } from "../edition";
import { LIMITS } from "../limits";
import { DOMAINS, ELEMENTS, SR5_TYPES } from "../magic/domains";
import { SPELL_CATEGORIES } from "../magic/spells";
import { refuse } from "../refusal";
import type { Focus } from "./character";
import { SKILL_FOCI } from "./character";
import { ANIMALS, METATYPES, natureOf, speciesName } from "./species";
import type { Weapon } from "./weapons";

type Purpose = Pick<Focus, "use" | "type">;

const FIXED_PURPOSES: Purpose[] = [
  ...ELEMENTS.map((type): Purpose => ({ use: "elemental", type })),
  ...DOMAINS.map((type): Purpose => ({ use: "nature", type })),
  ...["hermetic", "shaman"].map((type): Purpose => ({ use: "advisor", type })),
  ...["self", "item", "body"].map((type): Purpose => ({ use: "ghost", type })),
];

export const PURPOSE_NAMES = [
  "all",
  ...SR5_TYPES.map((type) => `${type} spirits`),
  ...SPELL_CATEGORIES.map((category) => `${category} spells`),
  ...SPELL_CATEGORIES.map((category) => `sustaining ${category}`),
  ...FIXED_PURPOSES.map(({ use, type }) => `${type} ${use}`),
  "other",
  ...[...METATYPES.keys(), ...ANIMALS].map((species) => `${species} parasite`),
];

/** What a focus helps with: "fire", "forest spirits", "rabbits", "toaster parasite", "body ghost" or "other". */
export function parsePurpose(typed: string, edition: Edition): Purpose {
  const text = fold(typed).replace(/[:,]/g, " ");
  if (/^(other|none|nothing|spell|weapon)( focus)?$/.test(text)) return { use: "other", type: "" };
  if (/^(all|everything|power)( focus)?$/.test(text)) return { use: "power", type: "" };
  const held = /^sustain(?:ing|s)?(?: focus)?\b(.*)$|^(.+) sustaining(?: focus)?$/.exec(text);
  if (held) return sustainingPurpose(held[1] ?? held[2] ?? "", edition);
  const weapon = /^(.+) weapon(?: focus)?$/.exec(text)?.[1];
  if (weapon) return { use: "weapon", type: stillShort(weapon) };
  const skilled = skillPurpose(text, edition);
  if (skilled) return skilled;
  const use = /\b(parasite|elemental|nature|advisor|ghost)s?\b/.exec(text)?.[1];
  const type = text
    .replace(/\b(parasite|elemental|nature|advisor|ghost|spirit|focus)s?\b/g, "")
    .replace(/\bshaman(ist)?ic\b/, "shaman")
    .replace(/ +/g, " ")
    .trim();
  const fixed = FIXED_PURPOSES.find(
    (purpose) => purpose.type === type && (use ?? purpose.use) === purpose.use,
  );
  if (fixed) return fixed;
  const species = speciesName(type);
  if (type && (use === "parasite" || (!use && natureOf(species))))
    return { use: "parasite", type: stillShort(species) };
  return refuse(
    `A spirit focus helps with one type, and “${typed}” names none. Write it like fire elemental, ` +
      "forest nature, rabbit parasite, hermetic advisor or body ghost. A power focus is “all”, " +
      "and there are also combat spells, sustaining health, katana weapon and “other”.",
  );
}

/** An SR5 sustaining focus is for a category, and one of SR1 or SR3 for a single spell. */
function sustainingPurpose(words: string, edition: Edition): Purpose {
  const type = words
    .replace(/^ *(for )?|\b(spells?|focus) *$|[()]/g, "")
    .replace(/ +/g, " ")
    .trim();
  const isCategory = SPELL_CATEGORIES.some((name) => name === type);
  const isForOneSpell = shadowrunRules(edition).learnsSpellsAtForce;
  if (type && isCategory === isForOneSpell)
    refuse(
      isForOneSpell
        ? "In SR1 and SR3 a sustaining focus holds one spell. Name it, as in sustaining Armor."
        : `In SR5 a sustaining focus is for a category of spells: ${listOf(SPELL_CATEGORIES, "or")}.`,
    );
  return { use: "sustaining", type: stillShort(type) };
}

/** Such as "combat spells", or in SR5 "fire" and "binding spirits of man". */
function skillPurpose(text: string, edition: Edition): Purpose | undefined {
  const skill = SKILL_FOCI.findLast((name) => text.includes(name));
  const rest = text
    .replace(skill ?? "", "")
    .replace(/\b(spirits?|spells?|elementals?|of|focus)\b|[()]/g, "")
    .trim();
  const category = SPELL_CATEGORIES.find((name) => name === rest);
  if (category) return { use: skill ?? "spellcasting", type: category };
  const type = SR5_TYPES.find((name) => name === rest || name === `${rest}s`);
  return type && shadowrunRules(edition).foci.spirit ? { use: skill ?? "spirit", type } : undefined;
}

export function isWeaponFocus(foci: Focus[], { name }: Weapon): boolean {
  return foci.some(({ use, type, active }) => active && use === "weapon" && type === fold(name));
}

/** The name under which an effect changes a focus's Force. */
export function focusRating(name: string): string {
  return clip(`${fold(name)} focus`, LIMITS.name);
}
