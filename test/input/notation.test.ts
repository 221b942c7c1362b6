import { parseDamage } from "../../src/rules/harm/damage";
import { isConscious } from "../../src/rules/harm/wounds";
import { WEAPONS } from "../../src/rules/sheet/lists";
import { parseStatLine } from "../../src/rules/sheet/stat-line";
import { scenario } from "../support/scenario";
import { logged, resisted } from "../support/state";

const SR5 = `/character create name:Wren edition:sr5 tradition:hermetic magic:5 charisma:3 ratings:"summoning 5, sneaking (urban) 4, body 3, agi 2, rea 3, int 4, wil 5, log 4, ess 6, armor 9"
  /character edit rerolls:never`;
const SR3 = `/character create name:Razor ratings:"B 3, Q 4, S 5, C 6, I 4, W 3, M 6, conjuring 4, SMG 5"
  /character edit rerolls:never`;

async function diceOf(...lines) {
  return (await scenario().play(...lines)).rolls[0].dice.length;
}

describe("a stat line", () => {
  const read = (typed, edition, sheet = {}) =>
    Object.fromEntries(parseStatLine(typed, edition, sheet).ratings);

  test.each([
    ["B 3, q 4, I 2, E 5.5", "sr3", { body: 3, quickness: 4, intelligence: 2, essence: 5.5 }],
    ["A 3, I 2, L 4, perc 1", "sr5", { agility: 3, intuition: 2, logic: 4, perception: 1 }],
    ["B Q M R\r\n3 4 (6) - 5", "sr3", { body: 3, quickness: 6, reaction: 5 }],
    [
      "| B | A | R |\n| 3 | 4 | 5 |, Armor 9",
      "sr5",
      { body: 3, agility: 4, reaction: 5, armor: 9 },
    ],
    ["body 6(8), Armour 5 / 3", "sr3", { body: 8, ballistic: 5, impact: 3 }],
    ["Init: 8(10) + 1(3)D6", "sr5", { initiative: 10, "initiative dice": 3 }],
    ["Conjuring group 2", "sr5", { summoning: 2, binding: 2, banishing: 2 }],
  ])("%j is read in %s", (typed, edition, ratings) => {
    expect(read(typed, edition)).toEqual(ratings);
  });

  test.each([
    ["pistols (revolvers) 4", "sr5", 2],
    ["Pistols 4 (Revolvers +3)", "sr5", 3],
    ["pistols (revolvers) 4/6", "sr3", 2],
    ["pistols (revolvers) 4", "sr3", 0],
  ])("%j in %s is a specialization of %i dice", (typed, edition, amount) => {
    const { ratings, specializations } = parseStatLine(typed, edition);
    expect([ratings.get("pistols"), specializations]).toMatchObject([
      4,
      [{ when: "Revolvers", amount }],
    ]);
  });

  test("a sign changes what the sheet has", () => {
    const sheet = { karma: 3, nuyen: 900 };
    expect(read("karma +5, nuyen -500", "sr3", sheet)).toEqual({ karma: 8, nuyen: 400 });
    expect(read("+1k nuyen, reagents + 2", "sr5", sheet)).toEqual({ nuyen: 1900, reagents: 2 });
    expect(() => read("karma -4", "sr3", sheet)).toThrow("Karma is 3");
    expect(() => read("nuyen - 500", "sr3", sheet)).toThrow("500 or -500");
  });

  test("a name keeps its capitals, and sr2 is sr3", async () => {
    const table = scenario();
    await table.play('/character create name:Razor edition:SR2 ratings:"SMG 5"', "/roll pool:smg");
    expect([table.character("Razor").edition, logged(table, "Roll").pool]).toEqual([
      "sr3",
      { SMG: 5 },
    ]);
  });
});

test.each([
  ["4M stun", "classic", { amount: 4, level: "Moderate", track: "stun" }],
  ["2m3", "classic", { amount: 2, staging: 3, track: null }],
  ["(STR + 2)S", "classic", { amount: 2, addsStrength: true, level: "Serious" }],
  ["9P AP−1", "sr5", { amount: 9, track: "physical", ap: -1 }],
  ["9s(e) -5", "sr5", { track: "stun", element: "electricity", ap: -5 }],
])("the damage %j is read in %s", (typed, family, damage) => {
  expect(parseDamage(typed, family)).toMatchObject(damage);
});

