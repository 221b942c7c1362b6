import { scenario } from "../support/scenario";
import { majorPlaces, resisted } from "../support/state";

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
  expect(resisted(table, "Initial Drain")).toMatchObject({ code: "2M1", level: null });
  expect(resisted(table, "Final Drain")).toMatchObject({ code: "2D1", level: null });
  expect(summoning.text).toContain(
    "2,000¥ · takes 2 actions, with initiative rolled by Intelligence · Major spirits 1/5",
  );
  expect(summoning.text).toContain("Needs a rating 2 library, and a rabbit within 30 km.");
  expect(table.character("Abby")).toMatchObject({ stun: 0, physical: 0 });
  expect(table.spirits()).toMatchObject([
    {
      force: 2,
      state: "bound",
      masterId: table.character("Abby").id,
      details: { parasite: { grip: "control", stranger: { name: "rabbit" } } },
    },
  ]);

  await table.play(":as GM", "/clock advance by:1d");
  expect(table.spirits()).toEqual([]);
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
  expect(first.roll("Initial Drain").successes).toBe(6);
  expect(resisted(table, "Initial Drain")).toMatchObject({ code: "2M3", level: null });
  expect(first.buttons).toEqual(["Next turn", "Fight it out", "Give up"]);

  const second = await table.play(SECOND_TURN);
  expect(table.spirits().map(({ details }) => details.parasite.grip)).toEqual(
    Array(3).fill("control"),
  );
  expect(second.roll("Final Drain").target).toBe(2);
  expect(resisted(table, "Final Drain")).toEqual({ code: "2D2", level: "Light", track: "stun" });
  expect(table.character("John Walking Dice").stun).toBe(1);
  expect(majorPlaces(table, "John Walking Dice")).toEqual([1, 6]);
});

test("with one Stun box before it, John's final Drain is three successes and Serious, as printed", async () => {
  const table = scenario();
  await table.play(JOHN, `:dice 4,3,3,1 / 7,4,3,3,2,1 / ${FIRST_TURN}`, SUMMON_BEARS);
  const second = await table.play(SECOND_TURN);
  expect(second.roll("Final Drain")).toMatchObject({ target: 3, successes: 3 });
  expect(table.character("John Walking Dice").stun).toBe(1 + 6);
});
