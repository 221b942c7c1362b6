import { scenario } from "../support/scenario";

/** A `:dice` group of so many dice with so many hits, and no glitch. */
export function fives(count, size) {
  return Array.from({ length: size }, (_, index) => (index < count ? 5 : 2)).join(",");
}

/** A `:dice` line from pairs of hits and dice. */
export function dice(...groups) {
  return `:dice ${groups.map(([count, size]) => fives(count, size)).join(" / ")}`;
}

/** Conjures with 10 dice and resists Drain with 9. Her Mental limit is 6, and her Astral limit too. */
export const MARA = `
  :as Mara
  /character create name:Mara edition:sr5 tradition:hermetic magic:5 charisma:3 ratings:"summoning 5, binding 5, banishing 5, arcana 4, assensing 4, body 3, willpower 5, logic 4, intuition 4, essence 6"`;

export async function withMara(ratings = "") {
  // Real time stands still, so that the logs of two tables can be compared.
  const table = scenario({ clock: () => 0 });
  await table.play(MARA, ratings && `/character set ratings:"${ratings}"`);
  return table;
}
