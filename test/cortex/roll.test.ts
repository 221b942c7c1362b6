import { scenario } from "../support/scenario";
import { mages, scoreOf } from "./table";

const roll = (dice, options) => scenario().play(`:dice ${dice}`, `/cortex roll ${options}`);

describe("a roll of bare dice, which needs no sheet", () => {
  test.each([
    [
      "two dice make the total and a third's size the effect",
      "6,5,2",
      "3d8",
      7,
      { success: true, total: 11, effect: "d8" },
    ],
    [
      "with no die left the effect is a d4",
      "6,5",
      "2d8",
      7,
      { success: true, total: 11, effect: "d4" },
    ],
    [
      "a hitch counts for neither total nor effect",
      "1,6,5",
      "d12 2d6",
      7,
      { success: true, total: 11, effect: "d4" },
    ],
    [
      "one live die is the whole total",
      "1,1,6",
      "3d6",
      5,
      { success: true, total: 6, effect: "d4" },
    ],
    ["a tie fails", "4,3,2", "3d6", 7, { success: false, total: 7 }],
    ["a margin of 4 steps nothing up", "6,5,2", "3d6", 7, { effect: "d6" }],
    ["a margin of 5 steps the effect up", "6,6,2", "3d6", 7, { effect: "d8" }],
    ["each full 5 of margin is a step", "8,8,2", "3d8", 6, { effect: "d12" }],
    ["an effect stepped past d12 is d12+", "12,12,2", "3d12", 3, { effect: "d12+" }],
  ])("%s", async (_, dice, pool, difficulty, expected) => {
    expect(scoreOf(await roll(dice, `pool:"${pool}" difficulty:${difficulty}`))).toMatchObject(
      expected,
    );
  });

  test("the card counts hitches, and only all ones is a botch", async () => {
    const hitched = await roll("1,1,4", "pool:3d6 difficulty:3");
    expect(hitched.text).toContain("2 hitches");
    expect(hitched.text).not.toContain("botch");
    expect((await roll("1,1,1", "pool:3d6 difficulty:0")).text).toMatch(/botches.*Failure/s);
    expect((await roll("2,3,4", "pool:3d6 difficulty:3")).text).not.toContain("hitch");
  });

  test("with no difficulty there is a total and an effect, but no verdict", async () => {
    expect(scoreOf(await roll("6,6,2", "pool:3d6"))).toMatchObject({
      success: undefined,
      total: 12,
      effect: "d6",
    });
  });

  test.each(["2d8", "D8 + d8", "d8", "Challenging"])(
    "the difficulty %s is rolled after the pool, and its hitches add nothing",
    async (difficulty) => {
      const said = await roll("5,4 / 8,1", `pool:2d6 difficulty:"${difficulty}"`);
      expect(said.rolls.map(({ label }) => label)).toEqual(["Roll", "Difficulty"]);
      expect(scoreOf(said)).toEqual({ success: true, total: 9, effect: "d4", difficulty: 8 });
    },
  );

  test.each([
    ['pool:"d7 d8"', "“d7” is not a Cortex die"],
    ['pool:"8 6"', "neither dice nor a trait"],
    ["pool:0d6", "no dice"],
    ["pool:101d6", "the limit is 100"],
    ["pool:99999999999d6", "the limit is 100"],
    ["pool:2d6 difficulty:-3", "not a difficulty"],
    ["pool:2d6 difficulty:tricky", "not a difficulty"],
    ["pool:2d6 metamagic:Sensing", "no character"],
  ])("%s is refused", async (options, reason) => {
    expect(await scenario().refusal(`/cortex roll ${options}`)).toContain(reason);
  });

  test("making a sheet while the dice wait brings no new dice", async () => {
    const said = await scenario().play(`
      :dice 7,5,4
      /cortex roll pool:"d10 2d6"
      /character create name:Late edition:cortex
      :dice 10,6,6
      :click Best total
      :click Best total
    `);
    expect(scoreOf(said).total).toBe(12);
  });
});

describe("choosing the dice", () => {
  const torn = ':dice 7,5,4\n/cortex roll pool:"d10 2d6" difficulty:8';

  test.each([
    ["Best total", { total: 12, effect: "d6" }],
    ["Best effect", { total: 9, effect: "d10" }],
    ["Total 11", { total: 11, effect: "d6" }],
  ])("one click takes %s", async (label, expected) => {
    expect(scoreOf(await scenario().play(torn, `:click ${label}`))).toMatchObject(expected);
  });

  test("best: answers in advance", async () => {
    expect(scoreOf(await scenario().play(`${torn} best:effect`))).toMatchObject({
      total: 9,
      effect: "d10",
    });
  });

  test("a larger effect that would fail is no reason to ask", async () => {
    const said = await roll("7,5,4", 'pool:"d10 2d6" difficulty:9');
    expect(said.buttons).toEqual([]);
    expect(scoreOf(said)).toMatchObject({ success: true, total: 12 });
  });

  test("a slot gets a spare die, and no free d4", async () => {
    const filled = await roll("6,5,2,2", "pool:4d6 slots:drain");
    expect(scoreOf(filled).Drain).toBe("d6");
    const empty = await roll("6,5,2,1", 'pool:4d6 slots:"Drain, Services"');
    expect(scoreOf(empty)).toMatchObject({ Drain: null, Services: null });
  });

  test("a slot can have the largest die, by one click or from the menu", async () => {
    const asked = ':dice 4,4,2,2,2\n/cortex roll pool:"2d4 d6 d8 d10" slots:"Drain, Services"';
    const quick = await scenario().play(asked, ":click Best Drain");
    expect(scoreOf(quick)).toMatchObject({ effect: "d6", Drain: "d10", Services: "d8" });
    const byHand = await scenario().play(asked, ":click Total 8, effect d8", ":click d6");
    expect(scoreOf(byHand)).toMatchObject({ effect: "d8", Drain: "d6", Services: "d10" });
  });

  test("where totals and effects are too many for the menus, the total is picked first", async () => {
    const table = scenario();
    await table.play(`
      :dice 2,3,2,6,2,5,8,2,10,2,11,12
      /cortex roll pool:"2d4 2d6 3d8 2d10 3d12" extra-total:3 slots:Drain
      :click Total 30
      :click d4
    `);
    expect(scoreOf(await table.play(":click d12"))).toMatchObject({
      total: 30,
      effect: "d4",
      Drain: "d12",
    });
  });
});

