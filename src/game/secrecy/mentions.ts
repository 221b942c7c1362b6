import { sum } from "../../dice/parts";
import { LIMITS } from "../../rules/limits";
import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter, isSpirit } from "../../rules/play";
import type { Entry } from "../../rules/records/journal";
import { isUnseen } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import type { TableOf } from "../../store/db/rows";
import { mentionsTable } from "../../store/history/journal";
import { madeIn, touchedIn } from "../../store/history/undo";
import { NO_REFERENCE, ROSTER_COLUMNS, ROSTER_TABLES } from "../../store/tables/pins";
import { charactersTable, spiritsTable } from "../../store/tables/roster";
import { isSighted, sightingsTable } from "../../store/tables/venues";
import { clip } from "../../text/words";
import type { Game } from "../game";
import type { Nameable } from "../roster/pins";

/** What the log notes of those whom an action concerned. */

function numbersOf(row: Character | Spirit): Map<string, number | null> {
  const { stun, physical } = row;
  const own = isCharacter(row)
    ? [
        row.ratings,
        { "luck spent": row.luckSpent, foci: sum(row.foci.map(({ rating }) => rating)) },
      ]
    : [{ force: row.force, services: row.services }];
  return new Map([...own, { stun, physical }].flatMap(Object.entries));
}

/** Such as "Magic 3 → 12". It outlasts the words that were typed, should their member be erased. */
function changesText(before: Character | Spirit, now: Character | Spirit): string | null {
  const [was, is] = [numbersOf(before), numbersOf(now)];
  const changed = [...new Set([...was.keys(), ...is.keys()])].filter(
    (name) => was.get(name) !== is.get(name),
  );
  const text = changed.map(
    (name) => `${ratingLabel(name)} ${was.get(name) ?? "none"} → ${is.get(name) ?? "none"}`,
  );
  return clip(text.join(", "), LIMITS.text) || null;
}

/** Files the entry under whoever the action named or changed, and under their spirits' masters. */
export function noteMentions(game: Game, stepId: number): void {
  const mentions = game.rows(mentionsTable);
  const file = <Row extends Character | Spirit>(
    table: TableOf<Row>,
    named: (number | null)[],
  ): Row[] => {
    const earlier = new Map(
      touchedIn(game.store, stepId, table).map((touch) => [touch.id, touch.earlier]),
    );
    return [...new Set([...named, ...earlier.keys()])].flatMap((id) => {
      const [now, before] = [game.rows(table).find(id), earlier.get(id ?? 0)];
      const row = now ?? before;
      if (!row) return [];
      mentions.add({
        characterId: now && isCharacter(now) ? now.id : null,
        spiritId: now && isSpirit(now) ? now.id : null,
        entryId: game.entryId,
        name: row.name,
        // That a seen one's numbers changed is a secret, unless the action named it.
        hidden: named.includes(row.id) ? isUnseen(row) : row.hidden,
        player: isCharacter(row) ? row.ownerId : null,
        changes: before && now ? changesText(before, now) : null,
      });
      return [row];
    });
  };
  const spirits = file(spiritsTable, [...game.involved.spiritId]);
  const masters = spirits.filter(({ hidden }) => !hidden).map(({ masterId }) => masterId);
  file(charactersTable, [game.actorId, ...game.involved.characterId, ...masters]);
}

/** Whoever the action made, or named in the open, can be known of from now on by those who can view its channel. */
export function noteSightings(
  game: Game,
  stepId: number,
  { venueId, hidden }: Pick<Entry, "venueId" | "hidden">,
): void {
  const { store, campaign } = game;
  for (const column of ROSTER_COLUMNS) {
    const table = ROSTER_TABLES[column];
    const ids = new Set([
      ...madeIn(store, stepId, table),
      ...(hidden ? [] : game.involved[column]),
    ]);
    for (const id of ids) {
      if (
        !isSighted(store, campaign.id, venueId, column, id) &&
        game.rows<Nameable>(table).find(id)
      )
        game.rows(sightingsTable).add({ venueId, ...NO_REFERENCE, [column]: id });
    }
  }
}
