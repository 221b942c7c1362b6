import { corpseArmor } from "../../src/subjects/ghost/rules/ratings";
import { hits } from "../support/scenario";
import { expectRatings } from "../support/state";
import { call, jack, spiritRating, withJack, withJan } from "./setup";

const ghost = (verb, more = "") => `/ghost ${verb} spirit:Jack ${more}`;
const SURVIVE = `:dice ${hits(3, 4)}\n${ghost("destroy-vessel")}`;

test("each mental attribute and skill is the lower of its living value and the rating", async () => {
  const table = await withJack();
  expectRatings(table, "Jack", {
    intelligence: 3,
    willpower: 4,
    charisma: 4,
    magic: 4,
    conjuring: 4,
  });
  await table.play(ghost("raise", "by:5"), ghost("set", 'ratings:"sorcery 2"'));
  expectRatings(table, "Jack", {
    intelligence: 3,
    willpower: 5,
    charisma: 5,
    magic: 6,
    conjuring: 6,
    sorcery: 2,
  });
});

test("the GM alone raises the rating, up to the limit", async () => {
  const table = await withJack();
  await table.play(ghost("raise"), ghost("raise"));
  expect(spiritRating(table)).toEqual([4, 2]);
  expect(await table.refusal(ghost("raise", "to:27"))).toContain("limit is 30");
  expect(await table.refusal(":as Ann", ghost("raise"))).toContain("Only the GM");
});

test("a living body takes points up to its own Quickness, with one left for the mind", async () => {
  const table = await withJack({ vessel: "self" }, "quickness 2, body 6, strength 1");
  await table.play(ghost("quickness", "points:2"));
  expectRatings(table, "Jack", {
    intelligence: 2,
    willpower: 2,
    body: 6,
    quickness: 2,
    strength: 1,
  });
  expect(await table.refusal(ghost("quickness", "points:3"))).toContain("Jan has Quickness 2");
  expect(await table.refusal(ghost("quickness", "points:4"))).toContain("One point must stay");
});

test.each([
  ["body", 2, "A corpse has Quickness 1"],
  ["item", 1, "no body to move"],
])(
  "a corpse takes one point of Quickness, and an item none: %s",
  async (vessel, points, reason) => {
    const table = await withJack({ vessel });
    expect(await table.refusal(ghost("quickness", `points:${points}`))).toContain(reason);
  },
);

test("Deadly wounds and rot each take Body, add Armor, and take Strength for every two past the first", async () => {
  const table = await withJack();
  const expectCorpse = (body, strength, armor) => {
    expectRatings(table, "Jack", { body, quickness: 0, strength });
    expect(corpseArmor(jack(table).vessel)).toEqual({ armor, againstFirearms: 2 * armor });
  };
  expectCorpse(4, 4, 1);
  await table.play(ghost("wound"));
  expectCorpse(3, 4, 2);
  await table.play(ghost("rot"));
  expectCorpse(2, 3, 3);
  await table.play(ghost("rot"));
  expectCorpse(1, 3, 4);
});

test("a full Physical track is a Deadly wound to a corpse, and the end of an item", async () => {
  const table = await withJack();
  await table.play("/spirit damage spirit:Jack boxes:6", "/spirit damage spirit:Jack boxes:6");
  expectRatings(table, "Jack", { body: 3 });
  expect(table.spirit("Jack").physical).toBe(0);
  const board = await withJack({ vessel: "item" });
  expect((await board.play("/spirit damage spirit:Jack boxes:10")).roll("Survival").target).toBe(4);
});

test.each([ghost("rot", "points:9"), ghost("destroy-vessel")])(
  "Body 0 and a destroyed vessel are one test of the whole rating, which adds nothing and frees it: %s",
  async (ruin) => {
    const table = await withJack();
    const said = await table.play(ghost("quickness", "points:1"), ":dice 4,4,4,3", ruin);
    expect(said.rolls).toMatchObject([{ target: 4, successes: 3 }]);
    expect(table.spirit("Jack")).toMatchObject({ force: 4, state: "free", masterId: null });
  },
);

test("a ghost that fails that test dissipates", async () => {
  const table = await withJack();
  await table.play(":dice 3,3,3,3", ghost("destroy-vessel"));
  expect(table.spirits()).toEqual([]);
});

