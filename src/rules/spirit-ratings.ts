import { sr5Ratings } from "../editions/sr5/rules/spirit";
import { advisorRatings } from "../subjects/advisor/rules/conjure";
import { parasiteAttributes } from "../subjects/parasite/rules/possession";
import { summonedAttributes } from "../subjects/summoning/rules/attributes";
import { ratingLabel } from "./ratings";
import { refuse } from "./refusal";
import { nameOf } from "./secrets";
import { currentForce, type Spirit } from "./spirit";
import { listOf } from "./words";

/** The ratings that each subject gives a spirit. One that does not apply gives null, and a later one wins. */
const STAT_BLOCKS: ((spirit: Spirit) => Record<string, number> | null)[] = [
  summonedAttributes,
  parasiteAttributes,
  advisorRatings,
  sr5Ratings,
];

/** A spirit's current ratings, by lower-case name. */
function spiritRatings(spirit: Spirit): Record<string, number> {
  const blocks = STAT_BLOCKS.map((block) => block(spirit));
  return Object.assign({ force: currentForce(spirit) }, ...blocks);
}

/** The label and value of a rating that a pool names. `more` are those that its row alone cannot give. */
export function spiritRating(
  spirit: Spirit,
  name: string,
  more: Record<string, number> = {},
): [label: string, value: number] {
  const ratings = Object.entries({ ...spiritRatings(spirit), ...more });
  const found = ratings.find(([rating]) => rating === name);
  if (found) return [ratingLabel(found[0]), found[1]];
  return refuse(
    `${nameOf(spirit)} has no rating called “${name}”. Give a number of dice, or ` +
      `${listOf(
        ratings.map(([rating]) => ratingLabel(rating)),
        "or",
      )}.`,
  );
}
