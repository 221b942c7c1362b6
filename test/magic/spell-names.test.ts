import { namedSpells, rowOf, spellCalled, spellRows } from "../../src/rules/magic/named-spells";
import { parsePurpose } from "../../src/rules/sheet/focus";

test.each([
  ["sr5", "Increase CHA", "Increase Charisma"],
  ["sr5", "Increase INT", "Increase Intuition"],
  ["sr5", "Increase REA", "Increase Reaction"],
  ["sr5", "Decrease [Attribute] (WIL)", "Decrease Willpower"],
  ["sr5", "increased  reflexes", "Increase Reflexes"],
  ["sr5", "Invisibility, Improved", "Improved Invisibility"],
  ["sr5", "Armour", "Armor"],
  ["sr5", "Mana-Bolt", "Manabolt"],
  ["classic", "Increase INT", "Increase Intelligence"],
  ["classic", "Increase Reflexes+2", "Increase Reflexes +2"],
  ["classic", "Increase Reflexes (+3D6)", "Increase Reflexes +3"],
  ["classic", "Astral Barrior", "Astral Barrier"],
  ["sr5", "Sound Barrier", undefined],
  ["sr5", "Increase Inherent Limits", undefined],
])("in %s, “%s” finds %s", (family, typed, name) => {
  expect(spellCalled(namedSpells(family), typed)?.name).toBe(name);
});

test.each(["classic", "sr5"])(
  "each %s row has a Drain code, and its name finds no other",
  (family) => {
    const spells = namedSpells(family);
    expect(spells.filter(({ drain }) => drain === null)).toEqual([]);
    const found = spells.map((spell) => rowOf({ ...spell, name: `${spell.name}!` }, family));
    expect(found).toEqual(spellRows(family));
  },
);

test("a spell of another category does not have the row whose name it shares", () => {
  const confusion = spellCalled(namedSpells("sr5"), "Confusion");
  expect(rowOf({ ...confusion, category: "detection" }, "sr5")).toBeUndefined();
});

test.each([
  ["sr5", "Sustaining Health", "health"],
  ["sr5", "sustaining focus (illusion)", "illusion"],
  ["sr5", "health sustaining", "health"],
  ["sr5", "sustaining: detection spells", "detection"],
  ["sr3", "sustaining Increase Reflexes +3", "increase reflexes +3"],
])("in %s, a focus that helps “%s” holds %s", (edition, typed, type) => {
  expect(parsePurpose(typed, edition)).toEqual({ use: "sustaining", type });
});

test("a sustaining focus is for a category in SR5, and for one spell in SR3", () => {
  expect(() => parsePurpose("sustaining Armor", "sr5")).toThrow("category");
  expect(() => parsePurpose("sustaining health", "sr3")).toThrow("one spell");
});
