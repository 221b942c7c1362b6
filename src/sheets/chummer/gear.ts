import { LIMITS, refuseAbove } from "../../rules/limits";
import { fold } from "../../rules/words";
import { readSum, type SheetDraft } from "../draft";
import { all, everywhere, textAt } from "../tree";
import { isOn } from "./flag";

const idOf = (item: unknown) => fold(textAt(item, "guid"));

/** A focus is gear, and may be kept inside other gear, armour or a weapon. */
export function readGear(character: unknown, draft: SheetDraft): void {
  const listed = all(character, "foci/focus").map((focus) => fold(textAt(focus, "gearid")));
  refuseAbove(LIMITS.foci, listed.length, "The number of foci on this sheet");
  const ids = listed.map((id) => id.replace(/[^\w-]/g, "."));
  const gear = everywhere(
    character,
    "gear",
    new RegExp(["Foci", "Reagents", ...ids].join("|"), "i"),
  );
  readFoci(character, gear, listed, draft);
  remarkOnReagents(gear, draft);
}

function readFoci(character: unknown, gear: unknown[], listed: string[], draft: SheetDraft): void {
  const stacked = all(character, "stackedfoci/stackedfocus")
    .filter((stack) => isOn(stack, "bonded"))
    .flatMap((stack) => all(stack, "gears/gear").map(idOf));
  const bonded = new Set([...listed, ...stacked]);

  const foci = gear.filter((item) => bonded.has(idOf(item)) || textAt(item, "category") === "Foci");
  for (const item of foci) {
    const extra = textAt(item, "extra");
    const name = textAt(item, "name") + (extra && ` (${extra})`);
    const active = bonded.has(idOf(item)) && textAt(item, "equipped") !== "False";
    draft.addFocus({ name, use: "other", type: "", active }, textAt(item, "rating"));
  }
  if (foci.length > 0)
    draft.remark("Foci add no dice by themselves on an SR5 sheet. Give theirs as bonus:.");
  if (foci.some((item) => !bonded.has(idOf(item))))
    draft.remark("A focus that is not bonded is inactive.");
  const found = new Set(foci.map(idOf));
  if (listed.some((id) => !found.has(id)))
    draft.remark("A bonded focus has no gear in the file. Add it with /character focus.");
}

/** A sheet that tracks reagents is held to them, and that is for its player to choose. */
function remarkOnReagents(gear: unknown[], draft: SheetDraft): void {
  const drams = gear
    .filter((item) => textAt(item, "name").startsWith("Reagents"))
    .reduce<number>((total, item) => total + Math.floor(readSum(textAt(item, "qty"))), 0);
  if (drams > 0) {
    draft.remark(
      `The gear includes reagents. To have them checked and spent, use /character set ratings:reagents ${drams}.`,
    );
  }
}
