import type { Spirit } from "../../rules/magic/spirit";
import type { Roller } from "../../rules/play";
import { isCharacter, isSpirit } from "../../rules/play";
import type { Site } from "../../rules/records/site";
import type { Character } from "../../rules/sheet/character";
import type { RowKey } from "../../store/history/images";
import type { Pin, RosterColumn } from "../../store/tables/pins";
import { NO_REFERENCE, ROSTER_COLUMNS, ROSTER_TABLES } from "../../store/tables/pins";
import { fold } from "../../text/words";
import type { Game } from "../game";

/** What can be called by name. */
export type Nameable = Character | Spirit | Site;

export function columnOf(thing: Nameable): RosterColumn {
  return isCharacter(thing) ? "characterId" : isSpirit(thing) ? "spiritId" : "siteId";
}

const ROSTERS = new Map(Object.values(ROSTER_TABLES).map((table) => [table.name, table]));

/** The characters, spirits and sites among these keys that are still in the game. */
export function rowsOf(game: Game, keys: RowKey[]): Nameable[] {
  return keys
    .map(({ table, id }) => {
      const roster = ROSTERS.get(table);
      return roster && game.rows<Nameable>(roster).find(id);
    })
    .filter((row) => row !== undefined);
}

/** The keys of the rows whose ids are given for each column. */
export function keysOf(idsIn: (column: RosterColumn) => Iterable<number | null>): RowKey[] {
  const keys: RowKey[] = [];
  for (const column of ROSTER_COLUMNS)
    for (const id of idsIn(column))
      if (id !== null) keys.push({ table: ROSTER_TABLES[column].name, id });
  return keys;
}

type PinTarget = Omit<Pin, "id" | "questionId" | "key">;

/** Everyone whom the action has named, acted for or rolled for so far. */
export function namedBy({ involved, pins, actorId }: Game): RowKey[] {
  const targets = pins.entries();
  return keysOf((column) => {
    const pinned = targets.map(([, pin]) => pin[column]);
    return new Set([column === "characterId" ? actorId : null, ...involved[column], ...pinned]);
  });
}

/** Whom an action has named or rolled for, so that an answer means the same ones whatever they are called by then. */
export class Pins {
  private readonly targets: Map<string, PinTarget>;
  /** The ids of the spirits that this run has made. The next run makes its own. */
  readonly newSpirits = new Set<number>();

  constructor(stored: (PinTarget & { key: string })[] = []) {
    this.targets = new Map(
      stored.map(({ key, found, characterId, spiritId, siteId }) => [
        fold(key),
        { found, characterId, spiritId, siteId },
      ]),
    );
  }

  get(key: string): PinTarget | undefined {
    return this.targets.get(fold(key));
  }

  set(key: string, thing: Nameable | undefined): void {
    if (thing && this.isNew(thing)) return;
    const target: PinTarget = { found: thing !== undefined, ...NO_REFERENCE };
    if (thing) target[columnOf(thing)] = thing.id;
    this.targets.set(fold(key), target);
  }

  /** Points a pin again at a row that has been deleted since, for a run that is shown the past. */
  restore({ key, found, characterId, spiritId, siteId }: Pin): void {
    this.targets.set(fold(key), { found, characterId, spiritId, siteId });
  }

  isNew(roller: Roller | Site): boolean {
    return isSpirit(roller) && this.newSpirits.has(roller.id);
  }

  entries(): [string, PinTarget][] {
    return [...this.targets];
  }
}
