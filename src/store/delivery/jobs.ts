import { z } from "zod";
import { discordId, rowId } from "../../rules/records/fields";
import { defineTable, Rows } from "../db/rows";
import type { Store } from "../db/store";

const jobSchema = z.object({
  id: rowId,
  interactionId: z.string(),
  /** What lets its member be answered after a restart. */
  token: z.string().nullable(),
  channelId: discordId,
  memberId: discordId,
  command: z.string(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});

/** A long command that has begun and has yet to end. */
export type Job = z.infer<typeof jobSchema>;
const jobsTable = defineTable("jobs", jobSchema);

export function jobsOf(store: Store, guildId: string): Rows<Job> {
  return new Rows(store, jobsTable, ["guild_id", guildId]);
}

export function guildsWithJobs(store: Store): string[] {
  return store.sql("SELECT DISTINCT guild_id FROM jobs").pluck().all() as string[];
}
