import { TRACKS } from "../../rules/harm/wounds";
import { talentNamed } from "../../rules/magic/planes";
import { refuse } from "../../rules/refusal";
import { SR5_TRADITIONS } from "../../rules/sheet/tradition";
import { capitalize, clip, fold, listOf } from "../../text/words";
import { readSum, SheetDraft } from "../draft";
import type { FileSheet } from "../sheet";
import { all, has, textAt } from "../tree";
import { readArmor, readExportedArmor } from "./armor";
import { readAttributes } from "./attributes";
import { isOn } from "./flag";
import { isFromFocus, readGear } from "./gear";
import type { ChummerImprovement } from "./improvements";
import { improvementsOf, readBonuses, valuesOf } from "./improvements";
import { readPowers } from "./powers";
import { readExportedSkills, readSkills } from "./skills";
import { readSpells } from "./spells";
import { readSpirits } from "./spirits";
import { readExportedTotals, readTrackTotals } from "./totals";
import type { FilePath } from "./tradition";
import { mentorOf, readTradition } from "./tradition";
import { readWeapons } from "./weapons";

/** The character in a Chummer5a save or JSON export, if the file is either. */
export function chummerCharacter(tree: unknown): unknown {
  return [...all(tree, "character"), ...all(tree, "characters/character")].find((one) =>
    has(one, "attributes/attribute/name"),
  );
}

export function readChummer(character: unknown): FileSheet {
  const edition = textAt(character, "gameedition") || "SR5";
  if (edition.toUpperCase() !== "SR5")
    refuse(`That is a character for ${clip(edition, 20)}. Only Chummer5a's, for SR5, can be read.`);

  const draft = new SheetDraft();
  const isExport = has(character, "attributes/attribute/total");
  const improvements = improvementsOf(character);
  readAttributes(character, improvements, draft);
  draft.rate("essence", textAt(character, "totaless"));
  draft.rate("grade", textAt(character, "initiategrade"));
  for (const resource of ["karma", "nuyen"]) {
    const amount = textAt(character, resource);
    // An export marks thousands, in whichever way its user's language does.
    draft.rate(resource, isExport ? amount.replace(/[,. '’](?=\d{3}\b)|¥/g, "") : amount);
  }

  const name = draft.name(textAt(character, "alias") || textAt(character, "name"));
  const path = isOn(character, "magenabled")
    ? readTradition(character, draft)
    : { tradition: null };
  const totem = draft.name(mentorOf(character));
  const spirits = readSpirits(character, draft);
  const foci = readGear(character, draft);
  const unplayed = readPowers(character, improvements, isExport, draft);
  if (isExport) {
    readExportedSkills(character, draft);
    readExportedArmor(character, draft);
    readExportedTotals(character, drainOfPath(path), draft);
  } else {
    readSaved(
      character,
      unplayed.filter((one) => !isFromFocus(one, foci, draft)),
      draft,
    );
  }
  readWeapons(character, improvements, draft);
  readSpells(character, draft);
  remarkOnWounds(character, draft);
  return {
    source: "a file of Chummer5a",
    edition: "sr5",
    name,
    ...path,
    talent: isOn(character, "adept") ? "adept" : talentNamed(textAt(character, "prioritytalent")),
    totem,
    totemAdvantages: null,
    spirits,
    ...draft.finish(),
  };
}

function drainOfPath({ tradition, ownTradition }: FilePath) {
  return (ownTradition ?? SR5_TRADITIONS.find(({ name }) => fold(name) === tradition))?.drain;
}

/** A save has the parts, where an export has the totals. */
function readSaved(
  character: unknown,
  improvements: ChummerImprovement[],
  draft: SheetDraft,
): void {
  readSkills(character, improvements, draft);
  readBonuses(character, improvements, draft);
  readTrackTotals(all(character, "calculatedvalues")[0], draft);
  readArmor(character, improvements, draft);
  draft.rate(
    "initiative dice",
    "1",
    ...valuesOf(improvements, ["initiativedice", "initiativediceadd"]),
  );
}

function remarkOnWounds(character: unknown, draft: SheetDraft): void {
  const wounds = TRACKS.flatMap((track) => {
    const boxes = readSum(textAt(character, `${track}cmfilled`));
    return boxes > 0 ? [`${boxes} ${capitalize(track)}`] : [];
  });
  if (wounds.length > 0)
    draft.remark(`The file's wounds (${listOf(wounds)}) are not read. Use /character damage.`);
}
