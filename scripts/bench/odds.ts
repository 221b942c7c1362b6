import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { findCommand, runCommand } from "../../src/table/define/invocation";
import { offlineTable } from "../offline-table";
import { atMost, type Figure, LONGEST_HOLD_MS, percentile } from "./measure";

const RUNS = 20;

const ROSTER = [
  "/spirit add kind:elemental force:12 name:Twelve",
  "/spirit add kind:elemental force:30 name:Thirty",
  '/character create name:Adept conjuring:12 charisma:8 magic:12 ratings:"body 4"',
  '/character create name:Titan conjuring:30 charisma:30 magic:30 ratings:"body 4"',
  "/character create name:Sixth edition:sr5 tradition:shaman charisma:30 magic:15",
  '/character set ratings:"summoning 15, banishing 15, wil 30, log 30, int 30, body 30, edge 1"',
  "/spirit add kind:spirit force:30 name:Debtor services:100",
];

const LARGEST = [
  "/odds banish spirit:Thirty as:Titan",
  "/odds summon parasite force:30 target:human host-charisma:30 extra:parasites as:Titan",
  "/odds summon parasite force:4 target:human host-charisma:30 extra:parasites as:Titan",
  "/odds summon elemental force:30 as:Titan",
  "/odds summon ghost vessel:body essence:6 as:Titan",
  "/odds summon spirit force:27 bonus:-1 edge:push as:Sixth",
  "/odds banish spirit:Debtor as:Sixth",
  "/odds roll pool:30 extended:true threshold:100",
];

/** How long `/odds` takes to work out its card, and how long the largest requests hold the process. */
export async function oddsFigures(): Promise<Figure[]> {
  const { store, session } = offlineTable();
  const say = async (line: string) => {
    const [reply] = (await session.say(line)).messages;
    if (!reply || reply.refused)
      throw new Error(`${line}: ${reply?.message.embeds[0]?.description}`);
  };
  for (const line of ROSTER) await say(line);

  const median = (name: string, options: Record<string, unknown>) => {
    const { catalogue, commands } = session.table;
    const caller = session.caller();
    const times = Array.from({ length: RUNS }, () => {
      const game = session.table.look(caller).game;
      const began = performance.now();
      runCommand({ game, catalogue, caller }, findCommand(commands, name), {
        kind: "command",
        name,
        options,
      });
      return performance.now() - began;
    });
    return percentile(times, 0.5);
  };
  const banishing = median("odds banish", { spirit: "Twelve", as: "Adept" });
  const parasite = median("odds summon parasite", {
    force: 8,
    target: "elf",
    extra: "parasites",
    as: "Adept",
  });

  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  for (const line of LARGEST) {
    await sleep(5);
    await say(line);
  }
  await sleep(5);
  stalls.disable();
  store.close();
  return [
    atMost(
      `Odds of a banishing at Conjuring, Magic and Force 12, median of ${RUNS}`,
      banishing,
      LONGEST_HOLD_MS,
      "ms",
    ),
    atMost(
      `Odds of all splits of a Parasite at Conjuring 12 and Force 8, median of ${RUNS}`,
      parasite,
      LONGEST_HOLD_MS,
      "ms",
    ),
    atMost(
      "Longest that odds for pools of 30 hold the process, charts included",
      stalls.max / 1e6,
      LONGEST_HOLD_MS,
      "ms",
    ),
  ];
}
