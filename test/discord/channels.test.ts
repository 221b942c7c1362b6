import { ChannelType, PermissionFlagsBits } from "discord-api-types/v10";
import { until } from "../../scripts/standin";
import { channelPayload } from "../../scripts/standin/gateway";
import { newId } from "../../scripts/standin/rest";
import { wordsOf } from "../support/scenario";
import { server } from "../support/standin";

const { Administrator, Connect, ManageThreads, ReadMessageHistory, ViewChannel } =
  PermissionFlagsBits;
const ALL_BUT_MANAGING = String(((1n << 41n) - 1n) & ~Administrator & ~ManageThreads);
const CREW = "77";

const allow = (id, bits = ViewChannel) => ({ id, type: 0, allow: String(bits), deny: "0" });
const deny = (id, bits = ViewChannel) => ({ id, type: 0, allow: "0", deny: String(bits) });

/** Ann, who is of the crew, has rolled in a second channel. Bob and the GM have not been there. */
async function playedAside(fields) {
  const { discord, serve } = await server();
  const [guild] = discord.guilds;
  const aside = { id: newId(), type: 0, name: "aside", ...fields(guild) };
  guild.channels.push(aside);
  await serve();
  const tell = (event, data) =>
    discord.gateway.dispatch(event, guild.id, { guild_id: guild.id, ...data });
  tell("GUILD_ROLE_CREATE", { role: { id: CREW, name: "Crew", permissions: "0" } });
  const ann = { ...discord.speaker("Ann"), roles: [CREW] };
  const rollAside = (label, who = ann) =>
    discord.command({ ...who, channel: aside }, "roll", { pool: "3", label });
  await rollAside("Heist");
  const reads = async (who, label = "Heist") =>
    wordsOf((await discord.command(who, "campaign log")).message).includes(label);
  const change = (changes) =>
    tell("CHANNEL_UPDATE", channelPayload(guild.id, Object.assign(aside, changes)));
  const [bob, gm] = [discord.speaker("Bob"), discord.speaker("GM", { admin: true })];
  const cat = { ...discord.speaker("Cat"), roles: [CREW] };
  const warnings = () =>
    discord.rest.shown.map(wordsOf).filter((words) => words.includes("I cannot post"));
  return { discord, guild, aside, ann, bob, cat, gm, tell, change, reads, rollAside, warnings };
}

test("a channel's overwrites and a member's roles count as soon as they change", async () => {
  const { guild, cat, tell, change, reads } = await playedAside(() => ({}));
  const hers = (overwrite) => ({ ...overwrite(cat.id), type: 1 });
  const cases = [
    [[], true],
    [[deny(guild.id)], false],
    [[deny(guild.id), allow(CREW)], true],
    [[deny(CREW)], false],
    [[hers(allow), deny(CREW)], true],
    [[hers(deny), allow(CREW)], false],
  ];
  for (const [permission_overwrites, isRead] of cases) {
    change({ permission_overwrites });
    expect([permission_overwrites, await reads(cat)]).toEqual([permission_overwrites, isRead]);
  }
  tell("GUILD_ROLE_UPDATE", { role: { id: CREW, permissions: String(Administrator) } });
  expect(await reads(cat)).toBe(true);
  tell("GUILD_ROLE_DELETE", { role_id: CREW });
  expect(await reads(cat)).toBe(false);
});

test.each([
  ["a voice channel takes Connect", ChannelType.GuildVoice, Connect],
  ["a stage takes Connect", ChannelType.GuildStageVoice, Connect],
  ["any channel takes Read Message History", ChannelType.GuildText, ReadMessageHistory],
])("reading the log of %s", async (_, type, bit) => {
  const { bob, cat, reads } = await playedAside(({ id }) => ({
    type,
    permission_overwrites: [deny(id, bit), allow(CREW, bit)],
  }));
  expect([await reads(cat), await reads(bob)]).toEqual([true, false]);
});

test("a member who may not read a channel's history cannot get it from the log there, and Connect means nothing in a text channel", async () => {
  const { guild, aside, bob, change, reads } = await playedAside(({ id }) => ({
    permission_overwrites: [deny(id, ReadMessageHistory)],
  }));
  expect(await reads({ ...bob, channel: aside })).toBe(false);
  change({ permission_overwrites: [deny(guild.id, Connect)] });
  expect(await reads(bob)).toBe(true);
});

test("a channel that the bot cannot view shows to those who have acted there, until the bot is let in", async () => {
  const { discord, guild, aside, ann, bob, cat, gm, change, reads, rollAside, warnings } =
    await playedAside(() => ({ isHiddenFromBot: true }));
  expect([await reads(ann), await reads(bob), await reads(cat)]).toEqual([true, false, false]);

  await rollAside("Ambush", gm);
  await until(() => warnings().length === 2);
  expect(warnings()).toEqual(Array(2).fill(expect.stringContaining("I cannot view that channel")));

  // An option carries the channel as its member sees it, with no flag and no overwrites.
  const resolved = { channels: { [aside.id]: { id: aside.id, type: 0, name: "aside", flags: 0 } } };
  const { payload } = await discord.command(gm, "campaign link");
  const options = [{ type: 1, name: "link", options: [{ type: 7, name: "x", value: aside.id }] }];
  discord.repeat({ ...payload, id: newId(), data: { ...payload.data, options, resolved } });
  expect([await reads(ann, "Ambush"), await reads(bob, "Ambush")]).toEqual([true, false]);

  change({ isHiddenFromBot: false, permission_overwrites: [deny(guild.id), allow(CREW)] });
  expect([await reads(cat), await reads(bob)]).toEqual([true, false]);
});

test("play in an open channel becomes private once that channel shuts the bot out", async () => {
  const { ann, bob, gm, change, reads, rollAside } = await playedAside(() => ({}));
  change({ isHiddenFromBot: true });
  await rollAside("Ambush", gm);
  await rollAside("Escape");
  expect([await reads(ann, "Ambush"), await reads(bob, "Ambush")]).toEqual([true, false]);
});

test("in a private thread that the bot is not in, members and the GM are told to mention it", async () => {
  const { discord, aside, bob, gm, tell, rollAside, warnings } = await playedAside(
    ({ channels }) => ({
      type: ChannelType.PrivateThread,
      parent_id: channels[0].id,
      app_permissions: ALL_BUT_MANAGING,
      isHiddenFromBot: true,
    }),
  );
  await until(() => warnings().length === 1);

  const spirit = { kind: "watcher", force: 1, name: "Eye", lasts: "1h" };
  await discord.command({ ...gm, channel: aside }, "spirit add", spirit);
  await discord.command(gm, "clock advance", { by: "2h" });
  await until(() => discord.rest.routes.includes(`POST /channels/${aside.id}/messages`));
  await discord.command(gm, "clock show");
  await discord.command(gm, "clock show");
  await until(() => warnings().length === 3);
  for (const warning of warnings()) {
    expect(warning).toContain("Mention me in it");
    expect(warning).not.toContain("Send Messages");
  }

  aside.isHiddenFromBot = false;
  tell("THREAD_CREATE", aside);
  await rollAside("Again", bob);
  const checked = await discord.command({ ...gm, channel: aside }, "campaign check");
  expect(wordsOf(checked.message)).not.toContain("Mention me");
});
