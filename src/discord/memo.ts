import { DiscordAPIError } from "discord.js";
import { LRUCache } from "lru-cache";

const REMEMBERED = 20_000;

/** Answers that are fetched once, and kept for a time. Null is a definite no. */
export class Memo<Value> {
  private readonly entries: LRUCache<string, { value?: Value | null; asking?: Promise<void> }>;

  constructor(lastsMs: number) {
    this.entries = new LRUCache({ max: REMEMBERED, ttl: lastsMs });
  }

  set(key: string, value: Value | null): void {
    this.entries.set(key, { value });
  }

  /** What is known already. */
  peek(key: string): Value | null | undefined {
    return this.entries.get(key)?.value;
  }

  /** Undefined while it is being fetched, which is then added to `pending`. */
  get(
    key: string,
    fetch: () => Promise<Value>,
    pending: Promise<void>[],
  ): Value | null | undefined {
    let entry = this.entries.get(key);
    if (!entry) {
      const asking = fetch().then(
        (value) => this.set(key, value),
        (error) =>
          void (error instanceof DiscordAPIError ? this.set(key, null) : this.entries.delete(key)),
      );
      entry = { asking };
      // It stays until the answer takes its place.
      this.entries.set(key, entry, { ttl: 0 });
    }
    if (entry.asking) pending.push(entry.asking);
    return entry.value;
  }
}
