import { hits } from "../support/scenario";
import { expectRatings, resisted } from "../support/state";
import { withAdvisor, withMira } from "./setup";

const summon = (force, more = "") => `/summon advisor force:${force} ${more}`;

test("the TN is Force, each success is a service, and the ritual costs 2,500¥ and 5 minutes a point", async () => {
  const table = await withMira("nuyen 20000");
  const said = await table.play(":dice 4,4,5,3,2,1 / 4,4,1,1", summon(4));
  expect(said.roll("Conjuring")).toMatchObject({ target: 4, successes: 3 });
  expect(table.spirit("Advisor")).toMatchObject({ force: 4, services: 3, state: "bound" });
  expect(table.character("Mira").ratings.nuyen).toBe(10_000);
  expect(said.buttons.slice(0, 2)).toEqual(["Advance to 12:20", "Ask a question"]);
});

test("a bound Advisor has no expiry", async () => {
  const table = await withMira();
  await table.play(`:dice ${hits(1, 6)}`, summon(1), ":as GM", "/clock advance by:5y");
  expect(table.spirit("Advisor").state).toBe("bound");
});

test.each([
  [4, "4L2", 1],
  [5, "5M2", 3],
  [8, "8M2", 3],
  [9, "9S2", 6],
])("at Charisma 4, Force %i drains %s, always as Stun", async (force, code, stun) => {
  const table = await withMira();
  await table.play(`:dice ${hits(1, 6)} / ${hits(1, 4)}`, summon(force));
  expect(resisted(table, "Drain").code).toBe(code);
  expect(table.character("Mira")).toMatchObject({ stun, physical: 0 });
});

test("held dice leave the conjuring and join the Drain test", async () => {
  const said = await (await withMira()).play(summon(3, "hold:2"));
  expect(said.rolls.map(({ dice }) => dice.length)).toEqual([4, 6]);
});

test("a failure costs the materials and the Drain", async () => {
  const table = await withMira("nuyen 7500");
  await table.play(`:dice 2,1,1,1,1,1 / ${hits(0, 4)}`, summon(3));
  expect(table.spirits()).toEqual([]);
  expect(table.character("Mira")).toMatchObject({ stun: 1, ratings: { nuyen: 0 } });
});

test.each([
  ["library 2", "library of 3"],
  ["nuyen 7499", "7,500"],
])("a sheet with %s cannot summon at Force 3", async (ratings, reason) => {
  expect(await (await withMira(ratings)).refusal(summon(3))).toContain(reason);
});

test("Advisors count against the Major limit", async () => {
  const table = await withAdvisor({ ratings: "charisma 1" });
  expect(await table.refusal(summon(1))).toContain("limit of Major spirits");
});

test.each([
  ["tradition:hermetic", "glass"],
  ["totem:eagle", "water"],
])("with %s the reflector is %s", async (sheet, reflector) => {
  const table = await withMira("", sheet);
  await table.play(`:dice ${hits(1, 6)}`, summon(1));
  expect(table.spirit("Advisor").details.advisor.reflector).toBe(reflector);
});

test("a toxic shaman summons an Advisor only if water matters to them", async () => {
  const table = await withMira("", 'tradition:"toxic shaman"');
  expect(await table.refusal(summon(2, "water-matters:false"))).toContain("cannot summon");
  expect((await table.play(summon(2))).rolls).toEqual([]);
  await table.play(`:dice ${hits(1, 6)}`, ":click Yes");
  expect(table.spirit("Advisor").details.advisor.reflector).toBe("water");
});

test.each([
  ["tradition:hermetic", 8],
  ["tradition:shaman", 9],
])("with %s, only that tradition's Advisor focus adds dice", async (sheet, size) => {
  const table = await withMira("", sheet);
  const said = await table.play(
    '/character focus name:Ball rating:2 helps:"hermetic advisor"',
    '/character focus name:Bowl rating:3 helps:"shaman advisor"',
    summon(2),
  );
  expect(said.roll("Conjuring").dice).toHaveLength(size);
});

test.each([
  ["2,2", "uncontrolled"],
  ["2,3", undefined],
])(
  "knocked out by the Drain, the conjurer loses an Advisor that goes on 2d6 above Force: %s",
  async (dice, state) => {
    const table = await withMira();
    await table.play("/character damage track:stun boxes:9");
    await table.play(`:dice ${hits(2, 6)} / ${hits(0, 4)} / ${dice}`, summon(4));
    expect(table.spirit("Advisor")?.state).toBe(state);
  },
);

test("an uncontrolled Advisor answers nobody, and can be banished with an Advisor focus", async () => {
  const table = await withAdvisor({ force: 1, ratings: "magic 6" });
  await table.play(":as GM", "/spirit edit spirit:Advisor state:uncontrolled", ":as Ann");
  expect(await table.refusal("/advisor ask question:Why?")).toContain("answers to nobody");
  await table.play('/character focus name:Ball rating:2 helps:"hermetic advisor"');
  await table.play(`:dice ${hits(1, 12)} / 1`, "/banish spirit:Advisor");
  expect(table.spirits()).toEqual([]);
});

test("a dead conjurer's Advisor drops its search, and rolls to leave when the GM lets it", async () => {
  const table = await withAdvisor();
  await table.play("/advisor ask question:Why?", ":as GM", "/advisor judge tn:4");
  await table.play("/character die as:Mira");
  expect(table.game().timers.where()).toEqual([]);
  await table.play(":dice 3,3", ":click Leave or stay");
  expect(table.spirits()).toEqual([]);
});

test.each([
  [5, { intelligence: 8, willpower: 5, charisma: 2 }],
  [1, { intelligence: 4, willpower: 1, charisma: 1 }],
])("at Force %i an Advisor has %j", async (force, attributes) => {
  const table = await withAdvisor({ force });
  expectRatings(table, "Advisor", attributes);
  const rolled = await table.play("/roll pool:intelligence tn:4 as:Advisor");
  expect(rolled.rolls[0].dice).toHaveLength(force + 3);
});
