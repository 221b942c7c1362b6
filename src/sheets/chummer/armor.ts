import { sum } from "../../dice/parts";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, has, textAt } from "../tree";
import { english, isOff } from "./flag";
import type { ChummerImprovement } from "./improvements";
import { valuesOf } from "./improvements";

/** Each rating that guards against one element, and the word for it in a file. */
const ELEMENTAL = [
  ["fire resistance", "firearmor"],
  ["insulation", "coldarmor"],
  ["nonconductivity", "electricityarmor"],
] as const;

const worn = (node: unknown, path: string) =>
  all(node, path).filter((one) => !isOff(one, "equipped"));
const modsOf = (piece: unknown) => worn(piece, "armormods/armormod");

/** The best suit that is worn, with implants. Accessories are kept apart, as Strength limits them. */
export function readArmor(
  character: unknown,
  improvements: ChummerImprovement[],
  draft: SheetDraft,
): void {
  const points = (item: unknown) => {
    const value = readSum(textAt(item, "armor").replace(/rating/i, textAt(item, "rating")));
    if (Number.isNaN(value)) draft.passOver(`the armor of ${textAt(item, "name")}`, "soak");
    return value || 0;
  };
  const ratingOf = (piece: unknown) => sum([piece, ...modsOf(piece)].map(points));
  const pieces = worn(character, "armors/armor");
  const accessories = pieces.filter((piece) => /^[+-]/.test(textAt(piece, "armor")));
  const suits = pieces.filter((piece) => !accessories.includes(piece));
  // A coat that is cut to go over one suit adds its second rating to that suit's.
  const layered = (suit: unknown) =>
    suits
      .filter(
        (coat) =>
          coat !== suit &&
          modsOf(coat).some(
            (mod) =>
              /stack/i.test(textAt(mod, "name")) &&
              fold(textAt(mod, "extra")) === fold(textAt(suit, "name")),
          ),
      )
      .map((coat) => readSum(textAt(coat, "armoroverride")) || 0);
  const best = suits.reduce<number>(
    (most, suit) => Math.max(most, ratingOf(suit) + sum(layered(suit))),
    0,
  );
  const added = sum(accessories.map(ratingOf));
  const implants = valuesOf(improvements, ["armor"]);
  if (has(character, "armors") || implants.length > 0)
    draft.rate("armor", String(best + Math.min(0, added)), ...implants);
  if (added > 0) draft.rate("armor accessories", String(added));

  // Older files have the modification, and no improvement for it.
  for (const [rating, type] of ELEMENTAL) {
    const mods = pieces.flatMap(modsOf).filter((mod) => fold(english(mod, "name")) === rating);
    const amount = mods.reduce<number>(
      (most, mod) => Math.max(most, readSum(textAt(mod, "rating")) || 0),
      readSum(...valuesOf(improvements, [type])) || 0,
    );
    if (amount > 0) draft.rate(rating, String(amount));
  }
}

/** An export has each kind of armor as a total. Hardened armor is in them, and is played from its power. */
export function readExportedArmor(character: unknown, draft: SheetDraft): void {
  const total = textAt(character, "armor");
  draft.rate("armor", total, total && `-${draft.powerLevel("Hardened Armor")}`);
  for (const [rating, field] of ELEMENTAL) {
    const amount = readSum(textAt(character, field)) - readSum(total);
    if (amount > 0) draft.rate(rating, String(amount));
  }
}
