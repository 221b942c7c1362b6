import type { Game } from "../../src/game/game";
import { ownTypes } from "../../src/game/roster/spirit-types";
import type { Family } from "../../src/rules/edition";
import { familyOf } from "../../src/rules/edition";
import { listOf } from "../../src/text/words";
import { houseRuleTopics } from "./house-rules";
import { FREE_SPIRIT, KINDS } from "./kinds";
import { MAGIC } from "./magic";
import { PLAY } from "./play";
import { ownTypeTopic, rowTopics, TOTEM_TOPICS } from "./rows";
import type { Topic } from "./topic";
import { articleTopics, topicsCalled, topicsStarted } from "./topic";

export const FAMILY_NAMES: Record<Family, string> = {
  classic: "SR1 and SR3",
  sr5: "SR5",
  cortex: "Cortex Prime",
};

/** The sorts of topic that have a list, with that list's names. */
const LISTS: Record<string, [name: string, ...also: string[]]> = {
  quality: ["Qualities"],
  "adept power": ["Adept powers", "adept"],
  condition: ["Conditions"],
  ammunition: ["Ammunition", "ammo", "rounds"],
};

function listsOf(topics: Topic[]): Topic[] {
  return Object.entries(LISTS).flatMap(([sort, [name, ...also]]) => {
    const names = topics.filter((topic) => topic.sort === sort).map((topic) => topic.name);
    const lines = [`I know these, and each has a topic of its own: ${listOf(names)}.`];
    return names.length > 0 ? [{ name, sort: "list", also, lines }] : [];
  });
}

function shelf(family: Family, rows: Topic[]): Topic[] {
  return [
    ...articleTopics([...Object.values(KINDS), FREE_SPIRIT], "kind of spirit", family),
    ...articleTopics([...MAGIC, ...PLAY], "rule", family),
    ...listsOf(rows),
    ...rows,
  ];
}

const SHELVES: Record<Family, Topic[]> = {
  classic: shelf("classic", [...rowTopics("classic"), ...TOTEM_TOPICS]),
  sr5: shelf("sr5", rowTopics("sr5")),
  cortex: shelf("cortex", []),
};

/** The topics of the campaign's edition, with its house rules and its own types of spirit. */
export function campaignTopics(game: Game): Topic[] {
  return [
    ...SHELVES[familyOf(game.campaign.edition)],
    ...houseRuleTopics(game.campaign.houseRules),
    ...ownTypes(game).map(ownTypeTopic),
  ];
}

export interface Found {
  family: Family;
  topics: Topic[];
  /** The words only start these topics' names, so the reader may have meant any one of them. */
  isPartial: boolean;
}

/** A campaign can hold sheets of any edition, so a topic that its own lacks is looked for in the others. */
export function lookUp(game: Game, typed: string): Found | undefined {
  const own = familyOf(game.campaign.edition);
  const families = new Set([own, ...(Object.keys(SHELVES) as Family[])]);
  for (const search of [topicsCalled, topicsStarted])
    for (const family of families) {
      const topics = search(family === own ? campaignTopics(game) : SHELVES[family], typed);
      if (topics.length > 0) return { family, topics, isPartial: search === topicsStarted };
    }
  return undefined;
}
