import { readBlock } from "../../src/sheets/block/read";
import { readSheet } from "../../src/sheets/read";
import { stockNames } from "../../src/sheets/stock";
import { scenario } from "../support/scenario";

const BOOK = `CANAL WARDEN (PROFESSIONAL RATING 3)
Her armor has seen more gear oil than bullets.
B A R S W L I C ESS
4 (+1) 4 3 (4) 3 4 2 3 3 4.2
Initiative 6 (7) + 2D6
Condition Monitor 10
Limits Physical 6, Mental 4, Social 5
Armor 12
Skills Close Combat skill group 3, Intimida-
tion 3, Automatics 5 (6), Pistols 4 (Semi-
Automatics +2), Etiquette (Street) 2 (+2), Throwing
Weapons 2
Augmentations Wired reflexes 1, smartlink
Gear Armor jacket [12]
Riverside Compact [SMG, Acc 4 (6), DV
8P, AP –1, SA/BF/
FA, RC 2, 32 (c), w/ smartgun]
Boat hook [Club, Acc 4, Reach 2, DV (STR+2)P, AP —]
Commlink (Device Rating 2)`;

const CONTACT = `LANTERN KEEPER
B Q S C I W E M R
3 4 2 5 4 6 6 6 4
INIT: 4 + 1D6, Astral INIT: 24 + 1D6
Dice Pools: Combat 8, Spell 5
Karma Pool/Professional
Rating: 2/3
Active Skills: Conjuring 4, Sorcery 5 (Spellcasting 7), Pistols 2 Knowledge
Skills: Tides 3
Tradition: Shaman
Totem: Raven
Spells: Armor 3, Stun-
bolt 4, Soothe Eels 2
Spirits: Sea spirit (Force 3, 2 services)
Weapons: Harbour Special [LP, SA, 6L, 12 (c), w/laser sight]
Gear: Oilskin coat [4/2], sustaining focus (Force 3, Armor), thermos`;

const sr5 = (lines) =>
  readBlock(`Tough\nB A R S W L I C EDG ESS M\n4 4 4 3 3 3 3 3 1 6 0\n${lines}`);
const bonuses = ({ bonuses }) => bonuses.map(({ on, name, amount }) => `${on}: ${name} ${amount}`);

test("a book's SR5 block gives ranks, augmented values, one track and the weapons among its gear", () => {
  const sheet = readBlock(BOOK);
  expect(sheet).toMatchObject({ name: "Canal Warden", edition: "sr5" });
  expect(sheet.asPools).toBeUndefined();
  expect(sheet.ratings).toEqual({
    ...{ body: 4, agility: 4, reaction: 4, strength: 3, willpower: 4, logic: 2, intuition: 3 },
    ...{ charisma: 3, essence: 4.2, edge: 0, magic: 0, armor: 12, "initiative dice": 2 },
    ...{ "condition monitor": 10, "professional rating": 3, blades: 3, clubs: 3 },
    ...{ "unarmed combat": 3, intimidation: 3, automatics: 6, pistols: 4, etiquette: 2 },
    "throwing weapons": 2,
  });
  expect(bonuses(sheet)).toEqual([
    "soak: augmentations 1",
    "physical limit: modifiers 1",
    "pistols: Semi-Automatics 2",
    "etiquette: Street 2",
  ]);
  expect(sheet.weapons).toMatchObject([
    {
      name: "Riverside Compact",
      skill: "automatics",
      accuracy: 4,
      sight: "smartlink",
      recoil: 2,
      damage: { amount: 8, ap: -1 },
    },
    { name: "Boat hook", skill: "clubs", reach: 2, damage: { amount: 2, addsStrength: true } },
  ]);
  expect(sheet.remarks).toEqual(["Gear that is not kept: Commlink (Device Rating 2)."]);
});

test("an SR3 block gives spells at their Force, pools, foci and spirits, and names what it could not read", () => {
  const sheet = readBlock(CONTACT);
  expect(sheet).toMatchObject({ edition: "sr3", tradition: "shaman", totem: "Raven" });
  expect(sheet.ratings).toMatchObject({
    charisma: 5,
    intelligence: 4,
    "combat pool": 8,
    "karma pool": 2,
    pistols: 2,
    tides: 3,
    ballistic: 4,
    impact: 2,
  });
  expect(sheet.ratings).not.toHaveProperty("spell pool");
  expect(sheet.spells).toMatchObject([
    { name: "Armor", force: 3 },
    { name: "Stunbolt", force: 4 },
  ]);
  expect(sheet.foci).toMatchObject([{ use: "sustaining", type: "armor", rating: 3 }]);
  expect(sheet.spirits).toMatchObject([{ kind: "nature", type: "sea", force: 3, services: 2 }]);
  expect(sheet.weapons).toMatchObject([{ skill: "pistols", sight: "laser" }]);
  expect(sheet.remarks.join()).toMatch(/Soothe Eels.*thermos|thermos.*Soothe Eels/);
});

