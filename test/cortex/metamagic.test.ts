import { cast, initiate, scoreOf } from "./table";

const END = (what) => `:as GM\n/cortex end what:${what}\n:as Ann`;

test("Centering steps up the die in the Drain slot, and an empty slot stays empty", async () => {
  const table = await initiate("Centering");
  const said = await table.play(
    ":dice 8,8,2,2",
    '/cortex roll pool:"Magic Sorcery d4" metamagic:Centering best:total',
  );
  expect(scoreOf(said).effect).toBe("d4");
  const drains = () => table.offers("cortex drain").map(({ data }) => data.effect);
  expect(drains()).toEqual([6]);
  await table.play(cast("Centering"));
  expect(drains()).toEqual([6]);
});

test("Fixation adds the die, and its asset outlasts the scene but not the session", async () => {
  const table = await initiate("Fixation");
  await table.play(cast("Fixation", "difficulty:7 asset:Elixir"));
  expect(table.pool()).toContain("Initiation d4");
  await table.play(END("scene"));
  expect(table.held()).toEqual({ Elixir: 4 });
  await table.play(END("session"));
  expect(table.held()).toEqual({});
});

test("Quickening adds no die, and keeps an asset for the session for one Edge Point in all", async () => {
  const table = await initiate("Quickening");
  const quicken = ':dice 5,4\n/cortex roll pool:"Magic Sorcery" metamagic:Quickening asset:Armor';
  await table.play(`${quicken} difficulty:9`);
  expect(table.sheet().points).toBe(5);
  await table.play(`${quicken} difficulty:8`, END("scene"));
  expect(table.sheet().points).toBe(4);
  expect(table.assets()).toMatchObject([{ name: "Armor", size: 4, lasts: "session" }]);
  await table.play(`${quicken} against:Moss`, ":click Withdraw");
  expect(table.sheet().points).toBe(4);
});

describe("Anchoring", () => {
  const anchor = ":dice 6,5,2\n/cortex roll pool:3d8 metamagic:Anchoring label:Ward";

  test("it is free, adds no die, and stores total, effect and trigger until it fires once", async () => {
    const table = await initiate("Anchoring");
    await table.play(
      "/cortex points set:0",
      anchor,
      ':form trigger:"The door opens"',
      END("scene"),
    );
    expect(table.sheet().anchors).toEqual([
      { name: "Ward", total: 11, effect: 8, trigger: "The door opens" },
    ]);
    expect(scoreOf(await table.play("/cortex trigger"))).toMatchObject({ total: 11, effect: "d8" });
    expect(await table.refusal("/cortex trigger")).toContain("no anchored spell");
  });

  test("an anchored spell fades when the session ends", async () => {
    const table = await initiate("Anchoring");
    await table.play(`${anchor} trigger:Dawn`);
    expect(table.sheet().anchors).toHaveLength(1);
    await table.play(END("session"));
    expect(table.sheet().anchors).toEqual([]);
  });
});

describe("Masking", () => {
  test("the masked character picks one of the assenser's dice, who then chooses again", async () => {
    const table = await initiate("Masking");
    await table.play(":as Bob", ":dice 8,6,3", "/cortex roll pool:3d8 against:Wren", ":as Ann");
    await table.play(":dice 7,4 / 1", "/cortex roll pool:Magic metamagic:Masking against:Moss");
    expect(await table.refusal(":as Bob", ":click Reroll the 8")).toContain("not yours");
    await table.play(":as Ann", ":click Reroll the 8");
    expect(table.standing()).toEqual(["Wren", 11]);
    expect(table.offers("cortex contest")[0].data.beaten.keep).toMatchObject({
      counted: [6, 3],
      effect: 4,
    });
    // Its one reroll is spent, so the next answer stands as it falls.
    await table.play(":as Bob", ":dice 8,8", "/cortex roll pool:2d8 against:Wren");
    expect(table.standing()).toEqual(["Moss", 16]);
  });

  test("it also works when the masked character rolled first", async () => {
    const table = await initiate("Masking");
    await table.play(cast("Masking", "against:Moss asset:Cover"), ":as Bob", ":dice 8,6 / 2");
    await table.play("/cortex roll pool:2d8 against:Wren", ":as Ann");
    await table.play(":click Reroll the 8");
    expect([table.standing(), table.held()]).toEqual([undefined, { Cover: 4 }]);
    expect(table.sheet().points).toBe(4);
  });

  test("it rerolls a die of a rolled difficulty, and the new face stands", async () => {
    const table = await initiate("Masking");
    await table.play(
      ":dice 5,4 / 4,3 / 8",
      "/cortex roll pool:Magic metamagic:Masking difficulty:2d8",
    );
    expect(scoreOf(await table.play(":click Reroll the 4"))).toMatchObject({
      success: false,
      difficulty: 11,
    });
  });
});

