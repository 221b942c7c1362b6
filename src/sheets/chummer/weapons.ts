import { sum } from "../../dice/parts";
import type { Damage } from "../../rules/harm/damage";
import { readDamage } from "../../rules/harm/damage";
import { splitBlast } from "../../rules/sheet/blast";
import { SIGHTS } from "../../rules/sheet/sights";
import { SR5_SKILLS } from "../../rules/sheet/skills";
import type { SightName, Weapon } from "../../rules/sheet/weapons";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, has, textAt } from "../tree";
import {
  accessoriesOf,
  compensationOf,
  isSight,
  loadOf,
  sightOn,
  smartlinkOf,
} from "./accessories";
import { english, isOff } from "./flag";
import type { ChummerImprovement } from "./improvements";
import { plainName, valuesOf } from "./improvements";

/** A save gives each weapon's own numbers and its parts' beside them. An export gives the totals. */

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

interface Owner {
  character: unknown;
  draft: SheetDraft;
  link: SightName | undefined;
  /** The Reach of their body. */
  reach: number;
  hasHardFists: boolean;
  gain(type: string, target?: string): number;
}

const isTotalled = (weapon: unknown) => has(weapon, "rawaccuracy");

const numberAt = (node: unknown, path: string) => readSum(textAt(node, path)) || 0;

/** An export writes 5 (7) for a number that an accessory raises. */
function lastNumber(text: string): number | undefined {
  const digits = /^(?:\d* ?\()?(\d+)\)?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function readWeapons(
  character: unknown,
  improvements: ChummerImprovement[],
  draft: SheetDraft,
) {
  const gain = (type: string, target?: string) =>
    readSum(...valuesOf(improvements, [type], target)) || 0;
  const weapons = all(character, "weapons/weapon");
  const fists = weapons.find((weapon) => isTotalled(weapon) && isFists(weapon));
  const isTroll = /troll/.test(fold(english(character, "metatype")));
  const reach = fists ? numberAt(fists, "reach") : gain("reach") || Number(isTroll);
  if (reach > 0) draft.rate("reach", String(reach));
  const hasHardFists = improvements.some(({ type }) => type === "unarmeddvphysical");
  const link = smartlinkOf(character, improvements);
  const owner = { character, draft, gain, reach, link, hasHardFists };
  for (const weapon of weapons) {
    readWeapon(weapon, owner);
    for (const under of all(weapon, "underbarrel/weapon")) readWeapon(under, owner, weapon);
  }
}

function isFists(weapon: unknown): boolean {
  return fold(english(weapon, "name")) === "unarmed attack";
}

function readWeapon(weapon: unknown, owner: Owner, parent?: unknown): void {
  const { draft, gain } = owner;
  const [name, category] = [english(weapon, "name"), english(weapon, "category")];
  const melee = fold(textAt(weapon, "type")) === "melee";
  const skill = skillOf(weapon, melee, draft);
  const parts = isTotalled(weapon) ? [] : accessoriesOf(weapon);
  const { ammo, bonus } = loadOf(owner.character, weapon, draft);
  const { damage, blast } = damageOf(weapon, [...parts, ...bonus], ammo !== undefined, draft);
  const own = sum([weapon, ...parts].map((part) => numberAt(part, "reach")));
  let reach = melee ? Math.max(0, own - (isTotalled(weapon) ? owner.reach : 0)) : 0;
  if (isFists(weapon) && damage) {
    damage.amount += gain("unarmeddv");
    damage.ap += gain("unarmedap");
    reach += gain("unarmedreach");
    if (owner.hasHardFists) damage.track = "physical";
    // Everyone has plain fists, with no need to list them.
    const amount = damage.amount - (damage.addsStrength ? 0 : (draft.rated("strength") ?? 0));
    if (amount === 0 && damage.ap === 0 && damage.track === "stun" && reach === 0) return;
  }
  const sight = melee ? undefined : sightOn(weapon, parent, owner.link, draft);
  const raise =
    sum(parts.filter((part) => !isSight(part)).map((part) => numberAt(part, "accuracy"))) +
    gain("weaponskillaccuracy", skill);
  const isAerodynamic = /^aerodynamic/i.test(textAt(weapon, "range"));
  draft.addWeapon({
    name,
    skill,
    damage,
    melee,
    ...accuracyOf(weapon, raise, sight, draft),
    reach,
    kinds: [
      category,
      textAt(weapon, "spec"),
      textAt(weapon, "spec2"),
      isAerodynamic ? "Aerodynamic" : "",
    ],
    recoil: (!melee && recoilOf(weapon, parts, draft)) || undefined,
    sight,
    isOffline: (sight && isOff(weapon, "wirelesson")) || undefined,
    ammo,
    blast,
  });
  if (parts.some((part) => numberAt(part, "dicepool") !== 0))
    draft.passOver(`the dice of the accessories of ${name}`, name);
}

/** What is stored leaves the sight out, so that it can be changed. */
function accuracyOf(
  weapon: unknown,
  raise: number,
  sight: SightName | undefined,
  draft: SheetDraft,
): Pick<Weapon, "accuracy" | "limitChange"> {
  const text = english(weapon, "accuracy");
  const printed = lastNumber(text);
  const counted = (sight && isTotalled(weapon) && SIGHTS.sr5[sight].accuracy) || 0;
  if (printed) return { accuracy: Math.max(1, printed + raise - counted) };
  const physical = /^(?:\{?physical\}?|missile|0|-)?([+-]\d+)?$/.exec(
    fold(text).replaceAll(" ", ""),
  );
  if (!physical)
    draft.passOver(`the Accuracy of ${english(weapon, "name")}`, english(weapon, "name"));
  return { accuracy: null, limitChange: Number(physical?.[1] ?? 0) + raise || undefined };
}

function recoilOf(weapon: unknown, parts: unknown[], draft: SheetDraft): number {
  const printed = lastNumber(english(weapon, "rc")) ?? 0;
  if (!isTotalled(weapon)) return Math.max(0, printed + compensationOf(parts));
  return Math.max(0, printed - 1 - Math.ceil((draft.rated("strength") ?? 0) / 3));
}

/** `changes` are its accessories, and any loaded rounds that have no rule here. */
function damageOf(
  weapon: unknown,
  changes: unknown[],
  hasKnownRounds: boolean,
  draft: SheetDraft,
): { damage: Damage | null; blast: Weapon["blast"] } {
  const printed = (field: string) =>
    changes.map((one) => textAt(one, `${field}replace`)).findLast(Boolean) ||
    (hasKnownRounds &&
      (textAt(weapon, `${field}_noammo_english`) || textAt(weapon, `${field}_english_noammo`))) ||
    english(weapon, field);
  const added = (field: string) => sum(changes.map((one) => numberAt(one, field)));
  const { code, blast } = splitBlast(printed("damage"));
  const plain = readDamage(code.replace(/ ?\([^()]*(\dm\b|\/m\b|radius)[^()]*\)$/i, ""), "sr5");
  if (!plain) return { damage: null, blast };
  const type = changes.map((one) => textAt(one, "damagetype")).findLast(Boolean);
  const { track, element } = (type && readDamage(`1${type}`, "sr5")) || plain;
  const ap = readSum(printed("ap").replace(/^[-–—]$/, ""));
  if (Number.isNaN(ap))
    draft.passOver(`the AP of ${english(weapon, "name")}`, english(weapon, "name"));
  const amount = plain.amount + added("damage");
  return { damage: { ...plain, amount, track, element, ap: (ap || 0) + added("ap") }, blast };
}
