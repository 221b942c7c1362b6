import { isConscious } from "../../src/rules/harm/wounds";
import { hits } from "../support/scenario";
import { expectRatings, resisted } from "../support/state";
import { abby, CONJURED, NO_DRAIN, pip, reachingForSam } from "./setup";

const TIE = "1,1,1 / 1,1,1";
const HUMAN = "/summon parasite force:3 target:human name:Pip";

describe("target numbers", () => {
  test.each([
    ["a general summoning lowers the Parasite's TN by 1", "", 4],
    ["a target in plain sight leaves it as it is", "sight:physical", 5],
    ["a target sighted astrally raises it by 1", "sight:astral", 6],
  ])("%s", async (_, sight, tn) => {
    const table = await abby();
    const said = await table.play(
      `:dice ${CONJURED}`,
      `/summon parasite force:3 target:elf ${sight}`,
    );
    expect(said.roll("Takeover").target).toBe(tn);
  });

  test.each([
    ["a person has -1 for control and -1 for intelligence", "human", 3],
    ["an animal has -1 for control and +1 for its fake Charisma", "dog", 5],
    ["an animal with real Charisma has only the -1", "dog host-charisma:2", 4],
  ])("%s", async (_, target, tn) => {
    const table = await abby();
    const said = await table.play(`:dice ${CONJURED}`, `/summon parasite force:5 target:${target}`);
    expect(said.roll("Host's resistance").target).toBe(tn);
  });
});

test("net successes lower the loser's Force or Charisma, and the next turn uses what is left", async () => {
  const table = await abby();
  await table.play(`:dice ${CONJURED} / ${hits(1, 3)} / ${hits(2, 3)}`, HUMAN);
  await table.play(`:dice ${hits(2, 2)} / ${hits(0, 3)}`, ":click Next turn");
  expect(pip(table).stranger).toMatchObject({ charisma: 3, charismaLost: 2 });
  await table.play(":dice 1,1 / 1", ":click Next turn");
  expect(pip(table).stranger.charismaLost).toBe(2);
  expect(table.spirit("Pip")).toMatchObject({ force: 3, forceLost: 1 });
  expectRatings(table, "Pip", { intelligence: 2, reaction: 4 });
});

test("a Parasite at Force 0 is killed, and the final Drain is still owed at the original Force", async () => {
  const table = await abby();
  await table.play(`:dice ${CONJURED} / ${hits(0, 3)} / ${hits(3, 3)} / ${hits(3, 5)}`, HUMAN);
  expect(resisted(table, "Final Drain")).toEqual({ code: "3D1", level: "Light", track: "stun" });
  expect(table.spirits()).toEqual([]);
});

test("an unconscious host is taken with no fight, and the final Drain has staging 1", async () => {
  const table = await abby();
  const said = await table.play(`:dice ${CONJURED} / ${NO_DRAIN}`, `${HUMAN} host-asleep:true`);
  expect(said.rolls.map(({ label }) => label)).toEqual([
    "Conjuring",
    "Initial Drain",
    "Final Drain",
  ]);
  expect(resisted(table, "Final Drain").code).toBe("3D1");
});

test("giving up frees the Parasite, and the final Drain is staged by the turns so far", async () => {
  const table = await abby();
  await table.play(`:dice ${CONJURED} / ${TIE}`, HUMAN, `:dice ${TIE}`, ":click Next turn");
  await table.play(`:dice ${NO_DRAIN}`, ":click Give up");
  expect(resisted(table, "Final Drain")).toEqual({ code: "3D2", level: "Moderate", track: "stun" });
  expect(table.spirit("Pip")).toMatchObject({ state: "free", masterId: null, expiresAt: null });
});

test("giving up keeps those of a group that already have their hosts", async () => {
  const table = await abby();
  await table.play(
    `:dice ${hits(2, 5)} / ${NO_DRAIN} / 11 / 1 / 1 / 1`,
    "/summon parasite force:1 target:rat extra:parasites",
    ":click Give up",
  );
  expect(table.spirits().map(({ state }) => state)).toEqual(["bound", "free"]);
});

test("a conjurer knocked out during the fight frees the Parasite, and rolls the final Drain", async () => {
  const table = await abby();
  await table.play(`:dice ${CONJURED} / ${TIE}`, HUMAN);
  const said = await table.play(`:dice ${hits(3, 5)}`, "/character damage track:stun boxes:10");
  expect(said.roll("Final Drain").target).toBe(6);
  expect(table.character("Abby")).toMatchObject({ stun: 10, physical: 1 });
  expect(table.spirit("Pip").state).toBe("free");
  expect(await table.refusal(":click Next turn")).toContain("out of date");
});

