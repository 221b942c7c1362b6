import { z } from "zod";
import { discordId } from "../rules/fields";
import { NO_GUILD } from "./erasure";
import { journalTable, rollsTable } from "./journal";
import { questionsTable } from "./questions";
import { type AnyTable, type Column, campaignRows, decodeRow } from "./rows";
import { shortcutsTable } from "./shortcuts";
import type { Store } from "./store";
import { GAME_TABLES } from "./tables";
import { dropSteps } from "./undo";

/** Whose entries they are once their member has had them scrubbed. */
export const FORMER_MEMBER = { memberId: "0", memberName: "A former member" };
const SOMEONE = "Someone";
const WORDS_OF_A_MESSAGE = ["content", "title", "description", "label"];

/** The tables outside the log in which a row can be a member's. */
export const MEMBER_TABLES: AnyTable[] = [...GAME_TABLES, shortcutsTable];

/** Every Discord id in a table that is not a channel's is a member's. */
export function memberColumns({ columns }: AnyTable): Column[] {
  return columns.filter(({ key, schema }) => {
    const inner = schema instanceof z.ZodNullable ? schema.unwrap() : schema;
    return inner === discordId && !/channelId$/i.test(key);
  });
}

/** Whether the member has acted or been named in the campaign `c`. */
const KNOWS_MEMBER = `(instr(gms, json_quote(@memberId))
  OR EXISTS (SELECT 1 FROM shortcuts WHERE campaign_id = c.id AND member_id = @memberId)
  OR EXISTS (SELECT 1 FROM characters WHERE campaign_id = c.id AND owner_id = @memberId)
  OR EXISTS (SELECT 1 FROM journal WHERE campaign_id = c.id
    AND (member_id = @memberId OR instr(typed, '<@' || @memberId || '>'))))`;

/** It reads every log, so it is for the host. */
export function guildsKnowing(store: Store, memberId: string): string[] {
  return store
    .sql(`SELECT DISTINCT guild_id FROM campaigns c WHERE guild_id <> @noGuild AND ${KNOWS_MEMBER}`)
    .pluck()
    .all({ memberId, noGuild: NO_GUILD }) as string[];
}

export function campaignKnows(store: Store, campaignId: number, memberId: string): boolean {
  const query = `SELECT 1 FROM campaigns c WHERE id = @campaignId AND ${KNOWS_MEMBER}`;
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
  store.sql("DELETE FROM outbox WHERE campaign_id = ? AND audience = ?").run(campaignId, memberId);
  // A step holds rows as they were, which an undo would bring back.
  dropSteps(store, campaignId);
}

const OWN = "SELECT id FROM journal WHERE campaign_id = @campaignId AND member_id = @memberId";
const ABOUT_THEIRS = "character_id IN (SELECT value FROM json_each(@characterIds))";
const FILED = `SELECT entry_id FROM mentions WHERE ${ABOUT_THEIRS}`;

/**
 * The member's own entries keep only their command's name and their dice. In those of others that
 * went on from theirs, named them or concerned their characters, the names and the id are struck out.
 */
export function scrubJournal(
  store: Store,
  campaignId: number,
  memberId: string,
  characters: { id: number; name: string }[],
): void {
  const characterIds = JSON.stringify(characters.map(({ id }) => id));
  const who = { campaignId, memberId, characterIds };
  const ownNames = store
    .sql("SELECT DISTINCT member_name FROM journal WHERE campaign_id = ? AND member_id = ?")
    .pluck()
    .all(campaignId, memberId) as string[];
  const strike = striking([...ownNames, ...characters.map(({ name }) => name)], memberId);

  const [journal, rolls] = [
    campaignRows(store, journalTable, campaignId),
    campaignRows(store, rollsTable, campaignId),
  ];
  const others = store
    .sql(
      `SELECT * FROM journal WHERE campaign_id = @campaignId AND member_id <> @memberId AND (
         begun_id IN (${OWN}) OR id IN (${FILED}) OR begun_id IN (${FILED})
         OR instr(typed || outcome || coalesce(gm_text, ''), @memberId))`,
    )
    .all(who);
  for (const { id, typed, outcome, gmText } of others.map((row) => decodeRow(journalTable, row))) {
    journal.update(id, {
      typed: strike(typed),
      outcome: strike(outcome),
      gmText: gmText && strike(gmText),
    });
    for (const { id: rollId, roll } of rolls.where({ entryId: id })) {
      const { by, key, label } = roll;
      rolls.update(rollId, {
        roll: { ...roll, by: strike(by), key: strike(key), label: strike(label) },
      });
    }
  }

  strikeFromHeld(store, campaignId, memberId, strike);
  store.sql(`DELETE FROM mentions WHERE entry_id IN (${OWN}) OR ${ABOUT_THEIRS}`).run(who);
  store
    .sql(
      `UPDATE rolls SET roll = json_set(roll, '$.by', '${SOMEONE}', '$.label', 'Roll', '$.key', 'Roll ' || id)
       WHERE entry_id IN (${OWN})`,
    )
    .run(who);
  store
    .sql(
      `UPDATE journal SET member_id = @formerId, member_name = @formerName, outcome = '', gm_text = NULL,
         typed = iif(typed LIKE '/%', substr(typed, 1, instr(typed || ' ', ' ') - 1), '[A button]')
       WHERE campaign_id = @campaignId AND member_id = @memberId`,
    )
    .run({ ...who, formerId: FORMER_MEMBER.memberId, formerName: FORMER_MEMBER.memberName });
}

/** A message that waits for someone else, such as the GM's copy of a secret roll, may name them too. */
function strikeFromHeld(
  store: Store,
  campaignId: number,
  memberId: string,
  strike: (text: string) => string,
): void {
  const struck = (key: string, value: unknown) => {
    if (key === "users") return (value as string[]).filter((id) => id !== memberId);
    return typeof value === "string" && WORDS_OF_A_MESSAGE.includes(key) ? strike(value) : value;
  };
  const held = store
    .sql("SELECT id, content FROM outbox WHERE campaign_id = ? AND route = 'held'")
    .all(campaignId) as { id: number; content: string }[];
  for (const { id, content } of held) {
    store
      .sql("UPDATE outbox SET content = ? WHERE id = ?")
      .run(JSON.stringify(JSON.parse(content, struck)), id);
  }
}

function striking(names: string[], memberId: string): (text: string) => string {
  const words = names
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const named = new RegExp(`(?<![\\p{L}\\d])(${words.join("|") || "(?!)"})(?![\\p{L}\\d])`, "giu");
  const numbered = new RegExp(`(?<=[:@])${memberId}(?!\\d)`, "g");
  return (text) => text.replace(named, SOMEONE).replace(numbered, FORMER_MEMBER.memberId);
}
