import { freeOf } from "../../src/editions/sr5/free-state";
import { edgeLeft, edgeRating } from "../../src/editions/sr5/rules/spirit";
import { formulasTable } from "../../src/store/tables/free-spirits";
import { dice, withMara } from "../sr5/table";

export const COPY = "/free-spirit copy make spirit:Ember holder:Mara";

/** Mara, and Ember: a free fire spirit of Force 4 and Edge 2. `setup` is the GM's; then Mara speaks. */
export async function withEmber(ratings = "", ...setup) {
  const table = await withMara(ratings);
  await table.play(
    ":as GM",
    "/spirit add kind:free force:4 type:fire name:Ember",
    "/free-spirit declare spirit:Ember edge:2",
    ...setup,
    ":as Mara",
  );
  return table;
}

/** Mara binds Ember for so many services. */
export function binding(services) {
  return `${dice([services, 10], [0, 6])}\n/free-spirit bind spirit:Ember`;
}

/** Mara banishes an unbound Ember with so many net hits, and takes no Drain. */
export function banishing(netHits) {
  return `${dice([netHits, 10], [0, 4], [2, 9])}\n/banish spirit:Ember`;
}

/** What Ember has as a free spirit: its Edge, Karma, skills, powers and vessel. */
export const freedom = (table) => freeOf(table.spirit("Ember"));

/** Ember's unspent Edge, and its whole Edge. */
export const emberEdge = (table) => [
  edgeLeft(table.spirit("Ember")),
  edgeRating(table.spirit("Ember")),
];

/** Ember is bound to this master, and owes so many services. */
export function expectServes(table, master, services) {
  const masterId = table.character(master).id;
  expect(table.spirit("Ember")).toMatchObject({ state: "bound", masterId, services });
}

/** Every copy of a formula that there is. */
export const formulas = (table) => table.game().rows(formulasTable).where();

export async function shown(table, name = "Ember") {
  return (await table.play(`/spirit show spirit:${name}`)).text;
}
