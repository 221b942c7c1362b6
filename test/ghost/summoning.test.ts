import { codeText } from "../../src/dice/staging";
import { hits } from "../support/scenario";
import { expectRatings, logged, resisted } from "../support/state";
import { call, jack, shown, withJan, withRosterJack } from "./setup";

async function tnOf(options, ratings = "") {
  return (await (await withJan(ratings)).play(call(options))).roll("Conjuring").target;
}

test.each([
  ["3h", 0],
  ["3h 1s", 1],
  ["6h", 1],
  ["12h", 2],
  ["13h", 3],
  ["24h", 3],
  ["2d", 4],
  ["4d", 5],
  ["8d", 6],
  ["16d", 7],
  ["1 month", 8],
  ["2 months", 9],
  ["1 year", 12],
])("dead for %s adds %i to the TN of 10 - Essence", async (time, penalty) => {
  expect(await tnOf({ vessel: "item", "dead-for": time })).toBe(4 + penalty);
});

test.each([
  [{ remains: "intact" }, 6],
  [{}, 6],
  [{ remains: "partial" }, 7],
  [{ remains: "skeleton" }, 8],
  [{ remains: "none" }, 9],
  [{ remains: "intact", vessel: "item" }, 9],
  [{ remains: "intact", vessel: "self" }, 9],
  [{ remains: "intact", corpse: "Bob", "corpse-ratings": "body 3, str 3, ess 6" }, 9],
])(
  "the body bonus counts only for a summoning into the ghost's own body: %j",
  async (options, tn) => {
    expect(await tnOf({ essence: 1, ...options })).toBe(tn);
  },
);

test.each(["5.9", "5,9"])("Essence %s rounds down", async (essence) => {
  expect(await tnOf({ vessel: "item", essence })).toBe(5);
});

test("the TN is at least 2, and sets the hours and the staging before wounds", async () => {
  const table = await withJan();
  await table.play("/character damage track:stun boxes:3");
  const said = await table.play(`:dice ${hits(2, 6)}`, call());
  expect(said.roll("Conjuring").target).toBe(4);
  expect(resisted(table, "Drain").code).toBe("2D1");
  expect(said.buttons[0]).toBe("Advance to 14:00");
});

test("dice are divided first, and fall in order: summoning, time against the lowered Force, Drain, sanity", async () => {
  const table = await withJan("conjuring 9");
  const said = await table.play(
    `:dice ${hits(5, 5)} / 3,3,2`,
    call({ vessel: "item", essence: 4, hurry: 3, hold: 1, force: 3 }),
  );
  expect(said.rolls.map(({ label, dice, target }) => [label, dice.length, target])).toEqual([
    ["Conjuring", 5, 6],
    ["Time", 3, 3],
    ["Drain", 6, 3],
    ["Sanity", 5, 6],
  ]);
  expect(said.buttons[0]).toBe("Advance to 14:00");
});

test("a failure takes the full time and causes no Drain", async () => {
  const table = await withJan();
  const said = await table.play(":dice 3,2,1,1", call({ vessel: "item", hurry: 2 }));
  expect(said.rolls).toHaveLength(1);
  expect(said.buttons).toEqual(["Advance to 16:00"]);
  expect(table.spirits()).toEqual([]);
});

test("Force is the successes, and the summoner may choose less", async () => {
  const table = await withJan();
  const asked = await table.play(`:dice ${hits(3, 6)}`, call({ force: undefined }));
  expect(asked.buttons).toEqual(["Force 3", "Force 2", "Force 1"]);
  expect((await table.play(":click Force 2")).roll("Drain").target).toBe(2);
  expect(table.spirit("Jack").force).toBe(2);
});

test.each([
  [1, undefined, 1],
  [2, 5, 2],
])("%i successes with force:%s leave nothing to ask", async (successes, force, result) => {
  const table = await withJan();
  await table.play(`:dice ${hits(successes, 6)}`, call({ force }));
  expect(table.spirit("Jack").force).toBe(result);
});

