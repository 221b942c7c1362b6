import type { Character, Edition } from "./character";
import type { TestTraits } from "./modifiers";
import { isCharacter } from "./play";
import { clickable, refuse } from "./refusal";
import { nameOf } from "./secrets";
import type { Spirit } from "./spirit";
import { traditionOf } from "./tradition";

/** A pool that the rules name, and make from other ratings. */
export interface DerivedPool extends TestTraits {
  /** What a bonus to it is on. */
  name: string;
  ratings: readonly string[];
  /** If set, it is one part: their sum divided by this. */
  divisor?: number;
}

const SR5_POOLS: DerivedPool[] = [
  { name: "composure", ratings: ["charisma", "willpower"] },
  { name: "judge intentions", ratings: ["charisma", "intuition"] },
  { name: "memory", ratings: ["logic", "willpower"] },
  { name: "lift and carry", ratings: ["body", "strength"] },
  { name: "surprise", ratings: ["reaction", "intuition"] },
  { name: "defense", ratings: ["reaction", "intuition"], isDefense: true },
  { name: "soak", ratings: ["body", "armor"], isResistance: true },
];

const CLASSIC_POOLS: DerivedPool[] = [
  { name: "drain", ratings: ["charisma"], isDrain: true, isResistance: true },
  { name: "soak", ratings: ["body"], isResistance: true },
  { name: "perception", ratings: ["intelligence"] },

  { name: "combat pool", ratings: ["quickness", "intelligence", "willpower"], divisor: 2 },
  { name: "spell pool", ratings: ["intelligence", "willpower", "magic"], divisor: 3 },
  { name: "astral combat pool", ratings: ["intelligence", "willpower", "charisma"], divisor: 2 },
];

const OTHER_NAMES = new Map(
  Object.entries({
    defence: "defense",
    dodge: "defense",
    lift: "lift and carry",
    lifting: "lift and carry",
    carry: "lift and carry",
    judge: "judge intentions",
    "judge intention": "judge intentions",
    "damage resistance": "soak",
    "drain resistance": "drain",
    "astral pool": "astral combat pool",
  }),
);

function sr5Drain(who: Character | Spirit): DerivedPool {
  const ratings = isCharacter(who)
    ? (traditionOf(who)?.drain ??
      refuse(
        `${nameOf(who)}'s sheet does not say what resists Drain. Give tradition: or drain: with ${clickable("/character edit")}.`,
      ))
    : ["willpower", "charisma"];
  return { name: "drain", ratings, isDrain: true, isResistance: true };
}

export function derivedPool(
  who: Character | Spirit,
  edition: Edition,
  typed: string,
): DerivedPool | undefined {
  const name = OTHER_NAMES.get(typed) ?? typed;
  if (edition === "sr5")
    return name === "drain" ? sr5Drain(who) : SR5_POOLS.find((one) => one.name === name);
  return CLASSIC_POOLS.find((one) => one.name === name);
}
