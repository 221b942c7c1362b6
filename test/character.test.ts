import { CAMPAIGN_START, MINUTE } from "../src/text/time";
import { hits, scenario, snapshot } from "./support/scenario";
import { standing } from "./support/state";

async function ann(ratings = "body 3, willpower 4") {
  const table = scenario();
  await table.play(":as Ann", `/character create name:Ann ratings:"${ratings}"`);
  return table;
}

describe("sheets", () => {
  test("a new sheet has the campaign's edition, and becomes the active one", async () => {
    const table = await ann();
    const said = await table.play("/character create name:Bea charisma:5", "/character show");
    expect(said.text).toMatch(/^Bea\nSR3[\s\S]*Charisma 5[\s\S]*Stun 0\/10[\s\S]*Physical 0\/10/);
    expect((await table.play("/character use name:ann", "/character show")).title).toBe("Ann");
  });

  test("ratings are set as people type them, and a bad one changes none", async () => {
    const table = await ann("body 3");
    await table.play(
      '/character set ratings:"cha 5, Willpower=6; grade: 2, karma pool 3, body none"',
    );
    expect(await table.refusal('/character set ratings:"magic 6, charisma 31"')).toContain(
      "the limit is 30",
    );
    expect(table.character("Ann").ratings).toEqual({
      charisma: 5,
      willpower: 6,
      grade: 2,
      "karma pool": 3,
    });
  });

  test("a name is taken whatever its letter case, and one that fits several lists them", async () => {
    const table = await ann();
    expect(await table.refusal("/character create name:ANN")).toContain("taken");
    await table.play('/character create name:"Red Fox"', '/character create name:"Red Hen"');
    expect(await table.refusal("/character show as:red")).toContain("Red Fox or Red Hen");
    expect(await table.refusal("/character show as:Zed")).toContain("no character called “Zed”");
    expect((await table.play("/character show as:hen")).title).toBe("Red Hen");
  });

  test("a player acts only for their own characters, and the GM for anyone", async () => {
    const table = await ann();
    const before = snapshot(table.store);
    for (const line of [
      'set ratings:"body 1"',
      "damage track:stun boxes:1",
      "delete",
      "give to:Eve",
    ]) {
      expect(await table.refusal(":as Eve", `/character ${line} as:Ann`)).toContain(
        "not your character",
      );
    }
    expect(snapshot(table.store)).toEqual(before);
    await table.play(":as GM", "/character damage track:stun boxes:1 as:Ann");
    expect(table.character("Ann").stun).toBe(1);
  });

  test("a character that is given away answers to its new player alone", async () => {
    const table = await ann();
    await table.play("/character give to:Bo");
    expect(await table.refusal("/character damage track:stun boxes:1")).toContain("no character");
    expect((await table.play(":as Bo", "/character show")).title).toBe("Ann");
  });

  test("deleting asks first, and leaves the character's spirits uncontrolled", async () => {
    const table = await ann("charisma 2");
    await table.play(
      "/spirit add kind:watcher force:1 name:Blink",
      "/character delete",
      ":click Cancel",
    );
    expect(table.character("Ann")).toBeDefined();
    await table.play("/character delete", ":click Delete");
    expect(table.character("Ann")).toBeUndefined();
    expect(table.spirit("Blink").state).toBe("uncontrolled");
  });

  test("an NPC and its spirits do not exist for players until they are revealed", async () => {
    const table = scenario();
    const made = await table.play(
      "/character create name:Zork npc:true charisma:3",
      "/spirit add kind:watcher force:1 name:Grue master:Zork",
    );
    expect(made.private).toBe(true);
    expect(await table.refusal(":as Ann", "/character show as:Zork")).toContain(
      "no character called",
    );
    expect((await table.play("/spirit list")).title).toBe("The campaign has no spirits");
    expect(await table.refusal("/character create name:Sly npc:true")).toContain("Only the GM");

    await table.play(
      "/character create name:Zork",
      ":as GM",
      '/character reveal name:"Zork (hidden)"',
    );
    expect((await table.play(":as Ann", "/spirit list")).text).toContain("bound to Zork 2");
  });

  test("a campaign holds at most 500 characters", async () => {
    const table = await ann();
    const { id: _, ...sheet } = table.character("Ann");
    for (let n = 1; n < 500; n++) table.game().characters.add({ ...sheet, name: `Extra ${n}` });
    expect(await table.refusal(":as GM", "/character create name:Late")).toContain(
      "500 characters",
    );
    expect((await table.play("/character list", ":click Next page")).text).toContain(
      "Page 2 of 25",
    );
  });
});

