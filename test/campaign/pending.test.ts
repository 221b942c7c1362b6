import { idOf } from "../../src/terminal/ids";
import { scenario } from "../support/scenario";
import { ABBY, FIGHT } from "./support";

const waiting = (table) => table.game().offers.where({ optional: false });

async function fighting() {
  const time = { seconds: 1_000_000 };
  const table = scenario({ clock: () => time.seconds * 1000 });
  await table.play(ABBY, FIGHT);
  time.seconds += 40 * 86_400;
  return { table, time };
}

test("pending shows who owes what and since when, with buttons that still work", async () => {
  const { table } = await fighting();
  const shown = await table.play("/campaign pending");
  expect(shown.text).toContain("Waits on Ann · asked <t:1000000:R>");
  expect(shown.buttons).toEqual(["Next turn", "Fight it out", "Give up"]);
  await table.play(":dice 2,2 / 1", ":click Next turn");
  expect(await table.play("/campaign pending")).toMatchObject({
    messages: { length: 1 },
    buttons: [],
  });
});

test("anyone can nudge, in the contest's own channel, once an hour", async () => {
  const { table, time } = await fighting();
  const shown = await table.play(":as Bob", ":in lobby", "/campaign pending");
  expect(shown.buttons.slice(3)).toEqual(["Nudge"]);
  const call = (await table.play(":click Nudge")).messages.find(({ audience }) => !audience);
  expect([call.channelId, call.message.allowed_mentions.users]).toEqual([
    idOf("table"),
    [idOf("Ann")],
  ]);
  expect(await table.refusal(":click Nudge")).toContain("Give them an hour");
  time.seconds += 3600;
  expect((await table.play(":click Nudge")).publicText).toContain("A nudge from Bob");
});

test("the GM decides for a player, and the log says who did", async () => {
  const table = scenario();
  await table.play(
    ABBY,
    '/character set ratings:"karma pool 1"',
    "/character edit rerolls:always",
    ":dice 1,2",
    "/roll pool:2 tn:5",
  );
  const choices = await table.play(":as GM", "/campaign pending", ":click Decide for them");
  expect(choices.buttons).toEqual(["Reroll 2 dice", "Keep the roll"]);
  expect((await table.play(":click Keep")).publicText).toContain("Abby fails");
  expect((await table.play("/campaign log")).text).toContain("GM [Keep the roll]");
});

test("the GM ends a Parasite's fight or a banishing", async () => {
  const { table } = await fighting();
  const end = [":as GM", "/campaign pending", ":click End contest"];
  await table.play(...end);
  expect(table.spirit("Rabbit Parasite").state).toBe("free");
  await table.play("/spirit add kind:elemental force:2 name:Cinder type:fire", ":as Ann");
  await table.play(":dice 1,1,1,1,2 / 1,1", "/banish spirit:Cinder", ...end);
  expect(waiting(table)).toEqual([]);
});

test("a long list is paged, with each one's buttons on a message of its own", async () => {
  const table = scenario();
  for (const name of "ABCDEFG")
    await table.play(`:as ${name}`, "/summon parasite force:1 target:rabbit");
  const first = await table.play(":as GM", "/campaign pending");
  expect(first.title).toContain("7 things");
  expect(first.messages).toHaveLength(6);
  expect((await table.play(":click Next page")).messages).toHaveLength(3);
});

test("a refusal by a rule can be put to the GM, and what is allowed is in the open log", async () => {
  const table = scenario();
  await table.play(ABBY, "/character damage track:stun boxes:10");
  await table.refusal("/summon parasite force:1 target:rabbit");
  const pending = await table.play(":click Ask the GM", ":as GM", "/campaign pending");
  expect(pending.buttons).toEqual(["Allow", "Deny"]);
  const log = await table.play(":click Allow", ":as Bob", "/campaign log");
  expect(log.text).toContain("GM /summon parasite force:1 target:rabbit [Allow]");
});
