import { addSpirit, arena, pools, sheet, tests } from "../combat/table";

const powers = (list) => `/character edit powers:"${list}"`;
const faces = (hits, size) => [...Array(hits).fill(5), ...Array(size - hits).fill(2)].join();

/** A Guard, and then Vex with these powers. */
const vex = (edition, list, ratings = "", ...lines) =>
  arena(sheet("Guard", edition), sheet("Vex", edition, ratings), powers(list), ...lines);

describe("in SR5", () => {
  test.each([
    ["Combat Sense 2", "defense", 10],
    ["Improved Ability (Unarmed Combat) 2", "unarmed combat + agility", 9],
    ["Improved Ability (Unarmed Combat) 2", "agility", 4],
    ["Improved Reflexes 2", "defense", 10],
    ["Toughness", "soak", 14],
    ["Armor 2", "soak", 15],
    ["Mystic Armor 2", "soak", 15],
    ["Bone Lacing (Aluminum)", "soak", 17],
    ["Bone Density Augmentation 3", "soak", 16],
  ])("%s makes the pool %j %i dice", async (list, pool, size) => {
    const table = await vex("sr5", list, "armor 9");
    expect(pools(await table.play(`/roll pool:"${pool}"`))).toEqual([size]);
  });

  test.each([
    ["High Pain Tolerance 1", 3, 0],
    ["High Pain Tolerance 1", 4, 1],
    ["Pain Resistance 2, High Pain Tolerance 1", 8, 1],
    ["Low Pain Tolerance", 2, 1],
    ["Low Pain Tolerance", 6, 3],
  ])("with %s, %i boxes take %i dice", async (list, boxes, lost) => {
    const table = await vex("sr5", list, "", `/character damage track:stun boxes:${boxes}`);
    expect(pools(await table.play("/roll pool:8"))).toEqual([8 - lost]);
  });

  test("a bonus to wound tolerance changes how many boxes take a die", async () => {
    const frail = '/character bonus name:Frail to:"wound tolerance" amount:-1';
    const table = await arena(sheet("Vex", "sr5"), frail, "/character damage track:stun boxes:4");
    expect(pools(await table.play("/roll pool:8"))).toEqual([6]);
  });

  test("a bonus that was entered under a power's name is not counted twice", async () => {
    const bonus = '/character bonus name:"Combat Sense" to:defense amount:2';
    const table = await vex("sr5", "Combat Sense 2", "", bonus);
    expect(pools(await table.play("/roll pool:defense"))).toEqual([10]);
  });

  test.each([
    ["", 3, 10],
    ["initiative 10+3d6", 3, 10],
    ["initiative 8+1d6", 3, 10],
  ])(
    "Improved Reflexes 2 on a sheet with %j rolls %i dice and adds %i",
    async (ratings, dice, base) => {
      const table = await vex("sr5", "Improved Reflexes 2", ratings);
      await table.play(`:dice ${Array(dice).fill(1)}`, "/combat start who:Vex");
      expect(table.scores().Vex).toBe(base + dice);
    },
  );

  // One net hit, against armor 2 and Body 4 that soak nothing.
  test.each([
    ["Killing Hands", "", 6, [0, 5]],
    ["Killing Hands", "track:stun", 6, [5, 0]],
    ["Killing Hands", "damage:4S", 6, [5, 0]],
    ["Critical Strike (Unarmed Combat)", "", 6, [6, 0]],
    ["Critical Strike (Blades)", "", 6, [5, 0]],
    ["Penetrating Strike 2", "", 4, [5, 0]],
    ["Bone Lacing (Titanium)", "", 6, [0, 8]],
    ["Bone Density Augmentation 3", "", 6, [0, 7]],
    ["Natural Weapon", "", 5, [0, 6]],
    ["Natural Weapon (Claw: DV (STR+3)P, AP -2)", "", 4, [0, 8]],
    ["Natural Weapon (Bite, Reach 1, DV 7P, AP -1)", "", 5, [0, 8]],
  ])("%s, with %j, is soaked with %i dice and does %j", async (list, more, soak, wounds) => {
    const table = await vex("sr5", list, "", '/character set as:Guard ratings:"armor 2"');
    await table.play(
      `:dice ${faces(1, 7)} / ${faces(0, 8)} / ${faces(0, soak)}`,
      `/attack as:Vex target:Guard with:unarmed ${more}`,
    );
    expect(table.wounds("Guard")).toEqual(wounds);
  });

  test("Hardened Armor 8 stops a DV of 7 with AP -1", async () => {
    const table = await vex("sr5", "Hardened Armor 8");
    const shot = await table.play(
      `:dice 5 / ${faces(0, 8)}`,
      '/attack as:Guard target:Vex pool:1 damage:"6P AP-1"',
    );
    expect([shot.roll("Resistance"), table.wounds("Vex")]).toEqual([undefined, [0, 0]]);
  });

  test("Mystic Armor counts in astral combat, where worn armor does not", async () => {
    const table = await vex(
      "sr5",
      "Mystic Armor 2, Dual Natured",
      "armor 9",
      addSpirit("Gust", "spirit", "air", 2),
    );
    const blow = await table.play(
      `:dice ${faces(3, 4)} / ${faces(0, 8)}`,
      "/attack as:Gust target:Vex with:astral",
    );
    expect(blow.roll("Resistance").dice).toHaveLength(6);
  });

  test("the sheet's armor has its powers and its accessories in it", async () => {
    const table = await vex("sr5", "Armor 2", "armor 9, armor accessories 5");
    expect((await table.play("/character show")).text).toContain(
      "Armor 15 (9 + 2 Armor + 4 accessories)",
    );
  });

  test("Killing Hands does nothing for a weapon", async () => {
    const club = "/character weapon name:Sap damage:4S skill:clubs accuracy:5";
    const table = await vex("sr5", "Killing Hands", "clubs 3", club);
    await table.play(
      `:dice ${faces(1, 7)} / ${faces(0, 8)} / ${faces(0, 4)}`,
      "/attack target:Guard with:Sap",
    );
    expect(table.wounds("Guard")).toEqual([5, 0]);
  });

  test("Attribute Boost 1 at Magic 5 gives 2 dice for four turns, and then Drain 1", async () => {
    const table = await vex("sr5", "Attribute Boost (Strength) 1", "magic 5");
    await table.play(
      ":dice 6,5,4,3,2,1",
      '/spirit power spirit:Vex power:"Attribute Boost"',
      "/clock advance by:11s",
    );
    const { rolls, text } = await table.play("/roll pool:strength limit:physical");
    expect([rolls[0].dice.length, text]).toEqual([6, expect.stringContaining("limit 6")]);
    expect(await table.refusal('/spirit power spirit:Vex power:"Attribute Boost"')).toContain(
      "already",
    );
    await table.play(`:dice ${faces(0, 8)}`, "/clock advance by:1s");
    expect(table.wounds("Vex")).toEqual([1, 0]);
    expect(pools(await table.play("/roll pool:strength"))).toEqual([4]);
  });

  test("an Attribute Boost with no hits drains at once", async () => {
    const table = await vex("sr5", "Attribute Boost (Body) 2", "magic 3");
    await table.play(
      `:dice ${faces(0, 5)} / ${faces(0, 8)}`,
      "/spirit power spirit:Vex power:boost",
    );
    expect(table.wounds("Vex")).toEqual([2, 0]);
  });

  test("a ghoul's attack loses 4 dice once the table says that it is in sunlight", async () => {
    const table = await vex("sr5", "Allergy (Sunlight)");
    expect(pools(await table.play("/attack target:Guard with:unarmed"))[0]).toBe(7);
    expect(pools(await table.play(":click Add Allergy -4 (sunlight)"))[0]).toBe(3);
  });

  test("a critter's Fear rolls Magic and Willpower", async () => {
    const table = await vex("sr5", "Fear", "magic 5");
    const used = await table.play(
      `:dice ${faces(3, 9)} / ${faces(1, 8)}`,
      "/spirit power spirit:Vex power:Fear target:Guard",
    );
    expect(used.text).toContain("Guard flees for 2 turns");
  });

  test("a critter sustains a power until it is done", async () => {
    const table = await vex("sr5", "Confusion", "magic 5");
    await table.play(
      `:dice ${faces(3, 9)} / ${faces(1, 8)}`,
      "/spirit power spirit:Vex power:Confusion target:Guard",
    );
    expect(pools(await table.play("/roll pool:8 as:Guard"))).toEqual([6]);
    expect(pools(await table.play("/spirit done spirit:Vex", "/roll pool:8 as:Guard"))).toEqual([
      8,
    ]);
  });
});

