import { readFileSync } from "node:fs";
import { POWER_ROWS, powerText } from "../../src/rules/qualities";
import { TOTEMS } from "../../src/rules/sheet/known-totems";
import { powersOf } from "../../src/rules/sheet/powers";
import { parsePowers } from "../../src/rules/sheet/typed-powers";
import { arena, sheet } from "../combat/table";

const shown = (typed, edition = "sr5") =>
  parsePowers(typed, edition).map((power) => powerText(power, edition));

test.each([
  ["killing  hands", "Killing Hands"],
  ["FOCUSED CONCENTRATION (Rating 3)", "Focused Concentration 3"],
  ["focused-concentration: 3.", "Focused Concentration 3"],
  ["Improved Reflexes II", "Improved Reflexes 2"],
  ["Improved Ability (pistols) 2", "Improved Ability 2 (Pistols)"],
  ["Improved Ability 2 (Pistols)", "Improved Ability 2 (Pistols)"],
  ["improved ability: pistols 2", "Improved Ability 2 (Pistols)"],
  ["Attribute Boost (AGI) 2", "Attribute Boost 2 (Agility)"],
  ["titanium bone lacing", "Bone Lacing (Titanium)"],
  ["Bone Lacing (aluminium)", "Bone Lacing (Aluminum)"],
  ["Hardened Armour 8", "Hardened Armor 8"],
  ["immunity to fire", "Immunity (Fire)"],
  ["Innate Flamethrower", "Innate Spell (Flamethrower)"],
  ["Natural Weapon (Bite: DV 7P, AP -1)", "Natural Weapon (Bite: DV 7P, AP -1)"],
  ["Armor Piercing Gaze 2", "Armor Piercing Gaze 2"],
])("%j is read as %s", (typed, text) => {
  expect(shown(typed)).toEqual([text]);
  expect(shown(text)).toEqual([text]);
});

test.each([
  ["Killing Hands", "Moderate"],
  ["Killing Hands S", "Serious"],
  ["Killing Hands STR(Medium)", "Moderate"],
  ["killing hands (deadly)", "Deadly"],
])("in SR3, %j does %s damage", (typed, level) => {
  expect(shown(typed, "sr3")).toEqual([`Killing Hands (${level})`]);
});

test("a list is split at commas, semicolons, lines and a last “and”, but not inside brackets", () => {
  expect(shown("Fear;\r\nEnhanced Senses (Hearing, Smell), Toughness and Masking,")).toEqual([
    "Fear",
    "Enhanced Senses (Hearing, Smell)",
    "Toughness",
    "Masking",
  ]);
});

describe("/character edit powers:", () => {
  const adept = () => arena(sheet("Vex", "sr5"), '/character edit powers:"Fear, Combat Sense 1"');
  const names = (table) => powersOf(table.who("Vex")).map((one) => powerText(one, "sr5"));

  test("adds to the list, changes a level, takes one off or all, and can be undone", async () => {
    const table = await adept();
    await table.play('/character edit powers:"combat sense 3, Toughness, fear none"');
    expect(names(table)).toEqual(["Combat Sense 3", "Toughness"]);
    await table.play("/character edit powers:none");
    expect(names(table)).toEqual([]);
    await table.play("/undo");
    expect(names(table)).toEqual(["Combat Sense 3", "Toughness"]);
  });

  test.each([
    ["Kiling Hands", "Killing Hands?"],
    ["Improved Ability 2", "Name the skill"],
    ["Penetrating Strike 5", "the limit is 4"],
    ["Agile Defender 2", "has no levels"],
    ["Bone Lacing (Wood)", "Plastic, Aluminum or Titanium"],
    ["Allergy (Sunlight", "bracket"],
    ["Masking none", "no power called"],
    ["3", "is not a power"],
  ])("refuses %j, and changes nothing", async (typed, cause) => {
    const table = await adept();
    expect(await table.refusal(`/character edit powers:"Toughness, ${typed}"`)).toContain(cause);
    expect(names(table)).toEqual(["Fear", "Combat Sense 1"]);
  });

  test("keeps a power that it does not know, and says that the GM plays it", async () => {
    const { text } = await (await adept()).play('/character edit powers:"Wall Running"');
    expect(text).toContain("Powers Fear · Combat Sense 1\nLeft to the GM Wall Running");
  });
});

test("the manual names every power and every totem", () => {
  const page = readFileSync("docs/qualities.md", "utf8");
  const rows = [...Object.values(POWER_ROWS).flat(), ...TOTEMS];
  expect(rows.map(({ name }) => name).filter((name) => !page.includes(name))).toEqual([]);
});
