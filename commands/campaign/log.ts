import { entryLines, entryMarkdown } from "../../src/cards/campaign/log";
import { faceLines } from "../../src/cards/campaign/stats";
import type { Card, Shortcut } from "../../src/cards/card";
import { member, toMarkdown } from "../../src/cards/markup";
import { pageTurns } from "../../src/cards/message/pages";
import { tallyFaces } from "../../src/dice/fairness";
import {
  findTopic,
  type LogFilter,
  latestRolls,
  readLog,
  topicsOf,
  wholeLog,
} from "../../src/game/campaign/log";
import type { Game } from "../../src/game/game";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { EVERYONE } from "../../src/rules/secrets";
import { command } from "../../src/table/define/command";
import { flag, mention, optional, parsed, suggesting } from "../../src/table/define/option";
import { revealControls } from "../../src/table/deliver/secrets";
import { count } from "../../src/text/words";
import { page, rosterName } from "../options";
import { fileOf } from "./file";

const PAGE_SIZE = 8;
const ROLLS_COUNTED = 10_000;
const TOO_LONG = `The log is too long for one file, which holds ${LIMITS.unpackedBytes / 1e6} MB. Narrow it with character:, spirit:, member: or channel:.`;

function topic(kind: "character" | "spirit") {
  const names = (game: Game) => topicsOf(game, kind).map(({ label }) => label);
  return optional(
    parsed(suggesting(rosterName(`Only what concerns this ${kind}`), names), (typed, game) =>
      findTopic(game, kind, typed),
    ),
  );
}

export const log = command({
  name: "log",
  description: "Who did what, the dice and the outcome, newest first",
  secret: true,
  weight: ({ file }) => (file === undefined ? undefined : "archive"),
  options: {
    character: topic("character"),
    spirit: topic("spirit"),
    member: optional(mention("user", "Only what this member did")),
    channel: optional(mention("channel", "Only what was done in this channel or thread")),
    page,
    file: flag("All of it as a Markdown file, oldest first"),
  },
  run({ game, given }, { character, spirit, member: memberId, channel: channelId, page, file }) {
    if (character && spirit) refuse("Give character: or spirit:, not both.");
    if (file && page > 1) refuse("The file holds every page, so give file: or page:, not both.");
    const about = character ?? spirit;
    const reading = { subject: about?.subject, memberId, channelId };
    const title = `The log of ${about?.label ?? game.campaign.name}`;
    return file ? logFile(game, reading, title) : logPage(game, reading, title, page, given);
  },
});

function logPage(
  game: Game,
  reading: LogFilter,
  title: string,
  page: number,
  options: Shortcut["options"],
): Card {
  const entries = readLog(game, reading, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  if (entries.length === 0 && page > 1) refuse(`The log has no page ${page}.`);
  const hasMore = entries.length > PAGE_SIZE;
  return {
    title,
    tone: "plain",
    lines: entries.length > 0 ? entries.slice(0, PAGE_SIZE).flatMap(entryLines) : ["Nothing yet."],
    notes: [(hasMore || page > 1) && `Page ${page}, newest first`],
    shortcuts: pageTurns(page, hasMore, { command: "campaign log", options }),
    controls: revealControls(game, entries.slice(0, PAGE_SIZE)),
    replaces: true,
  };
}

function logFile(game: Game, reading: LogFilter, title: string): Card {
  const batches = wholeLog(game, reading);
  async function* markdown() {
    yield `# ${toMarkdown(title)}\n\n`;
    for await (const entries of batches)
      yield entries.map((entry) => entryMarkdown(entry, game.member)).join("");
  }
  return {
    title,
    tone: "plain",
    notes: [game.member.isGm && "Your copy holds every secret."],
    download: () => fileOf(title, "md", markdown(), TOO_LONG),
  };
}

export const stats = command({
  name: "stats",
  description: "The faces that have been rolled, beside what fair dice give",
  options: {
    member: optional(mention("user", "Only what this member's commands rolled")),
    secret: flag("Count the secret rolls that you may see too, and answer in private"),
  },
  run({ game }, { member: memberId, secret }) {
    const viewer = secret ? game.member : EVERYONE;
    const rolls = latestRolls(game, { viewer, memberId }, ROLLS_COUNTED);
    const tallies = [...tallyFaces(rolls).values()];
    const which = rolls.length === ROLLS_COUNTED ? "the last " : "";
    return {
      title:
        tallies.length > 0
          ? `How the dice fell in ${which}${count(rolls.length, "roll")}`
          : "No dice have been rolled yet",
      tone: "plain",
      private: secret,
      lines: [memberId && `Rolled by ${member(memberId)}`, ...tallies.flatMap(faceLines)],
      notes: [
        "Each throw of an exploding die counts, and so do rolls that were undone.",
        !secret && "Secret rolls, and those of private channels elsewhere, are never counted here.",
      ],
    };
  },
});