describe("Apotropaic Magic", () => {
  test.each([
    ["a margin of 5 reflects the spell with the caster's own effect die", "8,4", true],
    ["a margin of 4 only stops the spell", "8,3", false],
  ])("%s", async (_, dice, reflected) => {
    const table = await initiate("Apotropaic Magic");
    await table.play(
      ":as Bob",
      ":dice 4,3,2",
      "/cortex roll pool:3d10 against:Wren complication:Burned",
    );
    await table.play(
      ":as Ann",
      ":click Answer",
      `:dice ${dice}`,
      ":form pool:Magic metamagic:apotropaic",
    );
    if (!reflected) await table.play(":as Bob", ":click Give in");
    expect([table.standing(), table.held(), table.held("Moss")]).toEqual([
      undefined,
      {},
      reflected ? { Burned: 10 } : {},
    ]);
  });

  test("it needs the Magic die in the pool", async () => {
    const table = await initiate("Apotropaic Magic");
    expect(await table.refusal("/cortex roll pool:Sorcery metamagic:Apotropaic")).toContain(
      "Magic die",
    );
  });

  test("against a rolled difficulty, the effect die is the one that the caster has left", async () => {
    const table = await initiate("Apotropaic Magic");
    const { text } = await table.play(
      ":dice 8,4 / 3,3,2",
      '/cortex roll pool:Magic metamagic:Apotropaic difficulty:"2d6 d12"',
    );
    expect(text).toContain("the caster's own effect die, d12");
  });
});

test("Masking may pick any of the opponent's dice, a hitch too", async () => {
  const table = await initiate("Masking");
  await table.play(":dice 5,4,2 / 1,6 / 2");
  await table.play('/cortex roll pool:"Magic Sorcery" metamagic:Masking difficulty:2d6 best:total');
  expect(scoreOf(await table.play(":click Reroll the 1")).difficulty).toBe(8);
});

describe("Geomancy", () => {
  test("its asset is offered to every magic roll of that scene, and to no other roll", async () => {
    const table = await initiate("Geomancy");
    await table.play(cast("Geomancy", 'difficulty:4 asset:"Ley line"'), ":as Bob");
    expect((await table.play(":dice 3,3", "/cortex roll pool:2d6")).buttons).toEqual([]);
    await table.play("/cortex roll pool:Magic", ":click Add Ley line");
    expect(table.pool()).toBe("Magic d8 + Ley line d6");
    expect(
      (await table.play("/cortex roll pool:d6 magic:true", ":click Leave it out")).rolls[0].dice,
    ).toHaveLength(1);
    expect((await table.play(":in street", ":dice 3", "/cortex roll pool:Magic")).buttons).toEqual(
      [],
    );
    await table.play(":in table", END("scene"));
    expect((await table.play(":dice 3", "/cortex roll pool:Magic")).buttons).toEqual([]);
  });

  test("its complication joins the opposition to every magic roll", async () => {
    const table = await initiate("Geomancy");
    await table.play(cast("Geomancy", "difficulty:7 complication:Static"), ":as Bob");
    await table.play("/cortex roll pool:Magic difficulty:2d6");
    expect(table.pool("Difficulty")).toBe("2d6 + Static d4");
    await table.play(
      ":dice 5",
      "/cortex roll pool:Magic against:Wren complication:Burned",
      ":as Ann",
      ":dice 6,2 / 4",
    );
    await table.play("/cortex roll pool:Magic against:Moss");
    expect([table.pool(), table.pool("Geomancy")]).toEqual(["Magic d8 + Static d4", "Static d4"]);
    expect(table.held()).toEqual({ Burned: 4 });
  });

  test("every one of its complications joins, as far as the limit of a pool", async () => {
    const table = await initiate("Geomancy");
    for (const name of ["Static", "Fog", "Glare", "Hum"])
      await table.play(cast("Geomancy", `difficulty:7 complication:${name}`));
    for (const [difficulty, size] of [
      ["2d6", 6],
      ["98d6", 100],
    ]) {
      const rolled = await table.play(`/cortex roll pool:Magic difficulty:${difficulty}`);
      expect(rolled.roll("Difficulty").dice).toHaveLength(size);
    }
  });

  test("only Geomancy dispels it", async () => {
    const table = await initiate("Geomancy");
    await table.play(cast("Geomancy", "difficulty:7 complication:Static"));
    expect(await table.refusal("/cortex roll pool:Magic dispel:Static")).toContain(
      "made with Geomancy",
    );
    expect(await table.refusal(":as GM", "/cortex asset name:Static remove:true")).toContain(
      "made with Geomancy",
    );
    await table.play(":as Ann", cast("Geomancy", "difficulty:9 dispel:Static"));
    expect(table.held(null)).toEqual({ Static: 4 });
    await table.play(cast("Geomancy", "difficulty:8 dispel:Static"));
    expect(table.held(null)).toEqual({});
  });
});

