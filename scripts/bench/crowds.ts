import { join } from "node:path";
import type { Session } from "../../src/terminal/session";
import { offlineTable } from "../offline-table";
import type { Figure } from "./measure";
import { atMost, inScratchFolder, LONGEST_HOLD_MS, percentile } from "./measure";
import { repeatRow } from "./padding";
import { play } from "./table";

const RUNS = 20;
const FIGHTERS = 30;
const EFFECTS = 100;
const POWERS = ["Confusion", "Concealment", "Guard"];

async function timeOf(session: Session, line: string): Promise<number> {
  const began = performance.now();
  await play(session, line);
  return performance.now() - began;
}

/** The `/combat next` that ends a turn, and so rolls everyone's initiative again. */
export function newTurn(): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const { store, session } = offlineTable(join(folder, "game.db"));
    const count = (table: string) =>
      store.sql(`SELECT count(*) FROM ${table}`).pluck().get() as number;
    const names = Array.from({ length: FIGHTERS }, (_, n) => `Fighter${n}`);
    for (const name of names)
      await play(
        session,
        `/character create name:${name} charisma:30 ratings:"body 4, willpower 2, reaction 5"`,
      );
    for (let n = 0; count("effects") < EFFECTS; n++) {
      await play(
        session,
        `/spirit add kind:nature type:city force:6 name:City${n} master:${names[(n + 1) % FIGHTERS]} services:2`,
      );
      const power = POWERS[Math.floor(n / FIGHTERS) % POWERS.length];
      await play(
        session,
        `/spirit power spirit:City${n} power:${power} target:${names[n % FIGHTERS]}`,
      );
    }
    await play(session, `/combat start who:"${names.join(", ")}"`);

    const times: number[] = [];
    while (times.length < RUNS) {
      const rolls = count("rolls");
      const time = await timeOf(session, "/combat next");
      if (count("rolls") >= rolls + FIGHTERS) times.push(time);
    }
    if (count("effects") < EFFECTS) throw new Error("Some effects ended during the combat");
    session.table.outbox.sweep();
    store.close();
    const what = `A new turn for ${FIGHTERS} fighters under ${EFFECTS} effects, median of ${RUNS}`;
    return [atMost(what, percentile(times, 0.5), LONGEST_HOLD_MS, "ms")];
  });
}

export function crowdedStatus(): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const path = join(folder, "game.db");
    const { store, session } = offlineTable(path);
    await play(session, "/character create name:Mage conjuring:6 charisma:6 magic:6");
    await play(session, "/spirit add kind:nature type:city force:4 master:Mage services:2");
    repeatRow(path, "characters", 499, { name: "'Mage ' || i" });
    repeatRow(path, "spirits", 1_999, { name: "'City ' || i", master_id: "master_id + i % 500" });
    repeatRow(path, "timers", 1_999, { spirit_id: "spirit_id + i" });

    const times: number[] = [];
    while (times.length < RUNS) times.push(await timeOf(session, "/status"));
    store.close();
    const what = `/status with 500 characters and 2,000 spirits, median of ${RUNS}`;
    return [atMost(what, percentile(times, 0.5), LONGEST_HOLD_MS, "ms")];
  });
}
