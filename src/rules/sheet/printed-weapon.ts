import { fold } from "../../text/words";
import type { ShadowrunFamily } from "../edition";
import { readDamage } from "../harm/damage";
import { ammoCalled } from "./ammunition";
import { splitBlast } from "./blast";
import { SIGHTS } from "./sights";
import type { Weapon } from "./weapons";
import { isMeleeSkill } from "./weapons";

/** Reads a weapon as a book prints it: Hand Cannon [Heavy Pistol, Acc 5 (7), DV 8P, AP -1, SA, RC 1]. */

/** The skill that goes with these words in a weapon's class or its name. The first row that fits counts. */
const SKILLS: [RegExp, Record<ShadowrunFamily, string>][] = [
  [/launcher|rocket|missile/, { classic: "launch weapons", sr5: "heavy weapons" }],
  [/throw|grenade|shuriken|flash.?bang/, { classic: "throwing weapons", sr5: "throwing weapons" }],
  [/bow\b|projectile|archery/, { classic: "projectile weapons", sr5: "archery" }],
  [/machine pistol|\bmp\b/, { classic: "pistols", sr5: "automatics" }],
  [/\bsmg\b|submachine|\buzi\b|smartgun x/, { classic: "submachine guns", sr5: "automatics" }],
  [/pistol|hold.?out|taser|revolver|\b[hl]p\b|\bho\b/, { classic: "pistols", sr5: "pistols" }],
  [
    /assault rifle|carbine|\bar\b|\bak.?9\d|automatics/,
    { classic: "assault rifles", sr5: "automatics" },
  ],
  [/shotgun|\bsg\b|\bshot\b/, { classic: "shotguns", sr5: "longarms" }],
  [/rifle|sniper|longarm|\bsr\b/, { classic: "rifles", sr5: "longarms" }],
  [
    /heavy weapon|machine ?gun|cannon|\b[lmh]mg\b/,
    { classic: "heavy weapons", sr5: "heavy weapons" },
  ],
  [/whip|flail/, { classic: "whips", sr5: "exotic melee weapon" }],
  [
    /unarmed|fist|bite|claw|horn|tusk|kick|glove|knuck|spur|razor/,
    { classic: "unarmed combat", sr5: "unarmed combat" },
  ],
  [/pole ?arm|spear|combat axe/, { classic: "pole arms", sr5: "blades" }],
  [/staff|stave/, { classic: "pole arms", sr5: "clubs" }],
  [
    /edged|blade|kni[fv]e|sword|katana|\baxe|machete|dagger/,
    { classic: "edged weapons", sr5: "blades" },
  ],
  [/club|baton|\bsap\b|mace|\bbat\b|hammer|pipe/, { classic: "clubs", sr5: "clubs" }],
];

/** What older sheets call a skill. */
const OTHER_NAMES: [RegExp, string[]][] = [
  [/submachine/, ["smg", "smgs", "firearms"]],
  [/pistols|rifles|shotguns/, ["firearms"]],
  [/edged|clubs|pole|whips/, ["armed combat"]],
  [/heavy|launch/, ["gunnery"]],
];

const MODES = /\b(?:ss|sa|bf|fa)\b/;
const CODE =
  /(?<![\w.])(?:\(?str(?:ength)? ?(?:[+-] ?\d+)?\)? ?|\d{1,2})[lmsdp](?:\d\b)?(?![a-z])(?: ?\((?:e|f|fire|stun)\)|,? stun\b)?/;

/** The sheet's own name for the skill that some words point to. */
function skillFor(words: string, family: ShadowrunFamily, skills: string[]): string | undefined {
  const skill = SKILLS.find(([pattern]) => pattern.test(words))?.[1][family];
  if (!skill) return undefined;
  const others = OTHER_NAMES.find(([pattern]) => pattern.test(skill))?.[1] ?? [];
  return [skill, skill.replace(/s$/, ""), ...others].find((one) => skills.includes(one)) ?? skill;
}

export type PrintedWeapon = Omit<Weapon, "skill"> & { skill: string | undefined };

