import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../../scripts/standin";
import { openStore } from "../../src/store/db/store";
import { Slicer } from "../../src/table/jobs/slicer";
import { idOf } from "../../src/terminal/ids";
import { everything, exported, importOf } from "../campaign/support";
import { scenario } from "../support/scenario";
import { scratchFolder } from "../support/standin";

test("what is erased is in neither the database file nor its write-ahead log, while the bot runs", async () => {
  const path = join(scratchFolder(), "game.db");
  const table = scenario({ path });
  const onDisk = () => ["", "-wal"].map((side) => readFileSync(path + side, "latin1")).join();
  await table.play(
    ":as Ann",
    "/character create name:Zqfirst",
    "/roll pool:2 label:Zqdiary blind:true",
  );
  expect(onDisk()).toMatch(/Zqdiary/);
  await table.play("/privacy delete confirm:true");
  expect(onDisk().match(/Zq[a-z]{4}/g)).toBeNull();
});

test("every name that their characters went by is struck, from entries, Ghosts and autocomplete", async () => {
  const table = scenario();
  const hurt = (name) => [":as GM", `/character damage as:${name} track:stun boxes:1`, ":as Ann"];
  await table.play(
    ":as Ann",
    "/character create name:Zqgone",
    ...hurt("Zqgone"),
    "/character delete",
    ":click Delete",
  );
  await table.play(
    "/character create name:Zqfirst",
    ...hurt("Zqfirst"),
    "/character edit name:Zqlater",
    "/character die",
  );
  await table.play(
    ":as GM",
    `/spirit add kind:ghost force:2 name:"Zqlater's Ghost"`,
    ":as Ann",
    "/privacy delete confirm:true",
  );
  table.table.outbox.sweep();
  expect(everything(table).match(/.{0,80}zq/gi)).toBeNull();
});

test.each(["sr3", "sr5"])("other people's %s combat entries lose the name too", async (edition) => {
  const table = scenario();
  const name = "Zqrazor_the-Most (Long) Winded Samurai of Redmond";
  const sheet = `edition:${edition} ratings:"reaction 4, intuition 3, quickness 4, intelligence 4"`;
  await table.play(
    ":as Ann",
    `/character create name:"${name}" ${sheet}`,
    ":as GM",
    `/character create name:Guard npc:true ${sheet}`,
    `/combat start who:"${name}, Guard"`,
    ...Array(4).fill("/combat next"),
    "/spirit add kind:spirit type:air force:2 name:Gust services:2",
    `/spirit service spirit:Gust task:"follow ${name.toLowerCase()}"`,
    ":as Ann",
    "/privacy delete confirm:true",
  );
  table.table.outbox.sweep();
  expect(everything(table).match(/.{0,80}zq/gi)).toBeNull();
  expect((await table.play(":as Bob", "/campaign log")).text).toContain("Someone is up");
});

test("another's character, a command and a power keep a name that they share with the erased", async () => {
  const table = scenario();
  await table.play(
    ":as Ann",
    "/character create name:Roll",
    "/character create name:Guard",
    ":as Bob",
    '/character create name:"Guard Dog" edition:sr5',
    "/roll pool:2",
    '/spirit add kind:spirit type:earth force:3 name:Tor master:"Guard Dog" services:3 powers:Fear',
    '/spirit power spirit:Tor power:Guard target:"Guard Dog"',
    ":as Ann",
    "/privacy delete confirm:true",
  );
  expect((await table.play(":as Bob", "/campaign log")).text).toMatch(
    /\/roll pool:2\n.*Guard Dog/s,
  );
  expect((await table.play("/character show")).text).toContain("Guard from Tor");
});

test("the GM can still see what an erased member changed", async () => {
  const table = scenario();
  await table.play(
    ":as Ann",
    "/character create name:Abby magic:3",
    '/character set ratings:"magic 12"',
    "/character give to:Bob",
  );
  const { text } = await table.play(
    "/privacy delete confirm:true",
    ":as GM",
    "/campaign log character:Abby",
  );
  expect(text).toContain("Abby: Magic 3 → 12");
  expect(text).not.toContain("Ann");
});

test("an erasure that a kill cuts short is finished at the next start", async () => {
  const path = join(scratchFolder(), "game.db");
  const killed = scenario({ path });
  await killed.play(":as Ann", "/character create name:Zqfirst");
  const steps = jest.spyOn(Slicer.prototype, "inSlices").mockReturnValue(new Promise(() => {}));
  void killed.say("/privacy delete confirm:true");
  await until(() => steps.mock.calls.length);
  steps.mockRestore();
  const restarted = scenario({ path });
  await restarted.table.recover(() => true);
  restarted.table.outbox.sweep();
  expect(everything(restarted)).not.toMatch(new RegExp(`Zqfirst|${idOf("Ann")}`));
});

test("a server that plays without the bot user keeps its campaign for 30 days after its last command", async () => {
  let days = 0;
  const table = scenario({ clock: () => 1e12 + days * 86_400_000 });
  const isKeptOn = (day) => {
    days = day;
    table.table.housekeeping.rollCall(new Set(), () => true);
    table.table.housekeeping.purge(() => true);
    return everything(table).includes("Abby");
  };
  await table.play("/character create name:Abby");
  expect([isKeptOn(0), isKeptOn(29)]).toEqual([true, true]);
  await table.play("/character show");
  expect([isKeptOn(31), isKeptOn(58), isKeptOn(60)]).toEqual([true, true, false]);
});

test("a database file that was cut to nothing is refused, and left as it is", () => {
  const path = join(scratchFolder(), "game.db");
  writeFileSync(path, "");
  expect(() => openStore(path)).toThrow(/0 bytes.*restore/);
  expect([readFileSync(path).length, existsSync(`${path}-wal`)]).toEqual([0, false]);
});

test("a blind roll can be revealed after an export, from the GM's next message or from the log", async () => {
  const [home, abroad] = [scenario(), scenario()];
  await home.play(":as Ann", ":dice 9,2", "/roll pool:2 tn:4 blind:true", ":as GM", "/clock show");
  expect((await abroad.play(importOf(await exported(home)))).buttons).toEqual(["Reveal"]);
  expect((await abroad.play(":as Ann", "/campaign log")).buttons).toEqual([]);
  expect((await abroad.play(":as GM", "/campaign log", ":click Reveal")).publicText).toContain(
    "9 ✗ 2 → 1 success",
  );
});
