import { remembered } from "../../odds/chances";
import { remindersOf } from "../../rules/qualities/reminders";
import { MEASURES, specialization } from "../../rules/sheet/bonuses";
import { SR5_SKILLS, setsOf } from "../../rules/sheet/skills";
import { fold, signed } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, everywhere, textAt } from "../tree";
import { attributeOfCode } from "./codes";
import { isOff, isOn } from "./flag";
import { addLimit } from "./limits";
import { mentorOf } from "./tradition";

/** Chummer keeps every change that a quality, an implant or a mentor makes as an improvement. */

export interface ChummerImprovement {
  /** In lower case. */
  type: string;
  /** The skill, attribute or the like that it changes. */
  target: string;
  value: string;
  condition: string;
  node: unknown;
}

/** Lists the improvements that are in force. If several share a `unique` mark, only the highest counts. */
export function improvementsOf(character: unknown): ChummerImprovement[] {
  const stage = isOn(character, "created") ? "career" : "create";
  const best = new Map<unknown, ChummerImprovement>();
  for (const node of all(character, "improvements/improvement")) {
    const type = fold(textAt(node, "improvementttype"));
    // Older files keep a limit's condition under another name.
    const said =
      textAt(node, "condition") || (type === "limitmodifier" ? textAt(node, "exclude") : "");
    const isStaged = /^(career|create)$/.test(fold(said));
    if (isOff(node, "enabled") || (isStaged && fold(said) !== stage)) continue;
    const [target, value] = [textAt(node, "improvedname"), textAt(node, "val")];
    const condition = isStaged ? "" : said;
    const unique = fold(textAt(node, "unique"));
    const key = unique ? fold([type, target, condition, unique].join()) : node;
    const rival = best.get(key);
    if (!rival || readSum(value) > readSum(rival.value))
      best.set(key, { type, target, value, condition, node });
  }
  return [...best.values()];
}

/** The values of those that are always on. */
export function valuesOf(
  improvements: ChummerImprovement[],
  types: string[],
  target?: string | null,
) {
  return improvements
    .filter(({ type, condition }) => types.includes(type) && !condition)
    .filter((one) => target === undefined || plainName(one.target) === target)
    .map(({ value }) => value);
}

