import { mages, scoreOf } from "./table";

const roll = (dice, options = "") =>
  `:as Ann\n:dice ${dice}\n/cortex roll pool:${dice.split("/")[0].split(",").length}d8 ${options}`;
const burned = (die, more = "") => `/cortex asset name:Burned kind:complication die:${die} ${more}`;

describe("hitches", () => {
  test.each([
    ["the GM buys a hitch for an Edge Point, as a d6 complication", "6,5,1", 6, 6],
    ["each further hitch is a step, for the same point", "6,1,1,1", 10, 6],
    ["a botch brings the complication with no point paid", "1,1", 8, 5],
    ["five hitches go past d12", "6,1,1,1,1,1", "out", 6],
  ])("%s", async (_, dice, size, points) => {
    const table = await mages();
    const { buttons } = await table.play(roll(dice));
    await table.refusal(`:click ${buttons[0]}`);
    await table.play(":as GM", `:click ${buttons[0]}`, ":form name:Winded");
    expect([table.held(), table.sheet().points, table.offers("cortex hitch")]).toEqual([
      { Winded: size },
      points,
      [],
    ]);
  });

  test("the GM may step up a complication that they have instead", async () => {
    const table = await mages();
    await table.play(burned("d8"), roll("6,5,1"), ":as GM", ":click Step up Burned");
    expect([table.held(), table.sheet().points]).toEqual([{ Burned: 10 }, 6]);
  });

  test("each hitch of the GM's lets the player spend a point to step a complication down", async () => {
    const table = await mages();
    await table.play(burned("d6"), roll("6,5 / 1,1", "difficulty:2d8"));
    await table.refusal(":as Bob", ":click Step down");
    await table.play(":as Ann", ":click Step down Burned");
    expect([table.held(), table.sheet().points]).toEqual([{ Burned: 4 }, 4]);
    await table.play(":click Step down Burned d4");
    expect([table.held(), table.sheet().points]).toEqual([{}, 3]);
  });

  test("an NPC's hitch in a contest is the GM's, and takes a point to use", async () => {
    const table = await mages();
    await table.play(
      ":as Bob",
      burned("d8"),
      ":as GM",
      "/character create name:Spy edition:cortex npc:true",
    );
    await table.play(":dice 6,1", "/cortex roll pool:2d8 against:Moss", ":as Bob");
    expect(table.offers("cortex hitch")).toEqual([]);
    expect(await table.refusal(":click Step down")).toContain("Edge Point");
    await table.play("/cortex points set:1", ":click Step down");
    expect([table.held("Moss"), table.sheet("Moss").points]).toEqual([{ Burned: 6 }, 0]);
  });

  test("they hold nobody up, the newest five stay on offer, and the scene's end closes them", async () => {
    const table = await mages();
    await table.play(...Array(7).fill(roll("6,5,1")));
    expect(table.offers("cortex hitch")).toHaveLength(5);
    await table.play(":as GM", "/cortex end");
    expect(table.game().offers.where()).toEqual([]);
  });

  test("a blind roll leaves nothing on offer, which would tell how it went", async () => {
    const table = await mages();
    await table.play(
      burned("d8"),
      '/cortex trait name:Magic sfx:"Step up the effect"',
      ":dice 6,5,2,2,1 / 1,3",
    );
    const { buttons } = await table.play(
      '/cortex roll pool:"Magic 4d8" difficulty:2d8 slots:Drain blind:true',
    );
    expect([buttons, table.game().offers.where()]).toEqual([[], []]);
  });
});

