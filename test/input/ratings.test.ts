import { setRatings } from "../../src/game/roster/characters";
import { parseRatings } from "../../src/rules/sheet/stat-line";
import { scenario } from "../support/scenario";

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
  ["REA 4", "reaction"],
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
  ["sorcery d8", "Only a Cortex Prime sheet rates in dice"],
  ["sorcery 2d8", "“2d8” is not a rating"],
  ["charisma 5 and 6", "Give each value its name"],
  ["body +5", "no Body to change"],
  ["nuyen 5*100", "not a rating and its value"],
  ["body 3/5", "not a rating and its value"],
])("%j is refused, and not guessed at", (typed, cause) => {
  expect(() => read(typed)).toThrow(cause);
});

test("a new Willpower that fills or frees an SR5 Stun track is a knock-out or a waking", async () => {
  const table = scenario();
  await table.play(
    '/character create name:Wren edition:sr5 ratings:"body 3, wil 6"',
    "/character damage track:stun boxes:10",
  );
  const game = table.game();
  for (const willpower of [5, 4, 3, 6])
    setRatings(game, table.character("Wren"), [["willpower", willpower]]);
  expect(game.events.map(({ kind }) => kind).filter((kind) => kind !== "ratings-changed")).toEqual([
    "knocked-out",
    "woke",
  ]);
});
