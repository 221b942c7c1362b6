import { readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { spiritInitiative } from "../../src/editions/sr5/rules/stat-block";
import { upgrade } from "../../src/game/campaign/upgrade";
import { CAMPAIGN_START, DAY } from "../../src/text/time";
import { dice, withMara } from "../sr5/table";
import { scenario, snapshot } from "../support/scenario";
import { expectRatings } from "../support/state";

describe("a spirit's block", () => {
  test.each([
    ["air", 4, 9, 10, 3, 6, 6, 16],
    ["beasts", 8, 7, 6, 8, 6, 6, 12],
    ["earth", 10, 4, 5, 10, 5, 6, 11],
    ["fire", 7, 8, 9, 4, 6, 7, 15],
    ["man", 7, 6, 8, 4, 6, 7, 14],
    ["water", 6, 7, 8, 6, 6, 6, 14],
    ["guardian", 7, 8, 9, 8, 6, 6, 13],
    ["guidance", 9, 5, 8, 7, 6, 6, 12],
    ["plant", 8, 5, 6, 7, 5, 6, 12],
    ["task", 6, 6, 8, 8, 6, 6, 14],
  ])(
    "goes by its SR5 type: %s",
    async (type, body, agility, reaction, strength, logic, intuition, base) => {
      const table = scenario();
      await table.play(`/spirit add kind:spirit type:${type} force:6 name:S`);
      expectRatings(table, "S", {
        body,
        agility,
        reaction,
        strength,
        logic,
        intuition,
        willpower: 6,
        assensing: 6,
      });
      expect(spiritInitiative(table.spirit("S"), "materialized")).toEqual({ base, dice: 2 });
      await table.play(
        `/spirit damage spirit:S boxes:${7 + Math.ceil(body / 2)}`,
        "/spirit damage spirit:S",
      );
      expect(table.spirits()).toEqual([]);
    },
  );

  test("has no attribute below 1, and a water elemental is quicker than a lake spirit", async () => {
    const table = scenario();
    await table.play(
      "/spirit add kind:spirit type:air force:1 name:Puff",
      "/spirit add kind:elemental type:water force:4 name:Wave",
      "/spirit add kind:nature type:lake force:4 name:Mere",
    );
    expectRatings(table, "Puff", { body: 1, strength: 1 });
    expectRatings(table, "Wave", { reaction: 5 });
    expectRatings(table, "Mere", { reaction: 3 });
  });

  test("keeps its skills when it goes free, and raises them from there", async () => {
    const table = scenario();
    await table.play(
      "/spirit add kind:free type:fire force:6 name:Ember",
      "/free-spirit declare spirit:Ember karma:100",
      "/free-spirit improve spirit:Ember raise:assensing",
    );
    expectRatings(table, "Ember", { assensing: 7, perception: 6, agility: 6 });
    expect(table.spirit("Ember").details.free.karma).toBe(86);
  });

  test("leaves a stored air spirit one box short of its shorter track", () => {
    const db = new Database(":memory:");
    db.exec(`CREATE TABLE characters (id); CREATE TABLE spirits (kind, type, state, force, physical, details);
      INSERT INTO spirits VALUES ('spirit', 'air', 'bound', 6, 10, '{}'), ('spirit', 'air', 'bound', 7, 11, '{}'),
        ('spirit', 'air', 'bound', 6, 10, '{"free":{}}'), ('spirit', 'air', 'bound', 6, 4, '{}')`);
    db.exec(readFileSync("migrations/011-seen.sql", "utf8"));
    expect(db.prepare("SELECT physical FROM spirits").pluck().all()).toEqual([9, 10, 10, 4]);
  });

  test("leaves an exported air spirit one box short of its shorter track", async () => {
    const air = {
      kind: "spirit",
      type: "air",
      state: "bound",
      force: 6,
      physical: 10,
      details: {},
    };
    const spirits = [air, { ...air, state: "free" }, { ...air, type: "fire" }].map((one, id) => ({
      ...one,
      id,
    }));
    await upgrade({ spirits }, 1);
    expect(spirits.map(({ physical }) => physical)).toEqual([9, 10, 10]);
  });
});

describe("in SR5", () => {
  test("a spirit that serves spends its master's Edge, and never its own", async () => {
    const table = await withMara("edge 2");
    await table.play("/spirit add kind:spirit type:fire force:6 name:Ember master:Mara");
    expect((await table.play("/roll pool:3 as:Ember edge:push")).rolls[0].dice).toHaveLength(5);
    expect([
      table.character("Mara").luckSpent,
      table.spirit("Ember").details.sr5.edgeSpent,
    ]).toEqual([1, 0]);
  });

  test("a critical glitch stays through a Second Chance", async () => {
    const table = await withMara("edge 2");
    const rolled = await table.play(
      ":dice 1,1,2 / 5,5,5",
      '/roll pool:3 threshold:2 extended:true edge:"second chance"',
    );
    expect(rolled.title).toContain("critical glitch");
  });

  test.each([
    ["summoning", "/summon spirit force:1 type:air"],
    ["banishing", "/banish spirit:Ember"],
    ["assensing", "/free-spirit name spirit:Ember route:imprint"],
    ["spellcasting", "/roll pool:spellcasting+magic"],
  ])("%s cannot be defaulted", async (skill, line) => {
    const table = await withMara(`${skill} 0`);
    await table.play(":as GM", "/spirit add kind:free force:2 name:Ember", ":as Mara");
    expect(await table.refusal(line)).toContain("untrained");
  });

  test("only the Awakened assense", async () => {
    const table = await withMara("magic 0");
    await table.play(":as GM", "/spirit add kind:free force:2 name:Ember", ":as Mara");
    expect(await table.refusal("/free-spirit name spirit:Ember route:imprint")).toContain(
      "Awakened",
    );
  });

  test("a tradition summons its five types, and the GM can allow another", async () => {
    const table = await withMara();
    await table.refusal("/summon spirit force:1 type:beasts");
    await table.play(":click Ask the GM", ":as GM", dice([1, 10], [0, 1]), ":click Allow");
    expect(table.spirits()).toMatchObject([{ type: "beasts" }]);
  });

  test("edge:none offers no Edge, even against a Drain that knocks out", async () => {
    const table = await withMara("edge 2");
    await table.play("/character damage track:stun boxes:9");
    const { buttons } = await table.play(
      dice([4, 7], [2, 4], [0, 9]),
      "/summon spirit force:4 type:air edge:none",
    );
    expect([
      buttons.filter((label) => /Second|Push|Keep/.test(label)),
      table.character("Mara").stun,
    ]).toEqual([[], 11]);
  });

  test("a copy is dated no earlier than its formula", async () => {
    const table = await withMara();
    await table.play(
      ":as GM",
      "/spirit add kind:free force:1 name:Ember",
      ":as Mara",
      dice([3, 8], [5, 8]),
      "/free-spirit name spirit:Ember route:imprint",
      "/free-spirit formula spirit:Ember",
      "/free-spirit copy make spirit:Ember place:safe",
    );
    expect(table.store.sql("SELECT game_at FROM formula_ledger").pluck().all()).toEqual([
      CAMPAIGN_START + DAY,
      CAMPAIGN_START + DAY,
    ]);
  });
});

describe("/roll", () => {
  test.each([
    ["3d6+9", "1,2,6", 18],
    [" 9 + 3D6 ", "1,2,6", 18],
    ["1d20", "20", 20],
    ["d6", "6", 6],
    ["2d10 − 1d4 - 1", "10,3,4", 8],
    ["d%", "77", 77],
  ])("adds up %s", async (pool, faces, total) => {
    const { rolls, title } = await scenario().play(`:dice ${faces}`, `/roll pool:"${pool}"`);
    expect([rolls[0].target, rolls[0].successes, title]).toEqual([null, null, `GM rolls ${total}`]);
  });

  test.each([
    "8d6",
    "6d6+2 tn:4",
    "6d6+2 limit:4",
    "6d6+2 threshold:2",
    "6d6+2 damage:6M",
    "5d6+2 edge:1",
  ])("keeps pool:%s a pool", async (typed) =>
    expect((await scenario().play(`/roll pool:${typed}`)).rolls[0].dice).toHaveLength(8),
  );

  test.each([
    ["4d6+2d6", ["pool:6", "pool:4d6+2d6+0"]],
    ["1d6+reaction", ["pool:1+reaction", "pool:1d6+5"]],
  ])("gives both spellings of %s", async (pool, spellings) => {
    const reason = await scenario().refusal(`/roll pool:${pool}`);
    for (const spelling of spellings) expect(reason).toContain(spelling);
  });

  test.each(["101d20", "1d1", "1d101", "0d8", "1d6+999999", "1d20 tn:4"])(
    "refuses pool:%s",
    (typed) => expect(scenario().refusal(`/roll pool:${typed}`)).resolves.toBeTruthy(),
  );

  test("leaves bare dice to the GM, and gives the active NPC what reads its sheet", async () => {
    const table = scenario();
    await table.play(
      '/character create name:Guard npc:true ratings:"bod 4"',
      "/character damage track:physical boxes:6",
    );
    const [own, guards] = [
      await table.play("/roll pool:4 tn:4"),
      await table.play("/roll pool:body tn:4"),
    ];
    expect([own, guards].map((one) => [one.private, one.rolls[0].target])).toEqual([
      [false, 4],
      [true, 7],
    ]);
  });

  test("lets the unconscious only resist, and the dead roll nothing", async () => {
    const table = scenario();
    await table.play(
      '/character create name:Razor ratings:"bod 3"',
      "/character damage track:stun boxes:10",
    );
    await table.refusal("/roll pool:body tn:4");
    await table.play("/roll pool:body damage:6M", "/character die");
    await table.refusal("/roll pool:body damage:6M");
  });
});

test("a suppressed Shockwave spares the highest foci that its leftover base points can", async () => {
  const table = scenario();
  await table.play(
    '/character create name:Ori conjuring:3 magic:6 ratings:"grade 1, wil 6, int 6, sorcery 3"',
    ...[2, 6, 4].map((rating) => `/character focus name:Focus${rating} rating:${rating}`),
    "/character die",
    "/shockwave suppress:true release:true",
  );
  expect(table.character("Ori").foci.map(({ ruined }) => ruined)).toEqual([true, false, false]);
});

test.each([
  "/summon parasite force:1 target:dog host-willpower:3",
  "/summon parasite force:1 target:dog host-armor:3",
  "/summon parasite force:1 target:dog sacrifice:3",
  "/summon advisor force:1 water-matters:true",
  "/spirit add kind:free force:2 lasts:1h",
  "/spirit add kind:free force:2 services:2",
  "/campaign log file:true page:2",
  "/odds roll pool:3d6+9",
])("an option that could do nothing is refused: %s", async (line) => {
  const table = scenario();
  await table.play("/character create name:Hex conjuring:6 charisma:6 magic:6");
  const before = snapshot(table.store);
  await table.refusal(line);
  expect(snapshot(table.store)).toEqual(before);
});
