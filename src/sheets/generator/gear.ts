import { sum } from "../../dice/parts";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, has, textAt } from "../tree";
import { readWeapons } from "./weapons";

/** The generator keeps weapons and armor among all other gear. */

export function readArms(character: unknown, isSr3: boolean, draft: SheetDraft): void {
  const gear = [...all(character, "gear"), ...all(character, "weapons")];
  readWeapons(character, gear, isSr3, draft);
  readArmor(character, gear, draft);
}

/** The best piece, with any that adds to it, such as a helmet, and what magic or cyberware gives. */
function readArmor(character: unknown, gear: unknown[], draft: SheetDraft): void {
  if (!has(character, "gear") && gear.length === 0) return;
  const isAccessory = (item: unknown, field: string) =>
    textAt(item, field).startsWith("+") || /helmet/i.test(textAt(item, "Name"));
  const suits = new Set<unknown>();
  for (const [field, misspelled] of [["Ballistic", "Ballastic"], ["Impact"]] as const) {
    const points = (item: unknown) => readSum(textAt(item, field)) || 0;
    const pieces = gear.filter((item) => points(item) > 0);
    const worn = pieces.filter((item) => !isAccessory(item, field));
    const added = sum(pieces.filter((item) => isAccessory(item, field)).map(points));
    const best = worn.reduce<number>((most, item) => Math.max(most, points(item)), 0);
    const built = BONUS_PLACES.map(
      (place) =>
        textAt(character, `${place}/${field}`) || textAt(character, `${place}/${misspelled}`),
    );
    draft.rate(fold(field), String(best + added), ...built);
    for (const item of worn) suits.add(item);
  }
  if (suits.size > 1) draft.remark("Armor is the best that is owned, and is not layered.");
}

export const BONUS_PLACES = ["raceBonuses", "cyberAttributeBonuses", "magicalAttributeBonuses"];
