import type { Sr5Type } from "../../../rules/magic/domains";
import { SR5_TYPES } from "../../../rules/magic/domains";
import { fromForce, ownOffsets } from "../../../rules/magic/own-types";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce, isFree, isFreeSpirit } from "../../../rules/magic/spirit";
import { freeOf } from "../free-state";
import { chosenSkills } from "./powers";

/** What an SR5 spirit's type gives it. Every number is an offset from its Force. */

interface StatBlock {
  attributes: Record<string, number>;
  /** From twice its Force, when it is materialized. It is not always Reaction + Intuition. */
  initiative: number;
}

function block(
  [body, agility, reaction, strength]: [number, number, number, number],
  initiative: number,
  mind: Record<string, number> = {},
): StatBlock {
  return { attributes: { body, agility, reaction, strength, ...mind }, initiative };
}

const STAT_BLOCKS: Record<Sr5Type, StatBlock> = {
  air: block([-2, 3, 4, -3], 4),
  beasts: block([2, 1, 0, 2], 0),
  earth: block([4, -2, -1, 4], -1, { logic: -1 }),
  fire: block([1, 2, 3, -2], 3, { intuition: 1 }),
  man: block([1, 0, 2, -2], 2, { intuition: 1 }),
  water: block([0, 1, 2, 0], 2),
  guardian: block([1, 2, 3, 2], 1),
  guidance: block([3, -1, 2, 1], 0),
  plant: block([2, -1, 0, 1], 0, { logic: -1 }),
  task: block([0, 0, 2, 2], 2),
};

const SKILLS = ["assensing", "astral combat", "perception", "unarmed combat"];
const EXOTIC = "exotic ranged weapon";
const FURTHER_SKILLS: Record<Sr5Type, string[]> = {
  air: [EXOTIC, "running"],
  beasts: [],
  earth: [EXOTIC],
  fire: [EXOTIC, "flight"],
  man: ["spellcasting"],
  water: [EXOTIC],
  guardian: ["blades", "clubs", "counterspelling", EXOTIC],
  guidance: ["arcana", "counterspelling"],
  plant: ["counterspelling", EXOTIC],
  task: ["artisan"],
};

const SR5_ATTRIBUTES = [
  "body",
  "agility",
  "reaction",
  "strength",
  "willpower",
  "logic",
  "intuition",
  "charisma",
];
const CLASSIC_ATTRIBUTES = [
  "body",
  "reaction",
  "strength",
  "willpower",
  "charisma",
  "quickness",
  "intelligence",
];

/** Undefined for a type that nobody has described, which has every attribute at its Force. */
export function sr5TypeOf({ kind, type }: Pick<Spirit, "kind" | "type">): Sr5Type | undefined {
  return kind === "spirit"
    ? SR5_TYPES.find((known) => known === type || known === `${type}s`)
    : undefined;
}

/** Going free sets every attribute back to Force. */
function statBlockOf(spirit: Spirit): StatBlock | undefined {
  const type = isFree(spirit) ? undefined : sr5TypeOf(spirit);
  if (!type) return undefined;
  const usual = STAT_BLOCKS[type];
  const attributes = { ...usual.attributes, ...ownOffsets(spirit).attributes };
  const gain = (name: string) => (attributes[name] ?? 0) - (usual.attributes[name] ?? 0);
  return { attributes, initiative: usual.initiative + gain("reaction") + gain("intuition") };
}

/** Attributes come from the spirit's type. A free spirit has its Force, plus whatever it has bought. */
export function attributesOf(spirit: Spirit, force = currentForce(spirit)): Record<string, number> {
  const names = spirit.kind === "spirit" ? SR5_ATTRIBUTES : CLASSIC_ATTRIBUTES;
  const offsets = statBlockOf(spirit)?.attributes ?? freeOf(spirit).raised;
  return Object.fromEntries(names.map((name) => [name, Math.max(1, force + (offsets[name] ?? 0))]));
}

/** The skills of its type are at its Force, unless it has gone free and bought them higher. */
export function skillsOf(spirit: Spirit, force = currentForce(spirit)): Record<string, number> {
  const { skills } = freeOf(spirit);
  const type = sr5TypeOf(spirit);
  const inborn = [
    ...(spirit.kind === "spirit" ? [...SKILLS, ...chosenSkills(spirit)] : []),
    ...(type ? FURTHER_SKILLS[type] : []),
    ...(isFreeSpirit(spirit) && spirit.kind !== "ghost" ? ["spellcasting"] : []),
  ];
  const offsets = {
    ...Object.fromEntries(inborn.map((name) => [name, 0])),
    ...ownOffsets(spirit).skills,
  };
  const ofType = Object.entries(fromForce(force, offsets)).map(([name, rating]) => [
    name,
    Math.max(rating, skills[name] ?? 0),
  ]);
  return { ...skills, ...Object.fromEntries(ofType) };
}

/** Its score is `base` and so many d6. */
export function spiritInitiative(
  spirit: Spirit,
  form: "astral" | "materialized",
): { base: number; dice: number } {
  const twiceForce = 2 * currentForce(spirit);
  if (form === "astral") return { base: twiceForce, dice: 3 };
  const { reaction = 0, intuition, intelligence = 0 } = attributesOf(spirit);
  const listed = statBlockOf(spirit)?.initiative;
  return {
    base:
      listed === undefined
        ? reaction + (intuition ?? intelligence)
        : Math.max(1, twiceForce + listed),
    dice: 2,
  };
}
