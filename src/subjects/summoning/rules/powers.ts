import type { Domain, Element } from "../../../rules/magic/domains";
import { DOMAINS, ELEMENTS } from "../../../rules/magic/domains";
import { withTypesPowers } from "../../../rules/magic/own-types";
import type { Spirit } from "../../../rules/magic/spirit";

const FIELD = ["Accident", "Concealment", "Guard", "Search"];
const HEARTH = [...FIELD, "Confusion"];
const DESERT = ["Concealment", "Guard", "Movement", "Search"];
const LAKE = ["Accident", "Engulf", "Fear", "Guard", "Movement", "Search"];
const RIVER = [...LAKE, "Concealment"];
const SEA = [...RIVER, "Confusion"];

const POWERS_BY_TYPE: Record<Element | Domain, string[]> = {
  air: ["Engulf", "Movement", "Noxious Breath", "Psychokinesis"],
  earth: ["Engulf", "Movement"],
  fire: ["Engulf", "Flame Aura", "Guard", "Innate Spell (Flamethrower)"],
  water: ["Engulf", "Movement"],
  field: FIELD,
  hearth: HEARTH,
  city: [...HEARTH, "Fear"],
  desert: DESERT,
  mountain: [...DESERT, "Accident"],
  prairie: [...DESERT, "Accident"],
  forest: ["Accident", "Concealment", "Confusion", "Fear", "Guard"],
  mist: ["Accident", "Concealment", "Confusion", "Guard", "Movement"],
  storm: ["Concealment", "Confusion", "Fear", "Innate Spell (Lightning Bolt)"],
  wind: ["Accident", "Confusion", "Guard", "Movement", "Search"],
  lake: LAKE,
  river: RIVER,
  sea: SEA,
  swamp: [...SEA, "Binding"],
};

/** One of no known type can only materialize. */
export function summonedPowers(spirit: Pick<Spirit, "kind" | "type" | "details">): string[] {
  const { kind, type } = spirit;
  const known = (kind === "elemental" ? ELEMENTS : DOMAINS).find((name) => name === type);
  return withTypesPowers(spirit, [
    ...(known ? POWERS_BY_TYPE[known].toSorted() : []),
    "Materialization",
  ]);
}
