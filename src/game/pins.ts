import type { Character } from "../rules/character";
import type { Roller } from "../rules/play";
import { isCharacter, isSpirit } from "../rules/play";
import type { Site } from "../rules/site";
import type { Spirit } from "../rules/spirit";
import { fold } from "../rules/words";
import type { RowKey } from "../store/images";
import type { Pin, RosterColumn } from "../store/pins";
import { NO_REFERENCE, ROSTER_COLUMNS, ROSTER_TABLES } from "../store/pins";
import type { Game } from "./game";

/** What can be called by name. */
export type Nameable = Character | Spirit | Site;

export function columnOf(thing: Nameable): RosterColumn {
  return isCharacter(thing) ? "characterId" : isSpirit(thing) ? "spiritId" : "siteId";
}

/** The characters, spirits and sites among these keys that are still in the game. */
export function rowsOf(game: Game, keys: RowKey[]): Nameable[] {
  return keys.flatMap(({ table, id }) => {
    const roster = Object.values(ROSTER_TABLES).find(({ name }) => name === table);
    return (roster && game.rows<Nameable>(roster).find(id)) ?? [];
  });
}

type PinTarget = Omit<Pin, "id" | "questionId" | "key">;

/** Everyone whom the action has named, acted for or rolled for so far. */
export function namedBy({ involved, pins, actorId }: Game): RowKey[] {
  return ROSTER_COLUMNS.flatMap((column) => {
    const pinned = pins.entries().map(([, pin]) => pin[column]);
    const ids = new Set([
      column === "characterId" ? actorId : null,
      ...involved[column],
      ...pinned,
    ]);
    return [...ids].flatMap((id) =>
      id === null ? [] : [{ table: ROSTER_TABLES[column].name, id }],
    );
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
    const reference = thing && { [columnOf(thing)]: thing.id };
    this.targets.set(fold(key), { found: thing !== undefined, ...NO_REFERENCE, ...reference });
  }

  isNew(roller: Roller | Site): boolean {
    return isSpirit(roller) && this.newSpirits.has(roller.id);
  }

  entries(): [string, PinTarget][] {
    return [...this.targets];
  }
}
