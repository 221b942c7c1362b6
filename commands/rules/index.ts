import type { Card, Line } from "../../src/cards/card";
import { bold } from "../../src/cards/markup";
import type { Game } from "../../src/game/game";
import { EDITION_NAMES, familyOf } from "../../src/rules/edition";
import { refuse } from "../../src/rules/refusal";
import { command } from "../../src/table/define/command";
import { optional, shortText, suggesting } from "../../src/table/define/option";
import { nearest } from "../../src/text/nearest";
import { listOf } from "../../src/text/words";
import { anySpirit } from "../options";
import { KINDS } from "./kinds";
import { campaignTopics, FAMILY_NAMES, lookUp } from "./library";
import { spiritExplained } from "./spirit";
import type { Topic } from "./topic";

const MOST_MATCHES = 8;

const namesOf = (topics: Topic[]) => [...new Set(topics.map(({ name }) => name))];

const didYouMean = (names: string[]) =>
  `Did you mean ${listOf(names.slice(0, MOST_MATCHES), "or")}?`;

function refuseUnknown(game: Game, typed: string): never {
  const known = campaignTopics(game).flatMap(({ name, also = [] }) => [name, ...also]);
  return refuse(`I have no topic called “${typed}”. ${didYouMean(nearest(known, typed).names)}`);
}

function topicCard(game: Game, typed: string): Card {
  const { edition } = game.campaign;
  const { family, topics, isPartial } = lookUp(game, typed) ?? refuseUnknown(game, typed);
  const names = namesOf(topics);
  if (isPartial && names.length > 1) refuse(`“${typed}” fits several topics. ${didYouMean(names)}`);
  const heading = ({ name, sort }: Topic): Line => topics.length > 1 && bold(`${name} (${sort})`);
  return {
    title: listOf(names),
    tone: "plain",
    private: true,
    lines: topics.flatMap((topic) => [heading(topic), ...topic.lines]),
    notes: [
      family === familyOf(edition)
        ? `This campaign plays ${EDITION_NAMES[edition]}.`
        : `This rule is from ${FAMILY_NAMES[family]}, and this campaign plays ${EDITION_NAMES[edition]}.`,
    ],
  };
}

export const rules = command({
  name: "rules",
  description: "Explain a rule, a spirit, a power, a spell or a condition",
  meetsSeen: true,
  options: {
    topic: suggesting(shortText("Such as Drain, Parasite or Confusion"), (game) =>
      namesOf(campaignTopics(game)),
    ),
    spirit: optional(anySpirit("Also explain this spirit and its powers, with its own numbers")),
  },
  run({ game }, { topic, spirit }) {
    game.sight.isLooking = true;
    const card = topicCard(game, topic);
    if (!spirit) return card;
    const { title, lines = [] } = spiritExplained(game, spirit);
    // The spirit's own lines already say what its kind is.
    const asked = card.title === KINDS[spirit.kind].name ? [] : (card.lines ?? []);
    return { title, tone: "plain", private: true, lines: [...asked, ...lines] };
  },
});
