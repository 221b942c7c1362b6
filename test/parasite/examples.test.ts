import { scenario } from "../support/scenario";

test("Abby takes no Drain, and has one Force 2 Parasite in a rabbit that is gone a day later", async () => {
  const table = scenario();
  const summoning = await table.play(`
    :as Abby
    /character create name:Abby edition:sr1 tradition:hermetic conjuring:5 charisma:5 magic:6
    :dice 5,1,1 / 11,4,4,2,2 / 2,2 / 1 / 7,5,4,4,4,3,1
    /summon parasite force:2 target:rabbit hold:2`);

  expect(summoning.title).toBe("Abby's Parasite takes the rabbit");
  expect(summoning.rolls.map(({ label, target, successes }) => [label, target, successes])).toEqual(
    [
      ["Conjuring", 2, 1],
      ["Initial Drain", 2, 5],
      ["Takeover", 2, 2],
      ["Host's resistance", 2, 0],
      ["Final Drain", 2, 6],
    ],
  );
  expect(summoning.text).toMatch(/Initial Drain 2M1.*no Drain[\s\S]*Final Drain 2D1.*no Drain/);
  expect(summoning.text).toContain(
    "2,000¥ · 2 actions · needs a library of 2 and a rabbit within 30 km · Major spirits 1/5",
  );
  expect(table.character("Abby")).toMatchObject({ stun: 0, physical: 0 });
  expect((await table.play("/spirit list")).text).toContain(
    "Force 2 · bound to Abby · in the rabbit",
  );

  const later = await table.play(":as GM", "/clock advance by:1d", "/spirit list");
  expect(later.title).toBe("The campaign has no spirits");
});

const JOHN = `
  :as John
  /character create name:"John Walking Dice" edition:sr1 tradition:shaman totem:bear conjuring:4 charisma:6 magic:6`;
const SUMMON_BEARS = "/summon parasite force:1 target:bear hold:2 extra:parasites";
const FIRST_TURN = "11,4,3 / 1 / 9,4,4 / 2 / 2,1,1 / 3";
const SECOND_TURN = ":dice 4,3,3 / 2 / 10,7,4,2,2,2,1,1\n:click Next turn";

test("John gets three bears, the last after two turns, with no initial Drain and a Light final one", async () => {
  const table = scenario();
  const first = await table.play(JOHN, `:dice 4,3,3,1 / 7,4,3,3,2,2 / ${FIRST_TURN}`, SUMMON_BEARS);
  expect(first.text).toMatch(/Initial Drain 2M3.*6 successes, no Drain/);
  expect(first.buttons).toEqual(["Next turn", "Fight it out", "Give up"]);

  const second = await table.play(SECOND_TURN);
  expect(second.title).toBe("John Walking Dice's 3 Parasites take their hosts");
  expect(second.text).toMatch(/Final Drain 2D2.*Light Stun\n.*vs 2/);
  expect((await table.play("/character show")).text).toMatch(/Stun 1\/10[\s\S]*Major spirits 1\/6/);
});

test("with one Stun box before it, John's final Drain is three successes and Serious, as printed", async () => {
  const table = scenario();
  await table.play(JOHN, `:dice 4,3,3,1 / 7,4,3,3,2,1 / ${FIRST_TURN}`, SUMMON_BEARS);
  const second = await table.play(SECOND_TURN);
  expect(second.roll("Final Drain")).toMatchObject({ target: 3, successes: 3 });
  expect(table.character("John Walking Dice").stun).toBe(1 + 6);
});
