import { classOf, type DomainClass, ELEMENTS, type Element } from "../../../rules/magic/domains";
import { fromForce, ownOffsets } from "../../../rules/magic/own-types";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";

/** What each physical attribute adds to Force. */
const BUILDS: Record<Element | "waters", Record<string, number>> = {
  air: { body: -2, quickness: 3, strength: -3, reaction: 2 },
  earth: { body: 4, quickness: -2, strength: 4, reaction: -2 },
  fire: { body: 1, quickness: 2, strength: -2, reaction: 1 },
  water: { body: 2, quickness: 0, strength: 0, reaction: 1 },
  waters: { body: 2, quickness: 0, strength: 0, reaction: -1 },
};
const BUILT_LIKE: Record<DomainClass, keyof typeof BUILDS> = {
  sky: "air",
  land: "earth",
  man: "fire",
  waters: "waters",
};
const MIND = { charisma: 0, intelligence: 0, willpower: 0 };

export function isSummoned({ kind }: Spirit): boolean {
  return kind === "elemental" || kind === "nature";
}

function buildOf({ kind, type }: Spirit): keyof typeof BUILDS | undefined {
  if (kind === "elemental") return ELEMENTS.find((element) => element === type);
  const domainClass = classOf(type);
  return domainClass && BUILT_LIKE[domainClass];
}

/** An elemental's or nature spirit's attributes now. One of no known type has only the mental ones. */
export function summonedAttributes(spirit: Spirit): Record<string, number> {
  const build = buildOf(spirit);
  const { attributes, skills } = ownOffsets(spirit);
  return fromForce(currentForce(spirit), {
    ...(build && BUILDS[build]),
    ...MIND,
    ...attributes,
    ...skills,
  });
}
