import { hits, scenario } from "../support/scenario";

/** A table at which Abby, with Conjuring 5, Charisma 5 and Magic 6, is speaking. */
export async function abby(more = "", options = {}) {
  const table = scenario(options);
  await table.play(
    ":as Abby",
    `/character create name:Abby edition:sr1 conjuring:5 charisma:5 magic:6 ${more}`,
  );
  return table;
}

/** One success at conjuring, and no initial Drain. */
export const CONJURED = `${hits(1, 5)} / ${hits(5, 5)}`;
export const NO_DRAIN = hits(5, 5);

/** Abby with a Parasite called Pip in control of a rabbit. */
export async function withRabbit(force = 3, more = "") {
  const table = await abby(more);
  await table.play(
    `:dice ${CONJURED} / ${hits(1, force)} / 1 / ${NO_DRAIN}`,
    `/summon parasite force:${force} target:rabbit name:Pip`,
  );
  return table;
}

/** Abby's Force 3 Parasite Pip has reached for Sam, who has Charisma 2 and is speaking. */
export async function reachingForSam(ratings = "willpower 3", options = {}) {
  const table = await abby("", options);
  await table.play(
    ":as Sam",
    `/character create name:Sam charisma:2 ratings:"${ratings}"`,
    ":as Abby",
  );
  const called = await table.play(
    `:dice ${CONJURED}`,
    "/summon parasite force:3 target:Sam name:Pip",
    ":as Sam",
  );
  return { table, called };
}

/** The same, once Pip has won. The GM is speaking. */
export async function inSam(ratings = "willpower 3") {
  const { table } = await reachingForSam(ratings);
  await table.play(`:dice ${hits(2, 3)} / 1,1 / ${NO_DRAIN}`, ":click Next turn", ":as GM");
  return table;
}

export const pip = (table) => table.spirit("Pip").details.parasite;
