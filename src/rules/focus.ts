import type { Focus } from "./character";
import { DOMAINS, ELEMENTS } from "./domains";
import { stillShort } from "./names";
import { refuse } from "./refusal";
import { ANIMALS, METATYPES, natureOf, speciesName } from "./species";
import { fold } from "./words";

type Purpose = Pick<Focus, "use" | "type">;

const FIXED_PURPOSES: Purpose[] = [
  ...ELEMENTS.map((type): Purpose => ({ use: "elemental", type })),
  ...DOMAINS.map((type): Purpose => ({ use: "nature", type })),
  ...["hermetic", "shaman"].map((type): Purpose => ({ use: "advisor", type })),
  ...["self", "item", "body"].map((type): Purpose => ({ use: "ghost", type })),
];

export const PURPOSE_NAMES = [
  ...FIXED_PURPOSES.map(({ use, type }) => `${type} ${use}`),
  "other",
  ...[...METATYPES.keys(), ...ANIMALS].map((species) => `${species} parasite`),
];

/** What a focus helps with: "fire", "forest spirits", "rabbits", "toaster parasite", "body ghost" or "other". */
export function parsePurpose(typed: string): Purpose {
  const text = fold(typed).replace(/[:,]/g, " ");
  if (/^(other|none|nothing|power|spell|weapon|sustaining)( focus)?$/.test(text))
    return { use: "other", type: "" };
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
      "forest nature, rabbit parasite, hermetic advisor or body ghost; any other focus is “other”.",
  );
}