test.each([
  ["Necromancy", "what the remains still hold"],
  ["Psychometry", "where the object has been"],
])("%s adds the die, and a success reveals %s", async (metamagic, lore) => {
  const table = await initiate(metamagic);
  const { text } = await table.play(cast(metamagic));
  expect(table.pool()).toContain("Initiation d4");
  expect(text).toContain(lore);
  expect((await table.play(cast(metamagic, "difficulty:9"))).text).not.toContain(lore);
});

describe("Divination", () => {
  test.each([
    ["d4", "2,2,1", 3, 1],
    ["d4 stepped up by the margin", "8,4,1", 7, 2],
    ["d12", "2,4,4", 7, 5],
    ["d12+", "2,8,4", 2, 5],
  ])(
    "an effect of %s gives a question for each step",
    async (name, dice, difficulty, questions) => {
      const table = await initiate("Divination");
      const pool = name.startsWith("d12") ? "d12 d8" : "2d8";
      const roll = `/cortex roll pool:"${pool}" metamagic:Divination difficulty:${difficulty} best:effect`;
      await table.play(`:dice ${dice}`, roll);
      expect(table.offers("vision")).toMatchObject([{ data: { questions } }]);
    },
  );

  test("a failure gives none", async () => {
    const table = await initiate("Divination");
    expect((await table.play(cast("Divination", "difficulty:9"))).buttons).toEqual([]);
  });

  test("the questions are counted off, and the GM answers each", async () => {
    const table = await initiate("Divination");
    await table.play(
      cast("Divination", "difficulty:4"),
      ":click Ask a question (2",
      ":form question:Who?",
    );
    const last = await table.play(":click Ask a question (1", ":form question:When?");
    expect(last.buttons).toEqual(["Answer as the GM"]);
    const { text } = await table.play(":as GM", ":click Answer as", ":form answer:Soon");
    expect(text).toContain("> When?\nSoon");
  });
});

test.each(["Channeling", "Exorcism"])(
  "%s rerolls one die, a hitch too, before the total is chosen, and the new face stands",
  async (metamagic) => {
    const table = await initiate(metamagic);
    const roll = (dice) =>
      `:dice ${dice}\n/cortex roll pool:Magic metamagic:${metamagic} difficulty:7`;
    await table.play("/cortex tradition name:Shaman invoking:true");
    const better = await table.play(roll("1,3 / 8"), ":click Reroll the 1");
    expect(scoreOf(better)).toMatchObject({ success: true, total: 11 });
    expect(better.buttons).toEqual([]);
    expect(scoreOf(await table.play(roll("6,3 / 2"), ":click Reroll the 6"))).toMatchObject({
      success: false,
      total: 5,
    });
    expect(scoreOf(await table.play(roll("6,3"), ":click Keep the roll")).total).toBe(9);
  },
);

test("Channeling needs an invoking tradition", async () => {
  const table = await initiate("Channeling");
  expect(await table.refusal("/cortex tradition name:Hermetic", cast("Channeling"))).toContain(
    "invoking",
  );
});

test.each(["Cleansing", "Sensing"])(
  "%s adds the die and steps the effect up",
  async (metamagic) => {
    const table = await initiate(metamagic);
    await table.play(
      cast(metamagic, "difficulty:8 asset:Near"),
      cast(metamagic, "difficulty:4 asset:Far"),
    );
    expect(table.pool()).toContain("Initiation d4");
    expect(table.held()).toEqual({ Near: 6, Far: 8 });
  },
);

test("metamagics for different tasks do not share a roll", async () => {
  const table = await initiate("Cleansing", "Sensing");
  expect(await table.refusal(cast("Cleansing, Sensing"))).toContain("different tasks");
});

test("a suggestion shows the Drain die as Centering will leave it", async () => {
  const table = await initiate("Centering");
  const { buttons } = await table.play(
    ":dice 7,5,6,3",
    '/cortex roll pool:"d8 d6 d10" metamagic:Centering difficulty:6',
  );
  expect(buttons).toContain("Best effect: 12, effect d12, Drain d6");
});