describe("complications", () => {
  test("the opponent's is a die for the pool, and one's own is for the difficulty", async () => {
    const table = await mages();
    await table.play(":as Bob", burned("d10"));
    expect(await table.refusal("/cortex roll pool:Burned")).toContain("the opposition rolls it");
    const own = await table.play(
      ":dice 4 / 2,3,9",
      '/cortex roll pool:Magic difficulty:"2d6 burned"',
    );
    expect([scoreOf(own).difficulty, own.buttons]).toEqual([12, []]);
    await table.play(":as Ann", ":dice 4,9", '/cortex roll pool:"Magic Burned" against:Moss');
    expect(table.pool()).toBe("Magic d8 + Burned d10");
  });

  test("one is offered to the GM's difficulty once the roll is done, and can undo its success", async () => {
    const table = await mages();
    await table.play(burned("d10"), roll("5,4,2 / 4,3", "difficulty:2d8 asset:Cover"));
    expect(table.held()).toEqual({ Burned: 10, Cover: 8 });
    await table.refusal(":click Add Burned");
    await table.play(":as GM", ":dice 9", ":click Add Burned");
    expect(table.held()).toEqual({ Burned: 10 });
  });

  test("one is offered to the other side of a contest, whose answer it can save", async () => {
    const table = await mages();
    await table.play(burned("d8"), roll("6,5,2", "against:Moss complication:Soaked"));
    await table.play(":as Bob", ":click Answer", ":dice 5,4,2", ":form pool:3d8");
    expect(table.held("Moss")).toEqual({ Soaked: 8 });
    await table.play(":dice 8", ":click Add Burned");
    expect([table.standing(), table.held("Moss")]).toEqual([["Moss", 13], {}]);
  });

  const knockOut = (lasts = "scene") =>
    `${burned("d12", `lasts:${lasts}`)}\n:as Bob\n:dice 3,2\n/cortex roll pool:2d6 against:Wren complication:burned\n:as Ann\n:click Give in`;

  test("one that is stepped past d12 takes its bearer out of that scene, and of no other", async () => {
    const table = await mages();
    await table.play(knockOut());
    expect(table.held()).toEqual({ Burned: "out" });
    for (const line of [
      "/cortex roll pool:2d8",
      "/roll pool:2d8",
      ":as Bob\n/cortex roll pool:2d8 against:Wren",
    ])
      expect(await table.refusal(line)).toContain("taken out");
    await table.play(":in street", roll("6,5"));
  });

  test.each([
    ["the scene's end", ":as GM\n/cortex end", 12],
    ["a die set by hand", "/cortex asset name:Burned die:d10", 10],
  ])("%s brings them back", async (_, line, size) => {
    const table = await mages();
    await table.play(knockOut("campaign"), line, roll("6,5"));
    expect(table.held()).toEqual({ Burned: size });
  });

  test("an asset stops at d12, and takes nobody out", async () => {
    const table = await mages();
    await table.play("/cortex asset name:Cover die:d12", roll("6,5,2", "asset:Cover"));
    expect(table.held()).toEqual({ Cover: 12 });
  });
});

describe("a summoning", () => {
  const summon = (options) =>
    `/cortex tradition name:Shaman\n:dice 8,7,2,2,2\n/cortex roll pool:"2d8 d10 d6 d4" summon:beasts best:total ${options}`;

  test("it leaves the spirit as an asset of its effect die, with its Services die", async () => {
    const table = await mages();
    await table.play(summon("difficulty:15"));
    expect(table.assets()).toEqual([]);
    await table.play(
      summon("difficulty:12"),
      summon("difficulty:9"),
      summon("difficulty:12 asset:Fang"),
    );
    expect(table.assets()).toMatchObject([
      { name: "Spirit of beasts", kind: "asset", size: 10, services: 6, lasts: "scene" },
      { name: "Spirit of beasts 2", size: 12 },
      { name: "Fang", size: 10, services: 6 },
    ]);
    expect((await table.play("/spirit list")).text).toContain("Fang d10 · Services d6");
  });

  test("a secret one leaves nothing for the others to see", async () => {
    const table = await mages();
    await table.play(summon("difficulty:12 secret:true"));
    expect(table.assets()).toEqual([]);
  });

  test("the Drain die is taken as a complication in one click, won or lost, and more Drain steps it up", async () => {
    const table = await mages();
    await table.play(summon("difficulty:15 slots:Drain"));
    await table.refusal(":as Bob", ":click Take Drain");
    await table.play(":as Ann", ":click Take Drain");
    expect(table.assets()).toMatchObject([{ name: "Drain", kind: "complication", size: 10 }]);
    await table.play(summon("difficulty:15 slots:Drain"), ":click Take Drain");
    expect(table.held()).toEqual({ Drain: 12 });
  });

  test("no two buttons give the same result, and a last spare die may go to either slot", async () => {
    const table = await mages();
    const { buttons } = await table.play(
      "/cortex tradition name:Shaman\n/cortex points set:0\n:dice 7,9,6,5",
      '/cortex roll pool:"d8 3d10" summon:beasts difficulty:7 slots:Drain',
    );
    expect(buttons.filter((label) => label.startsWith("Best"))).toEqual([
      "Best total: 16, effect d12, Drain d10",
      "Best Services: 16, effect d12, Services d10",
    ]);
    await table.play(":click Best Services");
    expect([table.assets()[0].services, table.offers("cortex drain")]).toEqual([10, []]);
  });
});

