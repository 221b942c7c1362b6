import { sum } from "../../dice/parts";
import type { AmmoName } from "../../rules/sheet/ammunition";
import { ammoCalled } from "../../rules/sheet/ammunition";
import type { SightName } from "../../rules/sheet/weapons";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, everywhere, has, textAt } from "../tree";
import { english, isOff, isOn } from "./flag";
import type { ChummerImprovement } from "./improvements";

/** What is fitted to a weapon, and what is loaded in it. */

export function accessoriesOf(weapon: unknown): unknown[] {
  return all(weapon, "accessories/accessory").filter(
    (part) => !isOff(part, "equipped") && !isOff(part, "installed"),
  );
}

const isSmartgun = (part: unknown) => /^smartgun/i.test(english(part, "name"));

/** A holographic sight has the numbers of a laser, and does not add to one. */
const isLaser = (part: unknown) => /^(laser|holographic) sight/i.test(english(part, "name"));

export function isSight(part: unknown): boolean {
  return isSmartgun(part) || isLaser(part);
}

/** The link that makes a smartgun of use. An export has no improvements, so its ware and gear are searched. */
export function smartlinkOf(
  character: unknown,
  improvements: ChummerImprovement[],
): SightName | undefined {
  const links = improvements.filter(({ type }) => type === "smartlink");
  const isImplant = ({ node, value }: ChummerImprovement) => {
    const source = fold(textAt(node, "improvementsource"));
    return source ? source.endsWith("ware") : value !== "1";
  };
  if (links.length > 0) return links.some(isImplant) ? "smartlink" : "smartgoggles";
  if (has(character, "improvements")) return undefined;
  const owns = (tag: string) =>
    everywhere(character, tag, /smartlink/i).some(
      (item) => /^smartlink/i.test(english(item, "name")) && !isOff(item, "equipped"),
    );
  if (owns("cyberware")) return "smartlink";
  return owns("gear") ? "smartgoggles" : undefined;
}

/** The best sight that works. An underbarrel gun that came with its `parent` shares the parent's smartgun. */
export function sightOn(
  weapon: unknown,
  parent: unknown,
  link: SightName | undefined,
  draft: SheetDraft,
): SightName | undefined {
  const parts = accessoriesOf(weapon);
  const shared = isOn(weapon, "included") ? accessoriesOf(parent) : [];
  const hasSmartgun = [...parts, ...shared].some(isSmartgun);
  if (hasSmartgun && link) return link;
  if (hasSmartgun)
    draft.list("The file has no smartlink for the smartgun in", english(weapon, "name"));
  return parts.some(isLaser) ? "laser" : undefined;
}

/** Of the accessories in one group, only the best compensates. */
export function compensationOf(parts: unknown[]): number {
  const best = new Map<unknown, number>();
  for (const part of parts) {
    const group = readSum(textAt(part, "rcgroup")) || part;
    const points = textAt(part, "rc").replace(/rating/i, textAt(part, "rating"));
    best.set(
      group,
      Math.max(best.get(group) ?? -Infinity, readSum(points.replace(/[(){}]/g, "")) || 0),
    );
  }
  return sum([...best.values()]);
}

function loadedGear(character: unknown, weapon: unknown): unknown {
  const slot = readSum(textAt(weapon, "activeammoslot")) || 1;
  const clip = all(weapon, "clips/clip")[slot - 1];
  const id = fold(textAt(clip, "id"));
  if (!/^[\w-]+$/.test(id) || /^[0-]+$/.test(id) || textAt(clip, "count") === "0") return undefined;
  return everywhere(character, "gear", new RegExp(id, "i")).find(
    (item) => fold(textAt(item, "guid")) === id,
  );
}

/** Rounds that have a rule here are kept by name. Any others give the `bonus` that the file has for them. */
export function loadOf(
  character: unknown,
  weapon: unknown,
  draft: SheetDraft,
): { ammo?: AmmoName; bonus: unknown[] } {
  const gear = loadedGear(character, weapon);
  const name = english(gear, "name") || english(weapon, "currentammo");
  const ammo = ammoCalled(name);
  if (ammo) return { ammo: ammo === "regular" ? undefined : ammo, bonus: [] };
  const bonus = all(gear, "weaponbonus").filter(Boolean);
  if (bonus.length > 0)
    draft.list(
      "The damage code includes the loaded rounds",
      `${english(weapon, "name")} (${name})`,
    );
  return { bonus };
}
