import { hits, scenario } from "../support/scenario";

const IN_LIFE =
  "body 5, quickness 3, strength 5, willpower 5, charisma 5, intelligence 3, magic 6, conjuring 6";

/** Ann plays Jan, with Conjuring 6 and Charisma 5 unless the ratings say otherwise. */
export async function withJan(ratings = "") {
  const table = scenario();
  await table.play(
    ":as Ann",
    "/character create name:Jan edition:sr1 conjuring:6 charisma:5 magic:6",
  );
  if (ratings) await table.play(`/character set ratings:"${ratings}"`);
  return table;
}

/** The command for Jack, of Essence 6 and just dead, with these options changed. */
export function call(options = {}) {
  const all = { name: "Jack", vessel: "body", essence: 6, force: 4, ratings: IN_LIFE, ...options };
  const given = Object.entries(all).filter(([, value]) => value !== undefined);
  return `/summon ghost ${given.map(([key, value]) => `${key}:"${value}"`).join(" ")}`;
}

/** Jack at Force 4 and sane, with Jan unhurt and the GM speaking. */
export async function withJack(options = {}, ratings = "") {
  const table = await withJan(ratings);
  const { vessel, lodge = 0, hold = 0 } = options;
  const drain = vessel === "self" ? "" : `${hits(5, 5 + hold)} / `;
  await table.play(`:dice ${hits(4, 6 + lodge - hold)} / ${drain}${hits(5, 5)}`, call(options));
  await table.play(
    vessel === "self"
      ? ""
      : "/character damage track:stun boxes:1\n/character heal track:stun boxes:10",
    ":as GM",
  );
  return table;
}

/** Bob's dead magician Jack, who has been called into his own corpse at Force 4. Bob is speaking. */
export async function withRosterJack() {
  const table = await withJan();
  await table.play(
    ":as Bob",
    `/character create name:Jack edition:sr1 tradition:shaman ratings:"${IN_LIFE}, essence 6, nuyen 5"`,
    '/character focus name:Bowl rating:3 helps:"shaman advisor"',
    "/character die",
    ":as Ann",
    `:dice ${hits(4, 6)} / ${hits(5, 5)} / ${hits(5, 5)}`,
    "/summon ghost name:Jack vessel:body force:4",
    ":as Bob",
  );
  return table;
}

/** What the Ghost rules keep about Jack. */
export const jack = (table) => table.spirit("Jack").details.ghost;

/** Jack's Spirit Rating, as the Force that it came with and the bonus that it has gained. */
export const spiritRating = (table) => [
  table.spirit("Jack").force - jack(table).bonus,
  jack(table).bonus,
];

export async function shown(table) {
  return (await table.play("/spirit show spirit:Jack")).text;
}
