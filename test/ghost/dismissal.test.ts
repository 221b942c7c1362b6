import { hits } from "../support/scenario";
import { expectRatings, resisted } from "../support/state";
import { jack, spiritRating, withJack, withRosterJack } from "./setup";

const dismiss = (stays) => `/ghost dismiss spirit:Jack stays:${stays}`;
const STAY = `:as GM\n:dice ${hits(1, 4)}\n${dismiss(true)}\n:as Ann`;
const OWED = { code: { power: 4, level: "Moderate", staging: 2, track: "stun" } };
const inJan = () => withJack({ vessel: "self", hold: 2 });

test("a ghost that does not want to stay passes on, with no roll", async () => {
  const table = await withJack();
  expect((await table.play(dismiss(false))).rolls).toEqual([]);
  expect(table.spirits()).toEqual([]);
});

test("a ghost that wants to stay rolls Force against 10 - Essence, and dissipates on no successes", async () => {
  const table = await withJack({ essence: 4.5 });
  expect((await table.play(":dice 5,5,5,5", dismiss(true))).rolls).toMatchObject([{ target: 6 }]);
  expect(table.spirits()).toEqual([]);
});

test("its successes are its bonus, and it is free, off the Major count and past dismissing", async () => {
  const table = await withJack();
  await table.play(`:dice ${hits(3, 4)}`, dismiss(true));
  expect(spiritRating(table)).toEqual([4, 3]);
  expect(table.spirit("Jack")).toMatchObject({ state: "free", masterId: null });
  expect(await table.refusal(dismiss(false))).toContain("is free");
});

test.each(["/ghost dismiss spirit:Jack", "/spirit release spirit:Jack"])(
  "whether it wants to stay is not the summoner's to say: %s",
  async (line) => {
    const table = await withJack();
    expect((await table.play(":as Ann", line)).buttons).toEqual(["Stay", "Pass on"]);
    expect(table.spirit("Jack").masterId).toBeNull();
    expect(await table.refusal(":click Pass on")).toContain("Only the GM");
    await table.play(":as GM", ":click Pass on");
    expect(table.spirits()).toEqual([]);
  },
);

test("a dead character's player says whether the ghost stays, but cannot dismiss it", async () => {
  const table = await withRosterJack();
  expect(await table.refusal(dismiss(true))).toContain("Only its summoner");
  await table.play(":as Ann", "/ghost dismiss spirit:Jack", ":as Bob", `:dice ${hits(1, 4)}`);
  await table.play(":click Stay");
  expect(table.spirit("Jack's Ghost").state).toBe("free");
});

test("a dead summoner's ghost, left to itself, is asked whether it wants to stay", async () => {
  const table = await withJack();
  expect((await table.play("/character die as:Jan", ":click Leave or stay")).buttons).toContain(
    "Stay",
  );
});

test.each([
  [dismiss(false), ""],
  ["/spirit release spirit:Jack", ""],
  ["/spirit damage spirit:Jack boxes:10", "1,1,1,1 / "],
])(
  "in the summoner, the Drain and its held dice wait until the ghost has left: %s",
  async (leaving, survival) => {
    const table = await inJan();
    expect(table.character("Jan").stun).toBe(0);
    await table.play(`:dice ${survival}${hits(1, 7)}`, leaving);
    expect(table.character("Jan").stun).toBe(3);
  },
);

test("the deferred code is the one fixed at the summoning", async () => {
  const table = await inJan();
  await table.play('/character set as:Jan ratings:"charisma 1"', "/ghost raise spirit:Jack by:3");
  await table.play(":dice 1,1,2", dismiss(false));
  expect(resisted(table, "Drain")).toEqual({ code: "4M2", level: "Moderate", track: "stun" });
});

test("a ghost that stays in the summoner is banished with a full pool against its rating, and then the Drain falls due", async () => {
  const table = await inJan();
  expect((await table.play(STAY)).buttons).toEqual(["Banish it", "Yield the body"]);
  const round = await table.play(
    `:dice ${hits(5, 11)} / ${hits(0, 5)} / ${hits(0, 7)}`,
    ":click Banish it",
  );
  expect(round.rolls.map(({ target }) => target)).toEqual([5, 6, 4]);
  expect(table.character("Jan").stun).toBe(3);
  expect(table.game().spirits.count({ hostId: table.character("Jan").id })).toBe(0);
  expect(table.game().offers.count({ kind: "ghost-squatter" })).toBe(0);
});

test("a banishing that is lost or broken off leaves the ghost in place, and the Drain waiting", async () => {
  const table = await inJan();
  await table.play(STAY, `:dice ${hits(0, 11)} / ${hits(1, 5)}`, "/banish spirit:Jack");
  expect((await table.play(":as GM", ":click Break off")).rolls).toEqual([]);
  expect(jack(table).vessel).toMatchObject({ kind: "self", owed: OWED });
});

test("the focus for its vessel helps to banish a ghost, and lost Force lowers its mind", async () => {
  const table = await withJack({ vessel: "item" });
  await table.play(":as Ann", '/character focus name:Board rating:2 helps:"item ghost"');
  await table.play(`:dice ${hits(2, 13)} / ${hits(0, 4)}`, "/banish spirit:Jack");
  expectRatings(table, "Jack", { intelligence: 2, willpower: 2 });
});

test("the summoner may yield the body instead, and the Drain still waits", async () => {
  const table = await inJan();
  expect(await table.refusal(STAY, ":as Bob", "/ghost yield spirit:Jack")).toContain("not your");
  expect((await table.play(":as Ann", ":click Yield")).rolls).toEqual([]);
  expect(jack(table).vessel).toMatchObject({ yielded: true, owed: OWED });
});

test("if the ghost leaves while the clock runs, the Drain waits for a click", async () => {
  const table = await inJan();
  const later = await table.play("/spirit edit spirit:Jack lasts:1h", "/clock advance by:2h");
  expect(later.rolls).toEqual([]);
  await table.play(":as Ann", `:dice ${hits(0, 7)}`, ":click Resist Drain");
  expect(table.character("Jan").stun).toBe(3);
});

test("if the summoner dies, the ghost is left in their corpse and no Drain is owed", async () => {
  const table = await withJack({ vessel: "self" }, "body 3, strength 4");
  await table.play("/character die as:Jan");
  expect(jack(table).vessel).toMatchObject({ kind: "body", other: { name: "Jan" } });
  expectRatings(table, "Jack", { body: 2, quickness: 0, strength: 3 });
  expect((await table.play(dismiss(false))).rolls).toEqual([]);
});
