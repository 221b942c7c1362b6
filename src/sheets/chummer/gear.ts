import { LIMITS, refuseAbove } from "../../rules/limits";
import { SR5_TYPES } from "../../rules/magic/domains";
import { SPELL_CATEGORIES } from "../../rules/magic/spells";
import type { Focus } from "../../rules/sheet/character";
import { SKILL_FOCI } from "../../rules/sheet/character";
import { clip, fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, everywhere, textAt } from "../tree";
import { english, isOff, isOn } from "./flag";
import type { ChummerImprovement } from "./improvements";

const idOf = (item: unknown) => fold(textAt(item, "guid"));

/**
 * Reads foci and reagents, which may be kept inside other gear, armor or a weapon.
 * Gives the ids of the foci whose dice the sheet now has.
 */
export function readGear(character: unknown, draft: SheetDraft): Set<string> {
  const listed = all(character, "foci/focus").map((focus) => fold(textAt(focus, "gearid")));
  refuseAbove(LIMITS.foci, listed.length, "The number of foci on this sheet");
  const ids = listed.map((id) => id.replace(/[^\w-]/g, "."));
  const gear = everywhere(
    character,
    "gear",
    new RegExp(["Foci", "Reagent", ...ids].join("|"), "i"),
  );
  readReagents(gear, draft);
  return readFoci(character, gear, listed, draft);
}

function readFoci(character: unknown, gear: unknown[], listed: string[], draft: SheetDraft) {
  const stacks = all(character, "stackedfoci/stackedfocus").filter((one) => isOn(one, "bonded"));
  const bonded = new Set([...listed, ...stacks.flatMap((one) => all(one, "gears/gear").map(idOf))]);
  const foci = gear.filter(
    (item) => bonded.has(idOf(item)) || fold(english(item, "category")) === "foci",
  );
  const counted = new Set(stacks.map(idOf));
  for (const item of foci) {
    const [kind, extra] = [english(item, "name"), english(item, "extra")];
    const name = kind + (extra && ` (${extra})`);
    const isBonded = bonded.has(idOf(item)) || isOn(item, "bonded");
    const purpose = purposeOf(kind, extra);
    const active = isBonded && !isOff(item, "equipped");
    draft.addFocus({ name, use: "other", type: "", ...purpose, active }, textAt(item, "rating"));
    if (purpose) counted.add(idOf(item));
    else draft.list("Foci that add no dice until /character focus says what they help", name);
    if (!isBonded) draft.remark("A focus that is not bonded is inactive.");
  }
  const found = new Set(foci.map(idOf));
  if (listed.some((id) => !found.has(id)))
    draft.remark("A bonded focus has no gear in the file. Add it with /character focus.");
  counted.delete("");
  return counted;
}

/** Such as "Summoning Focus" for "Spirit of Fire", or "Spellcasting Focus, Combat". */
function purposeOf(kind: string, extra: string): Pick<Focus, "use" | "type"> | undefined {
  const text = fold(`${kind} ${extra}`);
  if (text.includes("power focus")) return { use: "power", type: "" };
  if (text.includes("weapon focus"))
    return extra ? { use: "weapon", type: clip(fold(extra), LIMITS.name) } : undefined;
  const category = SPELL_CATEGORIES.find((name) => text.includes(name));
  if (text.includes("sustaining focus")) return category && { use: "sustaining", type: category };
  const use = SKILL_FOCI.findLast((skill) => text.includes(`${skill} focus`));
  const types = use?.includes("spell") ? SPELL_CATEGORIES : SR5_TYPES;
  const type = types.find((name) => new RegExp(`\\b${name.replace(/s$/, "")}s?\\b`).test(text));
  return use && type && { use, type };
}

/** Refined and radical reagents are worth more than a dram each, by rules that the bot does not play. */
function readReagents(gear: unknown[], draft: SheetDraft): void {
  const stacks = gear.filter((item) => /\breagents?\b/i.test(english(item, "name")));
  if (stacks.length > 0) draft.rate("reagents", "0", ...stacks.map((item) => textAt(item, "qty")));
  if (stacks.some((item) => /refined|radical/i.test(english(item, "name"))))
    draft.remark("Refined and radical reagents are counted as plain drams.");
}

/** A focus's dice are also an improvement, which must not count a second time. */
export function isFromFocus(
  improvement: ChummerImprovement,
  foci: Set<string>,
  draft: SheetDraft,
): boolean {
  const { node, type, target, value } = improvement;
  const mayBeGear = /^(|gear|stackedfocus)$/.test(fold(textAt(node, "improvementsource")));
  const isPower = type === "skillattribute" && fold(target) === "mag" && mayBeGear;
  return (
    foci.has(fold(textAt(node, "sourcename"))) || (isPower && readSum(value) === draft.powerFocus())
  );
}
