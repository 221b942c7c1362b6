import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MIGRATIONS } from "../../src/store/db/migrate";
import { idOf } from "../../src/terminal/ids";
import { exported, importOf } from "../campaign/support";
import { scenario } from "../support/scenario";

const RATINGS = {
  sr3: "body 5, quickness 4, intelligence 4, willpower 6, reaction 4, essence 6, sorcery 6",
  sr5: "body 5, reaction 4, logic 4, intuition 4, willpower 6, essence 6, spellcasting 6, counterspelling 5",
};

describe.each(["sr3", "sr5"])("in %s", (edition) => {
  const sheet = (name) =>
    `/character create name:${name} edition:${edition} tradition:hermetic magic:6 charisma:5 ratings:"${RATINGS[edition]}"`;
  const spell = (name) =>
    `/character spell name:Glow category:manipulation type:physical drain:${edition === "sr5" ? "F-3" : "+0(L)"} as:${name}`;
  const cast = (name, target) =>
    `:dice 5,5,5,5,5,5${edition === "sr5" ? ",5,5,5,5,5,5" : ""}\n/cast spell:Glow force:2 effect:"body +2" target:${target} willing:true as:${name}`;
  const spirit = (name) =>
    `/spirit add kind:${edition === "sr5" ? "spirit" : "elemental"} type:air force:3 name:${name} master:Mara services:5`;

  async function seated() {
    const table = scenario();
    await table.play(":as Ann", sheet("Mara"), spell("Mara"), spirit("Breeze"));
    await table.play(
      ":as GM",
      `${sheet("Boss")} npc:true`,
      "/character reveal name:Boss",
      `${sheet("Lurker")} npc:true`,
      spell("Lurker"),
    );
    await table.play('/combat start who:"Boss, Mara"');
    return table;
  }

  async function shownTo(table, member) {
    await table.play(`:as ${member}`, ":in table");
    const views = ["/character show as:Boss", "/character show as:Mara", "/combat show"];
    let text = "";
    for (const view of [...views, "/spirit list", "/spirit show spirit:Breeze", "/status"])
      text += `${(await table.play(view)).text}\n`;
    return text;
  }

  test("a hidden magician's spell defense shows to the GM alone, until the magician is seen", async () => {
    const table = await seated();
    await table.play('/spell defend target:"Boss, Mara" as:Lurker');
    expect(await shownTo(table, "Ann")).not.toMatch(/spell defense|unseen/i);
    const gms = await table.play(":as GM", "/character show as:Boss");
    expect([gms.private, gms.text]).toEqual([true, expect.stringContaining("from Lurker")]);
    await table.play("/character reveal name:Lurker stats:false");
    expect(await shownTo(table, "Ann")).toContain("Spell defense from Lurker");
  });

  test("a hidden magician's spell on an NPC is neither named in a roll, nor dispelled, nor told to end", async () => {
    const table = await seated();
    await table.play(cast("Lurker", "Boss"));
    const { publicText } = await table.play("/roll pool:body as:Boss");
    expect(publicText).toContain("2 undisclosed");
    expect(publicText + (await shownTo(table, "Ann"))).not.toContain("Glow");
    expect(await table.refusal("/spell dispel target:Boss")).toContain("is under none");
    expect((await table.play(":as GM", "/spell drop as:Lurker")).publicText).toBe("");
  });

  test("a player finds in private what the hidden have put on their own, but not who did", async () => {
    const table = await seated();
    await table.play(cast("Lurker", "Mara"));
    expect(await shownTo(table, "Ben")).not.toContain("Glow");
    const own = await table.play(":as Ann", "/character show");
    expect([own.private, own.text]).toEqual([true, expect.stringMatching(/Glow Body \+2$/m)]);
    const edited = await table.play("/character edit rerolls:never");
    expect([edited.private, edited.text.includes("Glow")]).toEqual([false, false]);
  });

  const IN_DEN = [
    ":as Ann\n:in den\n:private Ann, GM",
    spirit("Shade"),
    "/spell defend target:Shade",
    '/spirit service spirit:Breeze task:"rob Tank"',
    cast("Mara", "Mara"),
  ];
  const OF_THE_DEN = /Shade|rob Tank|spell defense|Glow/i;

  test("what began in a private channel shows there, and elsewhere only in private to those who can view it", async () => {
    const table = await seated();
    await table.play(...IN_DEN);
    expect((await table.play("/spirit list")).text).toContain("rob Tank");
    expect(await shownTo(table, "Ben")).not.toMatch(OF_THE_DEN);
    const [list, combat] = [
      await table.play(":as Ann", "/spirit show spirit:Breeze"),
      await table.play("/combat show"),
    ];
    expect([list.private, list.text]).toEqual([true, expect.stringContaining("rob Tank")]);
    expect(combat.text).not.toMatch(OF_THE_DEN);
    expect((await table.play("/roll pool:body")).publicText).not.toMatch(OF_THE_DEN);
  });

  test("the end of an order is told in the private channel where it was given", async () => {
    const table = await seated();
    await table.play(...IN_DEN);
    const { messages } = await table.play(":in table", '/spirit service spirit:Breeze task:"wait"');
    const telling = messages.filter(({ message }) => JSON.stringify(message).includes("rob Tank"));
    expect(telling.map(({ channelId }) => channelId)).toEqual([idOf("den")]);
  });

  test("it stays private through an undo, and through an export", async () => {
    const [table, abroad] = [await seated(), scenario()];
    await table.play(...IN_DEN, "/spirit done spirit:Breeze", "/undo");
    expect(await shownTo(table, "Ben")).not.toMatch(OF_THE_DEN);
    await table.play(":as GM");
    await abroad.play(":in den", ":private Ann, GM", ":in table", importOf(await exported(table)));
    expect((await abroad.play(":as Ben", "/spirit list")).text).not.toMatch(OF_THE_DEN);
    expect((await abroad.play(":as GM", "/spirit list")).text).toContain("rob Tank");
  });
});

test("only the GM is offered an NPC's struggle against a hidden spirit's power", async () => {
  const table = scenario();
  await table.play(
    `/character create name:Boss npc:true edition:sr5 ratings:"${RATINGS.sr5}, strength 3"`,
    "/character reveal name:Boss",
    "/spirit add kind:spirit force:6 type:earth name:Tor hidden:true",
    "/combat start who:Boss",
    "/spirit power spirit:Tor power:Binding target:Boss",
  );
  const { messages, buttons } = await table.play("/combat next");
  const open = messages.filter(({ audience }) => audience === null);
  expect(JSON.stringify(open)).not.toMatch(/Binding|Break free/);
  expect(buttons).toContain("Break free");
});

test("an order from before effects had venues is placed by the migration, and by an import", async () => {
  const [table, abroad] = [scenario(), scenario()];
  await table.play(
    "/spirit add kind:spirit type:air force:3 name:Breeze services:5",
    ":in den\n:private",
    '/spirit service spirit:Breeze task:"rob Tank"',
    ":in table",
  );
  table.store.sql("UPDATE effects SET venue_id = NULL").run();
  await abroad.play(
    ":in den\n:private\n:in table",
    importOf({ ...(await exported(table)), version: 2 }),
  );
  const migration = readFileSync(join(MIGRATIONS, "018-effect-venues.sql"), "utf8");
  table.store.sql(migration.slice(migration.indexOf("UPDATE"))).run();
  for (const one of [table, abroad]) {
    expect((await one.play("/spirit list")).text).toContain("rob Tank");
    expect((await one.play(":as Ben", "/spirit list")).text).not.toContain("rob Tank");
  }
});