test.each([
  ["self", 5, "5M3", "stun"],
  ["item", 5, "5S3", "stun"],
  ["body", 5, "5D3", "stun"],
  ["item", 6, "6S3", "physical"],
])(
  "Drain goes by the vessel, stages at half the TN, and is Physical above Charisma: %s at Force %i",
  async (vessel, force, code, track) => {
    const table = await withJan();
    await table.play(
      `:dice ${hits(6, 6)} / ${hits(0, 5)}`,
      call({ vessel, force, essence: 3, remains: "none" }),
    );
    const drain = vessel === "self" ? jack(table).vessel.owed.code : logged(table, "Drain").resists;
    expect([codeText(drain), drain.track]).toEqual([code, track]);
    expect(table.character("Jan")[track]).toBe({ self: 0, item: 6, body: 10 }[vessel]);
  },
);

test("a lodge gives dice up to Conjuring, for summoning or Drain, and costs 1,000¥ a point of its full rating", async () => {
  const table = await withJan("conjuring 3, nuyen 9000");
  const said = await table.play(":dice 5,5", call({ lodge: 5, hold: 4 }));
  expect(said.roll("Drain").dice).toHaveLength(9);
  expect(table.character("Jan").ratings.nuyen).toBe(4000);
});

test.each([
  [{ lodge: 3, hurry: 7 }, "6 dice at most"],
  [{ hurry: 6 }, "5 dice at most"],
  [{ hurry: 3, hold: 3 }, "hold at most 2"],
  [{ lodge: 5 }, "rated 4, not 5"],
  [{ item: "chair" }, "vessel:item"],
  [{ ratings: "essence 3" }, "given twice"],
  [{ name: "Jan" }, "Jan is alive"],
  [{ "sanity-bonus": 2 }, "the GM's to give"],
])("a summoning with %j is refused before any die falls", async (options, reason) => {
  expect(await (await withJan("lodge 4")).refusal(call(options))).toContain(reason);
});

test.each([
  ["self", 7],
  ["item", 8],
  ["body", 6],
])("a focus helps with one kind of vessel only: %s", async (vessel, size) => {
  const table = await withJan();
  await table.play('/character focus name:Veil rating:1 helps:"self ghost"');
  await table.play('/character focus name:Board rating:2 helps:"item ghost"');
  expect((await table.play(call({ vessel }))).roll("Conjuring").dice).toHaveLength(size);
});

test.each([
  ["self", "1h", "4M1"],
  ["item", "2d", "4S1"],
  ["body", "4d", "4D2"],
  ["body", "2 months", "4D3"],
])(
  "sanity goes by the vessel, at a staging of a quarter of the time penalty: %s after %s is %s",
  async (vessel, time, code) => {
    const table = await withJan();
    const said = await table.play(":dice 23,1,1,1,1,1", call({ vessel, "dead-for": time }));
    expect(resisted(table, "Sanity").code).toBe(code);
    expect(said.roll("Sanity").dice).toHaveLength(5);
  },
);

test("the GM's bonus for insanity in life lowers the sanity TN", async () => {
  const table = await withJan();
  const said = await table.play(
    ":as GM",
    `:dice ${hits(1, 6)}`,
    call({ as: "Jan", essence: 2, "sanity-bonus": 3 }),
  );
  expect(said.roll("Sanity").target).toBe(5);
});

test("Essence and Willpower are asked for before any die falls, and nothing else is", async () => {
  const table = await withJan();
  expect((await table.play("/summon ghost name:Jack vessel:body")).rolls).toEqual([]);
  await table.play(`:dice ${hits(1, 6)}`, ":click Fill in", ":form essence:3 willpower:2");
  expect(await shown(table)).toMatch(/Essence 3[\s\S]*Body unknown/);
});

test("a dead character on the roster supplies Essence, attributes and the time of death", async () => {
  const table = await withRosterJack();
  expect(await table.refusal(":as Ann", "/summon ghost name:jack vessel:item")).toContain(
    "back already",
  );
  await table.play(":as GM", "/spirit release spirit:Jack", "/clock advance by:13h");
  await table.play(":as Ann", `:dice ${hits(4, 6)}`);
  const said = await table.play("/summon ghost name:jack vessel:body force:4");
  expect(said.roll("Conjuring").target).toBe(4);
  expectRatings(table, "Jack's Ghost", { intelligence: 3, body: 4 });
});

test("Ghosts count against the Major limit", async () => {
  const table = await withJan("charisma 1");
  await table.play("/spirit add kind:ghost force:1 master:Jan");
  expect(await table.refusal(call())).toContain("limit of Major spirits");
});
