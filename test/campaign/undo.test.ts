import { scenario } from "../support/scenario";
import { ABBY, FIGHT, stateOf } from "./support";

test("the GM takes back the newest action in public, and the log keeps it with its dice", async () => {
  const table = scenario();
  await table.play(ABBY);
  const before = stateOf(table);
  const undone = await table.play(FIGHT, ":as GM", "/undo");
  expect(stateOf(table)).toEqual(before);
  expect(undone.publicText).toContain("Rabbit Parasite is off the roster again");
  expect((await table.play("/campaign log")).text).toMatch(/5\D+1 1.*undone/s);
  expect(await table.refusal(":click Next turn")).toContain("out of date");
});

test("a player's refused undo is done once the GM allows it", async () => {
  const table = scenario();
  await table.refusal(ABBY, "/roll pool:3", "/undo");
  const allowed = await table.play(":click Ask the GM", ":as GM", ":click Allow");
  expect(allowed.text).toMatch(/Undone: Abby/);
  expect((await table.play("/undo")).text).toContain("Abby is off the roster again");
});

test("the GM's leave to undo does not reach a newer action", async () => {
  const table = scenario();
  await table.refusal(ABBY, "/roll pool:3", "/undo");
  await table.play(":click Ask the GM", ":as GM", "/roll pool:2");
  expect(await table.refusal(":click Allow")).toContain("nothing was undone");
});

test("a player takes back their own newest action only if it rolled no dice", async () => {
  const table = scenario();
  const undone = await table.play(ABBY, '/character set ratings:"cha 3"', "/undo");
  expect(undone.text).toContain("Charisma 5");
  const reasons = [
    await table.refusal(":as Bob", "/undo"),
    await table.refusal(":as Ann", "/roll pool:3", "/undo"),
    await table.refusal(":as GM", "/character create name:Viper npc:true", ":as Ann", "/undo"),
  ];
  expect(new Set(reasons)).toEqual(new Set([expect.stringContaining("Only the GM")]));
});

test("an action goes back with all its questions, and an open question goes back alone", async () => {
  const table = scenario();
  await table.play(ABBY, '/character set ratings:"karma pool 3"');
  const before = stateOf(table);
  const roll = [":as Ann", ":dice 1,2 / 6,6", "/roll pool:2 tn:5"];
  await table.play(...roll, ":click Reroll", ":as GM", "/undo");
  expect(stateOf(table)).toEqual(before);
  await table.play("/character edit as:Abby rerolls:always");
  const asking = stateOf(table);
  expect((await table.play(...roll, ":as GM", "/undo")).title).toBe("Undone: an open question");
  expect(stateOf(table)).toEqual(asking);
});

test("what the action closed is shown again with live buttons", async () => {
  const table = scenario();
  const undone = await table.play(ABBY, FIGHT, ":click Give up", ":as GM", "/undo");
  expect(undone.buttons).toContain("Next turn");
  await table.play(":as Ann", ":dice 2,2 / 1", ":click Next turn");
  expect(table.spirit("Rabbit Parasite").details.parasite.grip).toBe("control");
});

test("the clock, all that it fired, and the settings go back too", async () => {
  const table = scenario();
  await table.play(ABBY, "/spirit add kind:watcher force:1 name:Eye lasts:1h", ":as GM");
  const before = stateOf(table);
  await table.play("/clock advance by:1d", "/campaign settings sunset:20:00");
  expect((await table.play("/undo")).text).toContain("sunset 18:00");
  expect((await table.play("/undo")).text).toContain("The clock is back at 1 Jan 2050, 12:00");
  expect(stateOf(table)).toEqual(before);
  expect((await table.play("/campaign log spirit:Eye")).text).toContain("joins the roster");
});

test("a secret action is undone in private", async () => {
  const undone = await scenario().play("/character create name:Viper npc:true", "/undo");
  expect([undone.text.includes("Viper"), undone.publicText]).toEqual([true, ""]);
});

test("views, refusals and nudges are passed over", async () => {
  const table = scenario();
  await table.play(ABBY, "/character damage track:stun boxes:10", "/character show");
  await table.refusal("/summon parasite force:1 target:rabbit");
  await table.play(":as Bob", "/summon parasite force:1 target:rabbit");
  await table.play(":as GM", "/campaign pending", ":click Nudge", "/undo", "/undo");
  expect(table.character("Abby").stun).toBe(0);
});

test.each([51, 52, 53, 54])(
  "after %i actions undo reaches back 50, and few more are kept",
  async (actions) => {
    const table = scenario();
    await table.play(ABBY, ":as GM");
    for (let karma = 1; karma <= actions; karma++)
      await table.play(`/character set ratings:"karma ${karma}" as:Abby`);
    const kept = table.store.db
      .prepare("SELECT count(DISTINCT step_id) FROM undo_rows")
      .pluck()
      .get();
    expect(kept).toBeLessThanOrEqual(53);
    await table.play(...Array(50).fill("/undo"));
    expect(table.character("Abby").ratings.karma).toBe(actions - 50);
    expect(await table.refusal("/undo")).toContain("nothing to undo");
  },
);

test("undo never reaches past a migration", async () => {
  const table = scenario();
  await table.play(ABBY, ":as GM");
  table.store.db.exec("UPDATE undo_steps SET format = format - 1");
  expect(await table.refusal("/undo")).toContain("nothing to undo");
});

test("undoing a setting shows that setting and no other", async () => {
  const { text } = await scenario().play("/campaign settings magic-loss:true", "/undo");
  expect(text).toContain("`magic-loss` off");
  expect(text).not.toContain("drain-wounds");
});
