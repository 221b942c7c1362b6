import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { ARCHIVED_TABLES, referencesOf } from "../../src/store/history/archive";
import { journalTable } from "../../src/store/history/journal";
import { newestStep, newestSteps } from "../../src/store/history/undo";
import { idOf } from "../../src/terminal/ids";
import { CAST, randomPlayer } from "../support/player";
import { scenario } from "../support/scenario";
import { exported, importOf, stateOf } from "./support";

const RUNS = { seed: Number(process.env.SEED ?? 8), numRuns: Number(process.env.RUNS ?? 3) };
jest.setTimeout(RUNS.numRuns * 30_000);
const MOVES = 300;

const forSeeds = (check) =>
  fc.assert(fc.asyncProperty(fc.noBias(fc.nat()), check), { ...RUNS, endOnFailure: true });

/** Every other game begins with a channel on its own clock. */
const castFor = (seed) => [
  CAST,
  seed % 2 === 0 ? ":as GM\n:in woods\n/clock advance by:2h here:true\n:in table" : "",
];

/** The GM's undo in the channel of a step. Gives whether it was accepted. */
async function undoAt(table, stepId) {
  const { channelId } = table.game().rows(journalTable).get(stepId);
  const input = { kind: "command", name: "undo", options: { channel: channelId } };
  await table.play(":as GM");
  const { messages } = await table.table.handle({
    ...table.session.caller(),
    id: randomUUID(),
    token: null,
    input,
  });
  for (const message of messages) table.table.outbox.delivered(message);
  return !messages[0].refused;
}

test("whichever channels are undone first, undoing everything gives back the start", async () => {
  let outOfOrder = 0;
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat()), async (seed) => {
      const table = scenario({ seed: String(seed) });
      await table.play(...castFor(seed));
      const steps = () => newestSteps(table.store, table.game().campaign.id).map(({ id }) => id);
      const [[floor], start] = [steps(), stateOf(table)];
      const later = () => steps().filter((id) => id > floor);
      const player = randomPlayer(table, seed, { avoid: /^undo/ });
      for (let move = 0; later().length < 40; move++) {
        if (move % 5 === 0) await table.say(`:in ${["table", "woods", "woods/camp"][move % 3]}`);
        await player.move();
      }
      while (later().length > 0) {
        const [newest, ...older] = later();
        for (const id of older.slice(0, 6))
          if (later().includes(newest) && later().includes(id) && (await undoAt(table, id)))
            outOfOrder += later().includes(newest);
        if (later().includes(newest)) expect(await undoAt(table, newest)).toBe(true);
      }
      expect(stateOf(table)).toEqual(start);
    }),
    { ...RUNS, numRuns: 2 * RUNS.numRuns, endOnFailure: true },
  );
  expect(outOfOrder).toBeGreaterThan(5);
});

test("after any play, each undo restores exactly the state before its action", () =>
  forSeeds(async (seed) => {
    const table = scenario({ seed: String(seed) });
    await table.play(...castFor(seed));
    const player = randomPlayer(table, seed, { avoid: /^undo/ });
    const newest = () => newestStep(table.store, table.game().campaign.id)?.id;
    const floor = newest();
    const after = new Map();
    let undos = 0;
    const undo = async () => {
      await undoAt(table, newest());
      // Nobody saw the state between two actions of one run.
      if (!after.has(newest())) return;
      expect(stateOf(table)).toEqual(after.get(newest()));
      undos++;
    };

    for (let move = 1; move <= MOVES; move++) {
      const [step, state] = [newest(), stateOf(table)];
      await player.move();
      if (newest() !== step) after.set(step, state);
      const times = move === MOVES ? 40 : move % 23 === 0 ? move % 3 : 0;
      for (let done = 0; done < times && newest() > floor; done++) await undo();
    }
    expect(undos).toBeGreaterThan(15);
  }));

/** A file with each id replaced by its row's place in its table. */
function renumbered({ store }, { campaign, tables }) {
  const placeOf = (name, id) => tables[name].findIndex((row) => row.id === id);
  const rows = ARCHIVED_TABLES.map((table) =>
    tables[table.name].map((row, place) => ({
      ...row,
      id: place,
      ...Object.fromEntries(
        referencesOf(store, table).map(({ key, parent }) => [key, placeOf(parent, row[key])]),
      ),
    })),
  );
  return { campaign, rows };
}

test("after any play and undos, export then import loses nothing, and play goes on", () =>
  forSeeds(async (seed) => {
    const [home, abroad] = [scenario({ seed: String(seed) }), scenario()];
    await home.play(...castFor(seed));
    const player = randomPlayer(home, seed);
    for (let move = 0; move < MOVES; move++) await player.move();
    await home.play(":as GM", ":in table");
    const file = await exported(home);
    for (const { name } of ARCHIVED_TABLES) {
      const stored = home.store.db.prepare(`SELECT count(*) FROM ${name}`).pluck().get();
      expect([name, file.tables[name].length]).toEqual([name, stored]);
    }

    // Another campaign is there first, so that no id can stay the same by luck.
    await abroad.play(CAST, "/campaign settings name:Other", ":in moved", importOf(file));
    const again = await exported(abroad);
    expect(again.tables.journal.pop().typed).toContain("/campaign import");
    expect(again.tables.venues.pop().channelId).toBe(idOf("moved"));
    expect(renumbered(abroad, again)).toEqual(renumbered(home, file));

    await abroad.play("/campaign link everywhere:true");
    const successor = randomPlayer(abroad, seed + 1);
    for (let move = 0; move < MOVES / 5; move++) await successor.move();
  }));
