import {
  attributes,
  chummer,
  packed,
  read,
  remarksOn,
  SKILL_IDS,
  spirit,
  withSpirits,
} from "./fixtures";

describe("a Chummer5a file", () => {
  test("gives attributes by their totals, Essence by totaless, and the resources", () => {
    expect(read(chummer())).toMatchObject({ edition: "sr5", tradition: "hermetic", missing: [] });
    expect(read(chummer()).ratings).toEqual({
      ...{ body: 3, agility: 2, reaction: 3, strength: 2, charisma: 4, intuition: 3, logic: 5 },
      ...{ willpower: 6, edge: 2, magic: 6, essence: 5.7, grade: 1, karma: 7, nuyen: 1250 },
      ...{ summoning: 5, binding: 0, banishing: 0, arcana: 0, assensing: 0, "initiative dice": 1 },
    });
  });

  test.each([
    ["packed", packed(chummer())],
    ["without its BOM", chummer().slice(1)],
    ["in UTF-16", Buffer.from(chummer(), "utf16le")],
    ["with a portrait", chummer({ mugshots: { mugshot: "QUJD".repeat(100_000) } })],
    ["with decimal commas", chummer({ totaless: "5,70", nuyen: "1250,00" })],
  ])("reads the same %s", (_, content) => {
    expect(read(content)).toEqual(read(chummer()));
  });

  test.each([
    [{}, "Wren"],
    [{ alias: "" }, "Ines Okafor"],
    [{ name: "" }, "Wren"],
    [{ alias: "007" }, "007"],
    [{ alias: "Ren&#233;e &amp; Co" }, "Renée & Co"],
    [{ alias: "Two\r\n\u202E\uFDD0 Lines" }, "Two Lines"],
    [{ alias: "x".repeat(200) }, `${"x".repeat(79)}…`],
  ])("is named by its alias, or else its name: %j", (changes, name) => {
    expect(read(chummer(changes)).name).toBe(name);
  });

  test("has Magic only with magenabled", () => {
    const mundane = read(chummer({ magenabled: "False" }));
    expect(mundane).toMatchObject({ ratings: { magic: 0 }, tradition: null });
  });

  test("has a rating missing, and never 0, where it is absent or is no number", () => {
    const sheet = read(
      chummer({ attributes: attributes({ WIL: "six" }), karma: undefined, nuyen: "1,250" }),
    );
    expect(sheet.missing).toEqual(["willpower", "karma", "nuyen"]);
    expect(sheet.ratings).not.toHaveProperty("willpower");
    expect(sheet.remarks).toContain("Willpower has “six”, which is no number.");
  });

  test("keeps a debt, and says what it rounds or passes over", () => {
    const file = chummer({
      karma: -3,
      nuyen: "10.50",
      stuncmfilled: 2,
    });
    expect(read(file).ratings).toMatchObject({ karma: -3, nuyen: 10 });
    expect(remarksOn(file)).toMatch(/Karma comes to -3.*Nuyen 10.5 is rounded.*2 Stun/s);
  });
});

describe("a skill's rating", () => {
  const improvement = (improvementttype, improvedname, val, enabled = "True") => ({
    improvementttype,
    improvedname,
    val,
    enabled,
  });
  const improved = (...all) => chummer({ improvements: { improvement: all } });

  test.each(Object.entries(SKILL_IDS))(
    "is found for %s by its id, or by its name",
    (name, suid) => {
      for (const mark of [{ suid }, { suid: "custom", name: name.toUpperCase() }]) {
        const newskills = { skills: { skill: { ...mark, base: 2, karma: 1 } } };
        expect(read(chummer({ newskills })).ratings[name]).toBe(3);
      }
    },
  );

  test("takes in its own group's points and no other's", () => {
    const newskills = {
      skills: { skill: { suid: SKILL_IDS.binding, base: 0, karma: 1 } },
      groups: {
        group: [
          { name: "Sorcery", base: 6, karma: 0 },
          { name: "Conjuring", base: 2, karma: 1 },
        ],
      },
    };
    expect(read(chummer({ newskills })).ratings).toMatchObject({
      summoning: 3,
      binding: 4,
      banishing: 3,
      arcana: 0,
    });
  });

  test.each([
    ["SkillBase", "Summoning", "True", 7],
    ["SkillLevel", "Summoning", "1", 7],
    ["SkillGroupBase", "Conjuring", "2", 7],
    ["SkillGroupLevel", "Conjuring", "True", 7],
    ["SkillBase", "Summoning", "False", 5],
    ["SkillBase", "Summoning", "0", 5],
    ["SkillBase", "Spellcasting", "True", 5],
    ["SkillGroupBase", "Summoning", "True", 5],
    ["Skill", "Summoning", "True", 5],
  ])("of 5 with 2 of %s on %s, enabled %s, is %i", (type, name, enabled, rating) => {
    expect(read(improved(improvement(type, name, 2, enabled))).ratings.summoning).toBe(rating);
  });

  test("keeps bonus dice apart from the rating", () => {
    const { ratings, bonuses } = read(improved(improvement("Skill", "Arcana", 2)));
    expect([ratings.arcana, bonuses]).toMatchObject([0, [{ on: "arcana", amount: 2 }]]);
  });

  test("is missing from a file that has no skills section", () => {
    expect(read(chummer({ newskills: undefined })).missing).toEqual(Object.keys(SKILL_IDS));
  });
});

