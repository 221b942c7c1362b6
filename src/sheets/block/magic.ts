import { SHADOWRUN_RULES } from "../../editions";
import { LIMITS, refuseAbove } from "../../rules/limits";
import { DOMAINS, ELEMENTS, SR5_TYPES } from "../../rules/magic/domains";
import { namedSpells, spellCalled } from "../../rules/magic/named-spells";
import type { Talent } from "../../rules/magic/planes";
import { talentNamed } from "../../rules/magic/planes";
import { rowCalled } from "../../rules/qualities";
import { unlessRefused } from "../../rules/refusal";
import { parsePurpose } from "../../rules/sheet/focus";
import { SR5_TRADITIONS } from "../../rules/sheet/tradition";
import { readPower } from "../../rules/sheet/typed-powers";
import { capitalize, fold } from "../../text/words";
import type { FileSheet, FileSpirit } from "../sheet";
import type { BlockDraft } from "./block-draft";
import { addWeapon } from "./gear";
import { itemsOf, oneLine } from "./text";

/** Reads a block's spells, powers, foci, spirits and tradition. */

export function readSpells(draft: BlockDraft): void {
  const lists = draft
    .under("spells")
    .map((text) => text.replace(/^\(Tradition.*\)|\s(?:DV|Drain): ?\S+/gi, "").trim());
  for (const item of lists.flatMap(itemsOf)) {
    const [, name = item, force] = /^(.+?) [([]?(?:F(?:orce)?:? ?)?(\d+)[)\]]?$/i.exec(item) ?? [];
    const known = spellCalled(namedSpells(draft.family), name);
    const { learnsSpellsAtForce } = SHADOWRUN_RULES[draft.family];
    const learned = force && learnsSpellsAtForce ? Number(force) : null;
    if (known) draft.addSpell({ ...known, force: learned }, draft.family);
    else draft.list("Spells that I do not know, which /character spell can add", item);
  }
}

/** A block's attributes, initiative, skills and armor have these in them already. */
const IN_THE_NUMBERS = /reflex|attribute|ability|^armou?r/i;
const NATURAL_WEAPON = /^natural weapons? ?[([](?:([^:]+):)?(.+)[)\]]$/i;

export function readPowers(draft: BlockDraft): void {
  const ware = draft.under("ware").flatMap(itemsOf);
  for (const printed of draft.under("powers", "ware", "weaknesses").flatMap(itemsOf)) {
    const [, weapons, details] = NATURAL_WEAPON.exec(printed) ?? [];
    const skill = "unarmed combat";
    if (details && addWeapon(draft, oneLine(weapons ?? "Natural weapon"), details, { skill }))
      continue;
    const power = readPower(
      printed.replace(/ \(skill\)/i, "").replace(/Rating:/i, ""),
      draft.edition,
    );
    // Only SR5 prints a total for armor that has an adept's in it.
    const counted = /mystic armou?r/i.test(power.name)
      ? draft.sections.some(({ label, hasTotal }) => label === "armor" && hasTotal) &&
        draft.rated("armor") !== undefined
      : IN_THE_NUMBERS.test(power.name) || ware.includes(printed);
    if (!/^mentor spirit$/i.test(power.name))
      draft.addPower({ ...power, ...(counted && { counted: power.level }) }, draft.edition);
  }
}

export function isFocus(item: string): boolean {
  return /\bfocus\b/i.test(item) && /\d/.test(item);
}

/** Such as "sustaining focus (Force 3, Armor)". */
export function readFocus(item: string, draft: BlockDraft): void {
  const words = oneLine(item.replace(/\b(?:force|rating|focus)\b:?|\bF?\d+|[()[\],]/gi, " "));
  const purpose = unlessRefused(() => parsePurpose(words, draft.edition));
  if (!purpose || purpose.use === "other")
    draft.list("Say with /character focus what this helps with", item);
  const name = item
    .replace(/(?:force|rating):? ?\d+,? ?|\bF?\d+,? ?/gi, "")
    .replace(/,? ?(?=[)\]])|[([]\s*[)\]]/, "");
  const force = /\d+/.exec(item)?.[0] ?? "";
  draft.addFocus(
    { name: capitalize(oneLine(name)), use: "other", type: "", ...purpose, active: true },
    force,
  );
}

