import { sum } from "../../dice/parts";
import { readDamage } from "../../rules/harm/damage";
import { ammoCalled } from "../../rules/sheet/ammunition";
import { readBlast, splitBlast } from "../../rules/sheet/blast";
import type { SightName } from "../../rules/sheet/weapons";
import { isMeleeSkill } from "../../rules/sheet/weapons";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, has, textAt } from "../tree";

/** Each kind of weapon's skill in SR3, and in SR2. */
const SKILLS_BY_TYPE: [RegExp, string, string][] = [
  [/launcher|rocket|missile|mini.?grenade|\((grln|misln)\)/, "launch weapons", "gunnery"],
  [/throw|grenade|shuriken/, "throwing weapons", "throwing weapons"],
  [/bow|projectile/, "projectile weapons", "projectile weapons"],
  [/edged|blade|knife|sword/, "edged weapons", "armed combat"],
  [/pole|staff|stave/, "pole arms", "armed combat"],
  [/whip|flail/, "whips", "armed combat"],
  [/club|baton/, "clubs", "armed combat"],
  [/smg|submachine/, "submachine guns", "firearms"],
  [/pistol|hold.?out|taser|revolver|pist\)/, "pistols", "firearms"],
  [/assault rifle|carbine|\(asrf\)/, "assault rifles", "firearms"],
  [/rifle|\(s[pn]rf\)/, "rifles", "firearms"],
  [/shotgun|\(shtg\)/, "shotguns", "firearms"],
  [/heavy|machine ?gun|cannon|[lmh]mg/, "heavy weapons", "gunnery"],
];

export function readWeapons(
  character: unknown,
  gear: unknown[],
  isSr3: boolean,
  draft: SheetDraft,
): void {
  const owns = (items: unknown[], words: RegExp) =>
    items.some((item) => words.test(textAt(item, "Name")));
  const worn = owns(gear, /smart.?(goggles|glasses)/i) ? "smartgoggles" : undefined;
  const link = owns(all(character, "cyberware"), /smart.?(gun )?link/i) ? "smartlink" : worn;
  if (/troll/i.test(textAt(character, "race"))) draft.rate("reach", "1");
  for (const item of gear.filter((one) => /\w/.test(textAt(one, "Damage")))) {
    const [name, type] = [textAt(item, "Name"), textAt(item, "Type")];
    if (!/ammo|ammunition/i.test(type)) readWeapon(item, isSr3, link, draft);
    else if (!ammoCalled(name)) draft.passOver(name);
    else draft.list("The file does not say what is loaded, so use /character weapon for", name);
  }
}

/** A gun's own accessories are a line of text, and those that were fitted later a list. */
function fittingsOf(item: unknown): string[] {
  const later = all(item, "weaponMods").map((mod) => textAt(mod, "label") || textAt(mod, "id"));
  const fittings = [...textAt(item, "Accessories").split(/[,;]/), ...later].map(fold);
  // A barrel takes one gas vent.
  const vents = fittings
    .filter((words) => GAS_VENT.test(words))
    .sort((a, b) => compensationOf(b) - compensationOf(a));
  return [...fittings.filter((words) => !GAS_VENT.test(words)), ...vents.slice(0, 1)];
}

const GAS_VENT = /gas.?vent/;
const NUMERALS = ["i", "ii", "iii", "iv"];

/** What a fitting compensates if it does not say. */
const USUAL_POINTS: [RegExp, number][] = [
  [/tripod/, 6],
  [/bipod/, 2],
  [/stock|shock.?pad|foregrip|personali[sz]ed.grip/, 1],
];

/** Reads "RC:(1)", "Stock(1RC)", "Gas Vent III" and the like. */
function compensationOf(fitting: string): number {
  const said = /(\d+) ?rc\b/.exec(fitting) ?? /\b(?:rc|recoil[a-z. ]*)[: (]*(\d+)/.exec(fitting);
  if (said) return Number(said[1]);
  const vent = /gas.?vent[ (-]*(\d|i[iv]*\b)/.exec(fitting)?.[1];
  if (vent) return Number(vent) || NUMERALS.indexOf(vent) + 1;
  return USUAL_POINTS.find(([words]) => words.test(fitting))?.[1] ?? 0;
}

function sightOf(
  name: string,
  fittings: string[],
  link: SightName | undefined,
  draft: SheetDraft,
): SightName | undefined {
  const isFitted = (words: RegExp) => fittings.some((fitting) => words.test(fitting));
  const hasSmartgun = isFitted(/smart.?(link|gun)/);
  if (hasSmartgun && link) return link;
  if (hasSmartgun) draft.list("The file has no smartlink for the smartgun in", name);
  return isFitted(/laser.?sight/) ? "laser" : undefined;
}

function readWeapon(
  item: unknown,
  isSr3: boolean,
  link: SightName | undefined,
  draft: SheetDraft,
): void {
  const [name, type] = [textAt(item, "Name"), textAt(item, "Type")];
  const row = [type, name]
    .map((words) => SKILLS_BY_TYPE.find(([pattern]) => pattern.test(fold(words))))
    .find(Boolean);
  const unknown = has(item, "Reach") ? ["clubs", "armed combat"] : ["pistols", "firearms"];
  const [sr3 = "", sr2 = ""] = row ? (row.slice(1) as string[]) : unknown;
  const shortened = sr3 === "submachine guns" ? ["smg", "smgs"] : [];
  const known = [sr3, ...shortened, sr2].find((skill) => draft.rated(skill) !== undefined);
  const skill = known ?? (isSr3 ? sr3 : sr2);
  if (!row) draft.list(`Check these with /character weapon, because I guessed their skill`, name);
  const melee = isMeleeSkill(sr3);
  const fittings = melee ? [] : fittingsOf(item);
  const { code, blast } = splitBlast(textAt(item, "Damage"));
  draft.addWeapon({
    name,
    skill,
    damage: readDamage(code, "classic") ?? null,
    melee,
    accuracy: null,
    reach: Math.max(0, readSum(textAt(item, "Reach")) || 0),
    kinds: [type, sr3 === "shotguns" || sr3 === "heavy weapons" ? sr3 : ""],
    recoil: sum(fittings.map(compensationOf)) || undefined,
    sight: sightOf(name, fittings, link, draft),
    blast: blast ?? readBlast(textAt(item, "Blast")),
  });
}
