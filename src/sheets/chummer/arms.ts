import { sum } from "../../dice/parts";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, has, textAt } from "../tree";
import { isOff } from "./flag";
import type { ChummerImprovement } from "./improvements";
import { valuesOf } from "./improvements";

/** The best piece that is worn, with every accessory and implant. */
export function readArmor(
  character: unknown,
  improvements: ChummerImprovement[],
  draft: SheetDraft,
) {
  const worn = (node: unknown, path: string) =>
    all(node, path).filter((one) => !isOff(one, "equipped"));
  const points = (item: unknown) => {
    const value = readSum(textAt(item, "armor").replace(/rating/i, textAt(item, "rating")));
    if (Number.isNaN(value)) draft.passOver(`the armor of ${textAt(item, "name")}`);
    return value || 0;
  };
  let [best, added] = [0, 0];
  for (const piece of worn(character, "armors/armor")) {
    const value = sum([piece, ...worn(piece, "armormods/armormod")].map(points));
    if (/^[+-]/.test(textAt(piece, "armor"))) added += value;
    else best = Math.max(best, value);
    if (readSum(textAt(piece, "armoroverride")) > 0)
      draft.passOver(`${textAt(piece, "name")} worn over its own set`);
  }
  const implants = valuesOf(improvements, ["armor"]);
  if (has(character, "armors") || implants.length > 0)
    draft.rate("armor", String(best + added), ...implants);
}

export { readWeapons } from "./weapons";
