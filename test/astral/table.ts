import { scenario } from "../support/scenario";

export const VOSS = `:as Max
/character create name:Voss edition:sr3 tradition:hermetic ratings:"body 3, quickness 3, strength 2, intelligence 4, willpower 4, charisma 5, magic 6, essence 6, sorcery 5, conjuring 4"`;

export const MARA = `:as Max
/character create name:Mara edition:sr5 tradition:hermetic ratings:"body 3, agility 3, reaction 3, strength 2, logic 5, intuition 4, willpower 5, charisma 2, magic 3, essence 6, assensing 2, astral combat 1, ritual spellcasting 3, spellcasting 3, summoning 3, banishing 3"`;

export const PERCEIVE = "/combat form to:perceiving";
export const PROJECT = "/combat form to:astral";

export const VAULT = (force, more = "") =>
  `:as GM\n/ward raise name:Vault force:${force} weeks:4 ${more}\n:as Max`;

export const advance = (by) => `:as GM\n/clock advance by:${by}`;

/** An enemy whom the players can name, and whose numbers are secret. */
export function seen(name, edition, ratings, more = "") {
  return `:as GM
    /character create name:${name} npc:true edition:${edition} ratings:"${ratings}"
    ${more && `/character edit as:${name} ${more}`}
    /character reveal name:${name} stats:false
    :as Max`;
}

/** A `:dice` group of so many dice, of which so many are sixes or better. */
export function group(successes, size, face = 11) {
  return Array.from({ length: size }, (_, at) => (at < successes ? face : 2)).join(",");
}

export async function tableWith(...lines) {
  const table = scenario({ clock: () => 1e12 });
  await table.play(...lines);
  return table;
}
