import type { Card } from "../../src/cards/card";
import { channel, code, facts, quote } from "../../src/cards/markup";
import { type Archive, exportCampaign } from "../../src/game/campaign/archive";
import {
  adoptCampaign,
  dropStaged,
  retellSecretRolls,
  stageCampaign,
  strandedNotes,
} from "../../src/game/campaign/import";
import { requireSay } from "../../src/game/campaign/places";
import { readArchive } from "../../src/game/campaign/read-archive";
import type { Game } from "../../src/game/game";
import { refuse } from "../../src/rules/refusal";
import { command } from "../../src/table/define/command";
import { attachment, integer, optional } from "../../src/table/define/option";
import { REVEALABLE } from "../../src/table/deliver/secrets";
import { momentText } from "../../src/text/time";
import { count } from "../../src/text/words";
import { fileOf, unpacked } from "./file";
import { harmless } from "./plain-text";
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
  weight: () => "archive",
  options: {
    entries: optional(integer("Keep only so many of the log's newest entries", 0, MOST_ENTRIES)),
  },
  run({ game }, { entries }) {
    const { name } = game.campaign;
    const parts = exportCampaign(game, entries);
    return {
      title:
        entries === undefined
          ? `Here is all of ${name}`
          : `Here is ${name}, with the end of its log`,
      tone: "plain",
      lines: [contents(game)],
      notes: [`The file holds every secret. ${code("/campaign import")} reads it, on any server.`],
      download: () => fileOf(name, "json", parts, TOO_LARGE),
    };
  },
});

/** An open question runs its command as whoever began it, which a file cannot vouch for. */
function withoutStandingOrders(archive: Archive): Archive {
  const isStanding = ({ task }: Record<string, unknown>) =>
    /^(campaign|privacy|undo)\b/.test((task as { name?: string }).name ?? "");
  const dropped = new Set<unknown>(
    archive.tables.questions?.filter(isStanding).map(({ id }) => id),
  );
  const kept = (name: string, key: string) =>
    archive.tables[name]?.filter((row) => !dropped.has(row[key])) ?? [];
  const tables = {
    questions: kept("questions", "id"),
    pins: kept("pins", "questionId"),
    debts: kept("debts", "questionId"),
  };
  return { ...archive, tables: { ...archive.tables, ...tables } };
}

function notesCard(notes: string[]): Card {
  return {
    title: `${count(notes.length, "note")} from other channels ${notes.length > 1 ? "are" : "is"} not shown here`,
    tone: "plain",
    lines: notes.map(quote),
    notes: [
      `The campaign is not played in the channels that they were written for. Put one up here with ${code("/status note:")}.`,
    ],
  };
}

export const importFile = command({
  name: "import",
  description: "Start a campaign in this channel from an exported file; it overwrites nothing",
  options: {
    file: attachment("A file made by /campaign export", async (file) =>
      withoutStandingOrders(await readArchive(await unpacked(file), harmless)),
    ),
  },
  weight: () => "archive",
  requireRights: ({ game, caller }) => requireSay(caller.member, game.campaign),
  async prepare(jobContext, { file }) {
    const { game, caller } = jobContext.context;
    jobContext.afterwards(() => dropStaged(game));
    const staged = await jobContext.inSlices(stageCampaign(game, file as Archive, caller));
    await jobContext.inSlices(rehearse({ ...jobContext.context, game: staged }));
    await jobContext.inSlices(retellSecretRolls(staged, REVEALABLE));
    return staged.campaign;
  },
  run({ game, caller, prepared }, { file }) {
    adoptCampaign(game, prepared ?? refuse("Attach the file again."), file.links, caller);
    const stranded = strandedNotes(game, caller);
    return {
      title: `${game.campaign.name} is imported`,
      tone: "good",
      lines: [contents(game), `It is played in ${channel(game.channelId)}.`],
      notes: [
        `${code("/campaign link")} shows every campaign's channels, and ${code("/campaign pending")} has fresh buttons for whatever was open.`,
      ],
      asides:
        stranded.length > 0
          ? [{ to: { memberId: game.member.id }, card: notesCard(stranded) }]
          : [],
    };
  },
});