test("a conjurer knocked out by the final Drain keeps the Parasite, uncontrolled until they wake", async () => {
  const table = await abby();
  await table.play(`:dice ${CONJURED} / ${hits(3, 3)} / 1,1,1 / ${hits(0, 5)}`, HUMAN);
  expect(isConscious(table.character("Abby"))).toBe(false);
  expect(table.spirit("Pip").state).toBe("bound");
  expect(await table.refusal("/parasite boost spirit:Pip body:1")).toContain("until Abby wakes");

  await table.play("/character heal track:stun boxes:1", "/parasite boost spirit:Pip body:1");
  expect(pip(table).boosts.body).toBe(1);
});

test("Fight it out plays at most 50 turns a click, and attaches the dice that do not fit", async () => {
  const table = await abby();
  await table.play(`:dice ${CONJURED} / ${TIE}`, HUMAN);
  const said = await table.play(`:dice ${Array(60).fill(TIE).join(" / ")}`, ":click Fight it out");
  expect(said.rolls).toHaveLength(100);
  expect(said.buttons).toContain("Fight it out");
  expect(String(said.messages[0].files[0].data).match(/^Pip: \D*1 1 1/gm)).toHaveLength(50);
});

test("releasing the last Parasite of a fight ends it, with the final Drain", async () => {
  const table = await abby();
  await table.play(`:dice ${CONJURED} / ${TIE}`, HUMAN);
  const said = await table.play("/spirit release spirit:Pip");
  expect(said.roll("Final Drain")).toBeDefined();
  expect(await table.refusal(":click Next turn")).toContain("out of date");
});

describe("another player's character", () => {
  test("is called on before the first turn, which the conjurer cannot roll for them", async () => {
    const { table, called } = await reachingForSam();
    expect(called.roll("Takeover")).toBeUndefined();
    expect(called.messages[0].message.allowed_mentions.users).toEqual([
      table.character("Sam").ownerId,
    ]);
    expect(await table.refusal(":click Give up")).toContain("Abby's player");
    expect(await table.refusal(":as Abby", ":click Next turn")).toContain("Sam's player");
  });

  test("fights with their own Charisma and Conjuring, and their wounds count", async () => {
    const { table } = await reachingForSam("conjuring 3");
    const said = await table.play("/character damage track:stun boxes:3", ":click Next turn");
    expect(said.roll("Host's resistance")).toMatchObject({ dice: { length: 5 }, target: 3 });
  });

  test("loses Charisma on their own sheet", async () => {
    const { table } = await reachingForSam();
    await table.play(`:dice ${hits(1, 3)} / 1,1`, ":click Next turn");
    expect(table.character("Sam")).toMatchObject({
      ratings: { charisma: 2 },
      lost: { charisma: 1 },
    });
    expect((await table.play("/character show")).text).toContain("Fighting Pip");
  });

  test.each([
    ["Sam", "the host"],
    ["Abby", "the conjurer"],
  ])("deleting %s, %s, in the middle of the fight ends it", async (name) => {
    const { table } = await reachingForSam();
    await table.play(":as GM", `/character delete name:${name}`, ":click Delete");
    expect(table.spirit("Pip").hostId).toBeNull();
    expect(pip(table)).toMatchObject({ stranger: null, fight: null });
    expect(await table.refusal(":click Next turn")).toContain("out of date");
  });
});

describe("a hidden side", () => {
  test("shows its host a TN, but not the Force behind it", async () => {
    const table = await abby();
    await table.play(":as GM", "/spirit add kind:parasite force:7 name:Worm hidden:true");
    await table.play("/parasite possess spirit:Worm target:Abby", ":as Abby");
    const said = await table.play(`:dice ${hits(1, 7)} / ${hits(2, 10)}`, ":click Next turn");
    expect(said.text).toMatch(/10 dice \(Charisma 5 \+ Conjuring 5\) vs 5$/m);
    expect(said.text).not.toContain("Force");
  });

  test("keeps its Charisma from the conjurer", async () => {
    const table = await abby();
    await table.play(":as GM", "/character create name:Lurker npc:true charisma:4");
    await table.play(`:dice ${CONJURED} / 1,1,1 / 1,1,1,1`);
    await table.play("/summon parasite force:3 target:Lurker sight:astral as:Abby", ":as Abby");
    const said = await table.play(`:dice ${hits(1, 3)} / 1,1,1,1`, ":click Next turn");
    expect(said.text).toContain("Someone unseen loses ground");
    expect(said.text).not.toContain("Charisma");
  });
});
