import { sum } from "../../dice/parts";
import { readDamage } from "../../rules/harm/damage";
import { isMeleeSkill } from "../../rules/sheet/weapons";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, has, textAt } from "../tree";

/** The generator keeps weapons and armor among all other gear. */

/** Each kind of weapon's skill in SR3, and in SR2. */
const SKILLS_BY_TYPE: [RegExp, string, string][] = [
  [/throw|grenade|shuriken/, "throwing weapons", "throwing weapons"],
  [/bow|projectile/, "projectile weapons", "projectile weapons"],
  [/edged|blade|knife|sword/, "edged weapons", "armed combat"],
  [/pole|staff|stave/, "pole arms", "armed combat"],
  [/whip|flail/, "whips", "armed combat"],
  [/club|baton/, "clubs", "armed combat"],
  [/smg|submachine/, "submachine guns", "firearms"],
  [/pistol|hold.?out|taser|revolver/, "pistols", "firearms"],
  [/assault rifle|carbine/, "assault rifles", "firearms"],
  [/rifle/, "rifles", "firearms"],
  [/shotgun/, "shotguns", "firearms"],
  [/launcher|rocket|missile/, "launch weapons", "gunnery"],
  [/heavy|machine ?gun|cannon|[lmh]mg/, "heavy weapons", "gunnery"],
];

export function readArms(character: unknown, isSr3: boolean, draft: SheetDraft): void {
  const gear = [...all(character, "gear"), ...all(character, "weapons")];
  for (const item of gear.filter((one) => /\w/.test(textAt(one, "Damage")))) {
    const [name, type] = [textAt(item, "Name"), textAt(item, "Type")];
    if (/ammo|ammunition/i.test(type)) draft.passOver(name);
    else readWeapon(item, isSr3, draft);
  }
  readArmor(character, gear, draft);
}

function readWeapon(item: unknown, isSr3: boolean, draft: SheetDraft): void {
  const [name, type] = [textAt(item, "Name"), textAt(item, "Type")];
  const row = [type, name]
    .map((words) => SKILLS_BY_TYPE.find(([pattern]) => pattern.test(fold(words))))
    .find(Boolean);
  const unknown = has(item, "Reach") ? ["clubs", "armed combat"] : ["pistols", "firearms"];
  const [sr3 = "", sr2 = ""] = row ? (row.slice(1) as string[]) : unknown;
  const shortened = sr3 === "submachine guns" ? ["smg", "smgs"] : [];
  const known = [sr3, ...shortened, sr2].find((skill) => draft.rated(skill) !== undefined);
  const skill = known ?? (isSr3 ? sr3 : sr2);
  if (!row) draft.list(`I guessed the skill, which /character weapon changes, of`, name);
  draft.addWeapon({
    name,
    skill,
    damage: readDamage(textAt(item, "Damage"), "classic") ?? null,
    melee: isMeleeSkill(sr3),
    accuracy: null,
    reach: Math.max(0, readSum(textAt(item, "Reach")) || 0),
    kinds: [type],
  });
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