describe("in SR3", () => {
  test("Pain Resistance 3 leaves four boxes a Light wound", async () => {
    const table = await vex(
      "sr3",
      "Pain Resistance 3",
      "",
      "/character damage track:physical boxes:4",
    );
    expect(tests(await table.play(":dice 5,4,2", "/roll pool:3 tn:4"))).toEqual([[3, 5, 1]]);
  });

  test.each([
    ["Improved Ability (Unarmed Combat) 2", "unarmed combat", 5],
    ["Improved Reflexes 2", "reaction", 8],
    ["Combat Sense 2", "combat pool", 8],
  ])("%s makes the pool %j %i dice", async (list, pool, size) => {
    const table = await vex("sr3", list);
    expect(pools(await table.play(`/roll pool:"${pool}" tn:4`))).toEqual([size]);
  });

  test.each([
    ["melee:true", 4],
    ["melee:false", 6],
  ])(
    "Mystic Armor 2 is Impact armor, so Power 6 with %s is resisted against %i",
    async (style, tn) => {
      const table = await vex("sr3", "Mystic Armor 2");
      const defense = style === "melee:true" ? "1,1,2 / " : "";
      const { roll } = await table.play(
        `:dice 5 / ${defense}2,2,2,2`,
        `/attack as:Guard target:Vex pool:1 damage:6L ${style}`,
      );
      expect(roll("Resistance").target).toBe(tn);
    },
  );

  test("Killing Hands does Physical damage at its level", async () => {
    const table = await vex("sr3", "Killing Hands (Serious)");
    await table.play(":dice 5,2,2 / 2,2,2 / 2,2,2,2", "/attack target:Guard with:unarmed");
    expect(table.wounds("Guard")).toEqual([0, 6]);
  });

  test("a ghoul's Pestilence is resisted with Body against Essence + 2", async () => {
    const table = await vex("sr3", "Pestilence", "essence 5");
    const used = await table.play(
      ":dice 5,4,2,1",
      "/spirit power spirit:Vex power:Pestilence target:Guard",
    );
    expect([tests(used), used.text]).toEqual([
      [[4, 7, 0]],
      expect.stringContaining("Guard is infected"),
    ]);
  });

  test("a hell hound's Flamethrower is 6M with 6 dice, and has no Drain", async () => {
    const table = await vex("sr3", "Innate Flamethrower", "essence 6");
    const used = await table.play(
      ":dice 5,2,2,2,2,2 / 2,2,2,2",
      "/spirit power spirit:Vex power:Flamethrower target:Guard",
    );
    expect(tests(used)).toEqual([
      [6, 4, 1],
      [4, 6, 0],
    ]);
    expect([table.wounds("Guard"), table.wounds("Vex")]).toEqual([
      [0, 3],
      [0, 0],
    ]);
  });
});

