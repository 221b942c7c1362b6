import { fold } from "../../text/words";
import type { ShadowrunFamily } from "../edition";
import { CLASSIC_SPELLS } from "./spell-table/classic";
import type { SpellRow } from "./spell-table/row";
import { SR5_SPELLS } from "./spell-table/sr5";
import type { KnownSpell } from "./spells";
import { readSpellDrain } from "./spells";

/** Finds the spells that the bot knows by name. Their rows are in `spell-table/`. */

const ROWS: Record<ShadowrunFamily, SpellRow[]> = { classic: CLASSIC_SPELLS, sr5: SR5_SPELLS };

export function spellRows(family: ShadowrunFamily): SpellRow[] {
  return ROWS[family];
}

const listed = (family: ShadowrunFamily): KnownSpell[] =>
  ROWS[family].map(({ name, traits, drain }) => ({
    ...traits,
    name,
    drain: readSpellDrain(drain, family) ?? null,
    force: null,
  }));
const LISTED = new Map<ShadowrunFamily, KnownSpell[]>();

/** Each as a sheet would list it. */
export function namedSpells(family: ShadowrunFamily): KnownSpell[] {
  const spells = LISTED.get(family) ?? listed(family);
  LISTED.set(family, spells);
  return spells;
}

const ATTRIBUTES = [
  ...["body", "quickness", "agility", "reaction", "strength"],
  ...["charisma", "intelligence", "intuition", "logic", "willpower"],
];

const SPELLINGS: [RegExp, string][] = [
  // A file puts the adjective last, as in "Invisibility, Improved".
  [/^([^,]+), ?([^,]+)$/, "$2 $1"],
  [/[^\p{L}\p{N}]+/gu, " "],
  [/^ ?(in|de)cr?(eased?)? /, "$1crease "],
  [/^imp /, "improved "],
  [/(?<=reflexes ?\d) ?(d6|(initiative )?dic?e)/, ""],
  [/^increase (\d) reflexes/, "increase reflexes $1"],
  [/ attribute (?=\p{L})/u, " "],
  [/armour/, "armor"],
  [/stabilise/, "stabilize"],
];

/** The form in which two names of a spell are compared, so that "Mana Bolt" is Manabolt and "Increase CHA" is Increase Charisma. */
function spellId(name: string): string {
  const plain = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), fold(name)).trim();
  const short = (word: string) =>
    word.length >= 3 && ATTRIBUTES.some((one) => one.startsWith(word)) ? word.slice(0, 3) : word;
  const words = plain.split(" ");
  return (/^(in|de)crease /.test(plain) ? words.map(short) : words).join("") || fold(name);
}

const ALIASES = new Map(
  Object.values(ROWS)
    .flat()
    .flatMap(({ name, aliases = [] }) => aliases.map((alias) => [spellId(alias), spellId(name)])),
);

function idOf(name: string): string {
  const id = spellId(name);
  return ALIASES.get(id) ?? id;
}

export function spellCalled<Spell extends { name: string }>(
  spells: Spell[],
  typed: string,
): Spell | undefined {
  const id = idOf(typed);
  return (
    spells.find(({ name }) => fold(name) === fold(typed)) ??
    spells.find(({ name }) => idOf(name) === id)
  );
}

/** The rows that a name stands for if it leaves their attribute or their level unsaid, as "Increase Attribute" does. */
export function variantsOf(name: string, family: ShadowrunFamily): KnownSpell[] {
  const id = idOf(name);
  const stem = /^((?:in|de)crease(?:cybered)?)attribute$/.exec(id)?.[1];
  const ids = stem
    ? ATTRIBUTES.map((attribute) => stem + attribute.slice(0, 3))
    : [1, 2, 3].map((level) => `${id}${level}`);
  return namedSpells(family).filter((spell) => ids.includes(idOf(spell.name)));
}

/** The row of a spell on a sheet. One that only shares a row's name, and is another sort of spell, has none. */
export function rowOf(spell: KnownSpell, family: ShadowrunFamily): SpellRow | undefined {
  const row = spellCalled(ROWS[family], spell.name);
  return row?.traits.category === spell.category ? row : undefined;
}