/** Spells a name as our ratings do: Free-Fall becomes "free fall". */
export function plainName(text: string): string {
  return fold(text.replace(/[^\p{L}\p{M}']+/gu, " "));
}

/** What each type of improvement is a bonus to. */
const BONUS_TO = new Map<string, string | ((target: string) => string)>(
  Object.entries({
    physicalcm: "physical boxes",
    stuncm: "stun boxes",
    cmoverflow: "overflow boxes",
    cmthreshold: "wound tolerance",
    cmthresholdoffset: "ignored boxes",
    mentallimit: "mental limit",
    sociallimit: "social limit",
    physicallimit: "physical limit",
    limitmodifier: (limit: string) => `${limit} limit`,
    initiative: "initiative",
    drainresistance: "drain",
    drainvalue: (only: string) => (only ? "" : "drain value"),
    damageresistance: "soak",
    dodge: "defense",
    spellresistance: "spell resistance",
    composure: "composure",
    judgeintentions: "judge intentions",
    judgeintentionsoffense: "judge intentions",
    memory: "memory",
    liftandcarry: "lift and carry",
    surprise: "surprise",
    physicalcmrecovery: "physical recovery",
    stuncmrecovery: "stun recovery",
    skill: (skill: string) => skill,
    skillgroup: (group: string) => `${group} group`,
    skillcategory: (category: string) => category.replace(/active$/, "skills"),
    skillattribute: (code: string) => `${attributeOfCode(code)} skills`,
    skilllinkedattribute: (code: string) => `${attributeOfCode(code)} skills`,
    spellcategory: "spellcasting",
    spelldicepool: "spellcasting",
  }),
);

/** Other readers add these into a rating or a weapon. */
const IN_A_RATING =
  /^(skill(group)?(base|level)|(fire|cold|electricity)?armor|initiativedice(add)?|reach|unarmed(dv|dvphysical|ap|reach)|smartlink|weaponskillaccuracy)$/;

/** Whether the sheet gets its number. */
export function isRead({ type }: ChummerImprovement): boolean {
  return BONUS_TO.has(type) || IN_A_RATING.test(type);
}

/** These are in the saved totals already, or touch no roll. */
const BESIDE_THE_POINT = new RegExp(
  [
    "^armorencumbrance|cost|karma|nuyen|ess(ence)?(max|penalty)|points?$|lifestyle|language|speed|sprint|multiplier",
    "^(text|restricted|special|enable|disable|attribute|replaceattribute|gear|weapon$|cyberware|tradition)",
    "^(mentorspirit|paragon|notoriety|fame|publicawareness|streetcred|prototype|softweave|addlimb)",
    "^((add)?contact|free|specific|spell$|art$|metamagic|adeptpower|critterpower|block|ambidextrous|erased|trustfund)",
  ].join("|"),
);

/** Where each kind of source is kept. */
const SOURCES = new Map(
  Object.entries({
    quality: ["qualities", "quality"],
    power: ["powers", "power"],
    cyberware: ["cyberwares", "cyberware"],
    bioware: ["cyberwares", "cyberware"],
    metamagic: ["metamagics", "metamagic"],
    critterpower: ["critterpowers", "critterpower"],
  }),
);

/** Gives the name of the quality or the like that an improvement comes from. */
function sourceNamer(character: unknown): (improvement: ChummerImprovement) => string {
  const namesIn = remembered((kind: string) => {
    const [section = "", tag = ""] = SOURCES.get(kind) ?? [];
    const items = all(character, section).flatMap((part) => everywhere(part, tag, /guid/));
    return new Map(items.map((item) => [fold(textAt(item, "guid")), textAt(item, "name")]));
  });
  const mentor = mentorOf(character);
  return ({ node }) => {
    const kind = fold(textAt(node, "improvementsource"));
    const name = SOURCES.has(kind) ? namesIn(kind).get(fold(textAt(node, "sourcename"))) : "";
    if (kind === "mentorspirit" || fold(name ?? "") === "mentor spirit")
      return `${mentor} mentor`.trim();
    return textAt(node, "customname") || name || kind || "modifiers";
  };
}

export function readBonuses(
  character: unknown,
  improvements: ChummerImprovement[],
  draft: SheetDraft,
) {
  const sourceOf = sourceNamer(character);
  for (const improvement of improvements) {
    const { type, target, value, condition, node } = improvement;
    const rule = BONUS_TO.get(type);
    if (type === "skillspecialization") {
      draft.addBonus(specialization(plainName(target), textAt(node, "unique")));
      continue;
    }
    if (IN_A_RATING.test(type) ? !condition : !rule && BESIDE_THE_POINT.test(type)) continue;

    const on = typeof rule === "function" ? rule(plainName(target)) : rule;
    const isMeasure = MEASURES.some((measure) => measure === on);
    const [amount, spell] = [readSum(value), on === "spellcasting" && type !== "skill" && target];
    if (type === "limitmodifier" && (condition || !isMeasure)) {
      const name = textAt(node, "unique") || sourceOf(improvement);
      // Newer files keep which limit it is with the item's own entry.
      const entry = all(character, "limitmodifiers/limitmodifier").find(
        (one) => textAt(one, "guid") === target || textAt(one, "name") === name,
      );
      addLimit(
        { name, limit: isMeasure ? target : textAt(entry, "limit"), amount, condition },
        draft,
      );
    } else if (type === "acidarmor" && !condition) {
      draft.addBonus({ name: sourceOf(improvement), on: "soak", amount, when: "acid" });
    } else if (!on || (isMeasure && condition) || (spell && condition)) {
      const words = textAt(node, "improvementttype").replace(/(?<=[a-z])(?=[A-Z])/g, " ");
      const name = [words, amount && signed(amount)].filter(Boolean).join(" ");
      // One that no roll would name is at least named here.
      if (remindersOf(name).length > 0)
        draft.addPower({ name, level: 1, detail: condition || target || null }, "sr5");
      else
        draft.passOver(
          condition ? `${name} (${condition})` : name,
          isMeasure ? undefined : (on ?? plainName(target)),
        );
    } else {
      for (const each of withoutExcluded(on, textAt(node, "exclude")))
        draft.addBonus({ name: sourceOf(improvement), on: each, amount, when: spell || condition });
    }
  }
}

/** A set of skills that leaves some out is spelled out as the rest. */
function withoutExcluded(on: string, exclude: string): string[] {
  const members = [...SR5_SKILLS.keys()].filter((skill) => setsOf(skill).includes(on));
  const rest = members.filter((skill) => !` ${plainName(exclude)} `.includes(` ${skill} `));
  return rest.length < members.length ? rest : [on];
}
