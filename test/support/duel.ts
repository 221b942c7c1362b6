import { fightersTable } from "../../src/store/tables/combats";

/** Two players and a guard who is up first, in each edition. The GM speaks last. */
function duel(edition, ratings, code, deadly) {
  return {
    code,
    cast: `:as Ann
      /character create name:Razor edition:${edition} ratings:"${ratings}"
      :as Bob
      /character create name:Tank edition:${edition} ratings:"${ratings}"
      :as GM
      /character create name:Guard npc:true edition:${edition} ratings:"${ratings}"
      /character reveal name:Guard stats:false
      /character set as:Guard ratings:"reaction 6"`,
    start: ':dice 6 / 6\n/combat start who:"Razor, Guard"',
    attack: `/attack as:Guard target:Razor pool:4 damage:${code}`,
    fell: `:as Bob
      :dice ${Array(20).fill(5)}
      /attack target:Guard pool:20 damage:${deadly}
      :as GM`,
  };
}

export const CLASSIC = duel(
  "sr3",
  "body 5, quickness 6, intelligence 4, willpower 4, reaction 5, strength 3, armor 5/3, karma pool 6",
  "7M",
  "20D",
);
export const SR5 = duel(
  "sr5",
  "body 4, reaction 3, intuition 2, willpower 3, agility 3, strength 3, armor 1, edge 4",
  "3P",
  "1P",
);

export function fighterIn(table, name) {
  return table
    .game()
    .rows(fightersTable)
    .where({ characterId: table.character(name).id })[0];
}
