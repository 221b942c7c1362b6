import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, textAt } from "../tree";
import { ATTRIBUTE_CODES } from "./codes";
import { english, isOn } from "./flag";
import type { ChummerImprovement } from "./improvements";
import { valuesOf } from "./improvements";

export function readAttributes(
  character: unknown,
  improvements: ChummerImprovement[],
  draft: SheetDraft,
) {
  const nodes = all(character, "attributes/attribute");
  for (const [code, rating] of ATTRIBUTE_CODES) {
    if (rating === "resonance" && !isOn(character, "resenabled")) continue;
    // A shapeshifter has each attribute twice, and the second is the animal's.
    const node = nodes.find((one) => fold(english(one, "name")) === code);
    const total = textAt(node, "totalvalue") || textAt(node, "total");
    const least = textAt(node, "metatypemin");
    if (rating === "magic" && !isOn(character, "magenabled")) {
      draft.rate(rating, "0");
      draft.remark("The character is not Awakened, so Magic is 0.");
    } else if (total || !least) {
      draft.rate(rating, total);
    } else {
      const bought = [textAt(node, "base"), textAt(node, "karma")];
      draft.rate(rating, least, ...bought, ...augmentations(improvements, code));
      draft.remark(
        "The file has no totals, so attributes are added up from their parts. Check any that cyberlimbs or lost Essence change.",
      );
    }
  }
}

function augmentations(improvements: ChummerImprovement[], code: string): string[] {
  const augmented = improvements
    .filter(
      ({ type, target, condition }) => type === "attribute" && fold(target) === code && !condition,
    )
    .map(({ node }) =>
      String(readSum(textAt(node, "aug")) * (readSum(textAt(node, "rating")) || 1)),
    );
  return [...augmented, ...valuesOf(improvements, ["attributelevel"], code)];
}
