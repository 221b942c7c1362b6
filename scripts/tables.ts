import { powerSummary, spellTarget } from "../commands/rules/rows";
import type { ShadowrunFamily } from "../src/rules/edition";
import { spellRows } from "../src/rules/magic/named-spells";
import { POWER_ROWS } from "../src/rules/qualities";
import { ROUNDS } from "../src/rules/sheet/ammunition";
import { TOTEMS, totemSummary } from "../src/rules/sheet/known-totems";
import { CONDITIONS, COVER } from "../src/subjects/conditions/rules";
import { POWER_RULES } from "../src/subjects/power/rules/lookup";

/** The manual's tables, which are written from the same rows as the rules and `/rules`. */

export const TABLE_PAGES = ["spells", "powers", "qualities", "conditions", "weapons"].map(
  (name) => `docs/${name}.md`,
);

type Row = [name: string, ...cells: string[]];

/** Rows that say the same share a line. */
function table(head: string[], rows: Row[]): string {
  const names = new Map<string, string[]>();
  for (const [name, ...cells] of rows) {
    const said = cells.join(" | ");
    names.set(said, [...(names.get(said) ?? []), name]);
  }
  const lines = [...names].map(([said, all]) => `${all.join(", ")} | ${said}`);
  return [head.join(" | "), head.map(() => "---").join(" | "), ...lines]
    .map((line) => `| ${line} |\n`)
    .join("");
}

function byFamily(head: string, rowsOf: (family: ShadowrunFamily) => [string, string][]): string {
  const [classic, sr5] = [new Map(rowsOf("classic")), new Map(rowsOf("sr5"))];
  const names = [...new Set([...classic.keys(), ...sr5.keys()])].sort();
  return table(
    [head, "SR1 and SR3", "SR5"],
    names.map((name) => {
      const [first = "", second = ""] = [classic.get(name), sr5.get(name)];
      return [name, first, first === second ? "The same." : second];
    }),
  );
}

/** The spell for Body stands for those of the other attributes. */
const listedSpells = (family: ShadowrunFamily) =>
  spellRows(family).filter(({ name }) => !/^(In|De)crease (?!Body|Reflexes)/.test(name));

const TABLES: Record<string, string> = {
  "SR1 and SR3 spells": table(
    ["Spell", "TN", "Drain", "Effect"],
    listedSpells("classic").map((row) => [
      row.traits.duration === "permanent" ? `${row.name} (permanent)` : row.name,
      spellTarget(row),
      row.drain,
      row.summary,
    ]),
  ),
  "SR5 spells": table(
    ["Spell", "Drain", "Effect"],
    listedSpells("sr5").map(({ name, traits, drain, summary }) => [
      traits.duration === "permanent" ? `${name} (permanent)` : name,
      drain,
      summary,
    ]),
  ),
  "spirit powers": byFamily("Power", (family) =>
    Object.entries(POWER_RULES[family].powers).map(([name, power]) => [
      power.lasts === "sustained" ? `${name} (sustained)` : name,
      powerSummary(power),
    ]),
  ),
  qualities: byFamily("Name", (family) =>
    POWER_ROWS[family].map(({ name, sort, summary }) => [`${name} (${sort})`, summary]),
  ),
  totems: table(
    ["Totem", "Dice and drawbacks"],
    TOTEMS.map((totem) => [totem.name, totemSummary(totem)]),
  ),
  "cover and footing": conditions(false),
  "light and weather": conditions(true),
  ammunition: byFamily("`ammo`", (family) =>
    Object.entries(ROUNDS[family]).map(([name, { summary }]) => [name, summary]),
  ),
};

function conditions(isWeather: boolean): string {
  const rows = CONDITIONS.filter(({ group }) => (!!group && group !== COVER) === isWeather);
  return table(
    ["Condition", "Effect"],
    rows.map(({ name, summary }) => [`\`${name}\``, summary]),
  );
}

const MARKED = /^(<!-- `npm run reference` writes the table of (.+)\. -->\n\n)(?:\|.*\n)*/gm;

/** The page with each of its marked tables written anew. */
export function withTables(page: string): string {
  return page.replace(MARKED, (_whole, mark: string, name: string) => {
    if (!TABLES[name]) throw new Error(`There is no table of ${name}.`);
    return mark + TABLES[name];
  });
}
