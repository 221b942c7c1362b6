import { parseTotem } from "../../src/rules/sheet/totem";

test.each([
  ["bear totem", "bear"],
  ["Bear shaman", "Bear"],
  ["Bear.", "Bear"],
  ["Sun and Moon", "Sun and Moon"],
  ["Fire-Bringer", "Fire-Bringer"],
  ["Sea", "Sea"],
])("%j is the totem %s", (typed, totem) => {
  expect(parseTotem(typed)).toEqual({ totem });
});

test.each([
  "Bear, forest +2",
  "Bear forest +2 dice.",
  "Bear - forests: 2",
  "Bear +2 forest",
  "Bear (+2 dice for forest spirits)",
  "forest +2, Bear",
])("%j is Bear with 2 dice for forest spirits", (typed) => {
  expect(parseTotem(typed)).toEqual({ totem: "Bear", totemBonuses: { forest: 2 } });
});

test.each([
  ["Wolf, forest and prairie +2", "Wolf", { forest: 2, prairie: 2 }],
  ["Wolf, forest/prairie +2", "Wolf", { forest: 2, prairie: 2 }],
  ["Wolf: forest, prairie +2; city −1", "Wolf", { forest: 2, prairie: 2, city: -1 }],
  ["Rat, spirits of man +2", "Rat", { man: 2 }],
  ["Otter, water +2", "Otter", { waters: 2 }],
  ["Sea, sea +2", "Sea", { sea: 2 }],
  ["Horned Man (land +2)", "Horned Man", { land: 2 }],
])("%j gives each domain its dice", (typed, totem, totemBonuses) => {
  expect(parseTotem(typed)).toEqual({ totem, totemBonuses });
});

test.each([
  ["Wolf, forest or prairie +2", "is a choice"],
  ["Horned Man, land +2", "in the totem's name, or a domain"],
  ["Bear, forrest +2", "The domains are"],
  ["Bear, forest 2d6", "can't read"],
  ["Bear, forest +2 at night", "can't read"],
  ["Bear, forest +2, forest +1", "given twice"],
])("%j is refused, and not guessed at", (typed, cause) => {
  expect(() => parseTotem(typed)).toThrow(cause);
});
