import { snapshot } from "../support/scenario";
import { cinder, dead, RICH, stranger, waveOf } from "./support";

const FOCI = ["/character focus name:Ring rating:3", "/character focus name:Staff rating:4"];
const ODD = '/character set ratings:"willpower 5, intelligence 6, karma pool 2"';
async function planned(table, options = "") {
  await table.play(`/shockwave ${options}`);
  return waveOf(table);
}

test("Power, radius, base points and bonus points each round their half down", async () => {
  expect(await planned(await dead(ODD, ...FOCI))).toMatchObject({
    power: 5,
    level: "Light",
    plan: { damage: "physical" },
    radius: 8,
    points: { base: 9, bonus: 3 },
    left: 12,
  });
});

test.each([
  ["power", { power: 8, radius: 8 }],
  ["radius", { power: 5, radius: 11 }],
  ["base-points", { points: { base: 19, bonus: 3 } }],
  ["bonus-points", { points: { base: 9, bonus: 7 } }],
])("the house rule lifts the halving of %s", async (halving, wave) => {
  const table = await dead(ODD, ...FOCI);
  table.setHouseRules({ shockwaveHalving: [halving] });
  expect(await planned(table)).toMatchObject(wave);
});

test("pools are full, however much Karma Pool was spent", async () => {
  const table = await dead(":dice 1 / 1", "/roll pool:1 tn:4", ":click Reroll");
  expect(table.character("Mara").luckSpent).toBe(1);
  expect((await planned(table)).left).toBe(10);
});

test("missing ratings are asked for once, and an absent Karma Pool is none", async () => {
  const table = await dead('/character set ratings:"sorcery none, karma pool none"');
  await table.play(":click Shockwave", ":form sorcery:4");
  expect(waveOf(table).left).toBe(8);
});

test.each([
  ["dice:4", 36, "4 dice"],
  ["area:3", 37, "radius 12 m"],
  ["area:-3", 37, "radius 6 m"],
  ["area:-20", 31, "radius 0 m"],
  ["power:2", 38, "8L"],
  ["power:-2", 38, "4L"],
  ["power:-6", 34, "Suppressed"],
  ["suppress:true", 34, "Suppressed"],
  ["level:2", 20, "6S"],
  ["level:5", 10, "6D"],
  ["level:-1", 30, "no damage"],
  ["damage:stun", 40, "6L Stun"],
  ['defense:"Brick 2, Cinder 1"', 37, "Brick 3 m · inside · defense 2 dice"],
  ['dispel:"Armor 2"', 36, "dispel 2 dice"],
  ['banish:"Cinder 2"', 34, "banishment TN +2"],
])("%s leaves %i of 40 points, and the planner shows %s", async (options, left, shown) => {
  const table = await dead(RICH, cinder());
  await table.play(stranger("name:Armor kind:spell rating:3 distance:1"), ":as Ann");
  const { text } = await table.play(`/shockwave targets:"Brick 3m, Cinder 5m" ${options}`);
  expect(text).toContain(`${left} Shock Points left of 40`);
  expect(text).toContain(shown);
});

test("overspending is refused with the sums, and changes nothing", async () => {
  const table = await dead();
  await planned(table, "dice:4");
  const before = snapshot(table.store, ["offers", "wave_targets"]);
  expect(await table.refusal('/shockwave level:1 targets:"Brick 1m"')).toContain(
    "costs 14 Shock Points (4 on dice, 10 on level), and the wave has 10 (10 base)",
  );
  expect(snapshot(table.store, ["offers", "wave_targets"])).toEqual(before);
});

test("a plan that the sheet no longer pays for can be cut down, but not released", async () => {
  const table = await dead(RICH);
  await table.play("/shockwave dice:20 level:1", '/character set ratings:"karma pool 2"');
  expect(await table.refusal(":click Release")).toContain("Spend 20 fewer");
  expect((await planned(table, "level:0")).left).toBe(-10);
});

test("sparing a focus costs a point, and takes its rating out before the halving", async () => {
  const table = await dead(...FOCI, "/character focus name:Mask rating:6 active:false");
  expect(await planned(table, "spare:ring")).toMatchObject({
    points: { base: 10, bonus: 2 },
    left: 11,
  });
  await table.play(":click Release");
  const ruined = table.character("Mara").foci.map((focus) => focus.ruined);
  expect(ruined).toEqual([false, true, false]);
});

