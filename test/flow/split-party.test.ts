import { clickables } from "../../src/terminal/buttons";
import { exported, importOf, stateOf } from "../campaign/support";
import { scenario } from "../support/scenario";
import { party, split } from "./party";

const DAY = 86_400;
const names = (table) => table.spirits().map(({ name }) => name);

/** The time in each channel, in days from the start. */
async function days(table) {
  const start = scenario().game().now;
  const times = [];
  for (const channel of ["docks", "lab"]) {
    await table.say(`:in ${channel}`);
    times.push((table.game().now - start) / DAY);
  }
  return times;
}

describe("several clocks", () => {
  test("a channel advanced on its own takes along those who last acted there, with their spirits", async () => {
    const table = await split();
    expect([names(table), await days(table)]).toEqual([["Alley"], [0, 1]]);
  });

  test("each clock then moves alone, and cards and /clock show say which is which", async () => {
    const table = await split("/clock advance by:1d", ":in docks", "/clock advance by:3h");
    expect([names(table), await days(table)]).toEqual([["Alley"], [1 / 8, 2]]);
    expect((await table.play(":as Dee", "/roll pool:1")).text).toContain("its own time: 3 Jan");
    const shown = (await table.play("/clock show")).text;
    expect(shown).toMatch(/its own time.*Elsewhere it is 1 Jan 2050, 15:00/);
    expect(shown).not.toContain("Alley");
  });

  test("a masterless spirit keeps its channel's time", async () => {
    const table = await party(
      "/spirit add kind:watcher force:1 name:Stray lasts:1h",
      ":in docks",
      "/clock advance by:2h here:true",
    );
    expect(names(table)).toContain("Stray");
    await table.play(":in lab", "/clock advance by:2h");
    expect(names(table)).not.toContain("Stray");
  });

  test.each([
    ["the channel is ahead", [], 1],
    ["the campaign is ahead", [":in docks", "/clock advance by:2d", ":in lab"], 2],
  ])("joining moves the earlier clock up when %s", async (_, lines, day) => {
    const table = await split(
      ":as Dee",
      "/spirit add kind:watcher force:1 name:Late master:Hex lasts:1h",
      ":as GM",
      ...lines,
      "/clock join",
    );
    expect([names(table), await days(table)]).toEqual([day === 1 ? ["Late"] : [], [day, day]]);
    expect(await table.refusal("/clock join")).toContain("only one clock");
  });

  test.each([
    ":as Ben\n/roll pool:2",
    ":as Ben\n/summon watcher force:1",
    ":as Ben\n/spirit service spirit:Alley",
    ":as Ben\n/spirit release spirit:Alley",
    ":as Dee\n/banish spirit:Alley",
    "/character damage as:Oak track:stun boxes:1",
  ])("acting on another clock, or on someone who is on one, is refused: %s", async (lines) => {
    const table = await split();
    const before = stateOf(table);
    expect(await table.refusal(lines)).toContain("on another clock");
    expect(stateOf(table)).toEqual(before);
  });

  test("looking and bookkeeping work from any clock, and move nobody", async () => {
    const table = await split(
      ":as Ben",
      "/character show",
      "/spirit show spirit:Alley",
      '/character set ratings:"karma 3"',
    );
    await table.play(":as GM", "/award karma:1", "/campaign downtime", "/clock advance by:1d");
    expect(names(table)).toEqual(["Alley"]);
  });

  test("once the GM allows it, a character who is earlier catches up alone", async () => {
    const table = await split();
    await table.refusal(":as Ben", "/roll pool:2");
    const { rolls } = await table.play(":click Ask the GM", ":as GM", ":click Allow");
    expect([rolls.length, names(table), await days(table)]).toEqual([1, [], [0, 1]]);
    await table.play(":as Ben", "/roll pool:2");
  });

  test("and a channel that is earlier catches up with everyone on its clock", async () => {
    const table = await split(":in docks");
    await table.refusal("/character damage as:Hex track:stun boxes:1");
    await table.play(":click Allow");
    expect([table.character("Hex").stun, names(table), await days(table)]).toEqual([1, [], [1, 1]]);
  });

  test("a new date shifts every clock alike", async () => {
    const table = await split("/clock set to:3 Jan 2050 12:00");
    expect(await days(table)).toEqual([1, 2]);
  });

  test("the split and the join are undone exactly, and the clocks come through an export", async () => {
    const table = await party();
    const states = [];
    for (const line of ["/clock advance by:1d here:true", "/clock join"]) {
      states.unshift(stateOf(table));
      await table.play(line);
    }
    await table.play("/undo");
    expect(stateOf(table)).toEqual(states[0]);
    const abroad = scenario();
    await abroad.play(importOf(await exported(table)));
    expect(await days(abroad)).toEqual([0, 1]);
    await table.play("/undo");
    expect(stateOf(table)).toEqual(states[1]);
  });

  test("a private channel's time is shown to nobody outside it but the GM", async () => {
    const table = await party(":in den", ":private", "/clock advance by:5d here:true", ":in docks");
    expect((await table.play("/clock show")).private).toBe(true);
    for (const line of ["/clock show", "/status"])
      expect((await table.play(":as Ben", line)).text).not.toContain("6 Jan");
  });
});

