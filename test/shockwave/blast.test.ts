import { hits } from "../support/scenario";
import { cinder, dead, labels, RICH, stranger } from "./support";

const fire = (options) => `/shockwave ${options} release:true`;
const AT_BRICK = 'targets:"Brick 3m"';

test("one roll is counted against each target's own Willpower or Force", async () => {
  const table = await dead(cinder(5));
  const blast = await table.play(
    ":dice 5,4,3,3,1 / 1,1,2 / 1,1,1,1,1",
    fire('dice:5 targets:"Brick 3m, Cinder 5m"'),
  );
  expect(blast.rolls.map(({ label, target }) => [label, target])).toEqual([
    ["Shockwave", null],
    ["Resistance", 6],
    ["Resistance", 6],
  ]);
  expect(table.character("Brick").physical).toBe(6);
  expect(table.spirit("Cinder").physical).toBe(1);
});

test.each([
  [2, 3, 0],
  [2, 2, 0],
  [2, 1, 1],
  [3, 1, 3],
  [3, 0, 3],
  [4, 0, 6],
  [6, 0, 10],
  [8, 0, 10],
])(
  "%i successes against %i fill %i boxes: a tie is nothing, and every 2 net stage up",
  async (wave, resisted, boxes) => {
    const table = await dead();
    await table.play(`:dice ${hits(wave, 8)} / ${hits(resisted, 3)}`, fire(`dice:8 ${AT_BRICK}`));
    expect(table.character("Brick")).toMatchObject({ physical: boxes, stun: 0 });
  },
);

test("the bought level, Power and track are the ones that strike", async () => {
  const table = await dead(RICH);
  await table.play(":dice 3 / 7,7,7", fire(`dice:1 power:2 level:2 damage:stun ${AT_BRICK}`));
  expect(table.character("Brick")).toMatchObject({ physical: 0, stun: 6 });
});

test("wounds count on neither side, and there is no Drain", async () => {
  const hurt = "/character damage track:stun boxes:6";
  const table = await dead(hurt, ":as Bob", hurt);
  const blast = await table.play(":dice 3,3 / 6,1,1", fire(`dice:2 ${AT_BRICK}`));
  expect(labels(blast)).toEqual(["Shockwave", "Resistance"]);
  expect(table.character("Brick").physical).toBe(1);
});

test.each([
  ["no dice", "level:1", []],
  ["a level below Light", "dice:2 level:-1", ["Shockwave"]],
  ["Power below 1", "dice:2 power:-6", []],
  ["a radius that falls short", "dice:2 area:-7", ["Shockwave"]],
])("%s hurts nobody", async (_case, options, rolled) => {
  const table = await dead(RICH);
  expect(labels(await table.play(":dice 11,11", fire(`${options} ${AT_BRICK}`)))).toEqual(rolled);
  expect(table.character("Brick").physical).toBe(0);
});

test("a target at the very edge of the radius is inside it", async () => {
  const table = await dead();
  await table.play(":dice 11 / 1,1,2", fire('dice:1 targets:"Brick 9m"'));
  expect(table.character("Brick").physical).toBe(1);
});

test("a suppressed wave spares the foci that its leftover points can", async () => {
  const table = await dead("/character focus name:Ring rating:4");
  const blast = await table.play(":click Shockwave", ":click Suppress", ":click Release");
  expect(blast.title).toContain("suppresses");
  expect(table.character("Mara").foci).toMatchObject([{ ruined: false, active: true }]);
});

test("wards add up and lower the Power, for defense too, and at 0 the target is untouched", async () => {
  const table = await dead(cinder());
  const blast = await table.play(
    ":dice 11 / 1 / 3,1,1",
    fire('dice:1 targets:"Cinder 1m ward 4+2, Brick 3m ward 1+2" defense:"Brick 1"'),
  );
  expect(blast.rolls.map(({ target }) => target)).toEqual([null, 3, 3]);
  expect([table.spirit("Cinder").physical, table.character("Brick").physical]).toEqual([0, 0]);
  expect(blast.text).toContain("behind wards");
});

test("each success of defense cancels one of the wave's", async () => {
  const table = await dead();
  const blast = await table.play(
    `:dice ${hits(4, 4)} / 6,7,5 / 1,1,2`,
    fire(`dice:4 ${AT_BRICK} defense:"Brick 3"`),
  );
  expect(labels(blast)).toEqual(["Shockwave", "Defense", "Resistance"]);
  expect(table.character("Brick").physical).toBe(3);
});

