import Database from "better-sqlite3";
import type { Roll } from "../../src/dice/roll";
import { openStore } from "../../src/store/db/store";

/**
 * The bot forgets a message once it is sent, and an action once it is erased. These triggers keep a copy of each,
 * which commits or is rolled back with it.
 */
const TRIGGERS = `
  CREATE TABLE witnessed_messages (nonce, guildId, route, audience, authorId, interactionId, embed, isInCombat);
  CREATE INDEX witnessed_by_interaction ON witnessed_messages (interactionId);
  CREATE TABLE witnessed_rolls (action, roll);
  ${["INSERT", "UPDATE"]
    .map(
      (event) => `
  CREATE TRIGGER witness_${event} AFTER ${event} ON outbox BEGIN
    INSERT INTO witnessed_messages VALUES (new.nonce, new.guild_id, new.route, new.audience, new.author_id,
      new.interaction_id, new.content -> '$.message.embeds[0]',
      EXISTS (SELECT 1 FROM combats WHERE campaign_id = new.campaign_id));
  END;`,
    )
    .join("")}
  CREATE TRIGGER witness_roll AFTER INSERT ON rolls BEGIN
    INSERT INTO witnessed_rolls SELECT coalesce(begun_id, id), new.roll FROM journal
      WHERE id = new.entry_id AND interaction_id IS NOT NULL;
  END;
  CREATE TABLE witnessed_reminders (deadlineId, nonce);
  CREATE TRIGGER witness_reminder AFTER UPDATE OF reminder_id ON deadlines BEGIN
    INSERT INTO witnessed_reminders SELECT new.id, nonce FROM outbox WHERE id = new.reminder_id;
  END;
  CREATE TABLE witnessed_defaults (deadlineId, campaignId, since, length, firedAt);
  CREATE TRIGGER witness_default AFTER DELETE ON deadlines WHEN old.owed_by <> 'gm' BEGIN
    INSERT INTO witnessed_defaults SELECT old.id, old.campaign_id, old.since, old.length, real_at FROM journal
      WHERE id = (SELECT max(id) FROM journal) AND typed LIKE '[By default%';
  END;`;

/** What an import must bring whole. */
export const IMPORTED_TABLES = ["characters", "spirits", "journal", "rolls"];

/** A message as it was committed, or as it stood once it was held, claimed or rewritten. */
export interface CommittedMessage {
  nonce: string;
  guildId: string;
  route: string;
  audience: string | null;
  authorId: string | null;
  interactionId: string | null;
  embed: string;
  /** Whether its campaign had a combat, in which a run may have put another message in its place. */
  isInCombat: number;
}

/** A deadline that ended in a default. Its times are in the bots' seconds. */
export interface FiredDeadline {
  campaignId: number;
  since: number;
  length: number;
  firedAt: number;
  /** The nonces of its reminders, as JSON. */
  reminders: string;
}

/** What the bot has played in one guild's fight. */
export interface FightByPost {
  guildId: string;
  turn: number;
  attacks: number;
  defaults: number;
  /** How many players' deadlines are running. */
  open: number;
}

/** Reads the bots' database while they run. */
export class Witness {
  private readonly db: Database.Database;

  constructor(path: string) {
    openStore(path).close();
    this.db = new Database(path).exec(TRIGGERS);
  }

  messages(): CommittedMessage[] {
    return this.db.prepare<[], CommittedMessage>("SELECT * FROM witnessed_messages").all();
  }

  rolls(): { action: number; roll: Roll }[] {
    return this.db
      .prepare<[], { action: number; roll: string }>("SELECT * FROM witnessed_rolls")
      .all()
      .map(({ action, roll }) => ({ action, roll: JSON.parse(roll) }));
  }

  isApplied(interactionId: string): boolean {
    return this.count("witnessed_messages WHERE interactionId = ?", interactionId) > 0;
  }

  /** Messages that are on their way. */
  unsent(guildId: string): number {
    return this.count("outbox WHERE guild_id = ? AND route <> 'held'", guildId);
  }

  /** The oldest message that is on its way, or waits for its reader. */
  undelivered(guildId: string) {
    return this.db
      .prepare<[string], { audience: string | null; channelId: string }>(
        "SELECT audience, channel_id AS channelId FROM outbox WHERE guild_id = ? ORDER BY id",
      )
      .get(guildId);
  }

  /** The rows of a table in each of a guild's campaigns that has any character. */
  sizes(guildId: string, table: string): number[] {
    return this.values(
      `SELECT (SELECT count(*) FROM ${table} WHERE campaign_id = c.id) FROM campaigns c
        WHERE guild_id = ? AND EXISTS (SELECT 1 FROM characters WHERE campaign_id = c.id)`,
      guildId,
    );
  }

  combatTurn(guildId: string): number {
    const query =
      "SELECT turn FROM combats JOIN campaigns c ON c.id = campaign_id WHERE guild_id = ?";
    return this.values<number>(query, guildId)[0] ?? 0;
  }

  fights(): FightByPost[] {
    return this.db
      .prepare<[], FightByPost>(`SELECT guild_id AS guildId, turn,
        (SELECT count(*) FROM rolls WHERE campaign_id = c.id AND roll ->> 'label' = 'Attack') AS attacks,
        (SELECT count(*) FROM journal WHERE campaign_id = c.id AND typed LIKE '[By default%') AS defaults,
        (SELECT count(*) FROM deadlines WHERE campaign_id = c.id AND owed_by <> 'gm') AS open
        FROM combats JOIN campaigns c ON c.id = campaign_id`)
      .all();
  }

  firedDeadlines(): FiredDeadline[] {
    return this.db
      .prepare<[], FiredDeadline>(`SELECT *,
        (SELECT json_group_array(nonce) FROM witnessed_reminders WHERE deadlineId = d.deadlineId) AS reminders
        FROM witnessed_defaults d`)
      .all();
  }

  karma(guildId: string): number {
    const query = `SELECT total(ratings ->> 'karma') FROM characters JOIN campaigns c ON c.id = campaign_id WHERE guild_id = ?`;
    return this.values<number>(query, guildId)[0] ?? 0;
  }

  knows(guildId: string, memberId: string): boolean {
    const holds = (table: string, column: string) =>
      this.count(
        `${table} JOIN campaigns c ON c.id = campaign_id WHERE guild_id = ? AND ${column} = ?`,
        guildId,
        memberId,
      ) > 0;
    return holds("journal", "member_id") || holds("characters", "owner_id");
  }

  /** Campaigns that are half imported or half erased, and jobs that have not ended. */
  leftovers(): string[] {
    return this.values(`SELECT 'campaign ' || id FROM campaigns WHERE guild_id NOT GLOB '[0-9]*'
      UNION ALL SELECT 'job ' || command FROM jobs`);
  }

  damage(): string[] {
    return [
      ...this.values<string>("PRAGMA integrity_check").filter((line) => line !== "ok"),
      ...this.values<string>("PRAGMA foreign_key_check"),
    ];
  }

  close(): void {
    this.db.close();
  }

  private count(rows: string, ...values: string[]): number {
    return this.values<number>(`SELECT count(*) FROM ${rows}`, ...values)[0] ?? 0;
  }

  private values<Value>(query: string, ...values: string[]): Value[] {
    return this.db
      .prepare<string[], Value>(query)
      .pluck()
      .all(...values);
  }
}
