import { campaignsTable } from "./campaigns";
import { mentionsTable } from "./journal";
import type { AnyTable } from "./rows";
import type { Store } from "./store";
import { GAME_TABLES } from "./tables";

/** Rows of these outlive an undo, so only changes to them are recorded. */
const CHANGES_ONLY: AnyTable[] = [campaignsTable, mentionsTable];

/**
 * Has SQLite itself note each row's first earlier value in a step, cascades included, so that no
 * action has to know about undo. The triggers last as long as the connection.
 */
export function installRecorder({ db }: Store): void {
  for (const table of [...GAME_TABLES, ...CHANGES_ONLY]) {
    const { name, columns } = table;
    const earlier = `json_object(${columns.map((column) => `'${column.name}', OLD."${column.name}"`)})`;
    const same = `step_id = current_step() AND table_name = '${name}' AND row_id = OLD.id`;
    const note = `INSERT INTO undo_rows SELECT current_step(), '${name}', OLD.id, ${earlier}
      WHERE NOT EXISTS (SELECT 1 FROM undo_rows WHERE ${same});`;
    const on = (event: string, body: string) =>
      db.exec(`CREATE TEMP TRIGGER IF NOT EXISTS undo_${event}_${name} AFTER ${event} ON main.${name}
        WHEN current_step() IS NOT NULL BEGIN ${body} END`);

    on("update", note);
    if (CHANGES_ONLY.includes(table)) continue;
    on("insert", `INSERT INTO undo_rows VALUES (current_step(), '${name}', NEW.id, NULL);`);
    // A row that the step both made and deleted leaves no trace.
    on("delete", `${note} DELETE FROM undo_rows WHERE ${same} AND earlier IS NULL;`);
  }
}
