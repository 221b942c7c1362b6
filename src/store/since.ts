import type { RowImage } from "./images";
import type { Store } from "./store";

/** A row as it was before a later action first changed it. */
export interface LaterChange extends RowImage {
  stepId: number;
  /** Every action that changed it also began, moved on or ended a combat. */
  isByTurn: boolean;
}

/** What other actions have changed since one of an action's entries, as far back as the undo steps reach. */
export function changesSince(
  store: Store,
  campaignId: number,
  action: { begunId: number; entryId: number },
): LaterChange[] {
  // Beside min(), SQLite takes the bare columns from the row that has the minimum.
  const rows = store
    .sql(`SELECT r.table_name AS "table", r.row_id AS id, r.earlier, min(s.id) AS stepId,
        sum(NOT EXISTS (SELECT 1 FROM undo_rows WHERE step_id = s.id AND table_name = 'combats')) AS others
      FROM undo_steps s CROSS JOIN undo_rows r ON r.step_id = s.id
      WHERE s.campaign_id = @campaignId AND s.id > @entryId AND s.begun_id <> @begunId AND s.format = @format
      GROUP BY r.table_name, r.row_id`)
    .all({ campaignId, format: store.format, ...action }) as (LaterChange & { others: number })[];
  return rows.map(({ others, ...row }) => ({ ...row, isByTurn: others === 0 }));
}
