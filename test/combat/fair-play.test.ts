import { arena, pools, sheet } from "./table";

/** Ogre is up on 18, and Ann's Mara waits on 9. */
const duel = (edition, mara = "") =>
  arena(
    ":as Ann",
    sheet("Mara", edition, `magic 6, reaction ${edition === "sr5" ? 4 : 8}${mara}`),
    "/character edit rerolls:never",
    ":as GM",
    sheet("Ogre", edition, `reaction ${edition === "sr5" ? 8 : 12}`, "npc:true"),
    ":dice 1 / 6",
    '/combat start who:"Mara, Ogre"',
    ":as Ann",
  );

const NEXT = ":as GM\n/combat next\n:as Ann";
const OUT_AND_IN = "/combat leave\n/combat join";

describe.each(["sr3", "sr5"])("leaving and rejoining in %s", (edition) => {
  test("rolls nothing, and keeps the score", async () => {
    const table = await duel(edition);
    expect((await table.play(OUT_AND_IN)).rolls).toEqual([]);
    expect(table.scores()).toEqual({ Ogre: 18, Mara: 9 });
  });

  test("gives no second phase in a pass", async () => {
    const table = await duel(edition);
    await table.play(":as GM", "/combat move who:Mara by:10", ":as Ann");
    expect(table.up()).toBe("Mara");
    await table.play(OUT_AND_IN);
    expect([table.up(), table.fighter("Mara").phase]).toEqual(["Ogre", "done"]);
  });

  test("in a later pass gives that pass's phase", async () => {
    const table = await duel(edition);
    await table.play(":as GM", "/combat move who:Mara by:10", ":as Ann", "/combat leave", NEXT);
    await table.play("/combat join");
    expect([table.combat().pass, table.scores().Mara, table.up()]).toEqual([2, 9, "Mara"]);
  });

  test("by way of another combat keeps the score too", async () => {
    const table = await duel(edition);
    await table.play("/combat leave", ":as GM", ":in yard", "/combat start who:Mara");
    await table.play(":as Ann", "/combat leave", ":in table", "/combat join");
    expect(table.scores().Mara).toBe(9);
  });

  test("in a later turn rolls anew", async () => {
    const table = await duel(edition);
    await table.play("/combat leave", NEXT, NEXT, ":dice 5", "/combat join");
    expect([table.combat().turn, table.scores().Mara]).toEqual([2, 13]);
  });

  test("is taken back by an undo", async () => {
    const table = await duel(edition);
    await table.play("/combat leave", "/undo");
    expect(table.scores()).toEqual({ Ogre: 18, Mara: 9 });
  });
});

test("stepping out of a combat refills no pool", async () => {
  const table = await duel("sr3", ", pistols 6");
  const shot = (dice) => `/attack target:Ogre pool:pistols damage:2L combat-pool:${dice}`;
  await table.play(shot(4), "/combat leave");
  expect(await table.refusal(shot(4))).toContain("2 dice left");
  await table.play(shot(1), "/combat join");
  expect(table.fighter("Mara").spent).toEqual({ "Combat Pool": 5 });
});

describe("a change of form", () => {
  const [OUT, BACK] = ["/combat form to:astral", "/combat form to:physical"];

  test.each(["sr3", "sr5"])("and back, out of turn, changes nothing in %s", async (edition) => {
    const table = await duel(edition);
    for (const line of [OUT, BACK, OUT, BACK]) expect((await table.play(line)).rolls).toEqual([]);
    expect([table.up(), table.scores().Mara]).toEqual(["Ogre", 9]);
  });

  test("rolls its SR5 dice when the fighter's own phase comes", async () => {
    const table = await duel("sr5");
    await table.play(OUT);
    expect(table.scores().Mara).toBe(9);
    await table.play(":dice 2,3", NEXT);
    expect([table.up(), table.scores().Mara]).toEqual(["Mara", 14]);
  });

  test("rolls them once a turn, and changing back restores the earlier total", async () => {
    const table = await duel("sr5");
    await table.play(NEXT, ":dice 2,3", OUT);
    for (const [line, score] of [
      [BACK, 9],
      [OUT, 14],
      [`/combat leave\n${BACK}\n/combat join`, -1],
    ]) {
      expect((await table.play(line)).rolls).toEqual([]);
      expect(table.scores().Mara).toBe(score);
    }
  });

  test("does not carry an astral form's extra SR3 phase back to the body", async () => {
    const table = await duel("sr3");
    await table.play(NEXT, OUT, "/combat next");
    expect([table.up(), table.combat().pass]).toEqual(["Mara", 2]);
    expect((await table.play(BACK)).title).toBe("Ogre is up");
  });
});

describe.each(["sr3", "sr5"])("a GM's command with no as: in %s", (edition) => {
  const magic = "magic 6, conjuring 5, banishing 5, summoning 5, first aid 3, biotech 3";
  const spirit = edition === "sr5" ? "kind:spirit" : "kind:elemental";
  const staged = (first = "Harrow") =>
    arena(
      `/spirit add ${spirit} type:earth force:2 name:Slab`,
      sheet("Harrow", edition, `${magic}, body 7`, "npc:true tradition:hermetic"),
      sheet("Apprentice", edition, magic, "npc:true tradition:hermetic"),
      `/combat start who:${first}`,
    );

  test.each(["/banish spirit:Slab", "/roll pool:body", "/summon watcher force:2", "/combat leave"])(
    "%s acts for the NPC who is up",
    async (line) => {
      const { text } = await (await staged()).play(line);
      expect(text).toContain("Harrow");
      expect(text).not.toContain("Apprentice");
    },
  );

  test("edits the active NPC's sheet, and leaves bare dice the GM's own", async () => {
    const table = await staged();
    await table.play('/character set ratings:"body 2"', "/character damage track:stun boxes:1");
    expect([table.who("Apprentice").ratings.body, table.wounds("Apprentice")]).toEqual([2, [1, 0]]);
    expect([table.who("Harrow").ratings.body, table.wounds("Harrow")]).toEqual([7, [0, 0]]);
    expect((await table.play("/roll pool:4")).text).not.toContain("Harrow");
  });

  test("rolls for a spirit that is up, and gives no magician's deed to someone else", async () => {
    const table = await staged("Slab");
    expect(pools(await table.play("/roll pool:force"))).toEqual([2]);
    expect(await table.refusal("/summon watcher force:2")).toContain("Slab is up");
  });

  test("goes by the active NPC in another channel", async () => {
    const table = await staged();
    expect(pools(await table.play(":in yard", "/roll pool:body"))).toEqual([4]);
  });
});

describe.each(["sr3", "sr5"])("a bare /character heal in %s", (edition) => {
  const hurt = () =>
    arena(":as Ann", sheet("Mara", edition), "/character damage track:physical boxes:6");

  test.each([
    [":form boxes:2", 4],
    [":click Clear them all", 0],
  ])("asks a player how many boxes, and takes %s", async (answer, left) => {
    const table = await hurt();
    await table.play("/character heal");
    expect(table.wounds("Mara")).toEqual([0, 6]);
    await table.play(answer);
    expect(table.wounds("Mara")).toEqual([0, left]);
  });

  test("does not ask the GM", async () => {
    const table = await hurt();
    await table.play(":as GM", "/character heal as:Mara");
    expect(table.wounds("Mara")).toEqual([0, 0]);
  });
});