describe("a pool", () => {
  test.each(
    [
      [SR5, "magic*2", 10],
      [SR5, "2 x magic - magic/2", 8],
      [SR5, "8 + 3 teamwork", 11],
      [SR5, "8 # sneaking", 8],
      [SR5, "Composure", 8],
      [SR5, "drain", 9],
      [SR5, "soak", 12],
      [SR5, "sneaking + agility", 6],
      [SR5, "sneaking + agility + urban", 8],
      [SR5, "Sneaking (Urban) + A", 8],
      [SR3, "combat pool", 5],
      [SR3, "reaction", 4],
      [`${SR3}\n/character set ratings:"init 5+2d6"`, "initiative", 2],
    ].map(([sheet, pool, dice]) => [pool, dice, sheet]),
  )("%j is %i dice", async (pool, dice, sheet) => {
    expect(await diceOf(sheet, `/roll pool:"${pool}"`)).toBe(dice);
  });

  test.each([
    ['pool:"summoning + magic [4]"', 4],
    ["pool:9 limit:mental+2", 8],
    ['pool:"9 [Magic]"', 5],
  ])("%s has a limit of %i", async (options, limit) => {
    const table = scenario();
    await table.play(SR5, `/roll ${options}`);
    expect(Object.values(logged(table, "Roll").limit)).toEqual([limit]);
  });

  test("AP takes no more dice than there is armor, and too little damage is Stun", async () => {
    expect(await diceOf(SR5, '/roll pool:soak damage:"9P AP-20"')).toBe(3);
    expect(await diceOf(SR5, '/roll pool:12 damage:"9P AP-1"')).toBe(11);
    const table = scenario();
    await table.play(SR5, '/roll pool:body+armor damage:"7P AP-1"');
    expect(logged(table, "Resistance").resists.track).toBe("stun");
  });

  test("an SR3 code takes its armor off its Power, and one that names its track has one way to be taken", async () => {
    const table = scenario();
    const { buttons } = await table.play(
      SR3,
      ":dice 1,1,2",
      '/roll pool:body damage:"10S stun -5"',
    );
    expect(resisted(table, "Resistance").code).toBe("5S");
    expect(buttons.filter((label) => label.startsWith("Take"))).toEqual(["Take as Stun"]);
  });

  test("a skill that the sheet lacks can be defaulted, and is then not saved", async () => {
    const table = scenario();
    const sr5 = await table.play(SR5, "/roll pool:computer", ":click Default");
    expect(sr5.rolls[0].dice).toHaveLength(3);
    expect(table.character("Wren").ratings).not.toHaveProperty("computer");
    const sr3 = await table.play(SR3, "/roll pool:stealth tn:4", ":click Default");
    expect([sr3.rolls[0].dice.length, sr3.rolls[0].target]).toEqual([4, 8]);
    expect((await table.play("/roll pool:sorcery tn:4")).buttons.join()).not.toContain("Default");
  });
});

describe("a standing bonus", () => {
  test.each([
    ["fire", 15],
    ["air", 13],
  ])("joins a summoning of %s only if it fits", async (type, dice) => {
    const { roll, text } = await scenario().play(
      SR5,
      '/character set ratings:"summoning (spirits of fire) 5"',
      "/character focus name:Ring rating:3 helps:all",
      `/summon spirit force:1 type:${type}`,
    );
    expect([roll("Summoning").dice.length, roll("Drain").dice.length]).toEqual([dice, 9]);
    expect(text).not.toContain("Not counted");
  });

  test("that the bot cannot judge is shown on the card", async () => {
    expect((await scenario().play(SR5, "/roll pool:sneaking+agility")).text).toContain("Urban +2");
  });

  test("that the bot cannot judge is one click away, which rolls only its own dice and costs nothing", async () => {
    const table = scenario();
    const [{ dice }] = (await table.play(":as Ann", SR5, "/roll pool:sneaking+agility")).rolls;
    const added = await table.play(":dice 6,6", ":click Add Urban +2");
    expect(logged(table, "Roll").dice).toEqual([...dice, 6, 6]);
    expect([added.text.includes("Not counted"), table.character("Wren").luckSpent]).toEqual([
      false,
      0,
    ]);
    for (const line of [
      "/odds roll pool:sneaking+agility",
      "/roll pool:sneaking+agility blind:true",
    ])
      expect((await table.play(line)).buttons.join()).not.toContain("Urban");
  });

  test("is not counted twice when a pool names it, nor added to a bare number", async () => {
    const catlike = "/character bonus name:Catlike to:sneaking amount:2";
    expect(await diceOf(SR5, catlike, '/roll pool:"sneaking + agility + catlike"')).toBe(8);
    expect(await diceOf(SR5, catlike, '/roll pool:"6 # sneaking"')).toBe(6);
  });

  test.each(
    [
      [SR5, "/character focus name:Brand rating:3 helps:fire", "summon spirit force:3 type:fire"],
      [SR3, "/character focus name:Ring rating:3 helps:all", "summon nature force:3 domain:city"],
    ].map(([sheet, gain, command]) => [command, sheet, gain]),
  )("gives /odds %s what as many bonus dice would", async (command, sheet, gain) => {
    const chance = async (...lines) =>
      /[\d.]+%/.exec((await scenario().play(sheet, ...lines)).title)[0];
    const withGain = await chance(gain, `/odds ${command}`);
    expect(withGain).not.toBe(await chance(`/odds ${command}`));
    if (sheet === SR5) expect(withGain).toBe(await chance(`/odds ${command} bonus:3`));
  });

  test("an SR3 power focus adds to Conjuring, and cannot be held back for Drain", async () => {
    const table = scenario();
    await table.play(SR3, "/character focus name:Ring rating:3 helps:all");
    await table.refusal("/summon nature force:1 domain:city hold:4");
    const { roll } = await table.play("/summon nature force:1 domain:city hold:1");
    expect([roll("Conjuring").dice.length, roll("Drain").dice.length]).toEqual([6, 7]);
  });

  test("can lengthen a track, and ignore wounds", async () => {
    const table = scenario();
    await table.play(SR5, "/character damage track:physical boxes:10");
    await table.play('/character bonus name:Limbs to:"physical boxes" amount:2');
    expect(isConscious(table.character("Wren"))).toBe(true);
    await table.play('/character bonus name:Grit to:"ignored boxes" amount:2');
    expect((await table.play("/roll pool:6")).rolls[0].dice).toHaveLength(4);
  });
});

