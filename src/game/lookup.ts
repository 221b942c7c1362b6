import type { Character } from "../rules/character";
import { freeName, matching, pick } from "../rules/names";
import { refuse } from "../rules/refusal";
import { ANY_GM, canSee, EVERYONE, nameOf, unveil, type Viewer } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { fold } from "../rules/words";
import { questionsTable } from "../store/questions";
import type { Rows } from "../store/rows";
import { GAME_TABLES } from "../store/tables";
import type { Game } from "./game";

interface Named {
  id: number;
  name: string;
  hidden: boolean;
}

/** A name as it is typed. A player may unknowingly reuse a hidden name; that one is then "Name (hidden)". */
export interface Listed {
  id: number;
  label: string;
}

export function listed<Row extends Named>(
  rows: Rows<Row>,
  viewer: Viewer,
  match: Partial<Row> = {},
): Listed[] {
  const all = rows.pluck(["id", "name", "hidden"], match).filter((row) => canSee(viewer, row));
  const open = new Set(
    all.some((row) => row.hidden) ? foldedNames(all.filter((row) => !row.hidden)) : [],
  );
  return all.map(({ id, name, hidden }) => ({
    id,
    label: hidden && open.has(fold(name)) ? `${name} (hidden)` : name,
  }));
}

function foldedNames(rows: Pick<Named, "name">[]): string[] {
  return rows.map(({ name }) => fold(name));
}

const label = (item: Listed) => item.label;

export function findCharacter(game: Game, typed: string): Character {
  const { id } = pick(listed(game.characters, game.member), typed, { label, noun: "character" });
  return game.involve(game.characters.get(id));
}

/** `match` narrows the roster, such as to one kind, which `noun` then names. */
export function findSpirit(
  game: Game,
  typed: string,
  match: Partial<Spirit> = {},
  noun = "spirit",
): Spirit {
  const { id } = pick(listed(game.spirits, game.member, match), typed, { label, noun });
  return game.involve(game.spirits.get(id));
}

export function findCharacterOrSpirit(game: Game, typed: string): Character | Spirit {
  return rosterFinder(game)(typed);
}

/** The same for many names, with the roster read once. */
export function rosterFinder(game: Game): (typed: string) => Character | Spirit {
  const roster = [game.characters, game.spirits].flatMap((rows) =>
    listed(rows as Rows<Named>, game.member).map((item) => ({ ...item, rows })),
  );
  const folded = roster.map((item) => fold(item.label));
  return (typed) => {
    const wanted = fold(typed);
    const exact = roster.filter((_, index) => folded[index] === wanted);
    const { id, rows } = pick(exact.length > 0 ? exact : roster, typed, {
      label,
      noun: "character or spirit",
    });
    return game.involve(rows.get(id));
  };
}

/** The row with just this name, for options where any other text means something else. */
export function exactlyNamed<Row extends Named>(
  game: Game,
  rows: Rows<Row>,
  typed: string,
): Row | undefined {
  const found = listed(rows, game.member).find((item) => fold(item.label) === fold(typed));
  return found && game.involve(rows.get(found.id));
}

/** Whether any of these texts could be read as, or holds, the name of something hidden from the players. */
export function mayNameHidden(game: Game, texts: string[]): boolean {
  const names = GAME_TABLES.filter(({ columns }) =>
    ["name", "hidden"].every((key) => columns.some((column) => column.key === key)),
  ).flatMap((table) =>
    game
      .rows(table)
      .pluck(["name"], { hidden: true })
      .map(({ name }) => String(name)),
  );
  return texts.some(
    (text) =>
      matching(names, text, String).length > 0 ||
      names.some((name) => ` ${fold(text)}`.includes(` ${fold(name)}`)),
  );
}

/** Characters and spirits share one set of names, so that a name means one thing in every option. */
function takenNames(game: Game, viewer: Viewer, except?: Character | Spirit): string[] {
  return [game.characters, game.spirits]
    .flatMap((rows) => (rows as Rows<Named>).pluck(["name", "hidden"]))
    .filter(
      (row) => canSee(viewer, row) && !(row.name === except?.name && row.hidden === except.hidden),
    )
    .map(({ name }) => name);
}

export function requireFreeName(game: Game, name: string, except?: Character | Spirit): void {
  if (takenNames(game, game.member, except).some((taken) => fold(taken) === fold(name))) {
    refuse(`The name “${name}” is taken in this campaign. Choose another.`);
  }
}

/** A tape finds its dice by their roller's name, so under a new one they would be rolled again. */
export function requireRenamable(game: Game, thing: Character | Spirit, name: string): void {
  requireFreeName(game, name, thing);
  const hasDiceOut = game
    .rows(questionsTable)
    .where()
    .some(({ tape }) => tape.rolls.some(({ by }) => unveil(by, ANY_GM) === thing.name));
  if (hasDiceOut)
    refuse(
      `A roll of ${nameOf(thing)}'s is waiting on an answer. Change the name once that is given.`,
    );
}

/** `wanted`, numbered if need be. An open name ignores hidden ones, or its number would count them. */
export function unusedName(game: Game, wanted: string, hidden: boolean): string {
  return freeName(wanted, takenNames(game, { ...EVERYONE, isGm: hidden }));
}
