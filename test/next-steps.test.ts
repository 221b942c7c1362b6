import { hits, scenario } from "./support/scenario";

const MARA = `:as Ann
/character create name:Mara edition:sr3 tradition:hermetic conjuring:4 charisma:4 magic:6 ratings:"body 4, willpower 4, quickness 3, intelligence 3, pistols 3, sorcery 4"`;
const BROOK = "/spirit add kind:elemental type:water force:3 name:Brook master:Mara services:2";

async function seated(...lines) {
  const table = scenario();
  await table.play(MARA, ...lines);
  return table;
}

test("a spirit is summoned, opened, given an order and let go from the sheet alone", async () => {
  const table = await seated("/character show", ":click Call a spirit");
  await table.play(`:dice ${hits(3, 3)} / ${hits(5, 5)}`, ":form force:2 element:fire hold:1");
  const [{ name }] = table.spirits();
  await table.play("/character show", `:click ${name}`, ":click Give an order", ":form task:Guard");
  expect(table.spirit(name).services).toBe(2);
  await table.play(":click Let it go");
  expect(table.spirits()).toEqual([]);
});

test("a weapon picked from the sheet attacks whoever is picked on the form", async () => {
  const table = await seated(
    "/character weapon name:Predator damage:9M skill:pistols",
    '/character create name:Thug edition:sr3 ratings:"body 3"',
    "/character show as:Mara",
  );
  const { form } = await table.play(":click Predator");
  expect(form.components[0].component.options.map(({ value }) => value)).toContain("Thug");
  const { rolls } = await table.play(`:dice ${hits(0, 3)}`, ":form target:Thug tn:5");
  expect(rolls[0]).toMatchObject({ dice: [1, 1, 1], target: 5 });
});

test("the buttons follow what can be done now", async () => {
  const table = await seated();
  const buttons = async () => (await table.play("/character show")).buttons;
  expect(await buttons()).not.toContain("Rest");
  await table.play("/character damage track:stun boxes:2");
  expect(await buttons()).toContain("Rest");
  await table.play(":click Rest");
  expect(await buttons()).not.toContain("Rest");
  await table.play("/character damage track:stun boxes:8");
  expect(await buttons()).not.toContain("Roll");
});

test("another player is offered no orders, and cannot use the master's", async () => {
  const table = await seated(BROOK, "/spirit show spirit:Brook", ":as Bob");
  expect(await table.refusal(":click Let it go")).toContain("does not serve");
  expect((await table.play("/spirit show spirit:Brook")).buttons).toEqual([
    "Try to banish",
    "Attack it",
    "Take control",
    "Explain",
  ]);
  await table.play(":as Ann", ":click Let it go");
  expect(table.spirits()).toEqual([]);
});

test("a button for a spirit that has gone never acts on one with a longer name", async () => {
  const table = await seated(BROOK, "/spirit show spirit:Brook", "/spirit release spirit:Brook");
  await table.play(BROOK.replace("Brook", '"Brook 2"'));
  expect(await table.refusal(":click Let it go")).toContain("out of date");
});

test("a public sheet names no hidden spirit, and one that is only seen has the same buttons whatever it is", async () => {
  const table = await seated(":as GM", `${BROOK} hidden:true`);
  expect((await table.play("/character show as:Mara")).buttons).not.toContain("Brook");
  await table.play(
    "/spirit add kind:elemental force:3 name:Loose hidden:true",
    "/spirit reveal spirit:Loose stats:false",
    "/spirit reveal spirit:Brook stats:false",
    ":as Bob",
  );
  for (const name of ["Brook", "Loose"])
    expect((await table.play(`/spirit show spirit:${name}`)).buttons).toEqual([
      "Try to banish",
      "Attack it",
    ]);
});
