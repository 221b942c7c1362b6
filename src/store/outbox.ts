import { z } from "zod";
import { discordId, rowId } from "../rules/fields";
import { decodeRow, defineTable, Rows } from "./rows";
import type { Store } from "./store";

/**
 * How a message reaches its reader: as the `reply` to an interaction, an `update` of the message
 * that was clicked, a `follow-up` to the reply or a `post` in a channel. One that is `held` goes
 * out as a follow-up at its reader's next interaction.
 */
export const ROUTES = ["reply", "update", "follow-up", "post", "held"] as const;

export const GMS = "gm";

const outboxSchema = z.object({
  id: rowId,
  campaignId: rowId,
  channelId: discordId,
  route: z.enum(ROUTES),
  /** Null for everyone, `GMS`, or one member's id. */
  audience: z.string().nullable(),
  interactionId: z.string().nullable(),
  token: z.string().nullable(),
  nonce: z.string(),
  content: z.unknown(),
});
export type OutboxRow = z.infer<typeof outboxSchema>;

const outboxTable = defineTable("outbox", outboxSchema);

export function outboxOf(store: Store, guildId: string): Rows<OutboxRow> {
  return new Rows(store, outboxTable, ["guild_id", guildId]);
}

/** The oldest held messages for a channel or for any of these audiences. */
export function heldFor(
  store: Store,
  reader: { guildId: string; campaignId: number; channelId: string; audiences: string[] },
  most: number,
): OutboxRow[] {
  return store
    .sql(
      `SELECT * FROM outbox WHERE guild_id = @guildId AND route = 'held' AND campaign_id = @campaignId
       AND iif(audience IS NULL, channel_id = @channelId, audience IN (SELECT value FROM json_each(@audiences)))
       ORDER BY id LIMIT ${most}`,
    )
    .all({ ...reader, audiences: JSON.stringify(reader.audiences) })
    .map((stored) => decodeRow(outboxTable, stored));
}

export function guildsWithUnsent(store: Store): string[] {
  return store
    .sql("SELECT DISTINCT guild_id FROM outbox WHERE route <> 'held'")
    .pluck()
    .all() as string[];
}

export function deleteFromOutbox(store: Store, ids: Iterable<number>): void {
  for (const id of ids) store.sql("DELETE FROM outbox WHERE id = ?").run(id);
}

export function holdInOutbox(store: Store, id: number): void {
  store
    .sql("UPDATE outbox SET route = 'held', interaction_id = NULL, token = NULL WHERE id = ?")
    .run(id);
}