test("a projecting magician reaches only what is astrally active", async () => {
  const table = await dead(cinder(), ":as GM", '/character create name:Seer ratings:"wil 2"');
  await table.play(stranger("name:Guard kind:bystander rating:3 distance:1"));
  await table.play(stranger("name:Armor kind:spell rating:4 distance:1"));
  const blast = await table.play(
    fire('dice:1 projecting:true targets:"Brick 1m, Seer 1m astral, Cinder 1m"'),
  );
  expect(blast.rolls.map(({ dice }) => dice.length)).toEqual([1, 4, 2, 3]);
  expect(blast.text).toContain("Brick: not astrally active");
  expect(blast.text).toContain("Guard: not astrally active");
});

test("a missing Willpower is asked for before any die, and only of those who are reached", async () => {
  const table = await dead(":as GM", "/character create name:Near", "/character create name:Far");
  const asked = await table.play(fire('dice:1 targets:"Far 50m, Near 1m"'));
  expect(asked.text).toContain("Near's Willpower");
  expect(asked.rolls).toEqual([]);
  expect(labels(await table.play(":as GM", ":form willpower:2"))).toEqual([
    "Shockwave",
    "Resistance",
  ]);
});

test("the wave waits for nobody's Karma, and a target who is hurt may reroll afterwards", async () => {
  const table = await dead(":as Bob", '/character set ratings:"karma pool 1"');
  await table.play(`:dice ${hits(3, 3)} / 6,1,1`, fire(`dice:3 ${AT_BRICK}`));
  expect(table.character("Brick").physical).toBeGreaterThan(0);
  await table.play(":as Bob", ":dice 6,6", ":click Reroll");
  expect(table.character("Brick")).toMatchObject({ physical: 0, luckSpent: 1 });
});

test("the plan holds still while a target is asked about Karma", async () => {
  const table = await dead(
    ":as Bob",
    '/character set ratings:"karma pool 1"',
    "/character edit rerolls:always",
  );
  await table.play(`:dice ${hits(3, 3)} / 6,1,1`, fire(`dice:3 ${AT_BRICK}`));
  expect(await table.refusal(":as GM", fire("dice:9"))).toContain("The wave is released");
  await table.play(":as Bob", ":dice 6,6", ":click Reroll");
  expect(table.character("Brick")).toMatchObject({ physical: 0, luckSpent: 1 });
});

test("no reroll is offered to a target whom the wave has missed", async () => {
  const table = await dead(":as Bob", '/character set ratings:"karma pool 1"');
  expect((await table.play(":dice 2 / 1,1,2", fire(`dice:1 ${AT_BRICK}`))).text).toContain(
    "Brick: unharmed",
  );
});

test("an SR5 sheet takes the boxes, and a Cortex sheet is only told them", async () => {
  const table = await dead(
    ":as GM",
    '/character create name:Five edition:sr5 ratings:"wil 2, body 6"',
    '/character create name:Prime edition:cortex ratings:"wil 2"',
  );
  const blast = await table.play(
    ":dice 5,5 / 1,2 / 1,2",
    fire('dice:2 targets:"Five 1m, Prime 1m"'),
  );
  expect(table.character("Five").physical).toBe(3);
  expect(blast.text).toContain("Prime: Moderate Physical · 3 boxes");
  expect(table.character("Prime").physical).toBe(0);
});

test("a target that has died or gone since it was listed is passed over", async () => {
  const table = await dead(cinder());
  await table.play(
    '/shockwave dice:1 targets:"Brick 1m, Cinder 1m"',
    "/spirit release spirit:Cinder",
  );
  const blast = await table.play(":as GM", "/character die as:Brick", ":click Release");
  expect(labels(blast)).toEqual(["Shockwave"]);
});

test("thirty targets fit one card, each with its outcome", async () => {
  const names = Array.from({ length: 30 }, (_, n) => `Grunt of the Yard ${n + 1}`);
  const table = await dead(
    RICH,
    ":as GM",
    ...names.map((name) => `/character create name:"${name}" ratings:"wil 6, body 9"`),
  );
  const list = (after) => names.map((name) => `${name} ${after}`).join(", ");
  const planner = await table.play(
    `/shockwave dice:10 targets:"${list("3m")}" defense:"${list(1)}"`,
  );
  const blast = await table.play(":click Release");
  expect(blast.messages).toHaveLength(1);
  expect(blast.rolls).toHaveLength(61);
  for (const name of names) {
    expect(planner.text).toContain(`${name} 3 m · inside`);
    expect(blast.text).toContain(`${name}: `);
  }
});
