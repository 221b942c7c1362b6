import { hits, scenario } from "../support/scenario";

/** A table with a foe, a dying initiate, and one being of each row of the rules for minds, bodies and planes. */

const FIGHTER = "B 4, Q 4, S 4, I 4, C 3, W 4, E 6, M 6, unarmed combat 3, sorcery 5";
const BRICK = "B 5, Q 3, S 5, I 2, C 1, W 2, E 6, M 3, unarmed combat 7, sorcery 2";
const LIFE = "B 4, S 4, W 5, I 3, C 5, M 6, unarmed combat 2, sorcery 6";

const parasiteIn = (host) => [
  `:dice 7 / ${hits(6, 6)} / ${hits(6, 6)} / 1 / ${hits(6, 6)}`,
  `/summon parasite force:6 target:${host} name:Worm as:Abby`,
];

const ghostIn = (vessel) => [
  `:dice ${hits(4, 4)} / ${hits(5, 5)}${vessel === "self" ? "" : ` / ${hits(5, 5)}`}`,
  `/summon ghost name:Jack vessel:${vessel} essence:6 force:4 ratings:"${LIFE}" as:Jan`,
];

const YIELDED = [
  ...ghostIn("self"),
  `:dice ${hits(1, 4)}`,
  "/ghost dismiss spirit:Jack stays:true",
  ":click Yield",
];

export const BEINGS = {
  character: [],
  "Parasite in control": parasiteIn("Brick"),
  "Parasite in an animal": [
    ...parasiteIn("dog"),
    "/roll as:Worm pool:body tn:4",
    ":form body:3 quickness:4 strength:3",
  ],
  "dormant Parasite": [...parasiteIn("Brick"), "/parasite dormant spirit:Worm"],
  "Parasite that is still fighting": [
    `:dice 7 / ${hits(6, 6)} / ${hits(1, 6)} / 11`,
    "/summon parasite force:6 target:Brick name:Worm as:Abby",
  ],
  "Parasite with no body": ["/spirit add kind:parasite force:6 name:Worm"],
  "Ghost in a corpse": [...ghostIn("body"), "/ghost quickness spirit:Jack points:1"],
  "Ghost in a corpse that it cannot move": ghostIn("body"),
  "Ghost in a summoner who has yielded": [...YIELDED, "/ghost quickness spirit:Jack points:1"],
  "Ghost in a summoner who has not": ghostIn("self"),
  "Ghost in an item": ghostIn("item"),
  "Ghost with no body": [
    ...ghostIn("item"),
    `:dice ${hits(1, 4)}`,
    "/ghost destroy-vessel spirit:Jack",
  ],
  Advisor: ["/spirit add kind:advisor force:4 name:Sage"],
  Watcher: ["/spirit add kind:watcher force:3 name:Imp"],
  "free spirit": ["/spirit add kind:free type:fire force:4 name:Ember"],
};

export async function tableWith(being, ...lines) {
  const table = scenario();
  await table.play(
    `/character create name:Foe ratings:"${FIGHTER}"`,
    `/character create name:Brick ratings:"${BRICK}"`,
    "/character create name:Abby edition:sr1 conjuring:1 charisma:6 magic:6",
    '/character create name:Jan edition:sr1 conjuring:4 charisma:5 magic:6 ratings:"B 6, Q 3, S 6, I 2, W 6, E 6"',
    '/character create name:Mara conjuring:6 charisma:6 magic:6 ratings:"grade 3, W 6, I 6, sorcery 6, karma pool 12"',
    ...BEINGS[being],
  );
  // A summoner's Drain is no part of what these tables are about.
  table.store.sql("UPDATE characters SET stun = 0").run();
  await table.play(...lines);
  return table;
}

/** The boxes on everyone who has any, by name. */
export function woundsAt(table) {
  const everyone = [...table.game().characters.where(), ...table.spirits()];
  return Object.fromEntries(
    everyone
      .filter(({ name, stun, physical }) => stun + physical > 0 && !name.endsWith("(ghost)"))
      .map(({ name, stun, physical }) => [name, stun + physical]),
  );
}