test("only base points can spare a focus", async () => {
  const poor = '/character set ratings:"sorcery 0, conjuring 0, int 0, wil 0, karma pool 0"';
  const table = await dead(poor, ...FOCI, "/character focus name:Mask rating:6");
  expect(await table.refusal('/shockwave spare:"Ring and Staff"')).toContain("takes a base point");
});

test("the menu spares a focus, and gives it back to the wave", async () => {
  const table = await dead(...FOCI);
  await table.play(":click Shockwave", ":click Spare Staff");
  expect(waveOf(table).spared).toMatchObject([{ name: "Staff" }]);
  await table.play(":click Burn Staff");
  expect(waveOf(table)).toMatchObject({ spared: [], left: 13 });
});

test("the forms make every purchase, and the planner is redrawn in place", async () => {
  const table = await dead(RICH, cinder());
  await table.play(
    ":click Shockwave",
    ":click Spend points",
    ":form dice:5 power:+1 area:-6 level:1 damage:Stun",
  );
  await table.play(":as GM", ":click Add targets", ':form targets:"Brick 3m; Cinder 3.5m"');
  const planner = await table.play(
    ":as Ann",
    ":click Defend",
    ':form defense:"brick 2" banish:"cin 1"',
  );
  expect(planner.messages[0].route).toBe("update");
  expect(waveOf(table)).toMatchObject({
    left: 13,
    power: 7,
    level: "Moderate",
    radius: 3,
    plan: { damage: "stun", dice: 5 },
  });
  expect(planner.text).toContain("Brick 3 m · inside");
  expect(planner.text).toContain("Cinder 3.5 m · outside the radius");
});

test("the GM's form outlives the player's changes, but an old Release button does not", async () => {
  const table = await dead();
  const first = await table.play(":click Shockwave");
  await table.play(":as GM", ":click Add targets", ":as Ann", "/shockwave dice:3");
  await table.play(":as GM", ':form targets:"Brick 3m"');
  expect(waveOf(table)).toMatchObject({ plan: { dice: 3 }, targets: [{ name: "Brick" }] });
  const id = first.messages[0].message.components[0].components[0].custom_id;
  const input = { kind: "press", id, picked: [] };
  const reply = await table.table.handle({
    ...table.session.caller(),
    id: "old",
    token: null,
    input,
  });
  expect(first.buttons[0]).toBe("Release");
  expect(reply.messages[0].refused).toBe(true);
});

test("the forms for targets are the GM's", async () => {
  const table = await dead();
  expect(await table.refusal("/shockwave", ":click Add targets")).toContain("Only the GM");
  expect(await table.refusal(":click Add a spell")).toContain("Only the GM");
});

test("a target that is moved keeps its defense, and one that is removed gives the points back", async () => {
  const table = await dead();
  await planned(table, 'targets:"Brick 3m" defense:"Brick 2"');
  expect((await planned(table, 'targets:"Brick 4m"')).targets).toMatchObject([
    { metres: 4, defense: 2 },
  ]);
  await table.play(":as GM", ":click Add targets", ":form remove:Brick");
  expect(waveOf(table)).toMatchObject({ left: 10, targets: [] });
});

test.each([
  ['targets:"Mara 0m"', "Mara is dead"],
  ['targets:"Nobody 3m"', "no character or spirit called “Nobody”"],
  ['targets:"Brick 3m, brick 4m"', "listed twice"],
  ['targets:"Brick, Imp 2 3m"', "Give each target a distance"],
  ['targets:"Imp 2"', "“Imp 2” is a name"],
  ['defense:"Brick 2"', "no listed target called “Brick”"],
  ['targets:"Brick 3m" banish:"Brick 1"', "no listed spirit"],
  ['targets:"Brick 3m" dispel:"Brick 1"', "no listed spell"],
  ["spare:Ring", "no active focus"],
])("%s is refused: %s", async (options, reason) => {
  const table = await dead('/spirit add kind:individual force:2 name:"Imp 2" master:Mara');
  expect(await table.refusal(`/shockwave ${options}`)).toContain(reason);
});
