import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { until } from "../../scripts/standin";
import { LIMITS } from "../../src/rules/limits";
import { Lanes } from "../../src/table/jobs/lanes";
import { Slicer } from "../../src/table/jobs/slicer";
import { ABBY, everything, exported, FIGHT, importOf, stateOf } from "../campaign/support";
import { scenario, snapshot, wordsOf } from "../support/scenario";
import { scratchFolder } from "../support/standin";

async function sample() {
  const table = scenario();
  await table.play(ABBY, FIGHT, ":as GM");
  return exported(table);
}

test("a member's rights are checked before their file is fetched", async () => {
  const { table, session } = scenario();
  const read = jest.fn();
  await session.say(":as Ann");
  const input = {
    kind: "command",
    name: "campaign import",
    options: { file: { name: "a", size: 1, read } },
  };
  const { messages } = await table.handle({ ...session.caller(), id: "1", token: null, input });
  expect([wordsOf(messages[0].message), read.mock.calls]).toEqual([
    expect.stringContaining("Only the GM"),
    [],
  ]);
});

test.each([
  ["a list of empty objects", `[${"{},".repeat(3e6)}{}]`, "not a campaign"],
  [
    "a table of them",
    `{"format":"spiritbinder-campaign","tables":{"rolls":[${"{},".repeat(3e6)}{}]}}`,
    "rolls[0]",
  ],
  [
    "links of them",
    `{"format":"spiritbinder-campaign","links":[${"{},".repeat(3e6)}{}]}`,
    "too large",
  ],
])("%s is refused without being read to its end", async (_, text, reason) => {
  expect(await scenario().refusal(importOf(gzipSync(`${text} and no JSON`)))).toContain(reason);
});

test.each([
  [
    "a huge entry",
    ({ journal }) => Object.assign(journal[0], { typed: "x".repeat(9e6) }),
    "too large",
  ],
  [
    "a long entry",
    ({ journal }) => Object.assign(journal[0], { outcome: "x".repeat(30_000) }),
    "journal[0].outcome",
  ],
  ["a die that no throw gives", ({ rolls }) => rolls[0].roll.dice.push(1e9), "roll.dice"],
  [
    "a Force past the limit",
    ({ spirits }) => Object.assign(spirits[0], { force: 31 }),
    "spirits[0].force",
  ],
  [
    "a rating past the limit",
    ({ characters }) => Object.assign(characters[0].ratings, { magic: 31 }),
    "ratings.magic",
  ],
])("a file with %s is refused, and leaves nothing behind", async (_, spoil, reason) => {
  const [file, table] = [await sample(), scenario()];
  spoil(file.tables);
  expect(await table.refusal(importOf(file))).toContain(reason);
  expect(everything(table)).not.toContain("Abby");
});

test("escape sequences in a file never reach a terminal", async () => {
  const [file, table] = [await sample(), scenario()];
  file.tables.journal[0].typed = "/roll \u001b[2J\u001b]0;title\u0007label:\u009b31mRed";
  expect((await table.play(importOf(file), "/campaign log")).text).toContain("/roll label:Red");
});

test("an import that a kill cuts short shows nothing, and is cleared away at the next start", async () => {
  const path = join(scratchFolder(), "game.db");
  const [file, killed] = [await sample(), scenario({ path })];
  const { inSlices } = Slicer.prototype;
  const steps = jest
    .spyOn(Slicer.prototype, "inSlices")
    .mockImplementationOnce(inSlices)
    .mockReturnValue(new Promise(() => {}));
  void killed.say(importOf(file));
  await until(() => steps.mock.calls.length === 2);
  steps.mockRestore();
  const restarted = scenario({ path });
  expect([
    everything(restarted).includes("Abby"),
    (await restarted.play("/character list")).text.includes("Abby"),
  ]).toEqual([true, false]);
  await restarted.table.recover(() => true);
  await until(() => !everything(restarted).includes("Abby"));
});

test("heavy jobs run one at a time, and guilds take turns", async () => {
  const lanes = new Lanes(Date.now);
  const order = [];
  await Promise.all(
    ["a", "a", "a", "b", "c", "b"].map((guildId) =>
      lanes.run("archive", guildId, async () => order.push(guildId)),
    ),
  );
  expect(order.join("")).toBe("abcaba");
});

