import { sum } from "../../../dice/parts";
import type { Free } from "../../../editions/sr5/free-state";
import { freeOf } from "../../../editions/sr5/free-state";
import { attributesOf, skillsOf } from "../../../editions/sr5/rules/stat-block";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { ATTRIBUTES, RESOURCES, ratingLabel, ratingName } from "../../../rules/sheet/ratings";
import { fold, listOf } from "../../../text/words";
import { barConjuring } from "./powers";

/** The Karma that each new rating costs. */
const COSTS = {
  attribute: (rating: number) => 5 * rating,
  edge: (rating: number) => 5 * rating,
  skill: (rating: number) => 2 * rating,
  grade: (rating: number) => 10 + 3 * rating,
  force: (rating: number) => 10 * rating,
};

/** Something that Karma can raise, at its present rating. */
export interface SpiritTrait {
  kind: keyof typeof COSTS;
  name: string;
  rating: number;
}

export interface Growth {
  trait: SpiritTrait;
  to: number;
  cost: number;
  force: number;
  free: Free;
}

export function traitsOf(spirit: Spirit): SpiritTrait[] {
  const { edge, grade } = freeOf(spirit);
  const rated = (kind: SpiritTrait["kind"], ratings: Record<string, number>) =>
    Object.entries(ratings).map(([name, rating]) => ({ kind, name, rating }));
  return [
    ...rated("force", { force: spirit.force }),
    ...rated("edge", { edge }),
    ...rated("grade", { grade }),
    ...(spirit.kind === "ghost"
      ? []
      : [
          ...rated("attribute", attributesOf(spirit, spirit.force)),
          ...rated("skill", skillsOf(spirit, spirit.force)),
        ]),
  ];
}

/** Any name that is not an attribute's is a new skill. */
export function traitNamed(spirit: Spirit, typed: string): SpiritTrait {
  const edition = spirit.kind === "spirit" ? "sr5" : "sr3";
  const name = fold(typed) === "initiate" ? "grade" : ratingName(typed, edition);
  const traits = traitsOf(spirit);
  const known = traits.find((trait) => trait.name === name);
  if (known) return known;
  if (spirit.kind === "ghost") {
    refuse(
      `${nameOf(spirit)} is a ghost, and Karma raises nothing of a ghost's past its living value. ` +
        "Raise its Force, which is its Spirit Rating, and it gets back more of what it had in life.",
    );
  }
  if (
    [...ATTRIBUTES, ...RESOURCES, "skill", "attribute"].includes(name) ||
    !/^\p{L}\D*$/u.test(name)
  ) {
    const choices = traits
      .filter(({ kind }) => kind !== "skill")
      .map((one) => ratingLabel(one.name));
    refuse(
      `${nameOf(spirit)} cannot raise “${typed}”. Name ${listOf([...choices, "a skill"], "or")}.`,
    );
  }
  return { kind: "skill", name, rating: 0 };
}

/** Each step on the way is paid for. */
export function costOf({ kind, rating }: SpiritTrait, to = rating + 1): number {
  return sum(Array.from({ length: to - rating }, (_, step) => COSTS[kind](rating + step + 1)));
}

export function grow(
  play: Play,
  spirit: Spirit,
  trait: SpiritTrait,
  to = trait.rating + 1,
): Growth {
  const { kind, name, rating } = trait;
  const label = ratingLabel(name);
  if (to <= rating) refuse(`${nameOf(spirit)} has ${label} ${rating} already.`);
  refuseAbove(LIMITS.rating, to, label);
  if (kind === "skill") barConjuring(play, name);
  const before = freeOf(spirit);
  const cost = costOf(trait, to);
  if (cost > before.karma) {
    play.forbid(
      "the cost in Karma",
      `${label} ${to} costs ${cost} Karma, and ${nameOf(spirit)} has ${before.karma}. ` +
        `It can be given more with ${clickable("/free-spirit karma")}.`,
    );
  }
  const changes: Record<SpiritTrait["kind"], Partial<Free>> = {
    force: {},
    edge: { edge: to },
    grade: { grade: to },
    attribute: { raised: { ...before.raised, [name]: to - spirit.force } },
    skill: { skills: { ...before.skills, [name]: to } },
  };
  const free = { ...before, ...changes[kind], karma: Math.max(0, before.karma - cost) };
  refuseAbove(LIMITS.ratingsOnSheet, Object.keys(free.skills).length, "The number of its skills");
  return { trait, to, cost, free, force: kind === "force" ? to : spirit.force };
}
