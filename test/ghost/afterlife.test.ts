import { hits } from "../support/scenario";
import { call, shown, withJack, withJan } from "./setup";

const ghost = (verb, more = "") => `/ghost ${verb} spirit:Jack ${more}`;
const SURVIVE = `:dice ${hits(3, 4)}\n${ghost("destroy-vessel")}`;

test("each mental attribute and skill is the lower of its living value and the rating", async () => {
  const table = await withJack();
  expect(await shown(table)).toContain(
    "Intelligence 3 · Willpower 4 · Charisma 4 · Magic 4 · Conjuring 4",
  );
  await table.play(ghost("raise", "by:5"), ghost("set", 'ratings:"sorcery 2"'));
  expect(await shown(table)).toContain(
    "Intelligence 3 · Willpower 5 · Charisma 5 · Magic 6 · Conjuring 6 · Sorcery 2",
  );
});

test("the GM alone raises the rating, up to the limit", async () => {
  const table = await withJack();
  expect((await table.play(ghost("raise"), ghost("raise"))).text).toContain(
    "Rating 6 (Force 4 +2)",
  );
  expect(await table.refusal(ghost("raise", "to:27"))).toContain("limit is 30");
  expect(await table.refusal(":as Ann", ghost("raise"))).toContain("Only the GM");
});

test("a living body takes points up to its own Quickness, with one left for the mind", async () => {
  const table = await withJack({ vessel: "self" }, "quickness 2, body 6, strength 1");
  const moving = await table.play(ghost("quickness", "points:2"));
  expect(moving.text).toMatch(
    /Intelligence 2 · Willpower 2[\s\S]*Body 6 · Quickness 2 · Strength 1/,
  );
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
  const corpse = (body, strength, armor) =>
    `Body ${body} · Quickness 0 · Strength ${strength} · Armor ${armor} (${2 * armor} against firearms)`;
  expect(await shown(table)).toContain(corpse(4, 4, 1));
  expect((await table.play(ghost("wound"))).text).toContain(corpse(3, 4, 2));
  expect((await table.play(ghost("rot"))).text).toContain(corpse(2, 3, 3));
  expect((await table.play(ghost("rot"))).text).toContain(corpse(1, 3, 4));
});

test("a full Physical track is a Deadly wound to a corpse, and the end of an item", async () => {
  const table = await withJack();
  await table.play("/spirit damage spirit:Jack boxes:6", "/spirit damage spirit:Jack boxes:6");
  expect(await shown(table)).toContain("Body 3");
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
  expect((await table.play(SURVIVE, enter)).title).toBe("Jack enters a Ouija board");
  expect((await table.play(ghost("enter", "vessel:none"))).title).toBe("Jack enters astral space");
});

test("someone else's corpse brings its own Body and Strength by form, and its Essence caps Magic alone", async () => {
  const table = await withJack();
  await table.play(SURVIVE, ghost("enter", "vessel:body corpse:Sam"), ":click Fill in");
  await table.play(":form body:9 strength:8 essence:2.5");
  expect(await shown(table)).toMatch(
    /Essence 6[\s\S]*Magic 2 · Conjuring 4[\s\S]*Body 8 · Quickness 0 · Strength 7/,
  );
});

test("a corpse on the roster needs no form", async () => {
  const table = await withJack();
  await table.play('/character create name:Sam ratings:"body 6, strength 3, essence 1"');
  expect(await table.refusal(SURVIVE, ghost("enter", "vessel:body corpse:Sam"))).toContain("alive");
  const said = await table.play("/character die as:Sam", ghost("enter", "vessel:body corpse:sam"));
  expect(said.text).toMatch(/corpse of Sam[\s\S]*Magic 1[\s\S]*Body 5 · Quickness 0 · Strength 2/);
});

test("a living host's Essence caps Magic too", async () => {
  expect(await shown(await withJack({ vessel: "self" }, "essence 3.2"))).toContain("Magic 3");
});

test("leaving the lodge costs its rating in Force, once", async () => {
  const table = await withJack({ lodge: 3 });
  await table.play(ghost("raise", "by:2"), ghost("leave-lodge"));
  expect(await shown(table)).toContain("Spirit Rating 3 (Force 1 +2)");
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
  expect(await shown(table)).toContain("Moderate insanity");
  expect((await table.play(":dice 3,3", ghost("heal-sanity"))).text).toContain("Moderate insanity");
  expect((await table.play(":dice 4,4", ghost("heal-sanity"))).text).toContain("Light insanity");
  expect((await table.play(":dice 4,1", ghost("heal-sanity"))).title).toBe("Jack is sane again");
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
  expect((await table.play(":form body:2")).title).toBe("Jack outlasts its vessel, and is free");
});

test("a ghost counts no services, so /spirit service never sends it away", async () => {
  const table = await withJack();
  await table.play("/spirit service spirit:Jack");
  expect(table.spirit("Jack").state).toBe("bound");
});