describe("wounds", () => {
  test("a full track is unconscious, and Physical overflow above Body is death", async () => {
    const table = await ann();
    await table.play("/character damage track:stun boxes:23");
    expect(standing(table, "Ann")).toBe("unconscious");
    expect(table.character("Ann")).toMatchObject({ stun: 10, physical: 13, diedAt: null });
    await table.play("/character damage track:physical boxes:1");
    expect(standing(table, "Ann")).toBe("dead");
  });

  test("Body is asked for only once there is overflow, and is saved", async () => {
    const table = await ann("charisma 1");
    expect((await table.play("/character damage track:physical boxes:10")).buttons).toEqual([]);
    await table.play("/character damage track:physical boxes:2", ":form body:2");
    expect(table.character("Ann")).toMatchObject({
      physical: 12,
      diedAt: null,
      ratings: { body: 2 },
    });
  });

  test("rest rolls the higher of Body and Willpower against 2 plus wounds, and heals a box after 60 minutes over the successes", async () => {
    const table = await ann();
    const said = await table.play(
      "/character damage track:stun boxes:3",
      `:dice ${hits(3, 4)}`,
      "/character rest",
    );
    expect(said.roll("Rest").target).toBe(4);
    const later = await table.play(
      ":as GM",
      `:dice ${hits(0, 4)} / ${hits(4, 4)}`,
      "/clock advance by:94m",
    );
    expect(later.rolls.map(({ target }) => target)).toEqual([3, 3]);
    expect(table.character("Ann").stun).toBe(2);
    await table.play("/clock advance by:1m");
    expect(table.character("Ann").stun).toBe(1);
  });

  test("someone knocked out by Stun rests by default, wakes when the track is no longer full, and never heals Physical", async () => {
    const table = await ann();
    await table.play(
      "/character damage track:stun boxes:11",
      ":as GM",
      `:dice ${hits(1, 4)}`,
      "/clock advance by:1h",
    );
    expect([standing(table, "Ann"), table.character("Ann").stun]).toEqual(["awake", 9]);
    await table.play("/clock advance by:1y");
    expect(table.character("Ann")).toMatchObject({ stun: 0, physical: 1 });
    expect(table.game().timers.count()).toBe(0);
  });

  test("someone just knocked out may make the first roll at once, but only once", async () => {
    const table = await ann();
    await table.play("/character damage track:stun boxes:10", `:dice ${hits(2, 4)}`);
    await table.play("/character rest");
    expect(table.game().timers.where()).toMatchObject([
      { kind: "rest", dueAt: CAMPAIGN_START + 30 * MINUTE, data: { heals: true } },
    ]);
    expect(await table.refusal("/character rest")).toContain("resting already");
    expect((await table.play(":as GM", "/clock advance by:29m")).rolls).toEqual([]);
  });

  test("healing needs a track only when both are damaged", async () => {
    const table = await ann();
    expect(await table.refusal("/character heal")).toContain("unhurt");
    await table.play("/character damage track:physical boxes:3", "/character heal boxes:1");
    expect(table.character("Ann").physical).toBe(2);
    await table.play("/character damage track:stun boxes:1");
    expect(await table.refusal("/character heal")).toContain("Say which");
  });

  test("summoning ends a rest", async () => {
    const table = await ann("body 3, willpower 4, conjuring 1, charisma 2, magic 1");
    await table.play(
      "/character damage track:stun boxes:1",
      "/character rest",
      ":dice 1 / 11,11",
      "/summon parasite force:1 target:rat",
    );
    await table.play(":as GM", "/clock advance by:1d");
    expect(table.character("Ann").stun).toBe(1);
  });
});

