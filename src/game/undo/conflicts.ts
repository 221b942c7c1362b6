import { channel, code } from "../../cards/markup";
import { ANY_GM, nameOf, unveil } from "../../rules/secrets";
import { decodeRow } from "../../store/db/rows";
import type { RowImage, RowKey } from "../../store/history/images";
import {
  imageOf,
  imagesIn,
  isEntangled,
  isNeededLater,
  keyText,
  undoLogOf,
} from "../../store/history/images";
import { journalTable } from "../../store/history/journal";
import type { Step } from "../../store/history/undo";
import { newestSteps, sharedRow } from "../../store/history/undo";
import { ROSTER_TABLES } from "../../store/tables/pins";
import { charactersTable, effectsTable, spiritsTable } from "../../store/tables/roster";
import { clip } from "../../text/words";
import type { Game } from "../game";
import { rowsOf } from "../roster/pins";

/** Why a step cannot be taken back alone: a later one, and the row that they share, as far as those are known. */
interface UndoConflict {
  later?: Step;
  row?: RowKey;
}

/** Lists everyone whose row the step changed, or whom it put under an effect or took one from. */
function changedBy({ store }: Game, images: readonly RowImage[]): RowKey[] {
  const rosters = Object.values(ROSTER_TABLES).map(({ name }) => name);
  return images.flatMap((row): RowKey[] => {
    if (rosters.includes(row.table)) return row.earlier === imageOf(store, row) ? [] : [row];
    const image = row.table === effectsTable.name && (row.earlier ?? imageOf(store, row));
    if (!image) return [];
    const { characterId, spiritId } = decodeRow(effectsTable, JSON.parse(image));
    return [
      characterId
        ? { table: charactersTable.name, id: characterId }
        : { table: spiritsTable.name, id: spiritId ?? 0 },
    ];
  });
}

/** Whether a later action anywhere named, rolled for or changed anyone whom this step changed, or wrote one of its rows. */
export function conflictOf(game: Game, step: Step): UndoConflict | undefined {
  const { store, campaign } = game;
  const laterSteps = newestSteps(store, campaign.id).filter(({ id }) => id > step.id);
  if (laterSteps.length === 0) return undefined;
  const ours = imagesIn(store, undoLogOf(step.id));
  const changed = new Set(changedBy(game, ours).map(keyText));
  for (const later of laterSteps) {
    const row =
      later.named.find((one) => changed.has(keyText(one))) ?? sharedRow(store, step.id, later.id);
    if (row) return { later, row };
  }
  const isBuiltOn =
    isEntangled(store, campaign.id, undoLogOf(step.id)) ||
    isNeededLater(store, campaign.id, undoLogOf(step.id));
  return isBuiltOn ? {} : undefined;
}

/** For the GM alone, since the later action may be a secret. */
export function conflictText(game: Game, { later, row }: UndoConflict): string {
  if (!later)
    return "A later action in another channel depends on this one. Undo that first, or edit by hand.";
  const { memberName, typed, channelId } = game.rows(journalTable).get(later.begunId);
  const [who] = row ? rowsOf(game, [row]) : [];
  return (
    `Since then, ${memberName}'s ${code(clip(unveil(typed, ANY_GM), 100))} in ${channel(channelId)} ` +
    `${who ? `involved ${nameOf(who)}` : "changed the same thing"}. Undo that first, or edit by hand.`
  );
}
