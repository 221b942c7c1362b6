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

export async function shown(table, name = "Ember") {
  return (await table.play(`/spirit show spirit:${name}`)).text;
}
