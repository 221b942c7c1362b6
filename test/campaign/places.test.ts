import { scenario } from "../support/scenario";
import { clockOf } from "../support/state";
import { ABBY, everything, FIGHT } from "./support";

const here = (table) => table.game().campaign.name;

test("each campaign has its own roster, clock, GMs and log", async () => {
  const table = scenario();
  await table.play(ABBY, ":as GM", "/clock advance by:1d");
  await table.play(
    ":in heist",
    "/campaign create name:Heist edition:sr5",
    "/campaign gm member:Bob",
  );
  for (const view of ["/character list", "/campaign log"])
    expect((await table.play(view)).text).not.toContain("Abby");
  expect(table.table.suggest(table.session.caller(), "character show", "as", "")).toEqual([]);
  expect(clockOf(table)).toBe("1 Jan 2050, 12:00");
  expect(await table.refusal(":as Bob", ":in table", "/undo")).toContain("Only the GM");
  expect((await table.play("/campaign log")).text).not.toContain("Heist");
});

test("a thread follows its channel and a channel its category, unless it is linked itself", async () => {
  const table = scenario();
  await table.play("/campaign create name:Heist channel:games", ":in games/plots/vault");
  expect(here(table)).toBe("Heist");
  await table.play("/campaign link name:main");
  expect(here(table)).toBe("Main");
  await table.play(":in games/plots/roof");
  expect(here(table)).toBe("Heist");
  await table.play(":in vault", "/campaign link remove:true");
  expect(here(table)).toBe("Heist");
});

test("one campaign's GM cannot take another's channel, and a player learns of no other", async () => {
  const table = scenario();
  await table.play(
    ":in heist",
    "/campaign create name:Heist",
    "/campaign gm member:Bob",
    ":as Bob",
  );
  expect(await table.refusal("/campaign link channel:table")).toContain("Only the GM of Main");
  expect(await table.refusal("/campaign link everywhere:true")).toContain("Only the GM of Main");
  expect(await table.refusal(":as Ann", "/campaign create name:Mine")).toContain("Only the GM");
  expect((await table.play(":in table", "/campaign link")).text).not.toContain("Heist");
});

test("a GM without Manage Server is the GM of the campaign that they create", async () => {
  const table = scenario();
  await table.play(
    "/campaign gm member:Bob",
    ":as Bob",
    ":in heist",
    "/campaign create name:Heist",
  );
  expect([here(table), table.game().member.isGm]).toEqual(["Heist", true]);
  expect(await table.refusal("/campaign create name:MAIN")).toContain("already");
});

test("a button still works for its own campaign after its channel is linked to another", async () => {
  const table = scenario();
  await table.play(ABBY, FIGHT, ":as GM", "/campaign create name:Heist");
  const turn = await table.play(":as Ann", ":dice 2,2 / 1", ":click Next turn");
  expect(turn.rolls.map(({ label }) => label)).toEqual([
    "Takeover",
    "Host's resistance",
    "Final Drain",
  ]);
  expect([here(table), table.spirits()]).toEqual(["Heist", []]);
});

test("timer news reaches the spirit's channel and calls its owner, but never another campaign's", async () => {
  const table = scenario();
  await table.play(ABBY, ":in woods");
  for (const hours of [1, 2])
    await table.play(`/spirit add kind:watcher force:1 master:Abby lasts:${hours}h`);
  const { channelIds, member } = table.session.caller();
  const first = await table.play(":as GM", ":in table", "/clock advance by:1h");
  const news = first.messages.find(({ channelId }) => channelId === channelIds[0]);
  expect(news.message.allowed_mentions.users).toEqual([member.id]);
  expect(first.messages.at(-1).message.embeds[0]).toMatchObject({
    title: "The GM's report",
    description: expect.stringContaining("leaves"),
  });

  const second = await table.play(
    "/campaign create name:Heist channel:woods",
    "/clock advance by:1h",
  );
  expect(second.publicText).toContain("leaves");
  expect(second.messages.map(({ channelId }) => channelId)).not.toContain(channelIds[0]);
});

test("deleting takes the GM's confirmation, erases every row, and spares other campaigns", async () => {
  const table = scenario();
  await table.play(":in heist", "/campaign create name:Heist", "/character create name:Keeper");
  await table.play(":in table", ABBY, FIGHT);
  expect(await table.refusal("/campaign delete")).toContain("Only the GM");
  await table.play(":as GM", "/campaign delete", ":click Cancel");
  expect(table.character("Abby")).toBeDefined();

  await table.play("/campaign delete", ":click Delete");
  expect(everything(table)).not.toMatch(/Abby|rabbit|Ann/);
  expect((await table.play("/character list")).title).toContain("no characters");
  expect(await table.refusal(":click Next turn")).toContain("out of date");
  expect((await table.play(":in heist", "/character list")).text).toContain("Keeper");
});

test("someone who is no longer the GM cannot confirm a deletion that they began", async () => {
  const table = scenario();
  await table.play(ABBY, ":as GM", "/campaign delete", "/campaign gm member:Ann");
  expect(await table.refusal(":click Delete")).toContain("Only the GM");
  expect(table.character("Abby")).toBeDefined();
});
