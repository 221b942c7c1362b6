import { parseRatings } from "../../src/rules/ratings";

const read = (typed, edition = "sr3") => Object.fromEntries(parseRatings(typed, edition));

test.each([
  "Charisma 5 · Willpower 6",
  "- cha 5\n- wil 6",
  "• **Cha** 5 • **Wil** 6",
  "cha 5. wil 6.",
  "cha – 5, wil – 6",
  "ｃｈａ ５，ｗｉｌ ６",
  "set my charisma to 5 and willpower is 6",
  "charisma rating 5, willpower score of 6",
])("%j sets Charisma and Willpower, and no skill of its own", (typed) => {
  expect(read(typed)).toEqual({ charisma: 5, willpower: 6 });
});

test.each([
  ["conjuring skill 4", "conjuring"],
  ["conjuration 4", "conjuring"],
  ["initiation grade 4", "grade"],
  ["medicine lodge 4", "lodge"],
  ["hermetic library 4", "library"],
  ["cash 4", "nuyen"],
  ["dodge 4", "dodge"],
])("%j sets %s", (typed, rating) => {
  expect(read(typed)).toEqual({ [rating]: 4 });
});

test("con is Conjuring on a classic sheet, and the skill Con in SR5", () => {
  expect([read("con 4"), read("con 4", "sr5")]).toEqual([{ conjuring: 4 }, { con: 4 }]);
});

test.each([
  ["boyd 3", "Is “boyd” Body?"],
  ["sharisma 3", "Charisma?"],
  ["karma +5", "not a change"],
  ["nuyen 5*100", "not a rating and its value"],
  ["body 3 (5)", "not a rating and its value"],
])("%j is refused, and not guessed at", (typed, cause) => {
  expect(() => read(typed)).toThrow(cause);
});
