import { refuse } from "../../rules/refusal";
import { capitalize, clip, listOf } from "../../rules/words";
import { readSum, SheetDraft } from "../draft";
import type { FileSheet } from "../sheet";
import { all, has, textAt } from "../tree";
import { isOn } from "./flag";
import { readGear } from "./gear";
import { readSkills } from "./skills";
import { readSpirits } from "./spirits";
import { mentorOf, NO_TRADITION, readTradition } from "./tradition";

const ATTRIBUTE_CODES = {
  body: "BOD",
  agility: "AGI",
  reaction: "REA",
  strength: "STR",
  charisma: "CHA",
  logic: "LOG",
  intuition: "INT",
  willpower: "WIL",
  edge: "EDG",
};

export function isChummer(tree: unknown): boolean {
  return has(tree, "character/attributes/attribute/name");
}

export function readChummer(tree: unknown): FileSheet {
  const [character] = all(tree, "character");
  const edition = textAt(character, "gameedition") || "SR5";
  if (edition.toUpperCase() !== "SR5")
    refuse(`That is a character for ${clip(edition, 20)}. Only Chummer5a's, for SR5, can be read.`);

  const draft = new SheetDraft();
  const isAwakened = isOn(character, "magenabled");
  for (const [rating, code] of Object.entries(ATTRIBUTE_CODES))
    draft.rate(rating, attribute(character, code));
  draft.rate("magic", isAwakened ? attribute(character, "MAG") : "0");
  draft.rate("essence", textAt(character, "totaless"));
  draft.rate("grade", textAt(character, "initiategrade"));
  draft.rate("karma", textAt(character, "karma"));
  draft.rate("nuyen", textAt(character, "nuyen"));
  if (!isAwakened) draft.remark("The character is not Awakened, so Magic is 0.");

  const name = draft.name(textAt(character, "alias") || textAt(character, "name"));
  const path = isAwakened ? readTradition(character, draft) : NO_TRADITION;
  const totem = draft.name(mentorOf(character));
  const spirits = readSpirits(character, draft);
  readSkills(character, draft);
  readGear(character, draft);
  remarkOnWounds(character, draft);
  return {
    source: "Chummer5a",
    edition: "sr5",
    name,
    ...path,
    totem,
    totemAdvantages: null,
    spirits,
    ...draft.finish(),
  };
}

/** A shapeshifter has each attribute twice, and the second is the animal's. */
function attribute(character: unknown, code: string): string {
  const found = all(character, "attributes/attribute").find((one) => textAt(one, "name") === code);
  return textAt(found, "totalvalue");
}

function remarkOnWounds(character: unknown, draft: SheetDraft): void {
  const wounds = ["stun", "physical"].flatMap((track) => {
    const boxes = readSum(textAt(character, `${track}cmfilled`));
    return boxes > 0 ? [`${boxes} ${capitalize(track)}`] : [];
  });
  if (wounds.length > 0)
    draft.remark(`The file's wounds (${listOf(wounds)}) are not read. Use /character damage.`);
}
