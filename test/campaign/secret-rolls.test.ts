import { scenario } from "../support/scenario";
import { ABBY, fileText } from "./support";

const DICE = "29 23 17";
const roll = (options) => [":dice 17,23,29", `/roll pool:3 tn:4 ${options}`];
const logOf = async (table, member) => (await table.play(`:as ${member}`, "/campaign log")).text;

test("a secret roll is seen by its roller and the GM, and by nobody else", async () => {
  const table = scenario();
  const rolled = await table.play(ABBY, ...roll("secret:true"));
  expect([rolled.text.includes(DICE), rolled.publicText]).toEqual([true, ""]);
  expect(await logOf(table, "Ann")).toContain(DICE);
  expect(await logOf(table, "Bob")).not.toContain("/roll");
  expect((await table.play(":as GM", "/clock show")).text).toContain(DICE);
});

test("a blind roll shows its roller nothing: no dice, colour, reroll or offer of damage", async () => {
  const table = scenario();
  await table.play(ABBY, '/character set ratings:"karma pool 3"');
  const blind = (dice) => table.play(`:dice ${dice}`, "/roll pool:2 damage:4L blind:true");
  const [bad, good] = [await blind("1,1"), await blind("5,5")];
  expect(bad.messages.map(({ message }) => message)).toEqual(
    good.messages.map(({ message }) => message),
  );
  expect([bad.title, bad.rolls, bad.buttons]).toEqual(["Abby rolls blind", [], []]);
  expect(await logOf(table, "Ann")).not.toMatch(/1 1|botch/);
  expect(fileText(await table.play("/privacy export"))).not.toMatch(/botch|"dice"/);

  const gm = await table.play(":as GM", "/clock show");
  expect(gm.text).toContain("Abby botches");
  expect(gm.buttons).toEqual(expect.arrayContaining(["Reveal 2: Abby botches", "Take as Stun"]));
});

test("a blind Cortex roll asks its roller nothing about the dice", async () => {
  const table = scenario();
  await table.play(":as Ann", "/character create name:Cleo edition:cortex", ":dice 11,9,2");
  const rolled = await table.play('/roll pool:"d12 d10 d4" blind:true');
  expect([rolled.title, rolled.buttons]).toEqual(["Cleo rolls blind", []]);
  expect(await logOf(table, "Ann")).not.toMatch(/Total|11\D{1,12}9\b/i);
  expect((await table.play(":as GM", "/clock show")).text).toContain("Total 20");
});

test("Reveal shows a secret roll and its rerolls to all, once, and then they are counted", async () => {
  const table = scenario();
  await table.play(ABBY, '/character set ratings:"karma pool 1"', ":dice 1,2 / 5,3");
  await table.play("/roll pool:2 tn:4 secret:true", ":click Reroll");
  expect((await table.play("/campaign stats")).title).toBe("No dice have been rolled yet");
  const revealed = await table.play(":click Reveal");
  expect(revealed.publicText).toMatch(/Revealed.*2 1.*5\D+3/s);
  expect(await table.refusal(":click Reveal")).toContain("revealed already");
  expect(await logOf(table, "Bob")).toMatch(/5\D+3 → /);
  expect((await table.play("/campaign stats")).text).toContain("4 dice");
});

test("the GM reveals a blind roll in the channel where it was made", async () => {
  const table = scenario();
  const { messages } = await table.play(ABBY, ...roll("blind:true"));
  const revealed = await table.play(":as GM", ":in office", "/clock show", ":click Reveal");
  expect(revealed.publicText).toContain(DICE);
  expect(revealed.messages.at(-1).channelId).toBe(messages[0].channelId);
});

test("revealing a hidden NPC's roll does not reveal the NPC", async () => {
  const table = scenario();
  await table.play("/character create name:Viper npc:true", ...roll("as:Viper"));
  const shown = [(await table.play(":click Reveal")).publicText, await logOf(table, "Bob")];
  for (const text of shown)
    expect([text.includes(DICE), text.includes("Viper")]).toEqual([true, false]);
});

test("in the terminal the GM can click the Reveal that has yet to reach them, and nobody else can", async () => {
  const table = scenario();
  for (const label of ["First", "Second"]) {
    await table.play(":as Ann", ...roll(`blind:true label:${label}`));
    expect(await table.refusal(":click Reveal")).toContain("No button that you can see");
    expect((await table.play(":as GM", ":click Reveal")).publicText).toMatch(
      new RegExp(`${label}\\D+${DICE}`),
    );
  }
});
