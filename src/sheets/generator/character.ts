import { talentNamed } from "../../rules/magic/planes";
import { refuse } from "../../rules/refusal";
import { specialization } from "../../rules/sheet/bonuses";
import { ATTRIBUTES, COMBAT_RATINGS, RESOURCES, ratingLabel } from "../../rules/sheet/ratings";
import { capitalize, clip, count, fold } from "../../text/words";
import { readSum, SheetDraft } from "../draft";
import type { FileSheet } from "../sheet";
import { all, has, textAt } from "../tree";
import { BONUS_PLACES, readArms } from "./gear";
import { readAlly, readFoci, readGeneratedSpells, readPath } from "./magic";
import { readGeneratedPowers } from "./powers";

/** The JSON of criticalfault's Shadowrun character generator. */

const SUMMED = [
  ...["body", "quickness", "strength"],
  ...["charisma", "intelligence", "willpower", "essence"],
];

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

  const bonusesTo = (field: string) =>
    BONUS_PLACES.map((place) => textAt(character, `${place}/${field}`));
  const rateAttribute = (rating: string, ...more: string[]) => {
    const field = capitalize(rating);
    draft.rate(rating, textAt(character, `attributes/${field}`), ...bonusesTo(field), ...more);
  };
  for (const rating of SUMMED) rateAttribute(rating);
  // The file's own Reaction is often out of date.
  const reflexes =
    (draft.rated("quickness") ?? Number.NaN) + (draft.rated("intelligence") ?? Number.NaN);
  draft.rate(
    "reaction",
    Number.isNaN(reflexes) ? "" : `${Math.floor(reflexes / 2)}`,
    ...bonusesTo("Reaction"),
  );
  draft.rate(
    "initiative dice",
    textAt(character, "attributes/Initative") || "1",
    ...bonusesTo("Initative"),
  );
  // The generator gives everyone Magic 6.
  const isAwakened = !/^(|none|mundane|n\/a)$/.test(fold(textAt(character, "magicalChoice")));
  if (isAwakened) rateAttribute("magic", textAt(character, "initiateGrade"));
  else {
    draft.rate("magic", "0");
    draft.remark("The character is not Awakened, so Magic is 0.");
  }
  // Only an initiate's file has a grade.
  draft.rate("grade", textAt(character, "initiateGrade") || "0");
  readResources(character, draft);
  readSkills(character, edition !== "SR2", draft);
  readFoci(character, draft);
  readArms(character, edition !== "SR2", draft);
  readGeneratedSpells(character, draft);
  readGeneratedPowers(character, draft);

  const names = [textAt(character, "street_name"), textAt(character, "name")].filter(Boolean);
  return {
    source: "a file of the SR2/SR3 generator",
    edition: "sr3",
    name: draft.name(names.find((name) => name !== PLACEHOLDER_NAME) ?? names[0] ?? ""),
    ...(isAwakened
      ? readPath(character, draft)
      : { tradition: null, totem: null, totemAdvantages: null }),

    talent: talentNamed(textAt(character, "magicalChoice")),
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
  const taken = new Set([...ATTRIBUTES, ...RESOURCES, ...COMBAT_RATINGS]);
  const knowledge = skills.filter((skill) => /knowledge|language/i.test(textAt(skill, "type")));
  let passed = 0;
  for (const skill of skills.filter((one) => !knowledge.includes(one))) {
    const name = draft.skillName(textAt(skill, "name"));
    if (name === "" || taken.has(name)) {
      passed++;
      continue;
    }
    taken.add(name);
    const speciality = isSr3 ? textAt(skill, "specialization") : "";
    draft.rate(name, textAt(skill, "rating"), speciality && "-1");
    if (speciality) draft.addBonus(specialization(name, speciality));
    for (const concentration of all(skill, "selectedConcentrations")) {
      const narrower = textAt(concentration, "name");
      const amount = readSum(textAt(concentration, "rating")) - (draft.rated(name) ?? 0);
      if (amount > 0) draft.addBonus(specialization(name, narrower, amount));
      else draft.passOver(`the concentration ${ratingLabel(name)} (${narrower})`, name);
    }
  }
  for (const core of ["conjuring", "sorcery"]) if (!taken.has(core)) draft.rate(core, "0");
  for (const skill of knowledge) {
    const speciality = isSr3 ? textAt(skill, "specialization") : "";
    const name = draft.rateKnowledge(
      textAt(skill, "name"),
      "sr3",
      textAt(skill, "rating"),
      speciality && "-1",
    );
    if (name && speciality) draft.addBonus(specialization(name, speciality));
  }
  if (passed > 0) draft.remark(`Left out: ${count(passed, "unnamed or repeated skill")}.`);
}
