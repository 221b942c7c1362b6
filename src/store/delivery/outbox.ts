import { z } from "zod";
import { discordId, rowId } from "../../rules/records/fields";
import { campaignRows, decodeRow, defineTable, Rows } from "../db/rows";
import type { Store } from "../db/store";

/**
 * How a message reaches its reader: as the `reply` to an interaction, an `update` of the message
 * that was clicked, a `follow-up` to the reply or a `post` in a channel. One that is `held` goes
 * out at its reader's next interaction.
 */
export const ROUTES = ["reply", "update", "follow-up", "post", "held"] as const;

export const GMS = "gm";

const outboxSchema = z.object({
  id: rowId,
  /** Null once its campaign has been erased. */
  campaignId: rowId.nullable(),
  channelId: discordId,
  route: z.enum(ROUTES),
  /** Null for everyone, `GMS`, or one member's id. */
  audience: z.string().nullable(),
  interactionId: z.string().nullable(),
  token: z.string().nullable(),
  nonce: z.string(),
  /** Whose request it came of. */
  authorId: z.string().nullable(),
  content: z.unknown(),
});
export type OutboxRow = z.infer<typeof outboxSchema>;

const outboxTable = defineTable("outbox", outboxSchema);

export function outboxOf(store: Store, guildId: string): Rows<OutboxRow> {
  return new Rows(store, outboxTable, ["guild_id", guildId]);
}

export function holdsAny(store: Store, campaignId: number): boolean {
  const query = "SELECT 1 FROM outbox WHERE route = 'held' AND campaign_id = ?";
  return store.sql(query).pluck().get(campaignId) !== undefined;
}

/** The oldest held messages for a channel or for any of these audiences. */
export function heldFor(
  store: Store,
  {
    campaignId,
    channelId,
    audiences,
  }: { campaignId: number; channelId: string; audiences: string[] },
  most: number,
): OutboxRow[] {
  const oldest = store.sql(
    `SELECT * FROM outbox WHERE route = 'held' AND campaign_id = ?
      AND coalesce(audience, '#' || channel_id) = ? ORDER BY id LIMIT ${most}`,
  );
  return [`#${channelId}`, ...audiences]
    .flatMap((reader) => oldest.all(campaignId, reader))
    .map((stored) => decodeRow(outboxTable, stored))
    .sort((a, b) => a.id - b.id)
    .slice(0, most);
}

export function homeOf(
  store: Store,
  id: number,
): { guildId: string; campaignId: number } | undefined {
  return store
    .sql(
      "SELECT guild_id AS guildId, campaign_id AS campaignId FROM outbox WHERE id = ? AND campaign_id IS NOT NULL",
    )
    .get(id) as ReturnType<typeof homeOf>;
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

/** So that a kill cannot lose what is on its way when its campaign is erased. */
export function spareUnsent(store: Store, campaignId: number): void {
  store
    .sql("UPDATE outbox SET campaign_id = NULL WHERE campaign_id = ? AND route <> 'held'")
    .run(campaignId);
}

/** A message that has outlived its campaign has nobody to wait for. */
export function holdInOutbox(store: Store, id: number): void {
  store.sql("DELETE FROM outbox WHERE id = ? AND campaign_id IS NULL").run(id);
  store
    .sql("UPDATE outbox SET route = 'held', interaction_id = NULL, token = NULL WHERE id = ?")
    .run(id);
}

/** A campaign remembers this many, so that they cost the same however long its GM stays away. */
export const MOST_UNTOLD = 100;

/** Players' secret rolls that no GM has been shown yet. */
export const untoldTable = defineTable("untold", z.object({ id: rowId, entryId: rowId }));

export function noteUntold(store: Store, campaignId: number, entryId: number): void {
  campaignRows(store, untoldTable, campaignId).add({ entryId });
  store
    .sql(`DELETE FROM untold WHERE id IN
      (SELECT id FROM untold WHERE campaign_id = ? ORDER BY id DESC LIMIT -1 OFFSET ${MOST_UNTOLD})`)
    .run(campaignId);
}
