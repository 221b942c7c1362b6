import { combatsTable } from "../../src/store/tables/combats";
import { fighterOf } from "../../src/subjects/combat/actions/fighters";
import { orderOf } from "../../src/subjects/combat/actions/initiative";
import { whoIsUp } from "../../src/subjects/combat/actions/view";
import { scenario } from "../support/scenario";

const SR3 =
  "body 4, quickness 4, strength 4, intelligence 4, willpower 4, charisma 4, unarmed combat 3";
const SR5 =
  "body 4, agility 4, reaction 4, strength 4, logic 4, intuition 4, willpower 4, charisma 4, essence 6, unarmed combat 3";

/** A sheet with every attribute at 4, but for `changes`. */
export function sheet(name, edition, changes = "", more = "") {
  const create = `/character create name:"${name}" edition:${edition} ratings:"${edition === "sr5" ? SR5 : SR3}" ${more}`;
  return changes ? `${create}\n/character set ratings:"${changes}" as:"${name}"` : create;
}

export async function arena(...scripts) {
  const table = scenario();
  await table.play(...scripts);
  const who = (name) => table.character(name) ?? table.spirit(name);
  const combat = () => table.game().rows(combatsTable).where()[0];
  return {
    ...table,
    who,
    combat,
    up: () => whoIsUp(table.game())?.name,
    fighter: (name) => fighterOf(table.game(), who(name)),
    scores: () =>
      Object.fromEntries(
        orderOf(table.game(), combat()).map(({ who, score }) => [who.name, score]),
      ),
    wounds: (name) => [who(name).stun, who(name).physical],
  };
}

/** Each test as its pool, its target and its successes. */
export const tests = ({ rolls }) =>
  rolls.map(({ dice, target, successes }) => [dice.length, target, successes]);

export const pools = (outcome) => tests(outcome).map(([size]) => size);

export const set = (name, ratings) => `/character set as:${name} ratings:"${ratings}"`;

export const addSpirit = (name, kind, type, force = 4) =>
  `/spirit add kind:${kind} type:${type} force:${force} name:${name}`;