test("a member has 12 files an hour, which costs nobody else theirs and never bars an erasure", async () => {
  let now = 1e12;
  const table = scenario({ clock: () => now, rationed: true });
  await table.play(":as Ann", ...Array(12).fill("/campaign log file:true"));
  expect(await table.refusal("/privacy export")).toContain("Try again in 60 minutes");
  await table.play("/privacy delete confirm:true", ":as Bob", "/privacy export");
  now += 3_600_000;
  expect((await table.play(":as Ann", "/privacy export")).messages[0].files).toHaveLength(1);
});

test("secret rolls reach the GM at their next command as one digest, newest first, and no more than 100 are kept for it", async () => {
  const table = scenario();
  await table.play(
    ":as Ann",
    ...Array(110).fill("/roll pool:2 secret:true"),
    ":dice 9,1",
    "/roll pool:2 tn:4 blind:true label:Ambush",
  );
  expect(snapshot(table.store, ["untold"]).untold).toHaveLength(100);
  const { messages, text } = await table.play(":as GM", "/clock show");
  expect([messages.length, text]).toEqual([
    2,
    expect.stringMatching(/At least 100 secret rolls.*\n1: Ann gets 1 success\nAmbush/),
  ]);
  expect((await table.play(":click Reveal 1")).publicText).toContain("Ambush");
  expect((await table.play("/clock show")).messages).toHaveLength(1);
});

test("a player has 25 characters, cannot push more on another, and leaves the GM room", async () => {
  const table = scenario();
  await table.play(
    ":as Ann",
    ...Array.from({ length: 25 }, (_, number) => `/character create name:Mage${number}`),
  );
  expect(await table.refusal("/character create name:More")).toContain("25 characters at most");
  expect(
    await table.refusal(":as Bob", "/character create name:Rook", "/character give to:Ann"),
  ).toContain("25 characters");
  const limit = jest.replaceProperty(LIMITS, "characters", 28);
  expect(await table.refusal("/character create name:Pawn")).toContain("Players can fill");
  await table.play(":as GM", "/character create name:Keeper");
  limit.restore();
});

test.each(["\u3164", "\u2800\u2800", "\u200d\u2060", "\u{e0041}", "\u0301"])(
  "a name of invisible letters (%j) is refused",
  async (name) => {
    const table = scenario();
    for (const line of [
      "/character create",
      "/spirit add kind:watcher force:1",
      "/site set background:1",
    ])
      expect(await table.refusal(`${line} name:"${name}"`)).toContain("nothing that can be seen");
  },
);

test("invisible letters do not make a taken name free", async () => {
  expect(
    await scenario().refusal(
      "/character create name:Abby",
      "/character create name:Ab\u2060by\u3164",
    ),
  ).toContain("taken");
});

test("a master's spirits are revealed so many at a time, each under a free name, and one undo hides them all", async () => {
  const limit = jest.replaceProperty(LIMITS, "spiritsAtOnce", 2);
  const table = scenario();
  await table.play(
    "/character create name:Boss npc:true",
    ...[1, 2, 3, 4, 5].map(
      (n) => `/spirit add kind:individual force:1 master:Boss name:"Imp ${n}"`,
    ),
    ":as Ann",
    '/character create name:"Imp 4"',
    ":as GM",
  );
  const before = stateOf(table);
  await table.play("/character reveal name:Boss");
  expect(table.spirits().map(({ name, hidden }) => !hidden && name)).toEqual([
    "Imp 1",
    "Imp 2",
    "Imp 3",
    "Imp 4 2",
    "Imp 5",
  ]);
  await table.play("/undo");
  expect(stateOf(table)).toEqual(before);
  limit.restore();
});

test("a master's spirits are loosed so many at a time, and one undo binds them all again", async () => {
  const limit = jest.replaceProperty(LIMITS, "spiritsAtOnce", 2);
  const table = scenario();
  await table.play(
    "/character create name:Abby",
    ...Array(5).fill("/spirit add kind:individual force:1 master:Abby"),
  );
  const before = stateOf(table);
  for (const lines of [["/character die"], ["/character delete", ":click Delete"]]) {
    await table.play(...lines);
    expect(table.spirits().map(({ state }) => state)).toEqual(Array(5).fill("uncontrolled"));
    const filings = table.store.sql(`SELECT count(*) FROM mentions WHERE spirit_id IS NOT NULL
      AND entry_id = (SELECT max(id) FROM journal)`);
    // The last slice concerns the one spirit that was left, and not the four before it.
    expect(filings.pluck().get()).toBe(1);
    await table.play("/undo");
    expect(stateOf(table)).toEqual(before);
  }
  limit.restore();
});
