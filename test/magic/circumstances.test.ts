import { pools, sheet, tests } from "../combat/table";
import { dice } from "../sr5/table";
import { power, SUSTAIN3, servant, sr3Table, sr5Table } from "./table";

const at = (count, name = "Docks", more = "") =>
  `/site set name:${name} background:${count} ${more}\n/site here name:${name}`;

describe("SR5 spell defense as an interrupt", () => {
  const FOE = sheet("Foe", "sr5", "magic 5, spellcasting 1, willpower 30", "tradition:hermetic");
  const bolt = `${dice([1, 6])}\n/cast as:Foe spell:Stunbolt force:1 target:Guard`;
  const fight = (die, how = "ask") =>
    sr5Table(FOE, `:dice ${die}`, "/combat start who:Mara", `/combat defend how:${how} as:Mara`);

  test("costs 5 initiative, and adds Counterspelling dice out of the turn's pool", async () => {
    const table = await fight(6);
    const { rolls } = await table.play(bolt, ":click Defend with 4");
    expect([
      rolls.find(({ label }) => label === "Resistance").dice.length,
      table.scores().Mara,
    ]).toEqual([4 + 4, 14 - 5]);
    expect(pools(await table.play(bolt))[1]).toBe(4);
  });

  test("costs nothing if it is declined, and the score must cover it", async () => {
    const table = await fight(1);
    await table.play(bolt, ":click Let it come");
    expect(table.scores().Mara).toBe(9);
    await table.play(bolt, ":click 1 die");
    expect([pools(await table.play(bolt))[1], table.scores().Mara]).toEqual([4, 4]);
  });

  test("is not asked of someone who has not asked for it, or whose dice were declared ahead", async () => {
    expect(pools(await (await fight(6, "none")).play(bolt))[1]).toBe(4);
    const table = await fight(6);
    await table.play("/spell defend as:Mara target:Guard");
    expect([pools(await table.play(bolt))[1], table.scores().Mara]).toEqual([8, 14]);
  });
});

describe("noticing", () => {
  const concealed = () =>
    sr5Table(
      servant("spirit", "air", "force:2"),
      '/character set as:Guard ratings:"perception 3"',
      power("Concealment", 'target:"Mara, Ash"'),
    );

  test("Enhanced Senses adds 2 dice and 1 limit to a spirit's Perception, and to nothing else", async () => {
    const table = await sr5Table(servant("spirit", "beasts"), servant("spirit", "air", "", "Gust"));
    const roll = (as, pool, size) =>
      table.play(dice([size, size]), `/roll as:${as} pool:${pool} limit:mental`);
    expect(tests(await roll("Ash", "perception+intuition", 10))).toEqual([[10, 5, 7]]);
    expect(tests(await roll("Ash", "assensing+intuition", 8))).toEqual([[8, 5, 6]]);
    expect(tests(await roll("Gust", "perception+intuition", 8))).toEqual([[8, 5, 6]]);
  });

  test.each([
    ["notice:Mara", [[0, 5]], [[1, 5]]],
    ["notice:Mara threshold:3", [[2, 5]], [[3, 5]]],
    [
      'against:"Mara agility"',
      [
        [1, 5],
        [1, 4],
      ],
      [
        [2, 5],
        [1, 4],
      ],
    ],
  ])(
    "SR5 Concealment ends for the one subject who is spotted by a roll with %s",
    async (how, miss, hit) => {
      const table = await concealed();
      const look = `/roll as:Guard pool:perception+intuition ${how}`;
      await table.play(dice(...miss), look);
      expect(table.under("Mara")).toEqual(["Concealment"]);
      await table.play(dice(...hit), look);
      expect(table.under("Mara")).toEqual([]);
      expect(table.under("Ash")).toContain("Concealment");
    },
  );

  test("it hinders a watcher whom its subject sneaks past, and ends if the watcher wins", async () => {
    const table = await concealed();
    const sneak = '/roll as:Mara pool:agility against:"Guard perception+intuition"';
    expect(pools(await table.play(dice([1, 4], [2, 5]), sneak))).toEqual([4, 5]);
    expect(table.under("Mara")).toEqual([]);
  });

  test("SR3 Concealment outlasts being spotted", async () => {
    const table = await sr3Table(servant("nature", "city"), power("Concealment", "target:Hex"));
    await table.play(":dice 11,11,11,11", "/roll as:Guard pool:intelligence tn:4 notice:Hex");
    expect(table.under("Hex")).toEqual(["Concealment"]);
  });
});