describe("/roll", () => {
  test("needs no sheet, and with no TN shows the dice from highest to lowest", async () => {
    const said = await scenario().play(":dice 2,9,4", "/roll pool:3");
    expect(said.text).toContain("9 4 2 → highest 9");
  });

  test("adds up ratings and numbers, and wounds raise its TN", async () => {
    const table = await ann();
    const said = await table.play(
      "/character damage track:stun boxes:1",
      '/roll pool:"Wil + 2 - body" tn:4',
    );
    expect(said.roll("Roll")).toMatchObject({ dice: { length: 3 }, target: 5 });
  });

  test("flags all ones as a botch, with a sheet or without, but not for a spirit", async () => {
    const table = await ann();
    const ONES = ":dice 1,1\n/roll pool:2 tn:4";
    expect((await table.play(ONES)).title).toBe("Ann botches");
    expect((await table.play(":as Bo", ONES)).title).toBe("Bo botches");
    await table.play(":as GM", "/spirit add kind:watcher force:2");
    expect((await table.play(`${ONES} as:Watcher`)).title).toBe("Watcher fails");
  });

  test("resists a damage code without wound modifiers, and offers to take what is left", async () => {
    const table = await ann();
    const said = await table.play(
      "/character damage track:stun boxes:1",
      ":dice 6,6,5",
      "/roll pool:body damage:6s",
    );
    expect(said.roll("Resistance")).toMatchObject({ target: 6, successes: 2 });
    await table.play(":click Take as Physical");
    expect(table.character("Ann").physical).toBe(3);
  });

  test.each([
    ["pool:101 tn:4", "the limit is 100"],
    ["pool:3 tn:100", "0 to 99"],
    ["pool:3d8 tn:4", "not a pool"],
    ["pool:3 damage:M6", "not a damage code"],
  ])("refuses %s", async (options, reason) => {
    expect(await scenario().refusal(`/roll ${options}`)).toContain(reason);
  });
});

describe("the Karma Pool", () => {
  test("rerolls the failed dice for 1 point, and the same test again for 2", async () => {
    const table = await ann("karma pool 4");
    await table.play(":dice 2,2,3", "/roll pool:3 tn:4", ":dice 2,2,2", ":click Reroll");
    const said = await table.play(":dice 5,2,4", ":click Reroll");
    expect(said.title).toBe("Ann gets 2 successes");
    expect((await table.play("/character show")).text).toContain("Karma Pool 1/4");
    expect(
      (await table.play(":as GM", "/character refresh", "/character show as:Ann")).text,
    ).toContain("Karma Pool 4");
  });

  test("is offered for any test with a failed die, and keeps the successes already rolled", async () => {
    const table = await ann("karma pool 1, conjuring 2, charisma 3, magic 3");
    expect((await table.play(":dice 5,4", "/roll pool:2 tn:4")).buttons).toEqual([]);
    expect((await table.play(":dice 5,1", "/roll pool:2 tn:4")).buttons).toEqual(["Reroll 1 die"]);
    await table.play(":dice 1,2 / 5,5,1", "/summon parasite force:3 target:rat");
    const said = await table.play(":dice 4", ":click Reroll 1 die");
    expect(said.text).toContain("3 successes, no Drain");
    expect(table.character("Ann")).toMatchObject({ stun: 0, luckSpent: 1 });
  });

  test.each([
    ["always", "5,1", 2],
    ["never", "2,1", 0],
  ])("is offered %s if the player says so", async (habit, dice, buttons) => {
    const table = await ann("karma pool 1");
    const said = await table.play(
      `/character edit rerolls:${habit}`,
      `:dice ${dice}`,
      "/roll pool:2 tn:4",
    );
    expect(said.buttons).toHaveLength(buttons);
  });
});
