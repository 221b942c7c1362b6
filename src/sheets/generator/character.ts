import { LIMITS } from "../../rules/limits";
import { ATTRIBUTES, RESOURCES } from "../../rules/ratings";
import { refuse } from "../../rules/refusal";
import { capitalize, clip, count, fold, listOf } from "../../rules/words";
import { readSum, SheetDraft } from "../draft";
import type { FileSheet } from "../sheet";
import { all, has, textAt } from "../tree";
import { readAlly, readFoci, readPath } from "./magic";

/** The JSON of criticalfault's Shadowrun character generator. */

const SUMMED = [
  ...["body", "quickness", "reaction", "strength"],
  ...["charisma", "intelligence", "willpower", "essence"],
];
const BONUSES = ["raceBonuses", "cyberAttributeBonuses", "magicalAttributeBonuses"];
const SPECIALITIES_LISTED = 5;

/** What the generator calls every character until it is told otherwise. */
export const PLACEHOLDER_NAME = "New Runner";

export function isGenerated(tree: unknown): boolean {
  const isItsOwn = ["street_name", "raceBonuses", "magicalChoice"].some((key) => has(tree, key));
  return isItsOwn && SUMMED.some((rating) => has(tree, `attributes/${capitalize(rating)}`));
}

export function readGenerated(character: unknown): FileSheet {
  const draft = new SheetDraft();
  const edition = textAt(character, "edition").toUpperCase();
  if (edition === "SR2") draft.remark("This is an SR2 sheet, and it is read as SR3.");
  else if (edition === "") draft.remark("The file names no edition, and is read as SR3.");
  else if (edition !== "SR3")
    refuse(`That is a character for ${clip(edition, 20)}. Only SR2 and SR3 are read from JSON.`);

  const rateAttribute = (rating: string) => {
    const part = (place: string) => textAt(character, `${place}/${capitalize(rating)}`);
    draft.rate(rating, part("attributes"), ...BONUSES.map(part));
  };
  SUMMED.forEach(rateAttribute);
  // The generator gives everyone Magic 6.
  const isAwakened = !/^(|none|mundane|n\/a)$/.test(fold(textAt(character, "magicalChoice")));
  if (isAwakened) rateAttribute("magic");
  else {
    draft.rate("magic", "0");
    draft.remark("The character is not Awakened, so Magic is 0.");
  }
  // Only an initiate's file has a grade.
  draft.rate("grade", textAt(character, "initiateGrade") || "0");
  readResources(character, draft);
  readSkills(character, edition !== "SR2", draft);
  readFoci(character, draft);

  const names = [textAt(character, "street_name"), textAt(character, "name")].filter(Boolean);
  return {
    source: "the SR2/SR3 generator",
    edition: "sr3",
    name: draft.name(names.find((name) => name !== PLACEHOLDER_NAME) ?? names[0] ?? ""),
    ...(isAwakened
      ? readPath(character, draft)
      : { tradition: null, totem: null, totemAdvantages: null }),
    intuitive: false,
    spirits: readAlly(character, draft),
    ...draft.finish(),
  };
}

function readResources(character: unknown, draft: SheetDraft): void {
  const spent = textAt(character, "karmaSpent");
  draft.rate("karma pool", textAt(character, "karmaPool"));
  // `karma` is all that was ever earned.
  draft.rate("karma", textAt(character, "karma"), spent && `-${spent}`);
  draft.rate("nuyen", textAt(character, "cash"));
  if (textAt(character, "step") === "chargen" && readSum(textAt(character, "cash")) === 0)
    draft.remark("The character is not finalized, and has no nuyen yet. Use /character set.");
}

function readSkills(character: unknown, isSr3: boolean, draft: SheetDraft): void {
  const skills = all(character, "skills");
  const taken = new Set([...ATTRIBUTES, ...RESOURCES]);
  const specialities: string[] = [];
  let passed = 0;
  for (const skill of skills) {
    // Letters alone, or it could not be typed in a pool: “Etiquette (Street)” is Etiquette Street.
    const name = clip(fold(textAt(skill, "name").replace(/[^\p{L}\p{M}']+/gu, " ")), LIMITS.name);
    // A knowledge skill may be called Magic or Conjuring, and is not what a rule means by those.
    if (/knowledge|language/i.test(textAt(skill, "type")) || name === "" || taken.has(name)) {
      passed++;
      continue;
    }
    taken.add(name);
    const speciality = isSr3 ? textAt(skill, "specialization") : "";
    draft.rate(name, textAt(skill, "rating"), speciality && "-1");
    const narrower = speciality || textAt(skill, "selectedConcentrations/name");
    if (narrower) specialities.push(`${capitalize(name)} (${clip(narrower, 40)})`);
  }
  for (const core of ["conjuring", "sorcery"]) if (!taken.has(core)) draft.rate(core, "0");

  if (specialities.length > 0) {
    const more = specialities.length - SPECIALITIES_LISTED;
    const listed = [
      ...specialities.slice(0, SPECIALITIES_LISTED),
      ...(more > 0 ? [`${more} more`] : []),
    ];
    const lowered = isSr3 ? ", which specializing lowers by 1" : "";
    draft.remark(`Only the general skill is read${lowered}: ${listOf(listed)}.`);
  }
  if (passed > 0)
    draft.remark(`Left out: ${count(passed, "knowledge, language or repeated skill")}.`);
}