/** Undefined if the details hold no damage code. `skills` are those that the sheet has. */
export function readPrintedWeapon(
  name: string,
  details: string,
  family: ShadowrunFamily,
  skills: string[],
): PrintedWeapon | undefined {
  const text = fold(details).replace(/[−–—]/g, "-");
  const code = CODE.exec(/\b(?:dv|damage|dmg)\b.*/.exec(text)?.[0] ?? text)?.[0];
  const printed = code && readDamage(code, family);
  if (!printed) return undefined;
  const numbers = (label: string) =>
    new RegExp(String.raw`\b(?:${label}):? ?(?:\(?([+-]? ?\d+)\)?|-)(?: ?\(([+-]?\d+)\))?`)
      .exec(text)
      ?.slice(1)
      .flatMap((digits) => (digits ? Number(digits.replace(" ", "")) : [])) ?? [];
  const [kind = ""] = /^[a-z][a-z -]+(?=[,;]|$)/.exec(text) ?? [];
  const isClass = kind !== "" && skillFor(kind, family, []) !== undefined;
  const reach = Number(/([+-]?\d+) reach/.exec(text)?.[1] ?? numbers("reach").at(-1) ?? 0);
  const skill = skillFor(isClass ? kind : fold(name), family, skills);
  const isShot = MODES.test(text);
  const fits = skill && !(isShot && isMeleeSkill(skill));

  const [plain, aided = plain] = numbers("acc(?:uracy)?");
  const sight = sightOf(`${text} ${fold(name)}`, (aided ?? 0) - (plain ?? 0));
  const vent = /gas.?vent(?: system)? \(?(\d|i{1,3}v?)/.exec(text)?.[1];
  const vented = vent && (Number(vent) || (vent === "iv" ? 4 : vent.length));
  const recoil =
    numbers("rc|recoil(?: comp\\w*)?").at(-1) ??
    (vented || 0) + Number(/shock pad|stock/.test(text));
  const loaded = /(?:w\/ ?|with |, )([a-z' -]+?) (?:ammo|rounds)\b|\b(apds)\b/.exec(text);
  const ammo = ammoCalled(loaded?.[1] ?? loaded?.[2] ?? "");
  const { blast } = splitBlast(`(${/-?\d+ ?\/ ?[\d.]* ?m\b|\d+ ?m radius/.exec(text)?.[0]})`);
  // A second AP, or a second damage, has the loaded rounds in it already.
  const [ap = printed.ap] = numbers("ap");
  return {
    name,
    skill: fits ? skill : undefined,
    damage: { ...printed, ap },
    melee: fits ? isMeleeSkill(skill) : !isShot && (/reach/.test(text) || printed.addsStrength),
    accuracy: aided
      ? aided - (sight && aided !== plain ? (SIGHTS.sr5[sight].accuracy ?? 0) : 0)
      : null,
    reach: Math.max(0, reach),
    kinds: isClass && kind.length > 3 ? [kind] : [],
    ...(recoil > 0 && { recoil }),
    ...(sight && (plain === undefined || aided !== plain) && { sight }),
    ...(ammo && ammo !== "regular" && { ammo }),
    ...(blast && { blast }),
  };
}

/** `gain` is what the Accuracy in brackets adds. */
function sightOf(words: string, gain: number): Weapon["sight"] {
  if (/smart ?goggles/.test(words)) return "smartgoggles";
  if (/smart ?(gun|link)/.test(words) && gain !== 1) return "smartlink";
  return /laser sight/.test(words) ? "laser" : undefined;
}

/** Parts "Hand Cannon [Heavy Pistol, DV 8P]" into the name and what is in its brackets. */
export function splitPrinted(line: string): { name: string; details: string } | undefined {
  const [, name = "", square, round] = /^([^[]*?) ?(?:\[(.+)\]|\((.+)\))$/s.exec(line.trim()) ?? [];
  const details = square ?? round;
  return details && CODE.test(fold(details)) ? { name, details } : undefined;
}
