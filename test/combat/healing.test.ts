import { CAMPAIGN_START, MINUTE } from "../../src/text/time";
import { fives } from "../sr5/table";
import { hits } from "../support/scenario";
import { offersOfKind, standing } from "../support/state";
import { arena, sheet, tests } from "./table";

const hurt = (track, boxes) => `/character damage track:${track} boxes:${boxes} as:Hex`;
const AID = "/first-aid patient:Hex as:Doc";

describe("SR3", () => {
  const ward = (...more) =>
    arena(sheet("Doc", "sr3", "biotech 4"), sheet("Hex", "sr3", "magic 6"), ...more);

  test("first aid takes off a level, and successes divide the time to heal: the worked example", async () => {
    const table = await ward(hurt("physical", 3));
    const aid = await table.play(":dice 8,5,3,1", AID);
    expect([tests(aid), table.wounds("Hex")]).toEqual([[[4, 7, 1]], [0, 1]]);
    expect(aid.text).toContain("10 Combat Turns");
    expect(tests(await table.play(":dice 2,1,1,1 / 5,4,2,1", "/character rest"))).toEqual([
      [4, 2, 1],
      [4, 4, 2],
    ]);
    await table.play("/clock advance by:719m");
    expect(table.wounds("Hex")).toEqual([0, 1]);
    await table.play("/clock advance by:1m");
    expect(table.wounds("Hex")).toEqual([0, 0]);
  });

  test("first aid is once for a set of wounds, and within the hour", async () => {
    const table = await ward(hurt("physical", 3), ":dice 1,1,1,2", AID);
    expect(await table.refusal(AID)).toMatch(/already/);
    expect(await table.refusal(hurt("physical", 1), "/clock advance by:61m", AID)).toMatch(
      /more than an hour/,
    );
  });

  test("changing the date leaves the hour for first aid as it was", async () => {
    const table = await ward(
      hurt("physical", 3),
      '/clock set to:"1 Jan 2061"',
      `:dice ${hits(1, 4)}`,
      AID,
    );
    expect(table.wounds("Hex")).toEqual([0, 1]);
  });

  test("failing to heal unaided means a doctor, and is not rolled again", async () => {
    const table = await ward(hurt("physical", 7), ":dice 5,5,5,5", "/character rest");
    expect((await table.play("/character rest")).rolls).toEqual([]);
    await table.play(
      `:dice ${hits(4, 4)} / ${hits(1, 4)}`,
      "/character rest doctor:true",
      "/clock advance by:5d",
    );
    expect(table.wounds("Hex")).toEqual([0, 3]);
  });

  test("acting ends the rest", async () => {
    const table = await ward(
      hurt("physical", 1),
      "/character rest doctor:true",
      ":dice 1",
      "/attack target:Doc pool:1 damage:4L",
      "/clock advance by:9d",
    );
    expect(table.wounds("Hex")).toEqual([0, 1]);
  });

  test("first aid only stabilizes a Deadly wound", async () => {
    const table = await ward(hurt("physical", 11));
    expect(tests(await table.play(`:dice ${hits(1, 4)}`, AID))).toEqual([[4, 11, 1]]);
    await table.play("/clock advance by:1h");
    expect([table.wounds("Hex"), table.game().now]).toEqual([
      [0, 11],
      CAMPAIGN_START + 60 * MINUTE,
    ]);
  });

  test("the clock stops once for all who are bleeding out, and nobody dies until the GM says", async () => {
    const table = await ward(
      hurt("physical", 14),
      "/character damage track:physical boxes:10 as:Doc",
      "/clock advance by:1d",
    );
    expect([table.game().now - CAMPAIGN_START, offersOfKind(table, "dying").length]).toEqual([
      12, 2,
    ]);
    await table.play("/clock advance by:1d", ":click Bleeds on", "/clock advance by:1m");
    expect([standing(table, "Doc"), standing(table, "Hex")]).toEqual(["dead", "unconscious"]);
  });

  test("someone whom the GM calls stabilized bleeds no more, until wounded again", async () => {
    const table = await ward(
      hurt("physical", 11),
      "/clock advance by:1m",
      ":click Stabilized",
      "/clock advance by:1d",
    );
    expect([table.wounds("Hex"), offersOfKind(table, "dying").length]).toEqual([[0, 11], 0]);
    await table.play(hurt("physical", 1), "/clock advance by:1m");
    expect(offersOfKind(table, "dying")).toHaveLength(1);
  });

  test("in a combat the dying take a box every Body turns, but for the last", async () => {
    const table = await ward(
      '/character set ratings:"body 2"',
      hurt("physical", 11),
      '/combat start who:"Doc, Hex"',
    );
    const boxes = [];
    for (let turn = 0; turn < 4; turn++) {
      await table.play("/combat next");
      boxes.push(table.wounds("Hex")[1]);
    }
    expect([boxes, offersOfKind(table, "dying").length]).toEqual([[11, 12, 12, 12], 1]);
  });
});

