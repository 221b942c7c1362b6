import { hits } from "../support/scenario";
import { expectRatings, logged, majorPlaces } from "../support/state";
import { shown, withJack, withRosterJack } from "./setup";

const sizes = ({ rolls }) => rolls.map(({ dice }) => dice.length);

test("/roll as a ghost uses its current ratings, by SR1 rules even when it is free", async () => {
  const table = await withJack();
  await table.play(`:dice ${hits(1, 4)}`, "/ghost dismiss spirit:Jack stays:true");
  await table.play("/ghost quickness spirit:Jack points:1");
  const pools = { conjuring: 4, int: 3, body: 4, qui: 1, force: 5 };
  for (const [pool, size] of Object.entries(pools)) {
    const said = await table.play(`/roll pool:${pool} as:Jack`);
    expect(said.rolls).toMatchObject([{ target: null, dice: { length: size } }]);
  }
});

test("a skill that the ghost's record lacks is asked for once, and capped", async () => {
  const table = await withJack();
  const roll = "/roll pool:sorcery tn:4 as:Jack";
  expect(sizes(await table.play(roll, ":click Fill in", ":form sorcery:9"))).toEqual([4]);
  expect(sizes(await table.play(roll))).toEqual([4]);
});

test("a dead character's player acts for the ghost, and no other player does", async () => {
  const table = await withRosterJack();
  await table.play("/roll pool:willpower tn:4");
  expect(logged(table, "Roll").by).toBe("Jack's Ghost");
  await table.play("/ghost quickness spirit:Jack points:1");
  expect(await table.refusal(":as Cy", "/ghost quickness spirit:Jack points:0")).toContain("yours");
});

test("a ghost magician conjures with its current ratings, without the foci or the money of its life", async () => {
  const table = await withRosterJack();
  await table.play(`:dice ${hits(1, 4)} / ${hits(4, 4)}`, "/summon advisor force:2");
  expect(table.spirit("Advisor").details.advisor.reflector).toBe("water");
  expect(majorPlaces(table, "Jack (ghost)")).toEqual([1, 4]);
  await table.play("/ghost quickness spirit:Jack points:1");
  expect(sizes(await table.play("/summon advisor force:2"))).toEqual([3, 3]);
});

test("a ghost bonds its own foci", async () => {
  const table = await withRosterJack();
  await table.play('/character focus name:Cup rating:2 helps:"shaman advisor"');
  expect(sizes(await table.play("/summon advisor force:2"))).toEqual([6, 4]);
  expect(table.character("Jack").foci.map(({ name }) => name)).toEqual(["Bowl"]);
});

test("the GM conjures as a ghost that was never on the roster, and a form in mid-command loses nothing", async () => {
  const table = await withJack({ ratings: "willpower 5, magic 6, body 4" });
  await table.play("/summon advisor force:2 as:Jack", ":click Fill in");
  expect(sizes(await table.play(":form conjuring:9 charisma:2"))).toEqual([4, 2]);
  expectRatings(table, "Jack", { charisma: 2, conjuring: 4 });
  expect(table.game().characters.count()).toBe(2);
});

test("in a living body, a rule that reads its Magic asks for the host's Essence", async () => {
  const table = await withJack({ vessel: "self" });
  await table.play("/summon parasite force:1 target:rat as:Jack", ":click Fill in");
  await table.play(`:dice ${hits(0, 4)}`, ":form essence:2");
  expectRatings(table, "Jack", { magic: 2 });
});

test("a ghost that had no Magic in life cannot conjure", async () => {
  const table = await withJack({ ratings: "willpower 5, magic 0" });
  expect(await table.refusal("/summon advisor force:2 as:Jack")).toContain("no Magic in life");
  expect(table.game().characters.count()).toBe(1);
});

test("when a ghost magician passes on, its sheet goes and its spirits come loose", async () => {
  const table = await withRosterJack();
  await table.play(`:dice ${hits(1, 4)}`, "/summon advisor force:1");
  await table.play(":as GM", "/ghost dismiss spirit:Jack stays:false");
  expect(table.character("Jack (ghost)")).toBeUndefined();
  expect(table.spirit("Advisor").state).toBe("uncontrolled");
});

test("a ghost magician that dies on its own sheet dissipates", async () => {
  const table = await withRosterJack();
  await table.play("/character focus name:Cup rating:1", '/character die as:"Jack (ghost)"');
  expect(table.spirits()).toEqual([]);
});

test("a free ghost keeps the magic of its life, and is not described as other free spirits are", async () => {
  const table = await withJack();
  await table.play(`:dice ${hits(1, 4)}`, "/ghost dismiss spirit:Jack stays:true");
  expectRatings(table, "Jack", { conjuring: 5 });
  expect(await shown(table)).not.toContain("no Conjuring");
});

test("a free ghost shows Edge, Karma and powers only once an SR5 rule has given it some", async () => {
  const table = await withJack();
  await table.play(`:dice ${hits(1, 4)}`, "/ghost dismiss spirit:Jack stays:true");
  expect(await shown(table)).not.toMatch(/Edge|Karma|Powers/);
  await table.play("/free-spirit declare spirit:Jack karma:4");
  expect(await shown(table)).toMatch(/Edge 1[\s\S]*Karma 4\nPowers/);
  expect((await shown(table)).match(/Body \d/g)).toEqual(["Body 4"]);
});

describe("a ghost magician and its sheet have one pair of tracks", () => {
  const SHEET = "Jack (ghost)";
  const DRAINED = `:dice ${hits(1, 4)} / ${hits(0, 4)}\n/summon advisor force:2 as:Jack`;
  const wounds = (table) =>
    [table.spirit("Jack"), table.character(SHEET)].map(({ stun, physical }) => [stun, physical]);

  test("Drain adds to the damage from before and after it, and raises the same TNs", async () => {
    const table = await withJack();
    const summoned = await table.play("/spirit damage spirit:Jack track:stun boxes:2", DRAINED);
    expect(summoned.roll("Conjuring").target).toBe(3);
    await table.play("/spirit damage spirit:Jack track:stun boxes:3");
    expect(wounds(table)).toEqual([
      [6, 0],
      [6, 0],
    ]);
  });

  test.each([
    "/spirit heal spirit:Jack track:physical",
    "/character heal as:Jack track:physical",
    "/ghost wound spirit:Jack",
  ])("%s clears the boxes of both", async (line) => {
    const table = await withJack();
    await table.play(DRAINED, "/character damage as:Jack track:physical boxes:4", line);
    expect(wounds(table)).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });

  test("while it is disrupted it cannot conjure, and it comes back unhurt", async () => {
    const table = await withJack();
    await table.play(DRAINED, `:dice ${hits(1, 4)}`, "/ghost dismiss spirit:Jack stays:true");
    await table.play(
      "/free-spirit declare spirit:Jack",
      `:dice ${hits(1, 5)}`,
      "/ghost destroy-vessel spirit:Jack",
      "/spirit damage spirit:Jack track:stun boxes:10",
    );
    expect(await table.refusal("/summon advisor force:1 as:Jack")).toContain("disrupted");
    await table.play("/clock advance by:1d", "/spirit reveal spirit:Jack");
    expect(wounds(table)).toEqual([
      [0, 0],
      [0, 0],
    ]);
  });
});
