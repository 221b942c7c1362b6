import { banishSpirit, masterMagicOf } from "../../src/subjects/sr5-spirit/actions/banish";
import { summonSpirit } from "../../src/subjects/sr5-spirit/actions/summon";
import { sr5BanishingOdds } from "../../src/subjects/sr5-spirit/odds/banishing";
import { spiritOdds } from "../../src/subjects/sr5-spirit/odds/conjuring";
import { scenario } from "../support/scenario";
import { expectMean, expectSplitOdds, fate, trials } from "./trials";

const KIT = `/character create name:Kit edition:sr5 tradition:hermetic charisma:3 magic:4
  /character set ratings:"summoning 4, banishing 4, willpower 3, logic 3, intuition 4, essence 6, body 1, edge 1"`;

async function seated(...more) {
  const table = scenario();
  await table.play(":as Ann", KIT, ...more);
  return { table, mage: table.character("Kit") };
}

/** A player who never takes a Second Chance unless the order names it. */
function neverRerolling(game, { id }) {
  return game.characters.update(id, { rerolls: "never" });
}

test.each([
  ["Stun that overflows", "stun", { force: 4, edge: "none" }],
  ["Physical Drain and Push the Limit", "physical", { force: 7, edge: "push" }],
  ["a Second Chance", "stun", { force: 3, edge: "second chance" }],
])("play agrees with the odds of a summoning with %s", async (_, track, options) => {
  const { table, mage } = await seated(`/character damage track:${track} boxes:7`);
  const order = { type: "air", bonus: 1, powers: [], ...options };
  const results = trials(table, 1500, (game) => {
    const {
      spirits: [spirit],
      rolled: { drain },
    } = summonSpirit(game, neverRerolling(game, mage), order);
    const band = [0, 2, 5, 8, 99].findIndex((most) => drain.boxes <= most);
    return {
      gets: spirit !== undefined,
      gain: spirit?.services,
      levels: [band],
      ...fate(game, mage),
    };
  });
  expectSplitOdds(results, spiritOdds(table.game().play, mage, order).asked.splitOdds);
});

test("the Force that is asked for stands among its neighbours, up to twice Magic", async () => {
  const { table } = await seated();
  const { text, buttons } = await table.play("/odds summon spirit force:7 type:air tables:true");
  expect(text.match(/(?<=% Force )\d · \w+/g)).toEqual([
    "4 · Stun",
    ...[5, 6, 7, 8].map((force) => `${force} · Physical`),
  ]);
  expect(text).toContain("Force 7 · Physical · your Force");
  expect(buttons).toEqual(["Summon at Force 7"]);
  await table.play(":dice 5,5,1,2,2,2,2,2 / 2,2,2,2,2,2,2 / 5,5,2,2,2,2", ":click Summon");
  expect(table.spirits()).toMatchObject([{ force: 7, type: "air", services: 2 }]);
});

test("Body is not asked for when only a higher Force would need it", async () => {
  const { table } = await seated('/character set ratings:"body none"');
  expect((await table.play("/odds summon spirit force:3")).title).toContain("at Force 3");
});

test("odds with Edge spend none", async () => {
  const { table } = await seated(
    "/odds summon spirit force:3 edge:push",
    "/odds roll pool:3 edge:push",
  );
  expect(table.character("Kit").luckSpent).toBe(0);
});

test("a spirit's odds push the limit with its own Edge, and spend none", async () => {
  const { table } = await seated(":as GM", "/spirit add kind:spirit force:4 name:Ember");
  const { text } = await table.play("/odds roll pool:force edge:push as:Ember");
  expect(text).toContain("6 dice (Force 4 + Edge 2), Push the Limit");
  expect((await table.play("/spirit show spirit:Ember")).text).toContain("Edge 2\n");
});

const boss = (options = "") => `:as GM
  /character create name:Boss edition:sr5 ${options}
  /spirit add kind:spirit type:fire force:5 name:Ember master:Boss services:3 hidden:false
  :as Ann`;

test.each([
  ["a bound spirit", boss("magic:2"), "none"],
  [
    "a free spirit",
    ":as GM\n/spirit add kind:spirit force:4 name:Ember\n/free-spirit declare spirit:Ember\n:as Ann",
    "push",
  ],
])("play agrees with the odds of banishing %s", async (_, script, edge) => {
  const { table, mage } = await seated("/character damage track:stun boxes:4", script);
  const spirit = table.spirit("Ember");
  const results = trials(table, 800, (game) => {
    let tried = banishSpirit(game, neverRerolling(game, mage), spirit, { bonus: 0, edge });
    let rounds = 1;
    for (; tried.offer; rounds++)
      tried = banishSpirit(game, game.characters.get(mage.id), tried.spirit, { bonus: 0 });
    return { gone: tried.taken.gone, felled: tried.drain.knockedOut, rounds, ...fate(game, mage) };
  });
  const game = table.game();
  const odds = sr5BanishingOdds(game.play, mage, spirit, masterMagicOf(game, spirit), {
    bonus: 0,
    edge,
  });
  const check = (name, read) => expectMean(name, results.map(read), odds[name]);
  check("won", ({ gone, felled }) => gone && !felled);
  check("bothFall", ({ gone, felled }) => gone && felled);
  check("lost", ({ gone }) => !gone);
  check("atOnce", ({ gone, rounds }) => gone && rounds === 1);
  check("died", ({ died }) => died);
  check("rounds", ({ rounds }) => rounds);
  expect(odds.won + odds.bothFall + odds.lost).toBeCloseTo(1, 12);
});

test("a hidden master's Magic shows in the GM's odds and in nobody else's", async () => {
  const read = async (magic, reader) => {
    const { table } = await seated(
      boss(`npc:true magic:${magic}`),
      ":as GM\n/spirit reveal spirit:Ember",
      `:as ${reader}`,
    );
    return (await table.play("/odds banish spirit:Ember as:Kit")).text;
  };
  expect(await read(2, "Ann")).toBe(await read(9, "Ann"));
  expect(await read(2, "Ann")).toContain("unseen master");
  expect(await read(9, "GM")).toContain("its master's Magic 9");
});

test("an unbound spirit has no Magic from its hidden master, so its odds carry no warning", async () => {
  const { table } = await seated(
    ":as GM\n/character create name:Boss edition:sr5 npc:true magic:6",
    "/spirit add kind:spirit force:5 name:Ember master:Boss services:3 lasts:1h",
    "/spirit reveal spirit:Ember\n:as Ann",
  );
  expect((await table.play("/odds banish spirit:Ember")).text).not.toContain("unseen master");
});

test("a disrupted spirit has no odds of being banished", async () => {
  const { table } = await seated(
    ":as GM\n/spirit add kind:free force:2 name:Ember",
    "/spirit damage spirit:Ember boxes:9\n:as Ann",
  );
  expect(await table.refusal("/odds banish spirit:Ember")).toContain("out of reach");
});
