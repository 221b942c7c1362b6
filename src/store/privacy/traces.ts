import { z } from "zod";
import { discordId } from "../../rules/records/fields";
import type { Column } from "../db/columns";
import { type AnyTable, campaignRows } from "../db/rows";
import type { Store } from "../db/store";
import { deadlinesTable, knownGmsTable } from "../delivery/deadlines";
import { shortcutsTable } from "../delivery/members";
import { dropRevisions } from "../history/revisions";
import { dropSteps } from "../history/undo";
import { GAME_TABLES } from "../tables";
import { pinsTable } from "../tables/pins";
import { questionsTable } from "../tables/questions";
import { visitorsTable } from "../tables/venues";
import { strikeFromRow, struck } from "./strike";

const WORDS_OF_A_MESSAGE = /^(content|title|description|label|placeholder|value|custom_id|by)$/;

/** The names in these are of things that rules look up, such as a weapon or a power. */
const KEEP_THEIR_NAMES = ["characters", "effects", "timers"];

/** The tables outside the log in which a row can be a member's. */
export const MEMBER_TABLES: AnyTable[] = [
  ...GAME_TABLES,
  shortcutsTable,
  visitorsTable,
  deadlinesTable,
  knownGmsTable,
];

/** Every Discord id in a table that is not a channel's is a member's. */
export function memberColumns({ columns }: AnyTable): Column[] {
  return columns.filter(({ key, schema }) => {
    const inner = schema instanceof z.ZodNullable ? schema.unwrap() : schema;
    return inner === discordId && !/channelId$/i.test(key);
  });
}

/** Whether the campaign `c` has anything of the member's outside its log. */
const HOLDS_MEMBER = `instr(gms, json_quote(@memberId))
  OR EXISTS (SELECT 1 FROM shortcuts WHERE campaign_id = c.id AND member_id = @memberId)
  OR EXISTS (SELECT 1 FROM absences WHERE campaign_id = c.id AND member_id = @memberId)
  OR EXISTS (SELECT 1 FROM visitors WHERE campaign_id = c.id AND member_id = @memberId)
  OR EXISTS (SELECT 1 FROM questions WHERE campaign_id = c.id AND instr(member, json_quote(@memberId)))
  OR EXISTS (SELECT 1 FROM characters WHERE campaign_id = c.id AND owner_id = @memberId)`;

/** It reads every log, so it is for the host. */
export function guildsKnowing(store: Store, memberId: string): string[] {
  return store
    .sql(`SELECT DISTINCT guild_id FROM campaigns c WHERE guild_id GLOB '[0-9]*' AND (${HOLDS_MEMBER}
      OR EXISTS (SELECT 1 FROM journal WHERE campaign_id = c.id
        AND (member_id = @memberId OR instr(typed, '<@' || @memberId || '>'))))`)
    .pluck()
    .all({ memberId }) as string[];
}

export function campaignHolds(store: Store, campaignId: number, memberId: string): boolean {
  const query = `SELECT 1 FROM campaigns c WHERE id = @campaignId AND (${HOLDS_MEMBER})`;
  return store.sql(query).get({ campaignId, memberId }) !== undefined;
}

export function removeRowsOf(store: Store, campaignId: number, memberId: string): void {
  for (const table of MEMBER_TABLES) {
    for (const { key } of memberColumns(table))
      campaignRows(store, table, campaignId).remove({ [key]: memberId });
  }
  // These keep a command to run later, and with it who gave it and whom it names.
  const quoted = JSON.stringify(memberId);
  for (const [{ name }, text] of [
    [questionsTable, "member || task"],
    [shortcutsTable, "options"],
  ] as const) {
    store
      .sql(`DELETE FROM ${name} WHERE campaign_id = ? AND instr(${text}, ?)`)
      .run(campaignId, quoted);
  }
  store
    .sql(
      "DELETE FROM outbox WHERE campaign_id = @campaignId AND @memberId IN (audience, author_id)",
    )
    .run({ campaignId, memberId });
  // A step holds rows as they were, which an undo would bring back.
  dropSteps(store, campaignId);
  dropRevisions(store, campaignId);
}

/** What others have written of them, such as a spirit's task, and the stored buttons that name them. */
export function strikeFromGame(
  store: Store,
  campaignId: number,
  strike: (text: string) => string,
): void {
  for (const table of GAME_TABLES.filter((one) => one !== questionsTable && one !== pinsTable)) {
    const rows = campaignRows(store, table, campaignId);
    const renames = !KEEP_THEIR_NAMES.includes(table.name);
    for (const row of rows.where()) strikeFromRow(rows, row, strike, renames);
  }
  const shortcuts = campaignRows(store, shortcutsTable, campaignId);
  for (const { id, options } of shortcuts.where())
    if (Object.values(options).some((value) => strike(String(value)) !== String(value)))
      shortcuts.remove({ id });
}

/** The questions that others have open may name them too. */
export function strikeFromQuestions(
  store: Store,
  campaignId: number,
  strike: (text: string) => string,
): void {
  const [questions, pins] = [
    campaignRows(store, questionsTable, campaignId),
    campaignRows(store, pinsTable, campaignId),
  ];
  for (const question of questions.where()) {
    const { id, tape, prompt, task } = struck(question, strike);
    if (task.kind === "command")
      for (const [name, value] of Object.entries(task.options))
        if (typeof value === "string") task.options[name] = strike(value);
    questions.update(id, { tape, prompt, task });
  }
  for (const { id, key } of pins.where()) pins.update(id, { key: strike(key) });
}

/** So may a message that waits for someone else. */
export function strikeFromHeld(
  store: Store,
  campaignId: number,
  memberId: string,
  strike: (text: string) => string,
): void {
  const cleaned = (key: string, value: unknown) => {
    if (key === "users") return (value as string[]).filter((id) => id !== memberId);
    return typeof value === "string" && WORDS_OF_A_MESSAGE.test(key) ? strike(value) : value;
  };
  const held = store
    .sql("SELECT id, content FROM outbox WHERE campaign_id = ?")
    .all(campaignId) as { id: number; content: string }[];
  for (const { id, content } of held) {
    store
      .sql("UPDATE outbox SET content = ? WHERE id = ?")
      .run(JSON.stringify(JSON.parse(content, cleaned)), id);
  }
}
