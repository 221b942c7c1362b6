import { createHash } from "node:crypto";
import { z } from "zod";
import { gameMoment, rowId, tally } from "../../rules/records/fields";
import type { Entry } from "../../rules/records/journal";
import { questionSchema } from "../../rules/records/open-question";
import { campaignRows, decodeRow, defineTable } from "../db/rows";
import type { Store } from "../db/store";
import { pinSchema } from "../tables/pins";
import { charactersTable, spiritsTable } from "../tables/roster";
import type { RowImage, RowKey, UndoLog } from "./images";
import { imageOf, imagesIn, isEntangled, keyText, putBack, rowKeySchema } from "./images";

const MOST_KEPT = 200;

const choiceSchema = z.object({
  /** The reroll choice's name, and the one of its labels that this takes. */
  name: z.string(),
  answer: z.string(),
  /** The label on the button. */
  label: z.string(),
  /** Whose choice it is. Null for the GM's. */
  characterId: rowId.nullable(),
  /** In points of luck. */
  cost: tally,
  gmOnly: z.boolean(),
});

export type RevisionChoice = z.infer<typeof choiceSchema>;

const revisionSchema = z.object({
  /** The entry that finished the action. */
  id: rowId,
  format: z.int(),
  /** The game time at which it was played. */
  moment: gameMoment,
  ...questionSchema.pick({ member: true, task: true, tape: true, offerId: true, actorId: true })
    .shape,
  pins: z.array(pinSchema.omit({ id: true, questionId: true })),
  /** Whom it named or rolled for. */
  named: z.array(rowKeySchema),
  /** A hash of those and of the rows that it changed, as it left them. */
  seal: z.string(),
  choices: z.array(choiceSchema),
});

/** Everything that is needed to take a finished action back and play it again. */
export type Revision = z.infer<typeof revisionSchema>;

export const revisionsTable = defineTable("revisions", revisionSchema);

const revisionLogOf = ({ id }: Pick<Revision, "id">): UndoLog => ({
  table: "revision_rows",
  stepId: id,
});

const MADE_SPIRITS =
  "SELECT row_id FROM revision_rows WHERE step_id = @id AND table_name = 'spirits' AND earlier IS NULL";

/** `passed` are rows to take as they were before later turns changed them. */
function sealOf(
  store: Store,
  revision: Pick<Revision, "id" | "named">,
  passed: RowImage[] = [],
): string {
  const earlier = new Map(passed.map((row) => [keyText(row), row.earlier]));
  const asLeft = (row: RowKey) =>
    earlier.has(keyText(row)) ? earlier.get(keyText(row)) : imageOf(store, row);
  const effectsOn = ({ table, id }: RowKey): RowKey[] => {
    const column =
      table === spiritsTable.name ? "spirit_id" : table === charactersTable.name && "character_id";
    if (!column) return [];
    const query = `SELECT 'effects' AS "table", id FROM effects WHERE ${column} = ?`;
    return [
      ...(store.sql(query).all(id) as RowKey[]).filter((row) => !earlier.has(keyText(row))),
      ...passed.filter(
        (row) => row.table === "effects" && row.earlier && JSON.parse(row.earlier)[column] === id,
      ),
    ].sort((a, b) => a.id - b.id);
  };
  const rows = [
    ...imagesIn(store, revisionLogOf(revision)),
    ...revision.named,
    ...revision.named.flatMap(effectsOn),
  ];
  return createHash("sha256")
    .update(JSON.stringify(rows.map(asLeft)))
    .digest("base64");
}

function addRows(store: Store, revision: Pick<Revision, "id">, rows: RowImage[]): void {
  for (const { table, id, earlier } of rows)
    store.sql("INSERT INTO revision_rows VALUES (?, ?, ?, ?)").run(revision.id, table, id, earlier);
}

/** Keeps it with the rows that it changed, and lets the campaign's oldest go. */
export function saveRevision(
  store: Store,
  campaignId: number,
  revision: Omit<Revision, "format" | "seal">,
  rows: RowImage[],
): void {
  const revisions = campaignRows(store, revisionsTable, campaignId);
  revisions.insert({ ...revision, format: store.format, seal: "" });
  addRows(store, revision, rows);
  store.sql("UPDATE revisions SET seal = ? WHERE id = ?").run(sealOf(store, revision), revision.id);
  dropRevisions(store, campaignId, MOST_KEPT);
}

/** Leaves only so many of the campaign's newest. */
export function dropRevisions(store: Store, campaignId: number, kept = 0): void {
  store
    .sql(`DELETE FROM revisions WHERE id IN
      (SELECT id FROM revisions WHERE campaign_id = ? ORDER BY id DESC LIMIT -1 OFFSET ${kept})`)
    .run(campaignId);
}

/** The newest result of this entry's action that has not been undone. */
export function standingRevision(store: Store, { id, begunId }: Entry): Revision | undefined {
  const stored = store
    .sql(`SELECT r.* FROM journal j CROSS JOIN revisions r ON r.id = j.id
      WHERE (j.id = @first OR j.begun_id = @first) AND j.status = 'done' AND r.format = @format
      ORDER BY +j.id DESC LIMIT 1`)
    .get({ first: begunId ?? id, format: store.format });
  return stored ? decodeRow(revisionsTable, stored) : undefined;
}

/** The ids of an action's results that have not been undone, oldest first. */
export function resultsOf(store: Store, begunId: number): number[] {
  return store
    .sql(`SELECT r.id FROM journal j CROSS JOIN revisions r ON r.id = j.id
      WHERE (j.id = @begunId OR j.begun_id = @begunId) AND j.status = 'done' ORDER BY +j.id`)
    .pluck()
    .all({ begunId }) as number[];
}

/** The rows that one result changed, as they were before it, by their keys. */
export function writtenBy(store: Store, id: number): Map<string, RowImage> {
  return new Map(imagesIn(store, revisionLogOf({ id })).map((row) => [keyText(row), row]));
}

/**
 * Takes a result back, unless something that it named, rolled for or wrote has changed, or something that it made
 * is in use. The changes in `passed` do not count, and of those rows it removes only the ones that it made.
 */
export function takeBack(
  store: Store,
  campaignId: number,
  revision: Revision,
  passed: RowImage[],
): boolean {
  const { id } = revision;
  const isNamedSince = store
    .sql(`SELECT 1 FROM mentions m CROSS JOIN journal j ON j.id = m.entry_id
      WHERE m.spirit_id IN (${MADE_SPIRITS}) AND j.id > @id AND j.status IN ('done', 'asked') AND j.typed NOT GLOB '/undo*'
      AND j.begun_id IS NOT (SELECT coalesce(begun_id, id) FROM journal WHERE id = @id)`)
    .get({ id });
  if (isNamedSince || sealOf(store, revision, passed) !== revision.seal) return false;

  // These are out of the undo log for the moment, and go back into it in case the replay is undone.
  const written = writtenBy(store, id);
  const spared = passed
    .flatMap((row) => written.get(keyText(row)) ?? [])
    .filter(({ earlier }) => earlier !== null);
  for (const row of spared)
    store
      .sql("DELETE FROM revision_rows WHERE step_id = ? AND table_name = ? AND row_id = ?")
      .run(id, row.table, row.id);
  const isFree = !isEntangled(store, campaignId, revisionLogOf(revision));
  if (isFree) {
    // Or the log would list each spirit that the replay makes anew as one that is gone.
    store.sql(`DELETE FROM mentions WHERE spirit_id IN (${MADE_SPIRITS})`).run({ id });
    putBack(store, campaignId, revisionLogOf(revision));
  }
  addRows(store, revision, spared);
  return isFree;
}
