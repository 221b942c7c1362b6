import type { HouseRules } from "../../src/rules/house-rules";
import { listOf, optionName } from "../../src/text/words";
import type { Topic } from "./topic";

const MEANINGS: Record<keyof HouseRules, string> = {
  drainWounds:
    "When it is on, wounds make the Drain of Parasites, Advisors and Ghosts harder to resist.",
  extendedDrop: "When it is on, an SR5 extended test loses a die with each roll.",
  freedomDice: "When it is on, a spirit rolls its Force in dice to go free, and not its Edge.",
  shockwaveHalving:
    "The standard Shockwave halves numbers in its Power, its radius, its base points and its bonus points. The GM can leave out any of those halvings, for a stronger wave.",
  advisorVariation: "When it is on, an Advisor's search takes up to 25% more or less time.",
  magicLoss:
    "A magician who risks Magic Loss rolls Magic against Magic, and with no success loses a point for good. When this is on, they lose the point if 2d6 is at or below their Magic instead.",
};

function stateOf(value: HouseRules[keyof HouseRules]): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return value.length > 0 ? `on for ${listOf(value)}` : "off";
}

export function houseRuleTopics(rules: HouseRules): Topic[] {
  const keys = Object.keys(MEANINGS) as (keyof HouseRules)[];
  const change = "The GM changes house rules with /campaign settings.";
  return [
    ...keys.map((key) => ({
      name: optionName(key),
      sort: "house rule",
      lines: [MEANINGS[key], `It is ${stateOf(rules[key])} in this campaign. ${change}`],
    })),
    {
      name: "House rules",
      sort: "rule",
      lines: [`${change} Each has a topic of its own: ${listOf(keys.map(optionName))}.`],
    },
  ];
}
