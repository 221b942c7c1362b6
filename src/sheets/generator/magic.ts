import type { Focus, Tradition } from "../../rules/character";
import { parsePurpose } from "../../rules/focus";
import { LIMITS, refuseAbove } from "../../rules/limits";
import { Refusal } from "../../rules/refusal";
import { clip, fold } from "../../rules/words";
import { readSum, type SheetDraft } from "../draft";
import type { FileSheet, FileSpirit } from "../sheet";
import { all, textAt } from "../tree";

export function readPath(
  character: unknown,
  draft: SheetDraft,
): Pick<FileSheet, "tradition" | "totem" | "totemAdvantages"> {
  const name = clip(textAt(character, "magicalTradition/name").replace(/^None$/, ""), 40);
  const totem = draft.name(textAt(character, "magicalTotem/name").replace(/^None$/, ""));
  const tradition = traditionOf(character, totem);
  if (!tradition) {
    const told = name ? `${name} is neither hermetic nor shaman` : "The file has no tradition";
    draft.remark(`${told}. If the character conjures, choose one with /character edit.`);
  } else if (name && !["mage", tradition].includes(fold(name))) {
    draft.remark(`${name} is run as ${tradition}.`);
  }
  const advantages = clip(textAt(character, "magicalTotem/advantages"), 300);
  return { tradition, totem, totemAdvantages: (totem && advantages) || null };
}

function traditionOf(character: unknown, totem: string | null): Tradition | null {
  const about = (field: string) => fold(textAt(character, `magicalTradition/${field}`));
  const path = `${about("name")} ${fold(textAt(character, "magicalChoice"))}`;
  if (/\b(mage|hermetic)\b/.test(about("name")) || about("conjures") === "elementals")
    return "hermetic";
  if (/\btoxic\b/.test(path)) return "toxic shaman";
  const followsTotem = about("totemList").includes("totems") || (about("name") === "" && totem);
  return path.includes("shaman") || followsTotem ? "shaman" : null;
}

/** The one spirit that the generator keeps. It owes no services and counts toward no limit. */
export function readAlly(character: unknown, draft: SheetDraft): FileSpirit[] {
  const force = Math.floor(readSum(textAt(character, "ally/force")));
  if (!(force >= 1)) return [];
  refuseAbove(LIMITS.rating, force, "The ally spirit's Force");
  // The generator's name for it is its true name, which is not for the roster that everyone reads.
  draft.remark("Of the ally spirit, only its Force is read.");
  return [
    {
      key: "ally",
      kind: "individual",
      name: null,
      type: "ally",
      force,
      services: null,
      bound: true,
    },
  ];
}

export function readFoci(character: unknown, draft: SheetDraft): void {
  for (const focus of all(character, "foci")) {
    const kind = textAt(focus, "Name").replace(/ lvl ?\d+$/i, "");
    const extra = textAt(focus, "Extra");
    const isSpiritFocus = /^spirit focus/i.test(kind);
    const purpose = isSpiritFocus ? purposeOf(extra || textAt(focus, "Notes")) : null;
    const active = fold(textAt(focus, "Bound")) === "yes";
    draft.addFocus(
      { name: kind + (extra && ` (${extra})`), use: "other", type: "", ...purpose, active },
      textAt(focus, "Rating") || textAt(focus, "Force"),
    );
    if (!active) draft.remark("A focus that is not bonded is inactive.");
    if (!purpose) {
      draft.remark(
        "A focus adds dice only if it helps with one type of spirit. Say which with /character focus.",
      );
    }
  }
}

/** The type is free text, and often left empty. */
function purposeOf(text: string): Pick<Focus, "use" | "type"> | null {
  try {
    return parsePurpose(clip(text, LIMITS.name), "sr3");
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