describe("a tradition", () => {
  test.each([
    [{ tradition: "Cosmic", traditiondrain: "WIL + LOG" }, "Cosmic", ["willpower", "logic"]],
    [{ tradition: "Hermetic", traditiondrain: "CHA + WIL" }, "Hermetic", ["charisma", "willpower"]],
    [{ tradition: { name: "Romani", drain: "{wil}+{WIL}" } }, "Romani", ["willpower", "willpower"]],
    [{ tradition: "Shinto", traditiondrain: "" }, "Shinto", ["willpower", "charisma"]],
    [{ tradition: "Homebrew", traditiondrain: "" }, "Homebrew", null],
  ])("keeps its name, and has the file's Drain or else its name's: %j", (changes, name, drain) => {
    expect(read(chummer(changes)).ownTradition).toMatchObject({ name, drain });
  });

  test("is a shaman's only by that name", () => {
    const named = (tradition) => read(chummer({ tradition, traditiondrain: "WIL + CHA" }));
    expect(named("Shamanic")).toMatchObject({ tradition: "shaman", ownTradition: undefined });
    expect(named("Christian Theurgy").tradition).toBeNull();
  });

  test("whose Drain cannot be read is named on the card", () => {
    expect(remarksOn(chummer({ tradition: "Flesh", traditiondrain: "WIL + BOD/2" }))).toContain(
      "Flesh resists Drain with WIL + BOD/2",
    );
  });

  test.each([
    { mentorspirits: { mentorspirit: { name: "Raven", mentortype: "MentorSpirit" } } },
    { qualities: { quality: { name: "Mentor Spirit", extra: "Raven" } } },
  ])("has its mentor spirit as a totem: %j", (changes) => {
    expect(read(chummer(changes)).totem).toBe("Raven");
  });
});

describe("spirits and foci", () => {
  test("spirits are read, and sprites are counted and left out", () => {
    const sheet = read(
      withSpirits(
        spirit("Ember"),
        spirit("", { name: "Guardian Spirit", bound: "False", services: 1 }),
        spirit("Ping", { name: "Courier Sprite", type: "Sprite" }),
        spirit("Nought", { force: 0 }),
      ),
    );
    expect(sheet.spirits).toMatchObject([
      { name: "Ember", type: "fire", force: 4, services: 2, bound: true },
      { name: null, type: "guardian", force: 4, services: 1, bound: false },
    ]);
    expect(sheet.remarks.join()).toMatch(/1 sprite.*Nought is left out/);
  });

  test("a focus is the gear that its gearid points at, wherever that is kept", () => {
    const file = chummer({
      foci: { focus: [{ gearid: "ring" }, { gearid: "sold" }] },
      gears: { gear: { guid: "rod", name: "Power Focus", category: "Foci", rating: 2 } },
      armors: {
        armor: {
          gears: { gear: { guid: "ring", name: "Summoning Focus", extra: "Fire", rating: 3 } },
        },
      },
    });
    expect(read(file).foci).toMatchObject([
      { name: "Power Focus", rating: 2, active: false },
      { name: "Summoning Focus (Fire)", rating: 3, active: true },
    ]);
    expect(remarksOn(file)).toContain("A bonded focus has no gear");
  });
});

test("text is read alike at every depth: padded, with entities, or as CDATA", () => {
  const file = chummer({
    alias: "\r\n  Ren&#233;e &amp; co ",
    karma: "\r\n  9\r\n",
    tradition: { name: "<![CDATA[Salt & <Ash>]]>", drain: " {WIL} + {CHA} " },
  });
  expect(read(file)).toMatchObject({ name: "Renée & co", ratings: { karma: 9 } });
  expect(read(file).ownTradition).toMatchObject({
    name: "Salt & <Ash>",
    drain: ["willpower", "charisma"],
  });
});
