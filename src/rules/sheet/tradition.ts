import { z } from "zod";
import { editionRules } from "../../editions";
import { matching, pick, stillShort } from "../../text/names";
import { fold, listOf, titleCase } from "../../text/words";
import { SR5_TYPES } from "../magic/domains";
import { SPELL_CATEGORIES } from "../magic/spells";
import { nameText, slot } from "../records/fields";
import { refuse } from "../refusal";
import type { Character, Tradition } from "./character";
import { isShaman, TRADITIONS } from "./character";
import { ATTRIBUTES, ratingName } from "./ratings";

const sr5TraditionSchema = z.object({
  name: nameText,
  /** The two attributes that resist Drain. Null until they are known. */
  drain: z.tuple([nameText, nameText]).nullable(),
  /** For combat, detection, health, illusion and manipulation, in that order. Null allows any. */
  spirits: z.array(nameText).length(5).nullable(),
});
export type Sr5Tradition = z.infer<typeof sr5TraditionSchema>;

/** An SR5 tradition that is not simply hermetic or shaman. */
export const traditionSlot = slot("tradition", sr5TraditionSchema, undefined);

/** What resists Drain beside Willpower. */
const DRAIN_ATTRIBUTES = {
  logic: "Hermetic, Hinduism, Islam, Qabbalism, Gardnerian Wicca, Wuxing, Zoroastrianism, Norse",
  charisma:
    "Shaman, Aztec, Black Magic, Christian Theurgy, Path of the Wheel, Shinto, Vodou, Obeah, Aboriginal",
  intuition: "Buddhism, Chaos Magic, Druid, Sioux, Goddess Wicca, Egyptian, Psionic, Santeria",
};

const WICCAN = ["fire", "water", "plant", "air", "earth"];
const SPIRITS: Record<string, string[]> = {
  Hermetic: ["fire", "air", "man", "water", "earth"],
  Shaman: ["beasts", "water", "earth", "air", "man"],
  Aztec: ["guardian", "fire", "plant", "water", "beasts"],
  "Black Magic": ["fire", "water", "earth", "air", "man"],
  Buddhism: ["air", "guidance", "earth", "fire", "water"],
  "Chaos Magic": ["fire", "air", "earth", "man", "water"],
  "Christian Theurgy": ["fire", "water", "air", "earth", "guidance"],
  Druid: ["beasts", "water", "plant", "air", "earth"],
  Shinto: ["air", "water", "plant", "beasts", "man"],
  Vodou: ["guardian", "water", "man", "guidance", "task"],
  Wuxing: ["fire", "earth", "plant", "water", "guidance"],
  "Gardnerian Wicca": WICCAN,
  "Goddess Wicca": WICCAN,
};

export const SR5_TRADITIONS: Sr5Tradition[] = Object.entries(DRAIN_ATTRIBUTES).flatMap(
  ([attribute, names]) =>
    names
      .split(", ")
      .map((name) => ({ name, drain: ["willpower", attribute], spirits: SPIRITS[name] ?? null })),
);

export function traditionOf(character: Character): Sr5Tradition | undefined {
  const usual = character.tradition && (isShaman(character) ? "Shaman" : "Hermetic");
  return traditionSlot.of(character) ?? SR5_TRADITIONS.find(({ name }) => name === usual);
}

/** The types that an SR5 magician can summon, or null for any. */
export function spiritTypesOf(character: Character): string[] | null {
  return traditionOf(character)?.spirits ?? null;
}

export const TRADITION_NAMES = [
  ...new Set([...TRADITIONS, ...SR5_TRADITIONS.map(({ name }) => name.toLowerCase())]),
];

/** Two attributes, as in "WIL + CHA" or "Willpower and Logic". */
export function parseDrainAttributes(typed: string): [string, string] {
  const [first, second, ...more] = (fold(typed).match(/\p{L}+/gu) ?? [])
    .filter((word) => word !== "and")
    .map((word) => ratingName(word, "sr5"));
  if (
    !first ||
    !second ||
    more.length > 0 ||
    ![first, second].every((one) => ATTRIBUTES.includes(one))
  )
    refuse(
      `Drain is resisted with two attributes, and “${typed}” is not. Write it like wil + cha.`,
    );
  return [first, second];
}

/** Five types, or null for "any". `own` are the table's own, whose names may have several words. */
export function parseSpiritTypes(typed: string, own: readonly string[] = []): string[] | null {
  if (/^(any|all|none)$/.test(fold(typed))) return null;
  const types = fold(typed)
    .split(/[,;]/)
    .flatMap((piece) => typesIn(wordsOf(piece), own));
  if (types.length !== SPELL_CATEGORIES.length)
    refuse(
      `Name five types of spirit, for ${listOf(SPELL_CATEGORIES)} in that order; or write any.`,
    );
  return types;
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function typesIn(words: string[], own: readonly string[]): string[] {
  const [word] = words;
  if (!word) return [];
  const [named] = own
    .filter((name) => wordsOf(name).every((part, at) => part === words[at]))
    .sort((a, b) => b.length - a.length);
  if (named) return [named, ...typesIn(words.slice(Math.max(1, wordsOf(named).length)), own)];
  const types = /^(spirits?|of|and)$/.test(word)
    ? []
    : [pick([...SR5_TYPES, ...own], word, { label: String, noun: "type of spirit" })];
  return [...types, ...typesIn(words.slice(1), own)];
}

export interface TraditionChoice extends Partial<Pick<Sr5Tradition, "drain" | "spirits">> {
  tradition?: string;
}

/** What a sheet holds once its tradition, or a part of it, is changed. */
export function chosenTradition(
  character: Character,
  { tradition: typed, drain, spirits }: TraditionChoice,
): { tradition: Tradition | null; own: Sr5Tradition | undefined } {
  const { hasOwnTraditions } = editionRules(character);
  const isCustom = drain !== undefined || spirits !== undefined;
  if (isCustom && !hasOwnTraditions)
    refuse("drain: and spirits: are for an SR5 sheet's tradition.");
  const name = typed && traditionName(typed, hasOwnTraditions, drain !== undefined);
  const tradition = name ? (TRADITIONS.find((one) => one === name) ?? null) : character.tradition;
  if (name && tradition && !isCustom) return { tradition, own: undefined };
  const base = name
    ? SR5_TRADITIONS.find((one) => fold(one.name) === name)
    : traditionOf(character);
  const own = {
    name: base?.name ?? titleCase(name ?? "own tradition"),
    drain: drain ?? base?.drain ?? null,
    spirits: spirits === undefined ? (base?.spirits ?? null) : spirits,
  };
  return { tradition, own };
}

function traditionName(typed: string, hasOwnTraditions: boolean, mayBeNew: boolean): string {
  const text = fold(typed)
    .replace(/[_-]/g, " ")
    .replace(/^shamanic$/, "shaman")
    .replace(/^toxicshaman$/, "toxic shaman");
  const names = hasOwnTraditions ? TRADITION_NAMES : TRADITIONS;
  if (!hasOwnTraditions || matching(names, text, String).length > 0)
    return pick(names, text, { label: String, noun: "tradition" });
  if (!mayBeNew)
    refuse(
      `I don't know the tradition “${typed}”. Give what resists its Drain too: drain:wil+cha.`,
    );
  return stillShort(typed);
}
