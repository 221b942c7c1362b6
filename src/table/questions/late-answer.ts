import type { Game } from "../../game/game";
import { isConscious } from "../../rules/harm/wounds";
import type { OpenQuestion, Tape } from "../../rules/records/open-question";
import { refuse } from "../../rules/refusal";
import { earlierRow } from "../../store/history/images";
import { journalTable } from "../../store/history/journal";
import type { LaterChange, PastRow } from "../../store/history/past";
import { changesSince, Past, pastRow } from "../../store/history/past";
import { combatsTable, fightersTable } from "../../store/tables/combats";
import type { Pin } from "../../store/tables/pins";
import { pinsTable, ROSTER_COLUMNS } from "../../store/tables/pins";
import { charactersTable, effectsTable, spiritsTable } from "../../store/tables/roster";

/** What is done to someone is not undone by their taking time over the answer. */

const BEINGS = [charactersTable, spiritsTable, effectsTable, combatsTable, fightersTable].map(
  ({ name }) => name,
);

const cannotFinish = () => refuse("This needs someone who is no longer part of the action.");

/** Whether it asks someone other than the one who acts, such as the target of an attack. */
export function asksTarget({ kind, askedId, actorId }: OpenQuestion): boolean {
  return kind === "question" && askedId !== null && askedId !== actorId;
}

export function isLost(pin: Omit<Pin, "id" | "questionId" | "key">): boolean {
  return pin.found && ROSTER_COLUMNS.every((column) => pin[column] === null);
}

/** Where both have changed a count, such as of boxes, the greater stands. Otherwise the later change does. */
export function lateClash(replayed: unknown, later: unknown): unknown {
  return typeof replayed === "number" && typeof later === "number"
    ? Math.max(replayed, later)
    : later;
}

/**
 * The rows that an action reads as they were when it began. Seen dice meet the effects that were there when they
 * fell. If it could not otherwise finish, everyone is as they were, though the target keeps the wounds and pool of now.
 */
export function rowsAtBeginning(
  game: Game,
  changes: LaterChange[],
  { looksBack }: Tape,
  targetId: number | null,
): PastRow[] {
  if (!looksBack) return [];
  const tables = looksBack === "beings" ? BEINGS : [effectsTable.name];
  return changes
    .filter(({ table }) => tables.includes(table))
    .flatMap((change) => pastRow(change))
    .flatMap((row) => asShown(game, targetId, row));
}

/** Has the game read as it did when the action began, and gives the function that ends that. */
export function lookBack(game: Game, { entryId, askedId }: OpenQuestion, tape: Tape): () => void {
  const { store, campaign } = game;
  const begunId = game.rows(journalTable).get(entryId).begunId ?? entryId;
  const changes = changesSince(store, campaign.id, { begunId, entryId: begunId });
  if (tape.looksBack === "beings") restorePins(game, changes);
  const rows = rowsAtBeginning(game, changes, tape, askedId);
  const requireNothingUpheld = watchFallen(game, rows);
  const past = new Past(store, campaign.id, rows, { clash: lateClash, orphan: cannotFinish });
  game.past = past;
  return () => {
    game.past = null;
    past.merge();
    requireNothingUpheld();
  };
}

function restorePins(game: Game, changes: LaterChange[]): void {
  for (const change of changes.filter(({ table }) => table === pinsTable.name)) {
    const pin = earlierRow(pinsTable, change);
    const now = pin && game.pins.get(pin.key);
    if (pin && now && isLost(now) && pin.spiritId && !game.spirits.find(pin.spiritId))
      game.pins.restore(pin);
  }
}

/** A blow lands though its striker has fallen, but the fallen take on no spirit and sustain no spell. */
export function watchFallen(game: Game, rows: PastRow[]): () => void {
  const fallen = rows.flatMap(({ table, id }) => {
    const character = table.name === charactersTable.name && game.characters.find(id);
    return character && (character.diedAt !== null || !isConscious(character)) ? [id] : [];
  });
  const upheld = () =>
    fallen.flatMap((id) => [
      ...game.spirits.where({ masterId: id }),
      ...game.effects.where({ sourceCharacterId: id, sustained: true }),
    ]).length;
  const before = upheld();
  return () => {
    if (upheld() > before) cannotFinish();
  };
}

function asShown(game: Game, targetId: number | null, row: PastRow): PastRow[] {
  const { table, id, base } = row;
  const now = game.rows(table).find(id);
  if (table.name === fightersTable.name && base && now?.characterId === targetId) return [];
  if (table.name !== charactersTable.name || id !== targetId || !now || !base)
    return [withTodaysSecrets(game, row)];
  // Their plane is among their details, and leaving it is no way out.
  const shown = { ...now, details: base.details };
  return [{ ...row, base: shown, replayed: shown }];
}

/** The card is read now, so whoever has been hidden or renamed since stays so. */
export function withTodaysSecrets(game: Game, row: PastRow): PastRow {
  const now = game.rows(row.table).find(row.id);
  if (!now || !("seen" in now)) return row;
  const veiled = (then: PastRow["base"]) =>
    then && { ...then, name: now.name, hidden: now.hidden, seen: now.seen };
  return { ...row, base: veiled(row.base), replayed: veiled(row.replayed) };
}
