import { clickables } from "../../src/terminal/buttons";
import { scenario } from "../support/scenario";

const KILL = "/character damage as:Abby track:physical boxes:20";

async function masterOf(spirits) {
  const table = scenario();
  await table.play(":as Ann", '/character create name:Abby charisma:30 ratings:"body 3"', ":as GM");
  for (let n = 1; n <= spirits; n++)
    await table.play(`/spirit add kind:individual force:3 name:"Imp ${n}" master:Abby`);
  return table;
}

const offers = (table) => table.game().offers.where();

test("a dead master's spirit is uncontrolled, and the GM alone decides what becomes of it", async () => {
  const table = await masterOf(1);
  const death = await table.play(KILL);
  expect(table.spirit("Imp 1")).toMatchObject({ state: "uncontrolled", masterId: null });
  expect(offers(table)).toMatchObject([{ spiritId: table.spirit("Imp 1").id, waitsOnId: null }]);
  expect(death.buttons).not.toContain("Leave all to themselves");
  expect(await table.refusal(":as Ann", ":click Leave it")).toContain("Only the GM");
  await table.play(":as GM", ":click Leave it");
  expect(table.spirit("Imp 1").state).toBe("uncontrolled");
  expect(offers(table)).toEqual([]);
});

test("each orphan has its own text's outcome, beside Test freedom and Declare free", async () => {
  const table = await masterOf(0);
  for (const kind of ["elemental type:air", "advisor", "spirit type:air"])
    await table.play(`/spirit add kind:${kind} force:6 master:Abby`);
  const { messages } = await table.play(KILL);
  expect(
    messages.slice(1, 4).map(({ message }) => clickables(message).map(({ label }) => label)),
  ).toEqual(
    ["Flee or go berserk", "Leave or stay", "Let it depart"].map((own) =>
      expect.arrayContaining([own, "Test freedom (3.7%)", "Declare free"]),
    ),
  );
  const left = await table.play(":dice 1,2,3,1,2,3 / 6,6", ":click Leave all");
  expect(left.rolls).toHaveLength(2);
  expect(table.spirits()).toMatchObject([{ kind: "elemental", details: { loose: "berserk" } }]);
});

test("the outcome for all takes in only those that are still undecided", async () => {
  const table = await masterOf(3);
  await table.play(KILL, ":click Leave it");
  const rest = await table.play(":click Leave all");
  expect(rest.title).toContain("2 spirits");
  expect(offers(table)).toEqual([]);
});

test("thirty orphans take one message, whose menu leads to each", async () => {
  const table = await masterOf(30);
  const death = await table.play(KILL);
  expect(death.messages).toHaveLength(2);
  expect(death.buttons).toContain("Imp 30");
  await table.play(":click Imp 30", ":click Leave it");
  expect(table.game().offers.count({ spiritId: table.spirit("Imp 30").id })).toBe(0);
  expect((await table.play(":click Leave all")).title).toContain("29 spirits");
});

test("the offers lapse once their spirits have a new master, are free or are gone", async () => {
  const table = await masterOf(3);
  await table.play(
    KILL,
    "/character create name:Heir charisma:3",
    '/spirit edit spirit:"Imp 1" master:Heir',
    '/spirit edit spirit:"Imp 2" state:free',
    '/spirit release spirit:"Imp 3"',
  );
  expect(offers(table)).toEqual([]);
});

test("players see nothing of an open master's hidden orphans, not even their number", async () => {
  const table = await masterOf(2);
  await table.play("/spirit add kind:individual force:3 name:Spy master:Abby hidden:true");
  const death = await table.play(KILL);
  expect(death.publicText).toContain("the 2 spirits");
  expect(death.publicText).not.toMatch(/Spy|unseen/);
  expect(death.text).toContain("Spy");
});

test("a death does not count its orphans anew for each of them", async () => {
  const counts = async (spirits) => {
    const table = await masterOf(spirits);
    const sql = jest.spyOn(table.store, "sql");
    await table.play(KILL);
    return sql.mock.calls.filter(([query]) => /count\(\*\) FROM offers/.test(query)).length;
  };
  expect(await counts(20)).toBe(await counts(5));
});
