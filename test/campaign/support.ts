import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GAME_TABLES } from "../../src/store/tables";
import { snapshot } from "../support/scenario";

const folder = mkdtempSync(join(tmpdir(), "spiritbinder-test-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
let files = 0;

export const ABBY = `
  :as Ann
  /character create name:Abby edition:sr1 conjuring:5 charisma:5 magic:6`;

/** Leaves a fight open that waits on Abby. */
export const FIGHT = `
  :dice 5,1,1 / 11,4,4,2,2 / 1,1 / 1
  /summon parasite force:2 target:rabbit hold:2`;

/** The command that imports this text, these bytes or this JSON. */
export function importOf(content) {
  const path = join(folder, `${++files}.json`);
  const isRaw = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(path, isRaw ? content : JSON.stringify(content));
  return `/campaign import file:${path}`;
}

export const fileText = ({ messages }) => messages[0].files[0].data.toString();

export async function exported(table, options = "") {
  return JSON.parse(fileText(await table.play(`/campaign export ${options}`)));
}

/** The game and its campaign's own row. A refusal's `Ask the GM` is no part of the game, and no undo sends a member away again. */
export function stateOf({ store }) {
  const { absences: _, ...state } = snapshot(store, [
    "campaigns",
    ...GAME_TABLES.map(({ name }) => name),
  ]);
  const questions = state.questions.filter(({ kind }) => kind !== "refusal");
  const pins = state.pins.filter((pin) => questions.some(({ id }) => id === pin.question_id));
  return { ...state, questions, pins };
}

/** Every row of every table, as text to search. */
export function everything({ store }) {
  const names = store.db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck();
  return JSON.stringify(snapshot(store, names.all()));
}
