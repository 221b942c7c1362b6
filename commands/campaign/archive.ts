import { channel, code, facts } from "../../src/cards/markup";
import {
  type Archive,
  exportCampaign,
  importCampaign,
  readArchive,
} from "../../src/game/campaign/archive";
import type { Game } from "../../src/game/game";
import { momentText } from "../../src/rules/time";
import { count } from "../../src/rules/words";
import { command } from "../../src/table/command";
import { attachment, integer, optional } from "../../src/table/option";
import { fileOf, jsonIn } from "./file";
import { rehearse } from "./rehearsal";

const MOST_ENTRIES = 1_000_000;
const TOO_LARGE =
  "The file is too large for Discord, even compressed. Add entries: to keep only so many of the log's newest.";

function contents(game: Game): string {
  return facts(
    count(game.characters.count(), "character"),
    count(game.spirits.count(), "spirit"),
    momentText(game.now),
  );
}

export const exportFile = command({
  name: "export",
  description: "The whole campaign as one file, for safe keeping or another server",
  gmOnly: true,
  slow: () => true,
  options: {
    entries: optional(integer("Keep only so many of the log's newest entries", 0, MOST_ENTRIES)),
  },
  run({ game }, { entries }) {
    const { name } = game.campaign;
    const write = exportCampaign(game, entries);
    return {
      title:
        entries === undefined
          ? `Here is all of ${name}`
          : `Here is ${name}, with the end of its log`,
      tone: "plain",
      lines: [contents(game)],
      notes: [`The file holds every secret. ${code("/campaign import")} reads it, on any server.`],
      download: async () => fileOf(name, "json", await write(), TOO_LARGE),
    };
  },
});

/** An open question runs its command as whoever began it, which a file cannot vouch for. */
function withoutStandingOrders(archive: Archive): Archive {
  const questions = (archive.tables.questions ?? []).filter(
    ({ task }) => !/^(campaign|privacy|undo)\b/.test((task as { name?: string }).name ?? ""),
  );
  return { ...archive, tables: { ...archive.tables, questions } };
}

export const importFile = command({
  name: "import",
  description: "Start a campaign in this channel from an exported file; it overwrites nothing",
  options: {
    file: attachment("A file made by /campaign export", async (file) =>
      withoutStandingOrders(await readArchive(await jsonIn(file))),
    ),
  },
  run(context, { file }) {
    const { game, visit } = context;
    importCampaign(game, file, visit);
    rehearse(context);
    return {
      title: `${game.campaign.name} is imported`,
      tone: "good",
      lines: [contents(game), `It is played in ${channel(game.channelId)}.`],
      notes: [
        `${code("/campaign link")} shows every campaign's channels, and ${code("/campaign pending")} has fresh buttons for whatever was open.`,
      ],
    };
  },
});