describe("SR5", () => {
  const ward = (...more) =>
    arena(sheet("Doc", "sr5", "first aid 4, medicine 2"), sheet("Hex", "sr5", "body 3"), ...more);

  test("first aid heals a box for each hit past 2, and a day's rest one for each hit: the worked example", async () => {
    const table = await ward(hurt("physical", 5), ":dice 6,5,5,5,3,2,1", `${AID} bonus:-1`);
    expect(table.wounds("Hex")).toEqual([0, 3]);
    await table.play("/character rest", ":dice 5,5,4,3,2,1", "/clock advance by:1d");
    expect(table.wounds("Hex")).toEqual([0, 1]);
  });

  test("care loses dice for Magic and lost Essence, and heals no more than the skill", async () => {
    const table = await ward(
      '/character set ratings:"magic 1, essence 1.5"',
      '/character set ratings:"first aid 1, logic 9" as:Doc',
      hurt("stun", 5),
    );
    await table.play(`:dice ${fives(6, 6)}`, AID);
    expect(table.wounds("Hex")).toEqual([4, 0]);
  });

  test("a critical glitch in first aid adds 1d3 boxes", async () => {
    const table = await ward(hurt("physical", 2), `:dice ${hits(0, 8)} / 3`, AID);
    expect(table.wounds("Hex")).toEqual([0, 5]);
  });

  test("a magician knocked out by Drain wakes by rest, which alone heals it", async () => {
    const table = await ward(
      '/character set ratings:"magic 6, summoning 1"',
      "/character edit tradition:hermetic",
    );
    await table.play(
      `:dice ${fives(0, 7)} / ${fives(5, 5)} / ${fives(0, 8)}`,
      "/summon spirit force:5 type:air",
    );
    expect(standing(table, "Hex")).toBe("unconscious");
    expect(await table.refusal(AID)).toMatch(/Drain/);
    await table.play(`:dice ${fives(3, 7)}`, "/clock advance by:1h");
    expect([standing(table, "Hex"), table.wounds("Hex")]).toEqual(["awake", [7, 0]]);
  });

  test("Physical damage waits until no Stun is left, Medicine adds dice, and a glitch doubles the time", async () => {
    const table = await ward(
      hurt("stun", 1),
      hurt("physical", 2),
      `:dice ${fives(1, 6)}`,
      `${AID} care:medicine`,
      "/character rest",
    );
    await table.play(":dice 5,1,1,1,1,1,2,2", "/clock advance by:1h");
    expect(table.wounds("Hex")).toEqual([1, 2]);
    await table.play("/clock advance by:1h");
    expect(table.wounds("Hex")).toEqual([0, 2]);
    await table.play(`:dice ${fives(2, 7)}`, "/clock advance by:1d");
    expect(table.wounds("Hex")).toEqual([0, 0]);
  });

  test("overflow grows every Body minutes until three hits stop it, at two dice fewer for each retry", async () => {
    const table = await ward(hurt("physical", 11), "/clock advance by:1h");
    expect(table.game().now - CAMPAIGN_START).toBe(3 * MINUTE);
    await table.play(
      ":click Bleeds on",
      `:dice ${fives(2, 8)} / ${fives(3, 6)}`,
      AID,
      AID,
      "/clock advance by:1h",
    );
    expect([standing(table, "Hex"), table.wounds("Hex")]).toEqual(["unconscious", [0, 12]]);
  });
});

describe("SR3's dying and their doctors", () => {
  const dying = () =>
    arena(
      sheet("Doc", "sr3", "biotech 2"),
      sheet("Surgeon", "sr3", "biotech 3"),
      sheet("Tam", "sr3"),
      "/character damage as:Tam track:physical boxes:10",
    );
  const aid = (medic) => `/first-aid as:${medic} patient:Tam`;

  test("when first aid fails, Body against 10 stabilizes", async () => {
    const table = await dying();
    expect(tests(await table.play(":dice 2,2 / 11,4,3,2", aid("Doc")))[1]).toEqual([4, 10, 1]);
    expect((await table.play("/character show as:Tam")).text).not.toContain("Bleeding");
  });

  test("only better help brings another Body test", async () => {
    const table = await dying();
    await table.play(":dice 2,2 / 2,2,2,2", aid("Doc"));
    expect((await table.play(":dice 2,2", aid("Doc"))).rolls).toHaveLength(1);
    expect((await table.play(":dice 2,2,2", aid("Surgeon"))).rolls).toHaveLength(2);
  });

  test("under a doctor, a Serious wound at Body and Willpower 4 heals against 6, and so on for each level", async () => {
    const table = await arena(sheet("Tam", "sr3"), "/character damage track:physical boxes:6");
    const rest = await table.play(":dice 8,7,3,1", "/character rest doctor:true");
    expect(tests(rest)).toEqual([[4, 6, 2]]);
    expect(rest.text).toContain("10 days");
    expect(tests(await table.play('/clock advance by:"10 days"'))[0][1]).toBe(4);
  });

  test("a magician is at +2 under a doctor, and the place is the table's to give", async () => {
    const table = await arena(
      sheet("Tam", "sr3", "magic 6"),
      "/character damage track:physical boxes:6",
    );
    expect(await table.refusal("/character rest tn-mod:3")).toContain("doctor:true");
    expect(tests(await table.play("/character rest doctor:true tn-mod:3"))[0][1]).toBe(11);
  });
});
