import { summonWatcher } from "../../src/subjects/watcher/actions";
import { watcherOdds } from "../../src/subjects/watcher/odds";
import { CAMPAIGN_START, HOUR } from "../../src/text/time";
import { expectSplitOdds, fate, levelOf, trials } from "../odds/trials";
import { fives } from "../sr5/table";
import { scenario } from "../support/scenario";

const ABBY =
  '/character create name:Abby conjuring:5 charisma:4 magic:5 ratings:"body 4, karma 2, nuyen 2500"';
const HEX = `/character create name:Hex edition:sr5 tradition:hermetic ratings:"ritual spellcasting 3, magic 4, willpower 2, logic 2, charisma 2, body 3, reagents 10"`;
const THREE_HOURS = ":dice 5,4,3,2,1 / 9,7,2,1";

async function seated(...lines) {
  const table = scenario();
  await table.play(...lines);
  return table;
}
const hoursOf = (table) => (table.spirit("Watcher").expiresAt - CAMPAIGN_START) / HOUR;

test("each success is an hour, taken unasked, and the Drain is (Force + hours)L Stun", async () => {
  const table = await seated(ABBY);
  const { rolls } = await table.play(THREE_HOURS, "/summon watcher force:3");
  expect(rolls.map(({ label, target, successes }) => [label, target, successes])).toEqual([
    ["Conjuring", 3, 3],
    ["Drain", 6, 2],
  ]);
  expect([hoursOf(table), table.character("Abby").stun]).toEqual([3, 0]);
  await table.play("/clock advance by:3h");
  expect(table.spirits()).toEqual([]);
});

test("fewer hours may be taken, for an easier Drain", async () => {
  const table = await seated(ABBY);
  expect(
    (await table.play(THREE_HOURS, "/summon watcher force:3 hours:1")).roll("Drain").target,
  ).toBe(4);
  expect(hoursOf(table)).toBe(1);
});

test("a failure brings nothing, and still drains", async () => {
  const table = await seated(
    ABBY,
    ":dice 2,2,2,2,1 / 2,2,2,1",
    "/summon watcher force:3 weeks:nuyen",
  );
  expect([table.spirits(), table.character("Abby")]).toMatchObject([
    [],
    { stun: 1, ratings: { nuyen: 2500 } },
  ]);
});

test.each([
  ["karma", { karma: 0, nuyen: 2500 }],
  ["nuyen", { karma: 2, nuyen: 500 }],
])("weeks replace hours for %s, as many as can be paid for", async (weeks, ratings) => {
  const table = await seated(ABBY, THREE_HOURS, `/summon watcher force:3 weeks:${weeks}`);
  expect([hoursOf(table), table.character("Abby")]).toMatchObject([2 * 7 * 24, { ratings }]);
});

test("its Force is at most half of Magic, rounded up", async () => {
  expect(await (await seated(ABBY)).refusal("/summon watcher force:4")).toContain("Force 3");
});

test("the limit is Charisma, apart from other spirits", async () => {
  const table = await seated(
    ABBY,
    ...Array(4).fill("/spirit add kind:elemental force:1 master:Abby"),
  );
  await table.play(...Array(4).fill(`${THREE_HOURS}\n/summon watcher force:1`));
  expect(await table.refusal("/summon watcher force:1")).toContain("Minor spirits");
});

test("all its attributes are its Force, and it can be banished but not taken over", async () => {
  const table = await seated(ABBY, THREE_HOURS, "/summon watcher force:3");
  expect(
    (await table.play("/roll as:Watcher pool:intelligence+quickness")).rolls[0].dice,
  ).toHaveLength(6);
  expect(await table.refusal("/spirit control spirit:Watcher")).toContain("is neither");
  await table.play(`:dice ${fives(3, 9)} / 1,1,1`, "/banish spirit:Watcher");
  expect(table.spirits()).toEqual([]);
});

test("an SR5 ritual takes Force minutes and drams, is opposed by twice Force, and lasts Force × net hits hours", async () => {
  const table = await seated(HEX);
  const { rolls, buttons } = await table.play(
    ":dice 5,5,5,5,5,2,2 / 5,5,2,2,2,2,2,2 / 5,2,2,2",
    "/summon watcher force:4",
  );
  expect(rolls.map(({ dice, successes }) => [dice.length, successes])).toEqual([
    [7, 4],
    [8, 2],
    [4, 1],
  ]);
  expect([hoursOf(table), buttons[0]]).toEqual([8 + 4 / 60, "Advance to 12:04"]);
  expect(table.character("Hex")).toMatchObject({ stun: 3, ratings: { reagents: 6 } });
  expect((await table.play("/roll as:Watcher pool:logic")).rolls[0]).toMatchObject({
    target: 5,
    dice: { length: 2 },
  });
});

test("a Watcher takes no place among an SR5 magician's bound spirits", async () => {
  const table = await seated(
    HEX,
    "/spirit add kind:watcher force:1 master:Hex",
    ...Array(2).fill("/spirit add kind:spirit force:1 master:Hex"),
  );
  expect(await table.refusal("/spirit add kind:spirit force:1 master:Hex")).toContain(
    "bound spirits",
  );
});

test("each edition refuses the other's options", async () => {
  expect(await (await seated(HEX)).refusal("/summon watcher force:1 weeks:karma")).toContain(
    "SR1 and SR3",
  );
  expect(await (await seated(ABBY)).refusal("/summon watcher force:1 edge:push")).toContain("SR5");
});

test("play agrees with its odds", async () => {
  const table = await seated(ABBY, "/character edit rerolls:never");
  const [mage, order] = [table.character("Abby"), { force: 3, hold: 1, bonus: 0, tnMod: 0 }];
  const results = trials(table, 600, (game) => {
    const { periods, drain } = summonWatcher(game, mage, order).rolled;
    return { gets: periods > 0, gain: periods, levels: [levelOf(drain)], ...fate(game, mage) };
  });
  expectSplitOdds(results, watcherOdds(table.game().play, mage, order).splits[1]);
  expect((await table.play(HEX, "/odds summon watcher force:3")).title).toContain("at Force 3");
});