describe("an SFX", () => {
  const cast = ':dice 5,4,2\n/cortex roll pool:"Sorcery Magic d8" against:Moss asset:Cover';
  async function gifted(sfx) {
    const table = await mages();
    await table.play(`/cortex trait name:Sorcery sfx:"${sfx}"`);
    return table;
  }

  test.each([
    ["Step up the effect of fire spells", ":click Step up the effect", 9, 10],
    ["When cornered, add a d6", ":dice 6\n:click Add a d6", 11, 8],
    ["Double this die at night", ":dice 8\n:click Double a die", 13, 8],
    ["Re-roll one die", ":click Reroll a die\n:dice 7\n:click Reroll the 2", 12, 8],
  ])("“%s” is applied by a button on the finished card", async (sfx, clicks, total, size) => {
    const table = await gifted(sfx);
    await table.play(cast);
    expect(table.standing()).toEqual(["Wren", 9]);
    await table.play(clicks);
    expect(table.standing()).toEqual(["Wren", total]);
    await table.play(":as Bob", ":click Give in");
    expect([table.held(), table.sheet().points]).toEqual([{ Cover: size }, 5]);
  });

  test("it doubles the die that it names", async () => {
    const table = await gifted("Double your Magic die");
    await table.play(cast, ":click Double");
    expect(table.pool("Sorcery's SFX")).toBe("Magic d8");
  });

  test("one that names a price takes the Edge Point, and has no button without one", async () => {
    const table = await gifted("Spend an Edge Point to step up your effect die");
    const plain = cast.replace("against:Moss", "difficulty:7");
    await table.play(plain, ":click Step up");
    expect([table.held(), table.sheet().points]).toEqual([{ Cover: 10 }, 4]);
    expect((await table.play("/cortex points set:0", plain)).buttons).toEqual([]);
  });

  test("it needs its trait in the pool and a mechanic in its text, and works once", async () => {
    const table = await gifted("Add a d6");
    expect((await table.play(":dice 5,4", '/cortex roll pool:"Magic d8"')).buttons).toEqual([]);
    const again = await table.play(
      ":dice 5,4",
      '/cortex roll pool:"Sorcery d8" best:total',
      ":dice 2",
      ":click Add a d6",
    );
    expect(again.buttons).toEqual([]);
    await table.play("/cortex trait name:Sorcery sfx:Glows");
    expect((await table.play(":dice 5,4", '/cortex roll pool:"Sorcery d8"')).buttons).toEqual([]);
  });

  test("a mentor's is applied for no point beyond its die's", async () => {
    const table = await mages();
    await table.play('/cortex mentor name:Raven die:d8 sfx:"Step up the effect of any trick"');
    await table.play(
      ":dice 5,4,2",
      '/cortex roll pool:"2d8 Raven" asset:Cover',
      ":click Step up the effect",
    );
    expect([table.held(), table.sheet().points]).toEqual([{ Cover: 10 }, 4]);
  });
});
