import type { Edition, ShadowrunFamily } from "../../rules/edition";
import { shadowrunFamilyOf } from "../../rules/edition";
import { readBlock } from "../block/read";
import type { FileSheet } from "../sheet";
import { CLASSIC_STOCK } from "./classic";
import { SR5_STOCK } from "./sr5";

const STOCK: Record<ShadowrunFamily, Record<string, string>> = {
  classic: CLASSIC_STOCK,
  sr5: SR5_STOCK,
};

export function stockNames(edition: Edition): string[] {
  return Object.keys(STOCK[shadowrunFamilyOf(edition)]);
}

/** `name` is one of `stockNames`. */
export function stockSheet(edition: Edition, name: string): FileSheet {
  const sheet = readBlock(STOCK[shadowrunFamilyOf(edition)][name] ?? "");
  if (!sheet) throw new Error(`There is no stock NPC called ${name}`);
  return { ...sheet, asPools: undefined };
}