describe("Edge Points", () => {
  test("one adds a die to the total, and one buys a further effect die", async () => {
    const table = await mages();
    const said = await table.play(
      ":dice 6,5,4,2,2",
      "/cortex roll pool:5d6 extra-total:1 extra-effect:1",
    );
    expect(scoreOf(said)).toMatchObject({ total: 15, effect: "d6", "Extra effect": "d6" });
    expect(table.sheet().points).toBe(3);
  });

  test("none is spent on a die that hitches have taken away", async () => {
    const table = await mages();
    await table.play(":dice 6,5,1,1,1", "/cortex roll pool:5d6 extra-total:1 extra-effect:1");
    expect(table.sheet().points).toBe(5);
  });

  test("spending more than the sheet has is refused", async () => {
    const table = await mages();
    const reason = await table.refusal(":as Bob", "/cortex roll pool:3d6 extra-total:1");
    expect(reason).toContain("costs 1 Edge Point, and Moss has none");
  });

  test("one is offered after the roll only if it could save a failure", async () => {
    const table = await mages();
    const against = (difficulty) => `:dice 4,3,2\n/cortex roll pool:3d6 difficulty:${difficulty}`;
    await table.play('/character edit rerolls:"after a setback"');
    expect((await table.play(against(6))).buttons).toEqual([]);
    expect((await table.play(against(9))).buttons).toEqual([]);
    const saved = await table.play(against(8), ":click Edge Point: add a die");
    expect(scoreOf(saved)).toMatchObject({ success: true, total: 9, effect: "d4" });
    expect(table.sheet().points).toBe(4);
  });

  test("they are gained, spent and set by hand, and never go below 0", async () => {
    const table = await mages();
    await table.play("/cortex points change:-2");
    expect(table.sheet().points).toBe(3);
    await table.play("/cortex points set:1");
    expect(table.sheet().points).toBe(1);
    expect(await table.refusal("/cortex points change:-2")).toContain("the sheet has 1");
  });
});

describe("secrets", () => {
  const torn = ':dice 7,5,4\n/cortex roll pool:"d10 2d6" difficulty:8';

  test("a secret roll shows the channel nothing, its choice included", async () => {
    const table = await mages();
    expect((await table.play(`${torn} secret:true`)).publicText).toBe("");
    const { text, publicText } = await table.play(":click Best total");
    expect(text).toContain("Total 12");
    expect(publicText).toBe("");
  });

  test("a blind roll takes the best total unasked, as a wait would tell how it went", async () => {
    const table = await mages();
    const { text } = await table.play(`${torn} blind:true`);
    expect(text).toContain("Wren rolls blind");
    expect(text).not.toMatch(/Total|Success/);
    expect((await table.play(":as GM", "/cortex scene")).text).toContain("Total 12");
  });

  test.each(["asset:Cover", "against:Moss", "metamagic:Fixation"])(
    "a roll with %s cannot be secret, since its result would show",
    async (option) => {
      const table = await mages();
      const reason = await table.refusal(`/cortex roll pool:3d6 secret:true ${option}`);
      expect(reason).toContain("cannot be secret");
    },
  );
});

test("a pool of 100 dice is offered the same exact choices as a small one", async () => {
  const table = await mages();
  const faces = [12, 11, ...Array(49).fill(6), ...Array(49).fill(4)];
  const { buttons } = await table.play(
    `:dice ${faces}`,
    '/cortex roll pool:"2d12 49d6 49d4" extra-total:3 slots:Drain',
  );
  expect(buttons.filter((label) => label.startsWith("Best"))).toEqual([
    "Best total: 41, effect d6, Drain d6",
    "Best effect: 36, effect d12, Drain d6",
    "Best Drain: 30, effect d12, Drain d12",
  ]);
  const said = await table.play(":click Total 20, effect d12", ":click d4");
  expect(scoreOf(said)).toMatchObject({ total: 20, effect: "d12", Drain: "d4" });
});

test("when only an Edge Point could save a roll, the question says that it falls short", async () => {
  const table = await mages();
  await table.play('/character edit rerolls:"after a setback"', ":dice 4,3,3");
  const { text } = await table.play("/cortex roll pool:3d6 difficulty:8");
  expect(text).toContain("The total must beat 8, and 7 does not.");
});
