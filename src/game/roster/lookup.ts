import type { Spirit } from "../../rules/magic/spirit";
import { refuse } from "../../rules/refusal";
import type { Hideable, Viewer } from "../../rules/secrets";
import { EVERYONE, isUnseen, knowsOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { Rows } from "../../store/db/rows";
import type { RosterColumn } from "../../store/tables/pins";
import { ROSTER_COLUMNS, ROSTER_TABLES } from "../../store/tables/pins";
import { sitesTable } from "../../store/tables/roster";
import { matching, namer, pick } from "../../text/names";
import { fold } from "../../text/words";
import type { Game } from "../game";
import type { Nameable } from "./pins";
import { columnOf } from "./pins";
import { rosterOf } from "./who";

/** A name as it is typed. One that two share has "(hidden)" or a number after it. */
export interface RosterItem {
  id: number;
  label: string;
}

const label = (item: RosterItem) => item.label;

function columnFor({ table }: Rows<Nameable>): RosterColumn {
  return ROSTER_COLUMNS.find((column) => ROSTER_TABLES[column].name === table.name) ?? "siteId";
}

/** Lists the matches that the member may know of. Someone who did not know that a name was taken can have reused it. */
export function listed<Row extends Nameable>(
  game: Game,
  rows: Rows<Row>,
  match: Partial<Row> = {},
): RosterItem[] {
  const unseen = game.sight.outOfSight(columnFor(rows as Rows<Nameable>));
  const all = rows
    .pluck(["id", "name", "hidden", "seen"], match)
    .filter((row) => knowsOf(game.member, row) && !unseen.has(row.id));
  const open = new Set(all.filter((row) => !isUnseen(row)).map(({ name }) => name.toLowerCase()));
  const named = all.map(({ id, name, ...row }) => ({
    id,
    label: isUnseen(row as Hideable) && open.has(name.toLowerCase()) ? `${name} (hidden)` : name,
  }));
  const namesakes = new Map<string, RosterItem[]>();
  for (const item of named) {
    const key = item.label.toLowerCase();
    namesakes.set(key, [...(namesakes.get(key) ?? []), item]);
  }
  for (const items of namesakes.values())
    if (items.length > 1) for (const [at, item] of items.entries()) item.label += ` (${at + 1})`;
  return named;
}

/** Looks a name up once for the whole action: an answer gets whomever the command got. */
export function pinned<Found extends Nameable | undefined>(
  game: Game,
  key: string,
  lookUp: () => Found,
): Found {
  const pin = game.pins.get(key);
  let found: Nameable | undefined;
  if (!pin) {
    found = lookUp();
    game.pins.set(key, found);
  } else if (pin.found) {
    found =
      game.characters.find(pin.characterId) ??
      game.spirits.find(pin.spiritId) ??
      game.rows(sitesTable).find(pin.siteId) ??
      refuse("Someone who was named in this action is no longer in the game.");
  }
  if (found?.seen && game.keepsSecret(found) && !game.member.isGm)
    refuse(
      `You know too little of ${found.name} for that. The GM can do it for you, or reveal it in full.`,
    );
  return (found && game.involve(found)) as Found;
}

/** The one row that a typed name means. `match` narrows them, such as to one kind, which `noun` then names. */
export function findIn<Row extends Nameable>(
  game: Game,
  rows: Rows<Row>,
  typed: string,
  noun: string,
  match: Partial<Row> = {},
): Row {
  return pinned(game, `${noun} ${typed}`, () =>
    rows.get(pick(listed(game, rows, match), typed, { label, noun }).id),
  );
}

export function findCharacter(game: Game, typed: string): Character {
  return findIn(game, game.characters, typed, "character");
}

export function findSpirit(
  game: Game,
  typed: string,
  match: Partial<Spirit> = {},
  noun = "spirit",
): Spirit {
  return findIn(game, game.spirits, typed, noun, match);
}

export function findCharacterOrSpirit(game: Game, typed: string): Character | Spirit {
  return rosterFinder(game)(typed);
}

/** Makes a finder for many names, which reads the roster only once. */
export function rosterFinder(game: Game): (typed: string) => Character | Spirit {
  const roster = ([game.characters, game.spirits] as Rows<Character | Spirit>[]).flatMap((rows) =>
    listed(game, rows).map((item) => ({ rows, ...item })),
  );
  const folded = roster.map((item) => fold(item.label));
  const noun = "character or spirit";
  return (typed) =>
    pinned(game, `${noun} ${typed}`, () => {
      const wanted = fold(typed);
      const exact = roster.filter((_, index) => folded[index] === wanted);
      const { id, rows } = pick(exact.length > 0 ? exact : roster, typed, { label, noun });
      return rows.get(id);
    });
}

/** The row with just this name, for options where any other text means something else. */
export function exactlyNamed<Row extends Nameable>(
  game: Game,
  rows: Rows<Row>,
  typed: string,
): Row | undefined {
  return pinned(game, `in ${rows.table.name} ${typed}`, () => {
    const found = listed(game, rows).find((item) => fold(item.label) === fold(typed));
    return found && rows.get(found.id);
  });
}

/** Whether any of these texts could be read as, or holds, the name of something hidden from the players. */
export function mayNameHidden(game: Game, texts: string[]): boolean {
  const names = Object.values(ROSTER_TABLES).flatMap((table) =>
    game
      .rows<Nameable>(table)
      .pluck(["name", "hidden", "seen"], { hidden: true })
      .filter((row) => game.keepsSecret(row))
      .map(({ name }) => name),
  );
  return texts.some(
    (text) =>
      matching(names, text, String).length > 0 ||
      names.some((name) => ` ${fold(text)}`.includes(` ${fold(name)}`)),
  );
}

/** Characters and spirits share one set of names, so that a name means one thing in every option. */
function takenNames(
  game: Game,
  viewer: Viewer,
  isKnown: (column: RosterColumn) => (id: number) => boolean,
): string[] {
  return (["characterId", "spiritId"] as const).flatMap((column) => {
    const knows = isKnown(column);
    return game
      .rows<Nameable>(ROSTER_TABLES[column])
      .pluck(["id", "name", "hidden", "seen"])
      .filter((row) => knowsOf(viewer, row) && knows(row.id))
      .map(({ name }) => name);
  });
}

/** A name that is taken while seen dice wait does not stop their action: the spirit gets a number. */
export function requireFreeName(game: Game, name: string, except?: Character | Spirit): void {
  if (game.resumes) return;
  const taken = takenNames(game, game.member, (column) => {
    const unseen = game.sight.outOfSight(column);
    return (id) => !unseen.has(id) && !(except && columnOf(except) === column && id === except.id);
  });
  if (taken.some((other) => fold(other) === fold(name)))
    refuse(`The name “${name}” is taken in this campaign. Choose another.`);
}

/** `wanted`, numbered if need be. An open name ignores what its readers may not know of, or its number would tell. */
export function unusedName(game: Game, wanted: string, hidden: boolean): string {
  return rosterNamer(game, hidden)(wanted);
}

/** Makes a namer for many names, which reads the roster only once. */
export function rosterNamer(game: Game, hidden: boolean): (wanted: string) => string {
  const taken = takenNames(game, { ...EVERYONE, isGm: hidden }, (column) => {
    let own: Set<number> | undefined;
    return (id) => {
      if (hidden || !game.sight.isConfined(column, id)) return true;
      own ??= game.sight.own(column);
      return own.has(id);
    };
  });
  return namer(taken);
}

/** How to name them in an option, which is not always their bare name. */
export function rosterLabel(game: Game, who: Character | Spirit): string | undefined {
  return listed(game, rosterOf(game, who)).find(({ id }) => id === who.id)?.label;
}

/** Every character and spirit that the member may know of, as an option would name them. */
export function everyName(game: Game): string[] {
  return [...listed(game, game.characters), ...listed(game, game.spirits)].map(
    ({ label }) => label,
  );
}
