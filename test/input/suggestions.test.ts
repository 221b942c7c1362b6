import { pick } from "../../src/text/names";

const FEW = ["Docks", "Lair", "Old Mill"];
const MANY = ["summon", "spirit", "spell", "roll", "cast", "clock", "ward", "site", "spirit power"];
const choose = (names: string[], typed: string) => () =>
  pick(names, typed, { label: String, noun: "thing" });

test.each([
  ["sumon", "summon"],
  ["RLOL", "roll"],
  ["sprit", "spirit or spirit power"],
  ["pwoer", "spirit power"],
])("the slip %s is answered with the names that are close to it", (typed, meant) => {
  expect(choose(MANY, typed)).toThrow(`Did you mean ${meant}?`);
});

test("a short list is given whole only when no name in it is close", () => {
  expect(choose(FEW, "Tower")).toThrow("Did you mean Docks, Lair or Old Mill?");
  expect(choose(FEW, "Dokcs")).toThrow("Did you mean Docks?");
});

test("a long list with no close name gives its three nearest", () => {
  expect(choose(MANY, "summerhouse")).toThrow(/Did you mean summon, [a-z ]+ or [a-z ]+\?$/);
});

test("an empty list suggests nothing", () => {
  expect(choose([], "Lair")).toThrow(/called “Lair”\.$/);
});