describe("calling an elemental", () => {
  test.each([
    "/spirit service spirit:Ash task:dig",
    power("Movement"),
    "/attack as:Ash target:Guard",
  ])("is Exclusive, so %s waits until the spell is dropped", async (line) => {
    const table = await sr3Table(servant("elemental", "earth"), SUSTAIN3);
    expect(await table.refusal(line)).toContain("Exclusive");
    expect(table.services()).toBe(3);
    await table.play(":click Drop the spell");
    expect([table.services(), table.under("Hex")]).toEqual([2, []]);
  });

  test("is not needed for one that is on call", async () => {
    const table = await sr3Table(
      servant("elemental", "earth"),
      '/spirit service spirit:Ash kind:"on call"',
      SUSTAIN3,
    );
    await table.play("/spirit service spirit:Ash task:dig");
    expect([table.services(), table.under("Hex")]).toEqual([2, ["sustaining Armor", "Armor"]]);
  });
});

describe("a scattered SR5 area spell", () => {
  const wide = () =>
    sr5Table(
      sheet("Clerk", "sr5", "armor 6"),
      ":dice 5,5,2,2,2,2,2,2,2,2 / 3,4 / 5,5,5,5,5,5,5,5",
      "/cast as:Mara spell:Fireball force:4 target:Guard",
    );

  test("deals its Force at AP -Force, with no defense, to those whom the GM finds under it", async () => {
    const table = await wide();
    await table.refusal(":as Bob", ":click Nobody is caught");
    const landed = await table.play(
      ":as GM",
      dice([1, 6]),
      ":click Say who is caught",
      ":form who:Clerk",
    );
    expect([pools(landed), table.wounds("Clerk"), table.wounds("Guard")]).toEqual([
      [4 + 2],
      [0, 3],
      [0, 0],
    ]);
    expect(table.game().offers.count({ kind: "scatter" })).toBe(0);
  });

  test("may catch nobody", async () => {
    const table = await wide();
    await table.play(":click Nobody is caught");
    expect([table.wounds("Guard"), table.game().offers.count({ kind: "scatter" })]).toEqual([
      [0, 0],
      0,
    ]);
  });
});

describe("a site", () => {
  const SORCERY = "/roll as:Hex pool:sorcery tn:4";
  const CASTING = "/roll as:Mara pool:spellcasting+magic";

  test("holds in its channel's threads, unless one has its own", async () => {
    const table = await sr3Table(":in plots", at(2));
    const target = async (...lines) => (await table.play(...lines, SORCERY)).rolls[0].target;
    expect(await target(":in plots/heist")).toBe(6);
    expect(await table.refusal("/site leave")).toContain("follows its channel");
    expect([await target(at(1, "Park")), await target(":in plots")]).toEqual([5, 6]);
    expect(await target(":in heist", "/site leave")).toBe(6);
  });

  test("that is hidden changes a player's TN, and shows neither its name nor that it is a site", async () => {
    const table = await sr3Table(
      at(3, "Crypt", "hidden:true"),
      "/character give name:Hex to:Ann",
      ":as Ann",
    );
    const rolled = await table.play(SORCERY);
    let text = rolled.text;
    for (const line of [
      "/odds cast spell:Manabolt force:4 level:L target:Hex",
      "/status",
      "/campaign log",
    ])
      text += (await table.play(line)).text;
    expect(rolled.rolls[0].target).toBe(7);
    expect(text).not.toMatch(/Crypt|background|\bsite/i);
    await table.play(":as GM", "/site set name:Crypt background:3 hidden:false");
    expect((await table.play(SORCERY)).text).toContain("3 background count");
  });

  test("does nothing to those who are acclimated to it", async () => {
    const table = await sr5Table(at(3), "/site acclimate name:Docks who:Mara");
    const pool = async (...lines) => pools(await table.play(...lines, CASTING))[0];
    expect([await pool(), await pool(at(2, "Park")), await pool("/site here name:Docks")]).toEqual([
      10, 8, 10,
    ]);
    expect(await pool("/site acclimate name:Docks")).toBe(7);
  });

  test("above 12 has the magically active resist the excess as Stun with Willpower, each SR5 turn", async () => {
    const table = await sr5Table(
      sheet("Native", "sr5", "magic 3"),
      at(15),
      "/site acclimate name:Docks who:Native",
      ":dice 1 / 1 / 1",
      '/combat start who:"Mara, Guard, Native"',
      "/combat next",
      "/combat next",
    );
    await table.play(dice([1, 4]), "/combat next");
    expect(["Mara", "Guard", "Native"].map(table.wounds)).toEqual([
      [2, 0],
      [0, 0],
      [0, 0],
    ]);
  });
});
