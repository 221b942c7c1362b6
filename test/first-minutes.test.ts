import { scenario } from "./support/scenario";

const TARGETS = [
  '/character create name:Guard ratings:"body 3 willpower 3 quickness 3 intelligence 3 reaction 3 intuition 3 strength 3 agility 3 unarmed combat 3 armor 1"',
];
const MAGE = 'magic:6 willpower:5 ratings:"Log 4, intuition: 3; CHARISMA 3 body 3"';

test.each([
  ["sr5", "/summon spirit force:2 type:air", `summoning:6 ${MAGE}`],
  ["sr5", "/summon watcher force:2", 'ritual-spellcasting:6 magic:6 ratings:"5 4 3 3 3"'],
  ["sr5", "/banish spirit:Foe", `banishing:6 ${MAGE}`],
  ["sr5", "/cast spell:manabolt force:3 target:Guard", `spellcasting:6 ${MAGE}`],
  ["sr5", "/attack target:Guard", "unarmed-combat:4 agility:4 strength:4 body:4 reaction:4"],
  [
    "sr3",
    "/cast spell:manabolt force:3 target:Guard level:M",
    "sorcery:6 magic:6 willpower:5 intelligence:4 body:3",
  ],
  [
    "sr3",
    "/attack target:Guard",
    "unarmed-combat:4 strength:4 body:4 quickness:4 intelligence:4 willpower:4",
  ],
])("in %s, a newcomer's one form is enough for %s", async (edition, command, form) => {
  const table = scenario();
  await table.play(`/campaign settings edition:${edition}`, ...TARGETS);
  if (edition === "sr5") await table.play("/spirit add kind:spirit type:fire force:3 name:Foe");
  const { text } = await table.play(":as Jo", command, `:form ${form}`);
  expect(text).toMatch(/\d+ dice/);
  expect(text).not.toContain("Fill in the sheet");
});

test("an attack says that it assumed fists, unless they were named", async () => {
  const table = scenario();
  await table.play(...TARGETS, ":as Jo", TARGETS.join().replace("Guard", "Jo"));
  const attack = async (options: string) =>
    (await table.play(`/attack target:Guard ${options}`)).text;
  expect(await attack("")).toContain("with fists");
  expect(await attack("with:unarmed")).not.toContain("with fists");
});

test("a summoning's last card offers what to do next, a Parasite's only after its fight", async () => {
  const table = scenario();
  await table.play(
    ":as Jo",
    "/character create name:Jo edition:sr1 conjuring:6 charisma:6 magic:6",
  );
  const begun = await table.play(":dice 5,1,1,1,1,1", "/summon parasite force:1 target:rabbit");
  expect(begun.buttons).not.toContain("Show the spirit");
  expect((await table.play(":dice 5 / 1", ":click Fight it out")).buttons).toContain(
    "Show the spirit",
  );
  expect((await table.play("/summon watcher force:2")).buttons).toContain("Show the spirit");
});

test("the settings list the house rules of the campaign's edition", async () => {
  const table = scenario();
  const sr3 = (await table.play("/campaign settings")).text;
  expect(sr3).toContain("Shockwave: standard rules");
  expect(sr3).not.toContain("extended-drop");
  const sr5 = (await table.play("/campaign settings edition:sr5")).text;
  expect(sr5).toContain("An extended test loses a die");
  expect(sr5).not.toContain("Shockwave");
});
