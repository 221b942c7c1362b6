import { snapshot } from "../support/scenario";
import { cinder, dead, RICH, stranger } from "./support";

const FOCI = ["/character focus name:Ring rating:3", "/character focus name:Staff rating:4"];
const ODD = '/character set ratings:"willpower 5, intelligence 6, karma pool 2"';
const planned = async (table, options = "") => (await table.play(`/shockwave ${options}`)).text;

test("Power, radius, base points and bonus points each round their half down", async () => {
  const text = await planned(await dead(ODD, ...FOCI));
  expect(text).toContain("5L Physical · radius 8 m");
  expect(text).toContain("12 Shock Points left of 12\n9 base + 3 from foci");
});

test.each([
  ["power", "8L Physical · radius 8 m"],
  ["radius", "5L Physical · radius 11 m"],
  ["base-points", "19 base + 3 from foci"],
  ["bonus-points", "9 base + 7 from foci"],
])("the house rule lifts the halving of %s", async (halving, shown) => {
  const table = await dead(ODD, ...FOCI);
  table.setHouseRules({ shockwaveHalving: [halving] });
  expect(await planned(table)).toContain(shown);
});

test("pools are full, however much Karma Pool was spent", async () => {
  const table = await dead(":dice 1 / 1", "/roll pool:1 tn:4", ":click Reroll");
  expect(table.character("Mara").luckSpent).toBe(1);
  expect(await planned(table)).toContain("10 Shock Points left");
});

test("missing ratings are asked for once, and an absent Karma Pool is none", async () => {
  const table = await dead('/character set ratings:"sorcery none, karma pool none"');
  expect((await table.play(":click Shockwave", ":form sorcery:4")).text).toContain(
    "8 Shock Points left",
  );
});

test.each([
  ["dice:4", 36, "4 dice"],
  ["area:3", 37, "radius 12 m"],
  ["area:-3", 37, "radius 6 m"],
  ["area:-20", 31, "radius 0 m"],
  ["power:2", 38, "8L"],
  ["power:-2", 38, "4L"],
  ["power:-6", 34, "Suppressed"],
  ["dice:9 suppress:true", 34, "Suppressed"],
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
  const text = await planned(table, `targets:"Brick 3m, Cinder 5m" ${options}`);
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
  expect(await planned(table, "level:0")).toContain("10 Shock Points over");
});

test("sparing a focus costs a point, and takes its rating out before the halving", async () => {
  const table = await dead(...FOCI, "/character focus name:Mask rating:6 active:false");
  expect(await planned(table, "spare:ring")).toContain("11 Shock Points left of 12");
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
  expect((await table.play(":click Shockwave", ":click Spare Staff")).text).toContain(
    "Foci spared Staff 4",
  );
  expect((await table.play(":click Burn Staff")).text).toContain("13 Shock Points left");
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
  expect(planner.text).toContain("13 Shock Points left");
  expect(planner.text).toContain("7M Stun · radius 3 m · 5 dice");
  expect(planner.text).toContain("Brick 3 m · inside");
  expect(planner.text).toContain("Cinder 3.5 m · outside the radius");
});

test("the GM's form outlives the player's changes, but an old Release button does not", async () => {
  const table = await dead();
  const first = await table.play(":click Shockwave");
  await table.play(":as GM", ":click Add targets", ":as Ann", "/shockwave dice:3");
  expect((await table.play(":as GM", ':form targets:"Brick 3m"')).text).toContain("3 dice");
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
  expect(await planned(table, 'targets:"Brick 4m"')).toContain(
    "Brick 4 m · inside · defense 2 dice",
  );
  const planner = await table.play(":as GM", ":click Add targets", ":form remove:Brick");
  expect(planner.text).toContain("10 Shock Points left");
  expect(planner.text).not.toContain("Brick");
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
