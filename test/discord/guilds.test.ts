import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ChannelDirectory } from "../../src/discord/channels";
import { Guilds } from "../../src/discord/guilds";

const [GUILD, ANN, CREW, HALL, SCENE] = ["1", "2", "3", "4", "5"];
const [VIEW, ADMINISTRATOR] = ["1024", "8"];
const HOUR_MS = 3_600_000;

const role = (id, permissions = "0") => ({ id, permissions, mentionable: false });
const allow = (id) => ({ id, allow: VIEW, deny: "0" });
const deny = (id) => ({ id, allow: "0", deny: VIEW });
const hall = (...permission_overwrites) => ({
  id: HALL,
  guild_id: GUILD,
  type: 0,
  permission_overwrites,
});
const scene = (more) => ({ id: SCENE, guild_id: GUILD, type: 11, parent_id: HALL, ...more });
const guild = (more) => ({
  id: GUILD,
  owner_id: "9",
  roles: [role(GUILD, VIEW), role(CREW)],
  channels: [hall()],
  ...more,
});

/** Odd guilds are shard 1's. Ann is of the crew. */
function listening() {
  const gateway = Object.assign(new EventEmitter(), { shardOf: (id) => id % 2 });
  const guilds = new Guilds(gateway);
  const directory = new ChannelDirectory(gateway, guilds, null);
  const member = { user: { id: ANN }, roles: [CREW] };
  const channels = () => directory.channelsFor({ guild_id: GUILD, member });
  const verdicts = (id = HALL) => ({
    isOpen: channels().areOpen([id])[0],
    annViews: channels().canView([id])[0],
  });
  return { guilds, verdicts, tell: (event, data, shard = 1) => gateway.emit(event, data, shard) };
}

test.each([
  ["nothing bars anyone", [], true, true],
  ["everyone is barred", [deny(GUILD)], false, false],
  ["a role is let in over that", [deny(GUILD), allow(CREW)], false, true],
  ["her role is barred", [deny(CREW)], false, false],
  ["she is let in over that", [allow(ANN), deny(CREW)], false, true],
  ["she is barred though her role is let in", [deny(ANN), allow(CREW)], false, false],
  ["only someone else is barred", [deny("8")], false, true],
])("a channel's new overwrites count at once, when %s", (_, overwrites, isOpen, annViews) => {
  const { tell, verdicts } = listening();
  tell("GUILD_CREATE", guild({ channels: [hall(deny(ANN))], threads: [scene()] }));
  tell("CHANNEL_UPDATE", hall(...overwrites));
  expect(verdicts()).toEqual({ isOpen, annViews });
  expect(verdicts(SCENE)).toEqual({ isOpen, annViews });
});

test("a role that is changed, deleted or made counts at once, as does a new owner", () => {
  const { tell, verdicts } = listening();
  tell("GUILD_CREATE", guild({ channels: [hall(deny(GUILD))] }));
  const viewsAfter = (event, data) =>
    tell(event, { guild_id: GUILD, ...data }) && verdicts().annViews;
  expect([
    viewsAfter("GUILD_ROLE_UPDATE", { role: role(CREW, ADMINISTRATOR) }),
    viewsAfter("GUILD_ROLE_DELETE", { role_id: CREW }),
    viewsAfter("GUILD_ROLE_CREATE", { role: role(CREW, ADMINISTRATOR) }),
    viewsAfter("GUILD_ROLE_UPDATE", { role: role(CREW) }),
    viewsAfter("GUILD_UPDATE", { id: GUILD, owner_id: ANN }),
  ]).toEqual([true, false, true, false, true]);
});

test("channels and threads are known from when they are made until they, or a thread's channel, are deleted", () => {
  const { tell, guilds } = listening();
  tell("GUILD_CREATE", guild({ channels: [{ id: "6", type: 4 }] }));
  const knownAfter = (event, data) => tell(event, data) && [...guilds.get(GUILD).channels.keys()];
  expect(knownAfter("CHANNEL_CREATE", { ...hall(), parent_id: "6" })).toEqual(["6", HALL]);
  expect(knownAfter("CHANNEL_DELETE", { id: "6", guild_id: GUILD })).toEqual([HALL]);
  expect(knownAfter("THREAD_CREATE", scene())).toEqual([HALL, SCENE]);
  expect(knownAfter("THREAD_DELETE", scene())).toEqual([HALL]);
  const synced = { guild_id: GUILD, threads: [scene()] };
  expect(knownAfter("THREAD_LIST_SYNC", synced)).toEqual([HALL, SCENE]);
  expect(knownAfter("CHANNEL_DELETE", hall())).toEqual([]);
});

test("a thread is let go four hours after it is archived, unless it is opened again", () => {
  jest.useFakeTimers();
  const { tell, guilds } = listening();
  tell("GUILD_CREATE", guild());
  const isKnownAfter = (hours, ...archivings) => {
    for (const archived of archivings)
      tell("THREAD_UPDATE", scene({ thread_metadata: { archived } }));
    jest.advanceTimersByTime(hours * HOUR_MS);
    return guilds.get(GUILD).channels.has(SCENE);
  };
  const known = [isKnownAfter(5, true, false), isKnownAfter(3, true), isKnownAfter(1)];
  jest.useRealTimers();
  expect(known).toEqual([true, true, false]);
});

test("nothing is judged of a guild in an outage, and it comes back as it is then", () => {
  const { tell, verdicts } = listening();
  tell("GUILD_CREATE", guild());
  tell("GUILD_DELETE", { id: GUILD, unavailable: true });
  expect(verdicts()).toEqual({ isOpen: undefined, annViews: undefined });
  tell("GUILD_CREATE", guild({ roles: [role(GUILD)] }));
  expect(verdicts()).toEqual({ isOpen: false, annViews: false });
  tell("GUILD_DELETE", { id: GUILD });
  expect(verdicts()).toEqual({ isOpen: null, annViews: null });
});

test("a shard that logs in again forgets those of its own guilds that removed the bot meanwhile", () => {
  const { tell, guilds } = listening();
  for (const id of ["1", "2", "3"]) tell("GUILD_CREATE", guild({ id }));
  tell("READY", { guilds: [{ id: "3" }] });
  expect(guilds.ids().map((id) => [id, guilds.get(id).isAvailable])).toEqual([
    ["2", true],
    ["3", false],
  ]);
});

test("the start waits until each guild that was listed at login is sent, or is said to be in an outage", async () => {
  const { tell, guilds } = listening();
  tell("READY", { guilds: [{ id: "1" }, { id: "3" }] });
  const arrival = guilds.allArrived().then(() => "arrived");
  tell("GUILD_CREATE", guild());
  expect(await Promise.race([arrival, sleep(100, "waiting")])).toBe("waiting");
  tell("GUILD_CREATE", { id: "3", unavailable: true });
  expect(await Promise.race([arrival, sleep(5_000, "waiting", { ref: false })])).toBe("arrived");
});
