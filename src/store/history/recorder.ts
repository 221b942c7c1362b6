import type { AnyTable } from "../db/rows";
import type { Store } from "../db/store";
import { GAME_TABLES } from "../tables";
import { campaignsTable } from "../tables/campaigns";
import { mentionsTable } from "./journal";

interface RecordedTable {
  name: string;
  columns: string[];
  /** An undo neither removes such a row nor brings one back, so only changes are recorded. */
  outlivesUndo: boolean;
}

function whole({ name, columns }: AnyTable, outlivesUndo: boolean): RecordedTable {
  const names = columns.map((column) => column.name).filter((column) => column !== "id");
  return { name, columns: names, outlivesUndo };
}

/** What an undo restores, each table after those that it refers to. */
export const RECORDED: RecordedTable[] = [
  whole(campaignsTable, true),
  ...GAME_TABLES.map((table) => whole(table, false)),
  // One deletion can change thousands of these, and only ever in these columns.
  { name: mentionsTable.name, columns: ["character_id", "spirit_id"], outlivesUndo: true },
];

/** The SQL for these columns of a row as JSON. */
export function imageSql(columns: string[], row: string): string {
  return `json_object(${columns.map((column) => `'${column}', ${row}."${column}"`)})`;
}

/**
 * Has SQLite itself note each row's first earlier value in a step, cascades included, so that no action has to
 * know about undo. The triggers last as long as the connection.
 */
export function installRecorder({ db }: Store): void {
  // So that a row which an OR REPLACE clears away is noted too.
  db.pragma("recursive_triggers = ON");
  for (const { name, columns, outlivesUndo } of RECORDED) {
    // Not OR IGNORE, which an outer OR REPLACE would overrule.
    const note = (row: string, earlier: string) =>
      `INSERT INTO undo_rows VALUES (current_step(), '${name}', ${row}.id, ${earlier}) ON CONFLICT DO NOTHING;`;
    const noteEarlier = note("OLD", imageSql(columns, "OLD"));
    const on = (event: string, body: string) =>
      db.exec(`CREATE TEMP TRIGGER IF NOT EXISTS undo_${event}_${name} AFTER ${event} ON main.${name}
        WHEN current_step() IS NOT NULL BEGIN ${body} END`);

    on("update", noteEarlier);
    if (outlivesUndo) continue;
    on("insert", note("NEW", "NULL"));
    // A row that the step both made and deleted leaves no trace.
    on(
      "delete",
      `${noteEarlier} DELETE FROM undo_rows
      WHERE step_id = current_step() AND table_name = '${name}' AND row_id = OLD.id AND earlier IS NULL;`,
    );
  }
}
