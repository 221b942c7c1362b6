import type { Store } from "../db/store";
import type { CommitHook } from "../db/write-queue";

/** More interactions than Discord would deliver again. */
const REMEMBERED = 20_000;
const KEPT_OF_A_JOURNAL = 200;

export function isInJournal(store: Store, interactionId: string): boolean {
  return (
    store.sql("SELECT 1 FROM journal WHERE interaction_id = ?").get(interactionId) !== undefined
  );
}

/** Keeps the ids of the newest interactions before a journal is erased, since Discord may yet deliver them again. */
export function keepAnswered(store: Store, campaignId: number): void {
  store
    .sql(`INSERT OR IGNORE INTO answered (interaction_id) SELECT interaction_id FROM journal
      WHERE campaign_id = ? AND interaction_id IS NOT NULL ORDER BY id DESC LIMIT ${KEPT_OF_A_JOURNAL}`)
    .run(campaignId);
}

/** Whether the interaction is in the journal, or is known to have changed nothing. */
function isAnswered(store: Store, interactionId: string): boolean {
  const query = `SELECT 1 FROM journal WHERE interaction_id = ?
    UNION ALL SELECT 1 FROM answered WHERE interaction_id = ?`;
  return store.sql(query).pluck().get(interactionId, interactionId) !== undefined;
}

/**
 * Remembers the requests that changed nothing, so that a refusal which is delivered again is not carried
 * out unseen. They need no commit of their own: until the next one, they would be refused again.
 */
export class AnsweredRequests implements CommitHook {
  private unwritten = new Set<string>();

  constructor(private readonly store: Store) {}

  note(interactionId: string): void {
    const [oldest] = this.unwritten;
    if (oldest && this.unwritten.size >= REMEMBERED) this.unwritten.delete(oldest);
    this.unwritten.add(interactionId);
  }

  has(interactionId: string): boolean {
    return this.unwritten.has(interactionId) || isAnswered(this.store, interactionId);
  }

  write(): void {
    if (this.unwritten.size === 0) return;
    const insert = this.store.sql("INSERT OR IGNORE INTO answered (interaction_id) VALUES (?)");
    for (const id of this.unwritten) insert.run(id);
    this.store
      .sql("DELETE FROM answered WHERE id <= (SELECT max(id) FROM answered) - ?")
      .run(REMEMBERED);
  }

  committed(): void {
    this.unwritten = new Set();
  }
}