const SPIRIT_TYPES: Record<BlockDraft["family"], [FileSpirit["kind"], readonly string[]][]> = {
  classic: [
    ["elemental", ELEMENTS],
    ["nature", DOMAINS],
  ],
  sr5: [["spirit", SR5_TYPES]],
};

/** Such as "Spirit of Air (Force 4, 3 services)". */
export function readSpirits(draft: BlockDraft): FileSpirit[] {
  const items = draft.under("spirits").flatMap(itemsOf);
  refuseAbove(LIMITS.spiritsInFile, items.length, "The number of spirits in this block");
  return items.flatMap((item, at) => {
    const text = fold(item);
    const force = Number(/\bf(?:orce)?:? ?(\d+)/.exec(text)?.[1]);
    const services = /(\d+) services?|services(?: owed)?:? (\d+)/
      .exec(text)
      ?.slice(1)
      .find(Boolean);
    const [found] = SPIRIT_TYPES[draft.family].flatMap(([kind, types]) =>
      types
        .filter((type) => new RegExp(`\\b${type.replace(/s$/, "")}s?\\b`).test(text))
        .map((type) => ({ kind, type })),
    );
    if (!found || !(force >= 1) || /^\d+ (?!services)/.test(text)) {
      draft.unread(item);
      return [];
    }
    refuseAbove(LIMITS.rating, force, "A spirit's Force");
    refuseAbove(LIMITS.pool, Number(services ?? 1), "A spirit's services");
    const bound = found.kind !== "nature" && !/unbound|summoned/.test(text);
    return {
      ...found,
      key: `${at} ${found.type}`,
      name: null,
      force,
      services: Number(services ?? 1),
      bound,
    };
  });
}

type Path = Pick<FileSheet, "tradition" | "ownTradition" | "totem">;

/** With no label, the words under the name may tell, as in "Female dwarf shaman". */
export function readPath(draft: BlockDraft, description: string): Path {
  const all = (...labels: Parameters<BlockDraft["under"]>) =>
    oneLine(draft.under(...labels).join(" "));
  const printed = all("tradition") || /Tradition: ([^,)]+)/i.exec(all("spells"))?.[1];
  const mentor = /(?:mentor spirit|totem) ?\(([^()]+)\)/i.exec(all("powers"))?.[1];
  const totem = draft.name(oneLine((all("totem") || mentor || "").replace(/[(,].*/, "")));
  const words = fold(printed ?? description);
  const isMagician = printed !== undefined || (draft.rated("magic") ?? 0) > 0;
  if (!isMagician) return { tradition: null, totem };
  if (/toxic/.test(words) && /shaman/.test(words)) return { tradition: "toxic shaman", totem };
  if (/shaman/.test(words)) return { tradition: "shaman", totem };
  if (/hermetic|\bmage\b/.test(words)) return { tradition: "hermetic", totem };
  const ownTradition =
    printed && !SHADOWRUN_RULES[draft.family].learnsSpellsAtForce
      ? SR5_TRADITIONS.find(({ name }) => words.startsWith(fold(name).slice(0, 5)))
      : undefined;
  if (ownTradition) return { tradition: null, ownTradition, totem };
  if (printed) draft.unread(`the tradition ${printed}`);
  return { tradition: totem && draft.under("totem").length > 0 ? "shaman" : null, totem };
}

/** Someone with an adept's powers and no spells is an adept, whether or not the block says so. */
export function readTalent(draft: BlockDraft, description: string): Talent {
  const powers = draft.under("powers").flatMap(itemsOf);
  const sortOf = (item: string) =>
    rowCalled(readPower(item, draft.edition).name, draft.edition)?.sort;
  const isAdept =
    powers.some((item) => /adept/i.test(item)) ||
    (draft.under("spells").length === 0 && powers.some((item) => sortOf(item) === "adept power"));
  return isAdept ? "adept" : talentNamed(description);
}
