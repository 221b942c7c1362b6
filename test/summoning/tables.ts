import { hits, scenario } from "../support/scenario";

/** A table at which Mara, a hermetic with Conjuring 6, Charisma 4 and Magic 6, is speaking. */
export async function withMara(ratings = "", sheet = "tradition:hermetic") {
  const table = scenario();
  await table.play(
    ":as Mara",
    `/character create name:Mara edition:sr3 ${sheet} conjuring:6 charisma:4 magic:6 ratings:"body 3, willpower 4"`,
    ratings && `/character set ratings:"${ratings}"`,
  );
  return table;
}

/** The same, with an uncontrolled Force 4 fire elemental called Cinder. */
export async function withCinder(ratings = "", sheet = undefined) {
  const table = await withMara(ratings, sheet);
  await table.play(
    ":as GM",
    "/spirit add kind:elemental type:fire force:4 name:Cinder",
    ":as Mara",
  );
  return table;
}

export const BRICK =
  ':as Brick\n/character create name:Brick tradition:hermetic conjuring:5 charisma:3 magic:5 ratings:"body 4"';

/** A `:dice` line from pairs of successes and pool size. */
export function dice(...tests) {
  return `:dice ${tests.map(([successes, size]) => hits(successes, size)).join(" / ")}`;
}

/** Each test's label, pool size and TN. */
export function setups({ rolls }) {
  return rolls.map((roll) => [roll.label, roll.dice.length, roll.target]);
}
