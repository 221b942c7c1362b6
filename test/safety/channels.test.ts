import { clickables } from "../../src/terminal/buttons";
import { exported, importOf } from "../campaign/support";
import { scenario, wordsOf } from "../support/scenario";
import { server } from "../support/standin";

const IN_THE_DEN = `
  :in den
  :private Bob
  :as Bob
  /character create name:Zqrook conjuring:5 charisma:5 magic:6
  :dice 5,1,1 / 11,4,4,2,2 / 1,1 / 1
  /summon parasite force:2 target:rabbit hold:2 name:Zqpip
  :as GM
  /spirit add kind:elemental force:3 name:Zqgone lasts:1h
  /spirit release spirit:Zqgone
  /site set name:Zqlair background:2
  :in table`;
const VIEWS = [
  "/campaign log",
  "/campaign pending",
  "/spirit list",
  "/character list",
  "/site list",
  "/clock show",
  "/spirit show spirit:Nobody",
  "/campaign log spirit:Nobody",
];

async function shownTo(table, member) {
  const texts = [];
  for (const view of [`:as ${member}`, ...VIEWS]) texts.push(await table.say(view));
  return {
    all: [
      ...texts.map(({ text }) => text),
      table.table.suggest(table.session.caller(), "spirit show", "spirit", ""),
    ].join("\n"),
    inPublic: texts.map(({ publicText }) => publicText).join("\n"),
  };
}

test("what was done in a channel shows only to those who can view it, and never in another's public reply", async () => {
  const table = scenario();
  await table.play(IN_THE_DEN);
  expect((await shownTo(table, "Ann")).all).not.toMatch(/zq/i);
  for (const member of ["Bob", "GM"]) {
    const { all, inPublic } = await shownTo(table, member);
    expect(all).toMatch(/Zqgone[\s\S]*Zqpip[\s\S]*Zqrook[\s\S]*Zqlair/);
    expect(inPublic).not.toMatch(/zq/i);
  }
});

test("a character shows once it has acted where the reader can see", async () => {
  const table = scenario();
  await table.play(IN_THE_DEN, ":as Bob", "/roll pool:3");
  expect((await shownTo(table, "Ann")).all.match(/zq\w+/gi)).toEqual(["Zqrook", "Zqrook"]);
});

test("a name that is taken out of sight can be used, and the GM tells the two apart by number", async () => {
  const table = scenario();
  await table.play(IN_THE_DEN, ":as Ann", "/character create name:Zqrook", ":as GM");
  expect(await table.refusal("/character show as:Zqrook")).toContain("Zqrook (1) or Zqrook (2)");
  expect((await table.play('/character show as:"Zqrook (2)"')).text).toContain("played by Ann");
});

test("nobody can nudge in a channel that they cannot view", async () => {
  const table = scenario();
  const nudge = clickables(
    (await table.play(IN_THE_DEN, "/campaign pending")).messages[0].message,
  ).find(({ label }) => label === "Nudge");
  expect(await table.refusal(":as Ann", `:press ${JSON.stringify(nudge)}`)).toContain("not yours");
});

test("on another server, what was private shows only to those who acted there", async () => {
  const [home, abroad] = [scenario(), scenario()];
  await home.play(IN_THE_DEN, "/spirit add kind:watcher force:1 name:Open");
  const caller = abroad.session.caller.bind(abroad.session);
  abroad.session.caller = (id) => ({ ...caller(id), placesOf: () => null });
  await abroad.play(":in landing", importOf(await exported(home)));
  const { all } = await shownTo(abroad, "Ann");
  expect([/Open/.test(all), /zq/i.test(all)]).toEqual([true, false]);
  expect((await shownTo(abroad, "Bob")).all).toContain("Zqgone");
});

test("on Discord, overwrites and a private thread's members decide, and a deleted channel goes by the record", async () => {
  const { discord, serve } = await server();
  const [ann, bob, gm] = [
    discord.speaker("Ann"),
    discord.speaker("Bob"),
    discord.speaker("GM", { admin: true }),
  ];
  const { id: guildId, channels } = ann.guild;
  const overwrites = [
    { id: guildId, type: 0, allow: "0", deny: "1024" },
    { id: bob.id, type: 1, allow: "1024", deny: "0" },
  ];
  const den = { id: "71", type: 0, name: "den", permission_overwrites: overwrites };
  const aside = {
    id: "72",
    type: 12,
    name: "aside",
    parent_id: ann.channel.id,
    member_ids: [ann.id],
  };
  const scene = channels[1];
  channels.push(den, aside);
  const bot = await serve();
  for (const channel of [den, aside, scene])
    await discord.command({ ...gm, channel }, "spirit add", {
      kind: "watcher",
      force: 1,
      name: `Of ${channel.name}`,
    });
  const seenBy = async (member) =>
    wordsOf((await discord.command(member, "spirit list")).message).match(/Of \w+/g);
  expect([await seenBy(ann), await seenBy(bob)]).toEqual([
    ["Of aside", "Of scene"],
    ["Of den", "Of scene"],
  ]);

  await bot.stop();
  channels.splice(1, 1);
  channels.splice(-2);
  await serve();
  expect([await seenBy(ann), await seenBy(bob)]).toEqual([["Of scene"], ["Of scene"]]);
});
