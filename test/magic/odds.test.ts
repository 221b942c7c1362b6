import { seededDice } from "../../src/dice/source";
import { Pins } from "../../src/game/roster/pins";
import { atLeast, mean } from "../../src/odds/chances";
import { usePower } from "../../src/subjects/power/actions/use";
import { weighPower } from "../../src/subjects/power/actions/weigh";
import { findPower } from "../../src/subjects/power/rules/lookup";
import { cast } from "../../src/subjects/sorcery/actions/cast";
import { findSpell } from "../../src/subjects/sorcery/actions/casters";
import { planSpell } from "../../src/subjects/sorcery/actions/plan";
import { weighSpell } from "../../src/subjects/sorcery/actions/weigh";
import { blankTape, TapedReferee } from "../../src/table/run/tape";
import { dice } from "../sr5/table";
import { snapshot } from "../support/scenario";
import { servant, sr3Table, sr5Table } from "./table";

const TRIALS = 400;
const EFFORT = { bonus: 0, tnMod: 0, spellPool: 0, drainPool: 0 };
const TOUGH = '/character set as:Guard ratings:"body 9, impact 3"';
const ARMORED = '/character set as:Guard ratings:"body 6, armor 9"';

/** Does a deed again and again from the same state, and gives the boxes that it left on each of these. */
function trials(table, deed, names) {
  const [view, source] = [table.game(), seededDice("odds")];
  const boxes = Array.from({ length: TRIALS }, () => {
    const pins = new Pins();
    const game = view.with({
      entryId: 1,
      pins,
      referee: new TapedReferee(blankTape(), pins, source, null),
    });
    return game.store.savepoint(
      () => {
        deed(game);
        return names
          .map((name) => game.characters.where({ name })[0])
          .map(({ stun, physical }) => stun + physical);
      },
      () => false,
    );
  });
  return names.map((_, at) => boxes.map((trial) => trial[at]));
}

/** Within four standard errors. */
function expectMean(seen, chances) {
  const expected = mean(chances);
  const variance = chances.reduce(
    (total, chance, value) => total + chance * (value - expected) ** 2,
    0,
  );
  expect(chances.reduce((total, chance) => total + chance)).toBeCloseTo(1, 9);
  expect(Math.abs(seen.reduce((total, one) => total + one) / TRIALS - expected)).toBeLessThan(
    4 * Math.sqrt(variance / TRIALS),
  );
}

test.each([
  ["SR3", "Manabolt", sr3Table, "Hex", "Moderate", TOUGH],
  ["SR3", "Flamethrower", sr3Table, "Hex", "Moderate", TOUGH],
  ["SR5", "Flamethrower", sr5Table, "Mara", undefined, ARMORED],
  ["SR5", "Fireball", sr5Table, "Mara", undefined, ARMORED],
])(
  "the odds of %s's %s agree with play, in damage and in Drain",
  async (_, name, setUp, mage, level, guard) => {
    const table = await setUp(guard);
    const [game, caster] = [table.game(), table.character(mage)];
    const order = {
      ...EFFORT,
      spell: findSpell(game, caster, name),
      force: 5,
      level,
      targets: [table.character("Guard")],
    };
    const odds = weighSpell(game, planSpell(game, caster, order));
    const [dealt, drained] = trials(table, (game) => cast(game, caster, order), ["Guard", mage]);
    expectMean(dealt, odds.boxes.chances);
    expectMean(drained, odds.drain.chances);
  },
);

test.each([
  ["SR3", sr3Table, "Hex", "Moderate", "sorcery 1, magic 4", ":dice 5 / 5,5,5,5"],
  ["SR5", sr5Table, "Mara", undefined, "spellcasting 1, magic 2", dice([3, 3], [8, 8])],
])(
  "the odds of an %s Manabolt at someone invisible count the chance of seeing them",
  async (_, setUp, mage, level, magic, rolled) => {
    const table = await setUp(
      `/character set as:Guard ratings:"${magic}"`,
      "/character edit as:Guard tradition:hermetic",
      rolled,
      "/cast as:Guard spell:Invisibility force:4",
    );
    const [game, caster] = [table.game(), table.character(mage)];
    const spell = findSpell(game, caster, "Manabolt");
    const order = { ...EFFORT, spell, force: 6, level, targets: [table.character("Guard")] };
    const odds = weighSpell(game, planSpell(game, caster, order));
    const [dealt, drained] = trials(table, (game) => cast(game, caster, order), ["Guard", mage]);
    expectMean(dealt, odds.boxes.chances);
    expectMean(drained, odds.drain.chances);
  },
);

test("the odds of SR3's Control Thoughts count its threshold", async () => {
  const table = await sr3Table('/character set as:Hex ratings:"sorcery 2"');
  const [game, caster] = [table.game(), table.character("Hex")];
  const spell = findSpell(game, caster, "Control Thoughts");
  const order = { ...EFFORT, spell, force: 4, targets: [table.character("Guard")] };
  // Both of 2 dice succeed at TN 4, and none of the 4 that resist.
  expect(atLeast(weighSpell(game, planSpell(game, caster, order)).nets, 1)).toBeCloseTo(1 / 64, 9);
});

test.each([
  ["SR3", "Engulf", sr3Table, "elemental", TOUGH],
  ["SR5", "Elemental Attack", sr5Table, "spirit", ARMORED],
])("the odds of %s's %s agree with play", async (_, name, setUp, kind, guard) => {
  const table = await setUp(guard, servant(kind, "fire"));
  const [game, spirit] = [table.game(), table.spirit("Ash")];
  const order = {
    ...EFFORT,
    power: findPower(game.play, spirit, name),
    targets: [table.character("Guard")],
  };
  const [dealt] = trials(table, (game) => usePower(game, spirit, order), ["Guard"]);
  expectMean(dealt, weighPower(game, spirit, order).boxes.chances);
});

test("one die of Fear beats one of Willpower when only it succeeds", async () => {
  const table = await sr3Table(
    servant("nature", "city", "force:1"),
    '/character set as:Guard ratings:"willpower 1"',
  );
  const [game, spirit] = [table.game(), table.spirit("Ash")];
  const { nets } = weighPower(game, spirit, {
    ...EFFORT,
    power: findPower(game.play, spirit, "Fear"),
    targets: [table.character("Guard")],
  });
  expect(atLeast(nets, 1)).toBeCloseTo((5 / 6) * (1 / 6), 12);
  expect((await table.play("/odds power spirit:Ash power:Fear target:Guard")).title).toContain(
    "13.9%",
  );
});

test("asking for odds is private, and spends and changes nothing", async () => {
  const table = await sr5Table(
    servant("spirit", "air"),
    '/combat start who:"Mara, Guard, Ash"',
    "/character damage track:physical boxes:2",
  );
  const rows = () => snapshot(table.store, ["characters", "spirits", "effects", "fighters"]);
  const before = rows();
  for (const line of [
    "cast spell:Flamethrower force:4 target:Guard",
    "cast spell:Heal force:4",
    "power spirit:Ash power:Search target:Guard",
    "power spirit:Ash power:Engulf target:Guard",
  ])
    expect(await table.play(`/odds ${line}`)).toMatchObject({ private: true, rolls: [] });
  expect(rows()).toEqual(before);
});