test.each([
  ["with a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["with blank lines and tabs", (text) => text.replaceAll("\n", "\n\n").replaceAll(" ", "\t")],
  ["with non-breaking spaces", (text) => text.replaceAll(" ", "\u00A0")],
  ["on one line", (text) => text.replaceAll("\n", " ")],
  ["in capitals", (text) => text.toUpperCase()],
  ["in lower case", (text) => text.toLowerCase()],
  ["quoted in a chat", (text) => text.replace(/^/gm, "> ")],
  [
    "with a cell on each line",
    (text) => text.replace(/^B .*\n.*/m, (rows) => rows.replace(/ (?!\()/g, "\n")),
  ],
])("a block %s has the same numbers", (_, mangle) => {
  const numbers = (text) => {
    const { ratings, weapons, spells } = readSheet(Buffer.from(text));
    return [ratings, weapons.map(({ name, ...rest }) => rest), spells];
  };
  for (const block of [BOOK, CONTACT]) expect(numbers(mangle(block))).toEqual(numbers(block));
});

test.each([
  ["Skills: Pistols 3, Clubs 6", { pistols: 3, clubs: 6 }],
  ["Dice Pools: Pistols 9, Clubs 6", { pistols: 5, clubs: 2 }],
  ["Skills: Pistols 9 [6], Clubs 6 [5]", { pistols: 5, clubs: 2 }],
  ["Skills: Pistols 15, Clubs 6", { pistols: 11, clubs: 2 }],
  ["Skills\nPistols 5 (9)\nPerception 6 (9)", { pistols: 5, perception: 6 }],
  ["Skills: Pistols 9 (5), Perception 9 (6)", { pistols: 5, perception: 6 }],
  ["Skills: Pistols 5 (7), Clubs 2", { pistols: 7, clubs: 2 }],
  ["== Active Skills ==\nPistols Rtg: 5 Pool: 9", { pistols: 5 }],
])("“%s” tells ranks from pools by itself", (lines, ranks) => {
  expect(sr5(lines).ratings).toMatchObject(ranks);
  expect(sr5(lines).asPools).toBeUndefined();
});

test("an SR3 critter has its armor beside its Body, and attacks with its Reaction", () => {
  const sheet = readBlock(
    "MOSS BEAR\nB Q S C I W E R\n8/3 4 x 3 7 — 2/4 3 (6) 5\nINIT: 5 + 1D6 (+2D6)\nAttacks: 7S, +1 Reach\nPowers: Hardened Armor",
  );
  expect(sheet.ratings).toMatchObject({
    body: 8,
    quickness: 4,
    willpower: 3,
    essence: 6,
    perception: 4,
    ballistic: 0,
    "hardened armor": 3,
    "unarmed combat": 5,
    "initiative dice": 2,
  });
  expect(sheet.powers.map(({ name }) => name)).toContain("Dual Natured");
  expect(sheet.weapons).toMatchObject([{ reach: 1, damage: { amount: 7, level: "Serious" } }]);
});

test("Chummer's text gives its best armor with what adds to it, and a bonus that a pool has counts once", () => {
  const sheet =
    readBlock(`== Personal Data ==\nStreet Name: Wick\n== Priorities ==\nSkills: A\n== Attributes ==
BOD: 3\nAGI: 5 (6)\nREA: 4\nSTR: 3\nCHA: 2\nINT: 4\nLOG: 2\nWIL: 3\nEDG: 2\nMAG: 4
== Active Skills ==\nClubs (Staves)   Rtg: 4   Pool: 11 (13)\n== Powers ==\nImproved Ability (skill) (Clubs) Rating: 1
== Armor ==\nHelmet   +2\nArmor Vest   9\n   + Insulation 2\n== Weapons ==\nStaff\n   Pool: 11 (13)   Accuracy: 6   DV: 6P   AP: -   RC: 2`);
  expect(sheet.name).toBe("Wick");
  expect(sheet.ratings).toMatchObject({ agility: 6, clubs: 4, armor: 11, insulation: 2 });
  expect(bonuses(sheet)).toEqual(["clubs: modifiers 1", "clubs: Staves 2"]);
  expect(sheet.powers).toMatchObject([{ name: "Improved Ability", counted: 1 }]);
  expect(sheet.weapons).toMatchObject([{ name: "Staff", skill: "clubs", accuracy: 6 }]);
});

test("two tracks are kept even beside a Professional Rating", () => {
  const sheet = sr5("Professional Rating: 4\nCondition Monitor: 11/10");
  expect(sheet.ratings).not.toHaveProperty("professional rating");
  expect(bonuses(sheet)).toEqual(["physical boxes: modifiers 1"]);
});

test.each([
  ["B A R S W L I C ESS\n4 4 3 3 3 2 3 6\nArmor 9", /9 attributes, but 8 values/],
  [`${BOOK}\n${BOOK}`, /more than one stat block/],
  [BOOK.padEnd(20_001, " x"), /at most 20,000 characters/],
])("a block that cannot be read whole is refused with its cause", (text, cause) => {
  expect(() => readBlock(text)).toThrow(cause);
});

const paste = (text) => `:form block:"${text.replaceAll("\n", " ")}"`;

test.each([
  ["Ranks", 10],
  ["Dice pools", 6],
])("numbers that could be either are asked about once, in private: %s", async (answer, dice) => {
  const { play } = scenario();
  const block = "TOUGH B A R S W L I C ESS 4 4 4 3 3 3 3 3 6 Skills Pistols 6, Clubs 7";
  const asked = await play("/character import npc:true", paste(block));
  expect(asked).toMatchObject({
    private: true,
    buttons: expect.arrayContaining(["Ranks", "Dice pools"]),
  });
  const { rolls } = await play(`:click ${answer}`, "/roll pool:pistols+agility");
  expect(rolls[0].dice).toHaveLength(dice);
});

test("typed ratings and weapons take a block's notation, beside plain ratings", async () => {
  const { play, character } = scenario();
  await play(
    "/campaign settings edition:sr5",
    '/character create name:Mark ratings:"A 4, B 4, W 3, Automatics 4 (8), Sneaking 9 [6]"',
    '/character set ratings:"Initiative 7(9) + 1D6(3D6), Armor 12H, edge 2, Skills: Blades 4"',
    '/character set ratings:"Condition Monitor 12/10"',
    '/character set ratings:"Condition Monitor 11/10"',
    '/character weapon name:"Hand Cannon [Heavy Pistol, Acc 5(7), DV 8P, AP –1, SA, RC —, 15(c)]"',
  );
  expect(character("Mark").ratings).toEqual({
    ...{ agility: 4, body: 4, willpower: 3, automatics: 4, sneaking: 5, blades: 4, edge: 2 },
    ...{ initiative: 9, "initiative dice": 3, armor: 0, "hardened armor": 12 },
  });
  expect((await play("/character show")).text).toContain("Physical 0/11");
  expect(character("Mark").details.weapons).toMatchObject([
    { name: "Hand Cannon", skill: "pistols", accuracy: 7, damage: { amount: 8, ap: -1 } },
  ]);
});

describe.each(["sr3", "sr5"])("stock NPCs in %s", (edition) => {
  const waiting = (game) => game().questions.count();

  test("five commands prepare a run, and its fight starts with no question", async () => {
    const { play, game, spirits } = scenario();
    await play(
      `/campaign settings edition:${edition}`,
      "/character create name:Guard template:guard count:4",
      "/character create name:Boss template:lieutenant",
      '/character create name:Mage template:"security mage"',
      '/character create name:Hound template:"hell hound"',
      '/combat start who:"Guards, Boss, Mage, Hound"',
    );
    expect(waiting(game)).toBe(0);
    expect(game().characters.count({ ownerId: null, hidden: true })).toBe(7);
    expect(spirits()).toMatchObject([{ type: "fire", force: 4, services: 3, hidden: true }]);
  });

  test.each(stockNames(edition))(
    "the %s attacks and is attacked with no question",
    async (name) => {
      const { play, game, character } = scenario();
      await play(
        `/campaign settings edition:${edition}`,
        `/character create name:Foe template:"${name}" count:2`,
        "/combat start who:Foes",
      );
      const [weapon] = character("Foe 1").details.weapons ?? [];
      const { rolls } = await play(
        `/attack as:"Foe 1" target:"Foe 2" ${weapon ? `with:"${weapon.name}"` : ""}`,
      );
      expect(rolls[0].dice.length).toBeGreaterThan(0);
      expect(waiting(game)).toBe(0);
    },
  );
});

test("a sheet is a template for its numbers and its spirits, but not for its wounds", async () => {
  const { play, character, spirits } = scenario();
  await play(
    '/character create name:Mage template:"security mage" ratings:"sorcery 7"',
    "/character damage track:stun boxes:3",
    '/character create name:Twin template:mage ratings:"body 6"',
  );
  expect(character("Twin")).toMatchObject({
    hidden: true,
    stun: 0,
    physical: 0,
    tradition: "hermetic",
    ratings: { sorcery: 7, body: 6 },
  });
  expect(character("Twin").details.spells).toEqual(character("Mage").details.spells);
  expect(spirits()).toHaveLength(2);
});

test("a player cannot copy a sheet that they may not read", async () => {
  const { play, refusal } = scenario();
  await play(
    "/character create name:Zed template:ganger",
    "/character create name:Ysa template:ganger",
    "/character reveal name:Ysa stats:false",
    ":as Ann",
  );
  expect(await refusal("/character create name:Me template:Zed")).not.toMatch(/too little/);
  expect(await refusal("/character create name:Me template:Ysa")).toMatch(/too little/);
});