describe.each([
  ["sr3", "elemental"],
  ["sr5", "spirit"],
])("in %s", (edition, kind) => {
  test("Killing Hands is not met by Immunity to Normal Weapons", async () => {
    const table = await vex(
      edition,
      "Killing Hands",
      "unarmed combat 20",
      addSpirit("Rock", kind, "earth", 4),
    );
    const { roll, text } = await table.play("/attack target:Rock with:unarmed");
    expect(roll("Resistance")).toBeDefined();
    expect(text).not.toContain("Immunity");
  });

  test("the hell hound's Immunity to Fire is hardened armor of twice its Essence", async () => {
    const table = await vex(edition, "Immunity (Fire)", "essence 6");
    const damage = edition === "sr5" ? "4P" : "12D";
    const shot = (type) =>
      table.play(
        `/attack as:Guard target:Vex pool:${edition === "sr5" ? "12 defense:-8 limit:6" : 20} damage:${damage} ${type}`,
      );
    expect((await shot("type:fire")).roll("Resistance")).toBeUndefined();
    expect((await shot("")).roll("Resistance")).toBeDefined();
  });

  test("a character uses only the powers on their sheet, and only their player can", async () => {
    const table = await vex(edition, "Fear", "magic 4, essence 6");
    expect(await table.refusal("/spirit power spirit:Guard power:Fear target:Vex")).toContain(
      "has no power",
    );
    expect(
      await table.refusal(":as Ann", "/spirit power spirit:Vex power:Fear target:Guard"),
    ).toContain("Vex");
  });

  test("a power that is not played is named on the rolls that it bears on", async () => {
    const table = await vex(edition, "Sharpshooter");
    expect((await table.play("/roll pool:body")).text).not.toContain("Sharpshooter");
    const damage = edition === "sr5" ? "1S" : "2L";
    expect((await table.play(`/attack target:Guard pool:4 damage:${damage}`)).text).toContain(
      "Not counted: Sharpshooter",
    );
  });

  test("the players learn nothing of a seen enemy's powers", async () => {
    const table = await arena(
      sheet("Beast", edition, "magic 4, essence 6", "npc:true"),
      powers("Sharpshooter, Fear, Toughness"),
      sheet("Guard", edition),
    );
    const started = await table.play('/combat start who:"Beast, Guard"');
    const shot = await table.play(
      `/attack as:Beast target:Guard pool:4 damage:${edition === "sr5" ? "1S" : "2L dodge:0"}`,
    );
    const card = await table.play(":as Ann", "/character show as:Beast");
    expect(card.refused).toBeFalsy();
    expect([started.publicText, shot.publicText, card.text, ...card.buttons].join()).not.toMatch(
      /Sharpshooter|Fear|Toughness/,
    );
  });
});
