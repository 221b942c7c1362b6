import { notesTable } from "../../src/store/tables/channels";
import { scenario } from "../support/scenario";
import { exported, importOf } from "./support";

/** Imports a campaign on a server that has none of its channels. */
async function moved(...lines) {
  const old = scenario();
  await old.play(...lines, ":in docks");
  const file = await exported(old);
  const table = scenario();
  const caller = table.session.caller();
  const placesOf = (id) => (id === caller.channelIds[0] ? caller.channelIds : null);
  const usual = table.session.caller.bind(table.session);
  jest.spyOn(table.session, "caller").mockImplementation(() => ({ ...usual(), placesOf }));
  const imported = await table.play(importOf(file));
  return { table, imported, status: (await table.play(":as Ann", "/status")).text };
}

test("the notes of another server's open channels come to the channel of the import", async () => {
  const { table, imported, status } = await moved(
    ":in docks",
    '/status note:"The van is running"',
    ":in yard",
    '/status note:"The dog is loose"',
  );
  expect(status).toContain("The van is running · The dog is loose");
  expect(table.game().rows(notesTable).count()).toBe(1);
  expect(imported.text).not.toContain("not shown");
});

test("a private channel's note is given to the GM alone", async () => {
  const { imported, status } = await moved(
    ":in plots",
    ":private Ben",
    '/status note:"Ben is the mole"',
  );
  expect(imported.text).toContain("Ben is the mole");
  expect(imported.publicText + status).not.toContain("mole");
});

test("a note that does not fit is given to the GM whole", async () => {
  const [first, second] = ["a".repeat(600), "b".repeat(600)];
  const { imported, status } = await moved(
    ":in docks",
    `/status note:${first}`,
    ":in yard",
    `/status note:${second}`,
  );
  expect(status).toContain(first);
  expect(imported.text).toContain(second);
});
