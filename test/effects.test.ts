import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { addEffect } from "../src/game/beings/effects";
import { CAMPAIGN_START, HOUR } from "../src/text/time";
import { importOf } from "./campaign/support";
import { scenario } from "./support/scenario";
import { scratchFolder } from "./support/standin";
import { logged } from "./support/state";

const WORM = `
  /character create name:Brick ratings:"body 4, strength 4, charisma 1, willpower 3"
  /character create name:Abby edition:sr1 conjuring:1 charisma:4 magic:6
  :dice 5 / 5,5,5,5 / 5,5,5,5 / 1 / 5,5,5,5
  /summon parasite force:4 target:Brick name:Worm
  /parasite boost spirit:Worm strength:2 body:2`;

const diceOf = async (table, line) => (await table.play(line)).rolls[0].dice.length;

test("a Parasite's boosts reach its host's rolls and its own, as a named part, and show on both sheets", async () => {
  const table = scenario();
  await table.play(WORM);
  for (const roll of [
    "as:Brick pool:strength tn:4",
    "as:Brick pool:body damage:6M",
    "as:Worm pool:strength tn:4",
  ])
    expect(await diceOf(table, `/roll ${roll}`)).toBe(6);
  await table.play("/roll as:Brick pool:strength");
  expect(logged(table, "Roll").pool).toEqual({ Strength: 4, boost: 2 });
  expect((await table.play("/character show as:Brick")).text).toContain(
    "Body +2 · Strength +2 · from Worm",
  );
  expect((await table.play("/spirit show spirit:Worm")).text).toContain(
    "Body +2 · Strength +2 · on Brick",
  );
});

test.each([
  ["it lies dormant", "/parasite dormant spirit:Worm", 4],
  ["it is released", "/spirit release spirit:Worm", 4],
  ["its Force falls", "/spirit edit spirit:Worm force:3", 5],
])("a boost ends or shrinks when %s", async (_, line, dice) => {
  const table = scenario();
  await table.play(WORM, line);
  expect(await diceOf(table, "/roll as:Brick pool:strength")).toBe(dice);
});

test("an animal's body is asked for once, when its Parasite first rolls with it", async () => {
  const table = scenario();
  await table.play(
    "/character create name:Abby conjuring:1 charisma:4 magic:6",
    ":dice 5 / 5,5,5,5 / 5,5,5,5",
  );
  await table.play(
    "/summon parasite force:2 target:rat host-asleep:true name:Pip",
    "/parasite boost spirit:Pip quickness:2",
  );
  expect((await table.play("/roll as:Pip pool:quickness")).rolls).toEqual([]);
  expect(await diceOf(table, ":form body:1 quickness:4 strength:1")).toBe(6);
  expect(await diceOf(table, "/roll as:Pip pool:body")).toBe(1);
});

test("the boosts that release 0.1.0 stored become effects, from its database and from its export", async () => {
  const released = join(__dirname, "fixtures", "0.1.0");
  const boosted = { grip: "control", boosts: { body: 0, quickness: 1, strength: 0 } };
  const file = JSON.parse(readFileSync(join(released, "export.json"), "utf8"));
  const parasite = file.tables.spirits.find(({ details }) => details.parasite);
  Object.assign(parasite.details.parasite, boosted);
  const imported = scenario();
  await imported.play(importOf(file));

  const path = join(scratchFolder(), "campaign.db");
  copyFileSync(join(released, "campaign.db"), path);
  const db = new Database(path);
  db.prepare("UPDATE spirits SET details = ? WHERE name = ?").run(
    JSON.stringify(parasite.details),
    parasite.name,
  );
  db.close();
  for (const table of [imported, scenario({ path })])
    expect(table.game().effects.where()).toMatchObject([
      {
        sourceSpiritId: table.spirit(parasite.name).id,
        changes: [{ rating: "quickness", amount: 1 }],
      },
    ]);
});

describe("an effect on dice or a TN", () => {
  async function hexed(edition, changes, more = {}) {
    const table = scenario();
    await table.play(
      "/character create name:Hag",
      `/character create name:Abby edition:${edition} conjuring:6 charisma:4 magic:6`,
    );
    const parties = { source: table.character("Hag"), target: table.character("Abby") };
    addEffect(table.game(), { name: "hex" }, { name: "hex", ...parties, changes, ...more });
    return table;
  }
  const HARDER = [{ of: "tn", amount: 2, tests: "actions" }];

  test("reaches the tests of its sort and their odds, and no others", async () => {
    const table = await hexed("sr3", HARDER);
    expect((await table.play("/odds summon elemental force:3")).text).toContain(
      "vs 5 (Force 3 + 2 hex)",
    );
    const { rolls } = await table.play("/summon elemental force:3 element:air");
    expect(rolls.map(({ target }) => target)).toEqual([5, 3]);
  });

  test("takes dice from an SR5 test", async () => {
    const table = await hexed("sr5", [{ of: "dice", amount: -2, tests: "actions" }]);
    expect([
      await diceOf(table, "/roll pool:6"),
      await diceOf(table, "/roll pool:6 resistance:true"),
    ]).toEqual([4, 6]);
  });

  test.each([
    ["at its moment", { until: CAMPAIGN_START + HOUR }, "/clock advance by:1h"],
    [
      "when a source that sustains it is knocked out",
      { sustained: true },
      "/character damage as:Hag track:stun boxes:10",
    ],
  ])("ends %s", async (_, more, line) => {
    const table = await hexed("sr3", HARDER, more);
    expect((await table.play(line)).text).toContain("Hex ends for Abby");
    expect(table.game().effects.count()).toBe(0);
  });
});

test("a match on undefined is an error, and never means every row", () => {
  expect(() => scenario().game().spirits.remove({ id: undefined })).toThrow("undefined");
});

test.each([
  "elemental force:1 element:air",
  "nature force:1 domain:city",
  "parasite force:1 target:rat",
  "advisor force:1",
  "watcher force:1",
  "spirit force:1 type:air as:Hex",
])("/summon %s refuses a name that is taken, before any die", async (order) => {
  const table = scenario();
  await table.play(
    "/character create name:Hex edition:sr5",
    "/character create name:Abby conjuring:6 charisma:4 magic:6",
  );
  expect(await table.refusal(`/summon ${order} name:hex`)).toContain("is taken");
});
