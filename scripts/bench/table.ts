import { join } from "node:path";
import { LIMITS } from "../../src/rules/limits";
import type { Session } from "../../src/terminal/session";
import { CAMPAIGN_START, momentText, YEAR } from "../../src/text/time";
import { offlineTable } from "../offline-table";
import { atMost, type Figure, inScratchFolder, LONGEST_HOLD_MS } from "./measure";

const ROUNDS = 1_000;
const ROUND = [
  "/roll pool:conjuring+2 tn:4",
  "/summon parasite force:2 target:rat extra:days host-asleep:true name:Pip",
  "/spirit release spirit:Pip",
];

/** Gives the reply's title. */
export async function play(session: Session, line: string): Promise<string> {
  const [reply] = (await session.say(line)).messages;
  if (reply?.refused) throw new Error(`${line}: ${reply.message.embeds[0]?.description}`);
  return reply?.message.embeds[0]?.title ?? "";
}

export function costOfAnAction(): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const { store, session } = offlineTable(join(folder, "game.db"));
    const bytes = () =>
      Number(store.db.pragma("page_count", { simple: true })) *
      Number(store.db.pragma("page_size", { simple: true }));
    await play(session, "/character create name:Abby conjuring:12 charisma:12 magic:6");

    let commits = 0;
    const commit = store.sql("COMMIT");
    const run = commit.run.bind(commit);
    commit.run = () => {
      commits++;
      return run();
    };
    const before = bytes();
    for (let round = 0; round < ROUNDS; round++)
      for (const line of ROUND) await play(session, line);
    const [actions, grown, made] = [ROUNDS * ROUND.length, bytes() - before, commits];
    session.table.outbox.sweep();
    store.close();
    return [
      atMost("Stored for an action", grown / actions, 1_500, "bytes"),
      {
        what: "Durable commits for an action",
        measured: (made / actions).toFixed(2),
        target: "1",
        met: made === actions,
      },
    ];
  });
}

/** Parasites are the busiest spirits: each one's host recovers, and each rolls when its time is up. */
export function tenYears(): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const { store, session } = offlineTable(join(folder, "game.db"));
    const groupOf20 = `${Array(20).fill(2)} / ${Array(30).fill(5)} / ${Array(20).fill("2,2 / 1").join(" / ")} / ${Array(30).fill(5)}`;
    for (let group = 0; group < LIMITS.spirits / 20; group++) {
      if (group % 25 === 0)
        await play(session, `/character create name:Mage${group} conjuring:20 charisma:30 magic:6`);
      await play(session, `:dice ${groupOf20}`);
      await play(session, "/summon parasite force:2 target:rat extra:parasites");
      await play(session, "/character heal track:stun");
    }

    const roster = await play(session, "/spirit list");
    if (!roster.includes("2,000 spirits")) throw new Error(roster);

    const steps: number[] = [];
    for (
      let line = "/clock advance by:10y", title = "";
      !title.endsWith(momentText(CAMPAIGN_START + 10 * YEAR));
      line = ":click Advance"
    ) {
      const began = performance.now();
      title = await play(session, line);
      steps.push(performance.now() - began);
    }
    session.table.outbox.sweep();
    store.close();
    return [
      atMost(
        `Slowest step of ten years' advance over 2,000 spirits (${steps.length} in all)`,
        Math.max(...steps),
        LONGEST_HOLD_MS,
        "ms",
      ),
    ];
  });
}
