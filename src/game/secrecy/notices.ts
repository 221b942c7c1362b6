import type { Roll } from "../../dice/roll";
import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter, isSame, isSpirit } from "../../rules/play";
import type { Notice, RowChange } from "../../rules/records/changes";
import type { Entry } from "../../rules/records/journal";
import type { Character } from "../../rules/sheet/character";
import type { Rows } from "../../store/db/rows";
import { journalTable, mentionsTable } from "../../store/history/journal";
import { touchedIn } from "../../store/history/undo";
import type { Game } from "../game";

/** What something hidden has done to the players' characters and spirits, which they are always told. */

/** What the log has in place of a command, for an entry that tells of a secret action. */
export const UNSEEN_HAND = "[Out of sight]";

export function changesTo<Row extends { id: number }>(
  game: Game,
  stepId: number,
  rows: Rows<Row>,
): RowChange<Row>[] {
  return touchedIn(game.store, stepId, rows.table).map(({ id, earlier }) => ({
    before: earlier ?? undefined,
    now: rows.find(id),
  }));
}

export function rowChangesIn(game: Game, stepId: number): RowChange<Character | Spirit>[] {
  return [...changesTo(game, stepId, game.characters), ...changesTo(game, stepId, game.spirits)];
}

/** One for each player's character that was changed or rolled, or whose spirits were. */
export function noticesOf(
  game: Game,
  turnabouts: RowChange<Character | Spirit>[],
  rolls: Roll[],
): Notice[] {
  const notices = new Map<number, Notice>();
  const noticeFor = (row: Character | Spirit | undefined) => {
    const character = row && game.characters.find(isSpirit(row) ? row.masterId : row.id);
    if (!row || row.hidden || !character?.ownerId || character.hidden) return undefined;
    const earlier = turnabouts.find(
      ({ before }) => before?.tag === "character" && before.id === character.id,
    );
    const { channelId } = earlier?.before ?? character;
    const notice = notices.get(character.id) ?? { character, channelId, changes: [], rolls: [] };
    notices.set(character.id, notice);
    return notice;
  };
  for (const change of turnabouts)
    if (!change.before?.hidden && !change.now?.hidden)
      (noticeFor(change.before) ?? noticeFor(change.now))?.changes.push(change);
  for (const roll of rolls.filter(({ hidden }) => !hidden)) {
    const { characterId = null, spiritId = null } = game.pins.get(roll.key) ?? {};
    const gone = turnabouts.find(
      ({ before }) => before?.tag === "spirit" && before.id === spiritId,
    );
    noticeFor(
      game.characters.find(characterId) ?? gone?.before ?? game.spirits.find(spiritId),
    )?.rolls.push(roll);
  }
  return [...notices.values()];
}

/** Whether a notice says in this channel what became of them. */
export function tellsOf(notice: Notice, who: Character | Spirit, channelId: string): boolean {
  return (
    notice.channelId === channelId &&
    [notice.character, ...notice.changes.map(({ before }) => before)].some(
      (one) => one && isSame(one, who),
    )
  );
}

/** Gives a secret action an open entry as well, filed under those whom it befell. */
export function logNotice(
  game: Game,
  { character, channelId, changes }: Notice,
  outcome: string,
): void {
  const spirits = changes.flatMap(({ before, now }) => now ?? before ?? []).filter(isSpirit);
  logOpenly(game, { channelId, typed: UNSEEN_HAND, outcome }, [character, ...spirits]);
}

/** Adds an entry that those who can view its channel may read, whoever may read the action's own. */
export function logOpenly(
  game: Game,
  { channelId, typed, outcome }: Pick<Entry, "channelId" | "typed" | "outcome">,
  concerned: (Character | Spirit)[],
): void {
  const journal = game.rows(journalTable);
  const secret = journal.get(game.entryId);
  const { id: entryId } = journal.add({
    ...secret,
    interactionId: null,
    begunId: secret.begunId ?? secret.id,
    channelId,
    venueId: game.with({ channelId }).sight.enter().id,
    typed,
    outcome,
    hidden: false,
    gmText: null,
  });
  for (const row of concerned) {
    game.rows(mentionsTable).add({
      entryId,
      characterId: isCharacter(row) ? (game.characters.find(row.id)?.id ?? null) : null,
      spiritId: isSpirit(row) ? (game.spirits.find(row.id)?.id ?? null) : null,
      name: row.name,
      hidden: false,
      player: isCharacter(row) ? row.ownerId : null,
      changes: null,
    });
  }
}
