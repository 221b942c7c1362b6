import { LIMITS } from "../../rules/limits";
import type { Campaign } from "../../rules/records/campaign";
import { refuse } from "../../rules/refusal";
import type { AnyRow } from "../../store/db/rows";
import type { TableRows } from "../../store/history/archive";
import { ARCHIVED_TABLES, entryIdsFor, gameRows, logRows } from "../../store/history/archive";
import { journalTable } from "../../store/history/journal";
import type { Game } from "../game";
import { placesOf } from "./places";

export const ARCHIVE_FORMAT = "spiritbinder-campaign";
/** Raise it whenever a table changes shape, and have `upgrade` bring older files up to it. */
export const ARCHIVE_VERSION = 3;

/** A whole campaign, as its file has it. */
export interface Archive {
  campaign: Omit<Campaign, "id">;
  links: string[];
  tables: TableRows;
}

/** Takes the game as it stands now. The log, which may be long, is read as the parts are. */
export function exportCampaign(game: Game, entries?: number): AsyncGenerator<string | Buffer> {
  const { id, ...campaign } = game.campaign;
  const head = {
    format: ARCHIVE_FORMAT,
    version: ARCHIVE_VERSION,
    campaign,
    links: placesOf(game, game.campaign),
  };
  const rows = gameRows(game.store, id);
  const entryIds = entryIdsFor(game.store, id, rows, { before: game.entryId, most: entries });

  async function* write() {
    // A row to a line, so that a person can read the file and a diff can show what changed.
    const parts = new Map(ARCHIVED_TABLES.map(({ name }) => [name, [] as Buffer[]]));
    let bytes = JSON.stringify(head).length + 1_000;
    let fitted = 0;
    const putFirst = (batch: TableRows) => {
      for (const [name, some] of Object.entries(batch)) {
        const part = Buffer.from(some.map(lineOf).join());
        bytes += part.length + 1;
        if (part.length > 0) parts.get(name)?.unshift(part);
      }
      if (bytes > LIMITS.unpackedBytes) refuse(tooLong(fitted));
      fitted += batch[journalTable.name]?.length ?? 0;
    };
    putFirst(rows);
    for await (const batch of logRows(game.store, entryIds)) putFirst(batch);

    yield `${JSON.stringify(head).slice(0, -1)},"tables":{`;
    for (const [at, [name, some]] of [...parts].entries()) {
      yield `${at > 0 ? "," : ""}\n"${name}":[`;
      yield* some.flatMap((part, index) => (index > 0 ? [",", part] : [part]));
      yield "]";
    }
    yield "}}\n";
  }
  return write();
}

function lineOf({ tag: _, ...row }: AnyRow): string {
  return `\n${JSON.stringify("interactionId" in row ? { ...row, interactionId: null } : row)}`;
}

function tooLong(fitted: number): string {
  return `The whole log would take the file past the ${LIMITS.unpackedBytes / 1e6} MB that an import reads. With entries:${fitted} it holds all of the game and that much of the newest log.`;
}
