import { scenario } from "../support/scenario";

/** Ann plays Mira, a hermetic with Conjuring 6 and Charisma 4 unless the ratings say otherwise. */
export async function withMira(ratings = "", sheet = "tradition:hermetic") {
  // Real time stands still, so that the logs of two tables can be compared.
  const table = scenario({ clock: () => 0 });
  await table.play(
    ":as Ann",
    `/character create name:Mira edition:sr1 ${sheet} conjuring:6 charisma:4`,
  );
  if (ratings) await table.play(`/character set ratings:"${ratings}"`);
  return table;
}

export async function withAdvisor({ force = 5, services = 3, ratings = "" } = {}) {
  const table = await withMira(ratings);
  await table.play(`/spirit add kind:advisor force:${force} services:${services} master:Mira`);
  return table;
}

export const ASK = ':as Ann\n/advisor ask question:"Who did it?"';
export const HEAR = ":as Ann\n:click Hear the answer";
export const RETURN = ":as GM\n/clock advance by:next";

export function judge(dice, options = "tn:3 answer:Butler") {
  return `:as GM\n:dice ${dice}\n/advisor judge ${options}`;
}

export const FOUND = judge("4,1,1,1,1");

export const services = (table) => table.spirit("Advisor")?.services;

/** The question that an Advisor has in hand and how far it has got, or null. */
export const errand = (table, name = "Advisor") =>
  table.spirit(name).details.advisor?.errand ?? null;

/** Hours until the next timer. */
export function hoursAway(table) {
  const game = table.game();
  return (game.timers.where()[0].dueAt - game.now) / 3600;
}