test("a campaign with several clocks and open reroll buttons moves to another server, and plays on there", async () => {
  const table = await split(":in docks", ":as Ben");
  const rolled = await table.play(
    ":dice 5,1,1,1,1,1 / 5,5,5,5,5,5",
    "/summon watcher force:1 name:Wisp",
  );
  const reroll = clickables(rolled.messages[0].message).find(({ label }) =>
    label.startsWith("Reroll"),
  );
  await table.play(":as GM");
  const file = await exported(table);

  // The same bot, on a server that has none of the first one's channels.
  const caller = table.session.caller.bind(table.session);
  const move = jest.spyOn(table.session, "caller").mockImplementation(() => ({
    ...caller(),
    guildId: "777",
    channelIds: ["778"],
    placesOf: (id) => (id === "778" ? [id] : null),
  }));
  await table.play(importOf(file));
  expect(table.game().now).toBe(scenario().game().now + DAY);
  expect((await table.say(`:press ${JSON.stringify(reroll)}`)).refused).toBe(true);
  await table.play("/clock advance by:1m");
  expect(names(table)).toEqual([]);
  await table.play(
    "/roll as:Hex pool:2",
    ":as Ben",
    ":dice 1,1",
    "/roll pool:2 tn:4",
    ":click Reroll",
  );
  expect(table.character("Oak").luckSpent).toBe(1);

  move.mockRestore();
  expect([names(table), table.character("Oak").luckSpent]).toEqual([["Alley", "Wisp"], 0]);
  await table.play(`:press ${JSON.stringify(reroll)}`);
  expect(table.character("Oak").luckSpent).toBe(1);
});

describe("undo", () => {
  const WOUND = ":in docks\n/character damage as:Oak track:physical boxes:3\n:in lab";

  test("takes back this channel's newest action, and leaves another's", async () => {
    const table = await party(
      WOUND,
      "/character damage as:Hex track:stun boxes:3",
      ":in docks",
      "/undo",
    );
    expect([table.character("Oak").physical, table.character("Hex").stun]).toEqual([0, 3]);
    expect(await table.refusal(":in nowhere", "/undo")).toContain("nothing to undo");
    await table.play("/undo channel:lab");
    expect(table.character("Hex").stun).toBe(0);
  });

  test.each([
    ["changed", '/character set as:Oak ratings:"karma 1"'],
    ["rolled for", "/roll as:Oak pool:2 secret:true"],
    ["named", "/spirit add kind:watcher force:1 master:Oak"],
  ])(
    "is refused, and the GM told why, while a later action has %s someone whom it changed",
    async (_, later) => {
      const table = await party(WOUND, later);
      expect(await table.refusal(":in docks", "/undo")).toMatch(/GM's .* involved Oak/);
      await table.play(":in lab", "/undo", ":in docks", "/undo");
      expect(table.character("Oak").physical).toBe(0);
    },
  );

  test("a player is not told why", async () => {
    const table = await party(":in docks", ":as Ben", "/character damage track:stun boxes:1");
    await table.play(":as GM", ":in lab", "/roll as:Oak pool:2 secret:true");
    expect(await table.refusal(":in docks", ":as Ben", "/undo")).toEqual(
      await table.refusal(":as Dee", "/undo"),
    );
  });

  test("is refused if what it would bring back belongs to someone who is gone", async () => {
    const table = await party(
      "/spirit release spirit:Alley",
      ":in docks",
      "/character delete name:Oak",
      ":click Delete",
    );
    await table.refusal(":in lab", "/undo");
  });
});

test("a character's creation is not undone while a denied request elsewhere could be brought back for them", async () => {
  const table = await split(
    ":in table/lab",
    ":as Eve",
    "/character create name:Pia charisma:4",
    ":in table",
  );
  await table.refusal("/character damage track:stun boxes:1");
  await table.play(":click Ask the GM", ":as GM", ":click Deny");
  expect(await table.refusal(":in table/lab", "/undo")).toContain("Undo that first");
  await table.play(":in table", "/undo", ":in table/lab", "/undo");
  expect(table.game().characters.where({ name: "Pia" })).toEqual([]);
});

test("a question is not brought back once someone whom it named has been deleted elsewhere", async () => {
  const table = await party(
    ":in table",
    '/character create name:Thug ratings:"body 3"',
    '/roll as:Oak pool:strength against:"Thug body"',
  );
  await table.play(":in table/docks", "/roll pool:2", ":in table", ":click Cancel");
  await table.play(":in table/lab", "/character delete as:Thug", ":click Delete");
  expect(await table.refusal(":in table", "/undo")).toContain("Undo that first");
});
