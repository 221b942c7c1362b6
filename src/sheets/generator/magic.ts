import { LIMITS, refuseAbove } from "../../rules/limits";
import type { SpellCategory } from "../../rules/magic/spells";
import { durationOf, readSpellDrain, SPELL_CATEGORIES } from "../../rules/magic/spells";
import { unlessRefused } from "../../rules/refusal";
import type { Character, Focus, Tradition } from "../../rules/sheet/character";
import { parsePurpose } from "../../rules/sheet/focus";
import { totemCalled } from "../../rules/sheet/known-totems";
import { parseTotem } from "../../rules/sheet/totem";
import { clip, fold } from "../../text/words";
import { readSum, type SheetDraft } from "../draft";
import type { FileSheet, FileSpirit } from "../sheet";
import { all, textAt } from "../tree";

export function readPath(
  character: unknown,
  draft: SheetDraft,
): Pick<FileSheet, "tradition" | "totem" | "totemBonuses" | "totemAdvantages"> {
  const name = clip(textAt(character, "magicalTradition/name").replace(/^None$/, ""), 40);
  const totem = draft.name(textAt(character, "magicalTotem/name").replace(/^None$/, ""));
  const tradition = traditionOf(character, totem);
  if (!tradition) {
    const told = name ? `${name} is neither hermetic nor shaman` : "The file has no tradition";
    draft.remark(`${told}. If the character conjures, choose one with /character edit.`);
  } else if (name && !["mage", tradition].includes(fold(name))) {
    draft.remark(`${name} is run as ${tradition}.`);
  }
  return {
    tradition,
    totem,
    totemAdvantages: null,
    ...(totem && readTotem(character, totem, draft)),
  };
}

const CATEGORY = `(?:${SPELL_CATEGORIES.join("|")})`;
const FOR_SPELLS = new RegExp(
  `^([+-]\\d) (?:dice|die) (?:for|to|on|when casting) (?:all )?(${CATEGORY}(?:(?:,| and|, and) ${CATEGORY})*) spells$`,
);

/** A totem's gifts are prose. Those with no choice or condition in them are read, and the rest is quoted. */
function readTotem(character: unknown, totem: string, draft: SheetDraft) {
  const totemBonuses: Character["totemBonuses"] = {};
  const isRead = (clause: string): boolean => {
    const [, dice, categories = ""] = FOR_SPELLS.exec(fold(clause)) ?? [];
    for (const when of SPELL_CATEGORIES.filter((category) => categories.includes(category)))
      draft.addBonus({ name: `${totem} totem`, on: "sorcery", when, amount: Number(dice) });
    const spirits = dice ? undefined : unlessRefused(() => parseTotem(clause));
    const isForSpirits = spirits?.totemBonuses !== undefined && spirits.totem === undefined;
    if (isForSpirits) Object.assign(totemBonuses, spirits.totemBonuses);
    return dice !== undefined || isForSpirits;
  };
  const unread = (field: string) =>
    clip(textAt(character, `magicalTotem/${field}`), 300)
      .split(/(?<!\w)(?=[+-]\d)/)
      .map((clause) => clause.replace(/([,;. ]| and\b)+$/, ""))
      .filter((clause) => clause && !isRead(clause));
  for (const clause of unread("disadvantages"))
    if (!totemCalled(totem) && /\bdi(c)?e\b|target/i.test(clause))
      draft.passOver(`${totem}'s “${clause}”`, "spellcasting");
  return { totemAdvantages: unread("advantages").join(", ") || null, totemBonuses };
}

/** A class that is not here is one of the kinds of manipulation. */
const SPELL_CLASSES: Record<string, SpellCategory> = {
  c: "combat",
  d: "detection",
  h: "health",
  i: "illusion",
  n: "illusion",
};

/** The file does not say what a spell does, so its name has to tell Stun and area. */
export function readGeneratedSpells(character: unknown, draft: SheetDraft): void {
  for (const spell of all(character, "spells")) {
    const field = (name: string) => fold(textAt(spell, name));
    const [name, kind] = [field("Name"), field("Class")];
    const category = /^(control|transformation)/.test(kind)
      ? "manipulation"
      : (SPELL_CLASSES[kind.charAt(0)] ?? "manipulation");
    const isElemental =
      category === "manipulation" &&
      (kind.startsWith("e") || /flamethrower|fireball|lightning|acid stream|toxic wave/.test(name));
    const attack = category === "combat" ? "direct" : isElemental ? "indirect" : null;
    draft.addSpell(
      {
        name: textAt(spell, "Name"),
        category,
        mana: field("Type").startsWith("m"),
        attack,
        track: attack && (/stun|sleep/.test(name) ? "stun" : "physical"),
        area:
          field("Range").includes("(a)") || (!!attack && /ball|blast|cloud|wave|sleep/.test(name)),
        duration: durationOf(field("Duration")),
        drain: readSpellDrain(field("Drain"), "classic") ?? null,
        force: readSum(field("Rating")) || null,
      },
      "classic",
    );
  }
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
    const purpose = purposeOf(kind, extra || textAt(focus, "Notes"));
    const active = fold(textAt(focus, "Bound")) === "yes";
    draft.addFocus(
      { name: kind + (extra && ` (${extra})`), use: "other", type: "", ...purpose, active },
      textAt(focus, "Rating") || textAt(focus, "Force"),
    );
    if (!active) draft.remark("A focus that is not bonded is inactive.");
    if (!purpose) {
      draft.remark(
        "A focus adds dice only once I know what it helps with. Say which with /character focus.",
      );
    }
  }
}

/** The type is free text, and often left empty. */
function purposeOf(kind: string, type: string): Pick<Focus, "use" | "type"> | undefined {
  if (/^power focus/i.test(kind)) return { use: "power", type: "" };
  // SR2's spell lock does the same work.
  if (/^(sustaining focus|spell lock)/i.test(kind))
    return unlessRefused(() => parsePurpose(clip(`sustaining ${type}`, LIMITS.name), "sr3"));
  const words = /^weapon focus/i.test(kind) ? `${type} weapon` : type;
  if (!type || !/^(spirit|weapon|spell (category|type)) focus/i.test(kind)) return undefined;
  return unlessRefused(() => parsePurpose(clip(words, LIMITS.name), "sr3"));
}
