import { editionRules, shadowrunRules } from "../../editions";
import type { Edition } from "../edition";
import type { Spirit } from "../magic/spirit";
import { isCharacter } from "../play";
import { clickable, refuse } from "../refusal";
import type { TestTraits } from "../rolls/modifiers";
import { nameOf } from "../secrets";
import type { Character } from "./character";
import { traditionOf } from "./tradition";

/** A pool that the rules name, and make from other ratings. */
export interface DerivedPool extends TestTraits {
  /** What a bonus to it is on. */
  name: string;
  ratings: readonly string[];
  /** If set, it is one part: their sum divided by this. */
  divisor?: number;
}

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

function traditionDrain(who: Character | Spirit): DerivedPool {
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
  if (name === "drain" && editionRules({ edition }).hasOwnTraditions) return traditionDrain(who);
  return shadowrunRules(edition).pools.find((one) => one.name === name);
}
