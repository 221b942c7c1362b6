import { sum } from "../../dice/parts";
import type { Damage } from "../../rules/harm/damage";
import { readDamage } from "../../rules/harm/damage";
import { SR5_SKILLS } from "../../rules/sheet/skills";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, has, textAt } from "../tree";
import { english, isOff } from "./flag";
import type { ChummerImprovement } from "./improvements";
import { plainName, valuesOf } from "./improvements";

/** Armor and weapons. */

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

const SKILLS_BY_CATEGORY: [RegExp, string][] = [
  [/assault rifle|machine pistol|submachine|carbine/, "automatics"],
  [/pistol|hold.?out|taser/, "pistols"],
  [/rifle|shotgun/, "longarms"],
  [/machine gun|cannon|launcher/, "heavy weapons"],
  [/bow/, "archery"],
  [/blade/, "blades"],
  [/club|improvised/, "clubs"],
  [/throw|gear/, "throwing weapons"],
  [/exotic melee/, "exotic melee weapon"],
  [/exotic|flame|laser/, "exotic ranged weapon"],
];

function skillOf(weapon: unknown, melee: boolean, draft: SheetDraft): string {
  const category = fold(english(weapon, "category"));
  const named = [textAt(weapon, "useskill"), textAt(weapon, "skill")].map(plainName);
  const skill =
    named.find((name) => SR5_SKILLS.has(name)) ??
    SKILLS_BY_CATEGORY.find(([words]) => words.test(category))?.[1] ??
    (melee ? "unarmed combat" : "pistols");
  const own = `${skill} ${plainName(english(weapon, "name"))}`;
  return skill.startsWith("exotic") && draft.rated(own) !== undefined ? own : skill;
}

export function readWeapons(
  character: unknown,
  improvements: ChummerImprovement[],
  draft: SheetDraft,
) {
  const gain = (type: string) => readSum(...valuesOf(improvements, [type])) || 0;
  for (const weapon of all(character, "weapons/weapon")) {
    const [name, category] = [english(weapon, "name"), english(weapon, "category")];
    const melee = fold(textAt(weapon, "type")) === "melee";
    const damage = damageOf(weapon, draft);
    const reach = melee ? Math.max(0, (readSum(textAt(weapon, "reach")) || 0) + gain("reach")) : 0;
    if (fold(name) === "unarmed attack" && damage) {
      damage.amount += gain("unarmeddv");
      damage.ap += gain("unarmedap");
      if (improvements.some(({ type }) => type === "unarmeddvphysical")) damage.track = "physical";
      // Everyone has plain fists, with no need to list them.
      const amount = damage.amount - (damage.addsStrength ? 0 : (draft.rated("strength") ?? 0));
      if (amount === 0 && damage.ap === 0 && damage.track === "stun" && reach === 0) continue;
    }
    // An export writes 5 (7) for an Accuracy that an accessory raises.
    const accuracy = /^(?:\d+ ?\()?(\d+)\)?$/.exec(english(weapon, "accuracy"))?.[1];
    draft.addWeapon({
      name,
      skill: skillOf(weapon, melee, draft),
      damage,
      melee,
      accuracy: Number(accuracy) || null,
      reach,
      kinds: [category, textAt(weapon, "spec"), textAt(weapon, "spec2")],
    });
    const aids = has(weapon, "rawaccuracy") ? [] : all(weapon, "accessories/accessory");
    if (aids.some((aid) => readSum(textAt(aid, "accuracy")) > 0))
      draft.list("Accuracy leaves out the accessories of", name);
  }
}

function damageOf(weapon: unknown, draft: SheetDraft): Damage | null {
  const code = english(weapon, "damage").replace(/ ?\([^()]*(\dm\b|\/m\b|radius)[^()]*\)$/i, "");
  const damage = readDamage(code, "sr5");
  const ap = readSum(english(weapon, "ap").replace(/^[-–—]$/, ""));
  if (damage && Number.isNaN(ap)) draft.passOver(`the AP of ${english(weapon, "name")}`);
  return damage ? { ...damage, ap: ap || 0 } : null;
}
