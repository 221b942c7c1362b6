import { clockOf } from "../support/state";
import { ASK, errand, FOUND, HEAR, hoursAway, judge, RETURN, services, withAdvisor } from "./setup";

test("the text's example: Force 5 hurries with 2 dice at TN 3, gets 2 and 1 successes, and takes a day and a half", async () => {
  const table = await withAdvisor();
  const judged = await table.play(`${ASK} hurry:2`, judge("4,3,1 / 7,2"));
  expect(judged.rolls.map(({ label, target, successes }) => [label, target, successes])).toEqual([
    ["Answer", 3, 2],
    ["Hurry", 3, 1],
  ]);
  await table.play("/clock advance by:35h");
  expect(errand(table).stage).toBe("searching");
  await table.play("/clock advance by:1h");
  expect(errand(table).stage).toBe("waiting");
  expect((await table.play(HEAR)).publicText).toContain("It says: Butler");
});

test("a search takes TN days, and an advance of the clock stops at the return", async () => {
  const table = await withAdvisor();
  await table.play(ASK, FOUND, "/clock advance by:1w");
  expect(clockOf(table)).toBe("4 Jan 2050, 12:00");
});

test("Force Karma, paid for each question, turns days into hours", async () => {
  const table = await withAdvisor({ ratings: "karma 9" });
  await table.play(`${ASK} karma:true`, FOUND);
  expect(hoursAway(table)).toBe(3);
  expect(table.character("Mira").ratings.karma).toBe(4);
  expect(await table.refusal(RETURN, HEAR, `${ASK} karma:true`)).toContain("costs 5 Karma");
  expect(services(table)).toBe(2);
});

test.each([":as GM\n/advisor judge impossible:true", "/advisor release"])(
  "Karma comes back if no search begins: %j",
  async (ending) => {
    const table = await withAdvisor({ ratings: "karma 9" });
    await table.play(`${ASK} karma:true`, ending);
    expect(table.character("Mira").ratings.karma).toBe(9);
  },
);

test("at least one die answers", async () => {
  expect(await (await withAdvisor()).refusal(`${ASK} hurry:5`)).toContain("at most 4");
});

test.each(["hurry:1", "karma:true"])("only the conjurer can ask with %s", async (option) => {
  const table = await withAdvisor();
  expect(await table.refusal(":as Bob", `/advisor ask question:Why? ${option}`)).toContain(
    "only Mira",
  );
});

test.each([
  ["1,1", 54],
  ["3,4", 72],
  ["6,6", 90],
])("the house rule varies the time by (2d6 - 7) x 5 percent: %s", async (dice, hours) => {
  const table = await withAdvisor();
  table.setHouseRules({ advisorVariation: true });
  await table.play(ASK, judge(`4,1,1,1,1 / ${dice}`));
  expect(hoursAway(table)).toBe(hours);
});

test("the dice fall in order: answer, hurry, variation, and the lie check only on no successes", async () => {
  const table = await withAdvisor();
  table.setHouseRules({ advisorVariation: true });
  const failed = await table.play(`${ASK} hurry:1`, judge("1,1,1,1 / 5 / 3,4 / 6,6"));
  expect(failed.rolls.map(({ label }) => label)).toEqual([
    "Answer",
    "Hurry",
    "Variation",
    "Lie check",
  ]);
  const found = await table.play(RETURN, HEAR, ASK, FOUND);
  expect(found.rolls.map(({ label }) => label)).toEqual(["Answer", "Variation"]);
});

test.each([
  ["1,2", "It says: Butler"],
  ["2,2", "has found nothing"],
])(
  "with no successes it lies on 2d6 below Force - Charisma, and a service goes either way: %s",
  async (dice, heard) => {
    const table = await withAdvisor({ ratings: "charisma 1" });
    const said = await table.play(ASK, judge(`1,1,1,1,1 / ${dice}`), RETURN, HEAR);
    expect(said.text).toContain(heard);
    expect(said.text.includes("Butler")).toBe(dice === "1,2");
    expect(services(table)).toBe(2);
  },
);

test("a change of date leaves a search the time that it had", async () => {
  const table = await withAdvisor();
  await table.play(ASK, FOUND, '/clock set to:"1 Jun 2061"');
  expect(hoursAway(table)).toBe(72);
});