test("reagents are a summoning's limit, and are spent", async () => {
  const table = scenario();
  await table.play(
    SR5,
    '/character set ratings:"reagents 10"',
    "/summon spirit force:1 type:air reagents:7",
  );
  expect(logged(table, "Summoning").limit).toEqual({ reagents: 7 });
  expect(table.character("Wren").ratings.reagents).toBe(3);
});

test("a tradition may resist Drain with any two attributes", async () => {
  expect(
    await diceOf(SR5, "/character edit tradition:Romani drain:wil+wil", "/roll pool:drain"),
  ).toBe(10);
  expect(await diceOf(SR5, "/character edit tradition:aztec", "/roll pool:drain")).toBe(8);
  await scenario().refusal(SR5, "/character edit tradition:hermetc");
});

describe("bookkeeping", () => {
  const PARTY = `:as Ann
    /character create name:Hex ratings:"karma 1"
    :as Bob
    /character create name:Razor
    :as GM
    /character create name:Guard npc:true count:2 ratings:"body 4"`;

  test("count: makes numbered NPCs of one sheet, past the numbers that are taken", async () => {
    const table = scenario();
    await table.play(PARTY, '/character create name:Guard count:2 ratings:"body 4"');
    const guards = table.game().characters.where({ ownerId: null, hidden: true });
    expect(guards.map(({ name, ratings }) => `${name}: ${ratings.body}`)).toEqual(
      [1, 2, 3, 4].map((number) => `Guard ${number}: 4`),
    );
    await table.refusal(":as Ann", "/character create name:Pal count:2");
  });

  test("/award pays every player's character, or those that it names", async () => {
    const table = scenario();
    await table.play(PARTY, "/award karma:3 nuyen:5k", '/award karma:1 to:"hex and Guard 2, Hex"');
    const karma = ["Hex", "Razor", "Guard 1", "Guard 2"].map(
      (name) => table.character(name).ratings.karma,
    );
    expect(karma).toEqual([5, 3, undefined, 1]);
    expect(table.character("Razor").ratings.nuyen).toBe(5000);
    await table.refusal(":as Ann", "/award karma:9");
  });

  test.each(["Guards", "guard"])("a weapon given as:%s arms each numbered Guard", async (as) => {
    const table = scenario();
    await table.play(PARTY, `/character weapon name:Colt damage:7M skill:pistols as:${as}`);
    const armed = ["Hex", "Guard 1", "Guard 2"].map(
      (name) => WEAPONS.slot.of(table.character(name)).length,
    );
    expect(armed).toEqual([0, 1, 1]);
    await table.refusal(":as Ann", `/character weapon name:Colt remove:true as:${as}`);
  });

  test("a weapon's skill may be the start of one on the sheet", async () => {
    const table = scenario();
    await table.play(
      SR3,
      '/character set ratings:"edged weapons 3"',
      "/character weapon name:Knife damage:4L skill:edged",
    );
    expect(WEAPONS.slot.of(table.character("Razor"))[0].skill).toBe("edged weapons");
  });

  test.each(["guard2", "Guard-2", "guard #2"])("%s names Guard 2", async (typed) => {
    const table = scenario();
    await table.play(PARTY, `/award karma:1 to:"${typed}"`);
    expect(table.character("Guard 2").ratings.karma).toBe(1);
    expect(table.character("Guard 1").ratings.karma).toBeUndefined();
  });

  test("in SR3 Perception is Intelligence, unless the sheet has a skill of that name", async () => {
    const roll = "/roll pool:perception tn:4";
    expect(await diceOf(SR3, roll)).toBe(4);
    expect(await diceOf(SR3, '/character set ratings:"perception 7"', roll)).toBe(7);
  });

  test("a sheet keeps other skills and weapons behind buttons", async () => {
    const table = scenario();
    const first = await table.play(
      SR5,
      '/character weapon name:Colt damage:"7P AP-1" skill:pistols',
      "/character show",
    );
    expect(first.text).toContain("Armor 9");
    expect(first.text).not.toMatch(/Sneaking|Colt/);
    expect((await table.play(":click Skills")).text).toContain("Sneaking 4 (Urban +2)");
    expect((await table.play(":click Weapons")).text).toContain("7P AP -1");
  });
});
