import type { AnyRow, AnyTable, TableOf } from "../db/rows";
import { campaignRows, Rows } from "../db/rows";
import type { Store } from "../db/store";
import { GAME_TABLES } from "../tables";
import { referencesOf } from "./archive";
import type { RowImage } from "./images";
import { earlierRow } from "./images";

/** A row that has changed since an action. Null stands for a row that does not exist. */
export interface PastRow {
  table: AnyTable;
  id: number;
  /** What the replay reads and writes. */
  replayed: AnyRow | null;
  /** What the later actions started from. */
  base: AnyRow | null;
}

/** How one replay lives with what has happened since its action. */
export interface MergeRules {
  /** Gives the value that stands where both have changed one, or refuses. */
  clash(replayed: unknown, later: unknown): unknown;
  /** Refuses, for a new row that would hang on one which is gone. */
  orphan(): never;
  /** Whether the row stays as it is now, whatever the replay made of it. */
  isSettled?(row: PastRow): boolean;
}

const isEqual = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Takes each field from whichever side has changed it. */
function merged(
  base: unknown,
  replayed: unknown,
  later: unknown,
  clash: MergeRules["clash"],
): unknown {
  if (isEqual(base, replayed)) return later;
  if (isEqual(base, later)) return replayed;
  if (!isRecord(base) || !isRecord(replayed) || !isRecord(later)) return clash(replayed, later);
  const fields = Object.keys({ ...later, ...replayed }).map((key) => [
    key,
    merged(base[key], replayed[key], later[key], clash),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

function tableNamed(name: string): AnyTable | undefined {
  return GAME_TABLES.find((table) => table.name === name);
}

/** The row that an image shows, if it is of one of the game's tables. */
export function pastRow(image: RowImage, replayed = image): PastRow[] {
  const table = tableNamed(image.table);
  if (!table) return [];
  const base = earlierRow(table, image);
  return [{ table, id: image.id, base, replayed: earlierRow(table, replayed) }];
}

/**
 * Shows a replay some rows as they were. Its writes to those are held in memory until `merge`, and all other
 * rows are read and written as usual.
 */
export class Past {
  private readonly tables = new Map<string, Map<number, PastRow>>();

  constructor(
    private readonly store: Store,
    private readonly campaignId: number,
    rows: PastRow[],
    private readonly rules: MergeRules,
  ) {
    // Parents come first, since a row is shown only if all that it refers to is.
    for (const table of GAME_TABLES) {
      const held = new Map<number, PastRow>();
      this.tables.set(table.name, held);
      for (const row of rows.filter((one) => one.table === table).sort((a, b) => a.id - b.id))
        if (!row.replayed || this.hasParents(table, row.replayed, (parent) => this.rows(parent)))
          held.set(row.id, { ...row });
    }
  }

  rows<Row extends { id: number }>(table: TableOf<Row>): Rows<Row> {
    const held = this.tables.get(table.name);
    if (!held) return campaignRows(this.store, table, this.campaignId);
    const any = table as unknown as AnyTable;
    const rows = new PastRows(this.store, any, this.campaignId, held, (fields) => {
      if (!this.hasParents(any, fields, (parent) => this.present(parent))) this.rules.orphan();
    });
    return rows as unknown as Rows<Row>;
  }

  /** Writes what the replay has changed into the rows as they are now. */
  merge(): void {
    for (const held of this.tables.values())
      for (const row of held.values()) {
        if (isEqual(row.base, row.replayed) || this.rules.isSettled?.(row)) continue;
        const rows = this.present(row.table);
        const later = rows.find(row.id) ?? null;
        if (!later && !row.replayed) continue;
        const result = merged(row.base, row.replayed, later, this.rules.clash) as AnyRow | null;
        if (!result) rows.remove({ id: row.id });
        else if (later) rows.set(row.id, result);
        else rows.insert(result);
      }
  }

  private present(table: AnyTable): Rows<AnyRow> {
    return campaignRows(this.store, table, this.campaignId);
  }

  private hasParents(
    table: AnyTable,
    row: Record<string, unknown>,
    rowsOf: (parent: AnyTable) => Rows<AnyRow>,
  ): boolean {
    return referencesOf(this.store, table).every(({ key, parent }) => {
      const [id, parents] = [row[key], tableNamed(parent)];
      return typeof id !== "number" || !parents || rowsOf(parents).find(id) !== undefined;
    });
  }
}

class PastRows extends Rows<AnyRow> {
  constructor(
    store: Store,
    table: AnyTable,
    campaignId: number,
    private readonly held: Map<number, PastRow>,
    private readonly requireParents: (fields: Record<string, unknown>) => void,
  ) {
    super(store, table, ["campaign_id", campaignId]);
  }

  override find(id: number | null): AnyRow | undefined {
    const row = this.held.get(id ?? 0);
    return row ? (row.replayed ?? undefined) : super.find(id);
  }

  override where(match: Partial<AnyRow> = {}): AnyRow[] {
    const fits = (row: AnyRow) => Object.keys(match).every((key) => row[key] === match[key]);
    return [
      ...super.where(match).filter(({ id }) => !this.held.has(id)),
      ...[...this.held.values()].flatMap(({ replayed }) => replayed ?? []).filter(fits),
    ].sort((a, b) => a.id - b.id);
  }

  override pluck<Key extends keyof AnyRow>(
    keys: Key[],
    match: Partial<AnyRow> = {},
  ): Pick<AnyRow, Key>[] {
    return this.held.size > 0 ? this.where(match) : super.pluck(keys, match);
  }

  override distinct<Key extends keyof AnyRow & string>(key: Key): AnyRow[Key][] {
    return [...new Set(this.pluck([key]).map((row) => row[key]))];
  }

  override count(match: Partial<AnyRow> = {}): number {
    return this.pluck(["id"], match).length;
  }

  override add(fields: Omit<AnyRow, "id" | "tag">): AnyRow {
    this.requireParents(fields);
    return super.add(fields);
  }

  override set(id: number, changes: Partial<Omit<AnyRow, "id">>): void {
    const row = this.held.get(id);
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    if (!row) {
      this.requireParents(changes);
      super.set(id, changes);
    } else if (row.replayed) row.replayed = { ...row.replayed, ...Object.fromEntries(given) };
  }

  override remove(match: Partial<AnyRow>): void {
    for (const { id } of this.where(match)) {
      const row = this.held.get(id);
      if (row) row.replayed = null;
      else super.remove({ id });
    }
  }
}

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