test("a corpse that had Body 1 gives way as soon as the ghost is in it", async () => {
  const table = await withJan();
  const said = await table.play(`:dice ${hits(1, 6)}`, call({ ratings: "body 1, willpower 3" }));
  expect(said.rolls.map(({ label }) => label)).toEqual([
    "Conjuring",
    "Drain",
    "Sanity",
    "Survival",
  ]);
});

test("a ghost cannot leave its first vessel until that is destroyed, and then moves as it likes", async () => {
  const table = await withJack();
  const enter = ghost("enter", 'vessel:item item:"a Ouija board"');
  expect(await table.refusal(enter)).toContain("cannot leave");
  await table.play(SURVIVE, enter);
  expect(jack(table).vessel).toEqual({ kind: "item", name: "a Ouija board" });
  await table.play(ghost("enter", "vessel:none"));
  expect(jack(table).vessel).toBeNull();
});

test("someone else's corpse brings its own Body and Strength by form, and its Essence caps Magic alone", async () => {
  const table = await withJack();
  await table.play(SURVIVE, ghost("enter", "vessel:body corpse:Sam"), ":click Fill in");
  await table.play(":form body:9 strength:8 essence:2.5");
  expectRatings(table, "Jack", {
    essence: 6,
    magic: 2,
    conjuring: 4,
    body: 8,
    quickness: 0,
    strength: 7,
  });
});

test("a corpse on the roster needs no form", async () => {
  const table = await withJack();
  await table.play('/character create name:Sam ratings:"body 6, strength 3, essence 1"');
  expect(await table.refusal(SURVIVE, ghost("enter", "vessel:body corpse:Sam"))).toContain("alive");
  await table.play("/character die as:Sam", ghost("enter", "vessel:body corpse:sam"));
  expect(jack(table).vessel.other.name).toBe("Sam");
  expectRatings(table, "Jack", { magic: 1, body: 5, quickness: 0, strength: 2 });
});

test("a living host's Essence caps Magic too", async () => {
  expectRatings(await withJack({ vessel: "self" }, "essence 3.2"), "Jack", { magic: 3 });
});

test("leaving the lodge costs its rating in Force, once", async () => {
  const table = await withJack({ lodge: 3 });
  await table.play(ghost("raise", "by:2"), ghost("leave-lodge"));
  expect(spiritRating(table)).toEqual([1, 2]);
  expect(await table.refusal(ghost("leave-lodge"))).toContain("no lodge");
});

test("a ghost brought to Force 0 by leaving the lodge dissipates", async () => {
  const table = await withJack({ lodge: 4 });
  await table.play(ghost("leave-lodge"));
  expect(table.spirits()).toEqual([]);
});

test("insanity is recorded, and heals a level for each successful test of current Charisma", async () => {
  const table = await withJan();
  await table.play(`:dice ${hits(2, 6)} / ${hits(5, 5)} / ${hits(2, 5)}`, call(), ":as GM");
  const levels = [jack(table).insanity];
  for (const dice of ["3,3", "4,4", "4,1"]) {
    await table.play(`:dice ${dice}`, ghost("heal-sanity"));
    levels.push(jack(table).insanity);
  }
  expect(levels).toEqual(["Moderate", "Moderate", "Light", null]);
});

test("a ghost added by hand is asked once for each rating, when a rule first needs it", async () => {
  const table = await withJan();
  await table.play(":as GM", "/spirit add kind:ghost force:3 name:Jack type:body master:Jan");
  await table.play(
    "/ghost dismiss spirit:Jack stays:true",
    ":click Fill in",
    ":dice 5,1,1",
    ":form essence:5",
  );
  await table.play(ghost("wound"), ":click Fill in", ":dice 5,1,1,1");
  await table.play(":form body:2");
  expect(table.spirit("Jack")).toMatchObject({
    state: "free",
    details: { ghost: { vessel: null } },
  });
});

test("a ghost counts no services, so /spirit service never sends it away", async () => {
  const table = await withJack();
  await table.play("/spirit service spirit:Jack");
  expect(table.spirit("Jack").state).toBe("bound");
});
