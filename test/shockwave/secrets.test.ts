import { wordsOf } from "../support/scenario";
import { dead, living } from "./support";

const SPY = '/character create name:Spy npc:true ratings:"wil 2, body 3"';
const VILLAIN =
  '/character create name:Villain npc:true conjuring:6 magic:6 ratings:"grade 3, wil 6, int 6, sorcery 6, kp 22"';

test("a hidden target is on the GM's planner and card alone, and still takes the damage", async () => {
  const table = await dead(":as GM", SPY);
  const planner = await table.play(
    "/shockwave dice:2",
    ":as GM",
    ":click Add targets",
    ':form targets:"Spy 1m, Brick 1m"',
  );
  expect(planner.text).toContain("Spy 1 m");
  expect(wordsOf(planner.messages.find(({ route }) => route === "update").message)).not.toContain(
    "Spy",
  );
  expect(await table.refusal(":as Ann", '/shockwave defense:"Spy 1"')).toContain(
    "Did you mean Brick?",
  );
  const blast = await table.play(":dice 5,5 / 1,1 / 1,1,2", ":click Release");
  expect(blast.text).not.toMatch(/Spy|unseen/);
  expect(blast.rolls).toHaveLength(2);
  expect(table.character("Spy").physical).toBe(3);
});

test("a press from another channel does not redraw the public planner with the GM's view", async () => {
  const table = await dead(":as GM", SPY);
  await table.play(
    "/shockwave",
    ":in elsewhere",
    "/shockwave",
    ":in table",
    ":as GM",
    ":click Add targets",
  );
  const planner = await table.play(':form targets:"Spy 1m"');
  expect(planner.messages[0]).toMatchObject({ route: "reply" });
  expect(planner.private).toBe(true);
  expect(planner.publicText).not.toContain("Spy");
});

test("a command that names a hidden target is private, and the table sees the rest of the blast", async () => {
  const table = await dead(":as GM", SPY);
  const blast = await table.play(
    ":as GM",
    '/shockwave dice:2 targets:"Spy 1m, Brick 1m" release:true',
  );
  expect(blast.private).toBe(true);
  expect(blast.publicText).toContain("Brick: ");
  expect(blast.publicText).not.toContain("Spy");
});

test("a hidden magician's wave shows its victims what hit them, but not who", async () => {
  const table = await living(":as GM", VILLAIN, "/character focus name:Skull rating:2");
  expect((await table.play("/character die")).publicText).toBe("");
  const blast = await table.play(
    ":dice 5 / 1,1,2",
    '/shockwave dice:1 level:1 targets:"Brick 1m" release:true',
  );
  expect(blast.publicText).toContain("Brick: Moderate Physical");
  expect(blast.publicText).not.toMatch(/Villain|Skull/);
  expect((await table.play(":as Ann", "/site list")).title).toContain("no sites");
});

test("a hidden wave that reaches nobody in the open leaves no trace for the players", async () => {
  const table = await living(
    ":as GM",
    "/site set name:Docks background:1",
    VILLAIN,
    "/character die",
  );
  expect((await table.play("/shockwave level:1 site:Docks release:true")).publicText).toBe("");
  const seen = await table.play("/site show name:Docks");
  expect([seen.private, seen.text.includes("Background count 2")]).toEqual([true, true]);
  expect((await table.play(":as Ann", "/site show name:Docks")).text).toBe(
    "Docks\nBackground count 1",
  );
  expect((await table.play(":as GM", "/clock advance by:1d")).publicText).not.toContain("Docks");
});
