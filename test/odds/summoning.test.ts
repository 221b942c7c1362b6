import { summonAdvisor } from "../../src/subjects/advisor/actions/summon";
import { advisorOdds } from "../../src/subjects/advisor/odds";
import { inputToWeigh, summonGhost } from "../../src/subjects/ghost/actions/summon";
import { ghostOdds } from "../../src/subjects/ghost/odds";
import { summon } from "../../src/subjects/summoning/actions/summon";
import { summoningOdds } from "../../src/subjects/summoning/odds";
import { HOUR } from "../../src/text/time";
import { scenario } from "../support/scenario";
import { expectMean, expectSplitOdds, fate, levelOf, trials } from "./trials";

const PLAIN = { bonus: 0, tnMod: 0 };

async function seated(sheet, ...more) {
  const table = scenario();
  await table.play(`/character create name:Mara edition:sr3 ${sheet}`, ...more);
  return { table, mage: table.character("Mara"), game: table.game() };
}

const served = (game, mage, { spirits, rolled: { conjuring, drain } }) => ({
  gets: spirits.length > 0,
  gain: conjuring.successes,
  levels: [levelOf(drain)],
  ...fate(game, mage),
});

test.each([
  [
    "an elemental whose Physical Drain may kill",
    "conjuring:6 charisma:3 magic:3 ratings:body2",
    ["/character focus name:Ring rating:2 helps:fire", "/character damage track:physical boxes:5"],
    { kind: "elemental", type: "fire", force: 4, hold: 2 },
  ],
  [
    "a nature spirit that the totem favours",
    'tradition:shaman totem:"bear, forest +2" conjuring:4 charisma:4 magic:6',
    ["/character damage track:stun boxes:7"],
    { kind: "nature", type: "forest", force: 3, hold: 1, tnMod: -1 },
  ],
])("play agrees with the odds for %s", async (_, sheet, more, options) => {
  const { table, mage, game } = await seated(sheet, ...more);
  const order = { ...PLAIN, ...options };
  const results = trials(table, 1500, (trial) => served(trial, mage, summon(trial, mage, order)));
  expectSplitOdds(results, summoningOdds(game.play, mage, order).splits[order.hold]);
});

test.each([true, false])(
  "play agrees with the odds for an Advisor, drain-wounds %s",
  async (drainWounds) => {
    const { table, mage } = await seated(
      "conjuring:6 charisma:2 magic:6",
      "/character damage track:stun boxes:7",
    );
    table.setHouseRules({ drainWounds });
    const order = { ...PLAIN, force: 3, hold: 3 };
    const results = trials(table, 1500, (trial) =>
      served(trial, mage, summonAdvisor(trial, mage, order)),
    );
    expectSplitOdds(results, advisorOdds(table.game().play, mage, order).splits[3]);
  },
);

test("play agrees with the odds for a Ghost, in a lodge and in a hurry", async () => {
  const { table, mage, game } = await seated(
    "conjuring:6 charisma:2 magic:6 ratings:body1",
    "/character damage track:physical boxes:2",
  );
  const said = {
    ...{ ...PLAIN, name: "Jack", vessel: "body", essence: 6, deadFor: 13 * HOUR, sanityBonus: 0 },
    ...{
      ratings: new Map([
        ["willpower", 5],
        ["body", 3],
      ]),
      lodge: 4,
      hurry: 2,
      hold: 2,
      force: 3,
    },
  };
  const results = trials(table, 1500, (trial) => {
    const { came, force, drain, seconds } = summonGhost(trial, mage, said).rolled;
    return {
      gets: came !== null,
      gain: force,
      levels: [levelOf(drain)],
      seconds,
      ...fate(trial, mage),
    };
  });
  const { splits } = ghostOdds(game.play, mage, inputToWeigh(game, said));
  const splitOdds = splits.find(({ split }) => split.hold === 2 && split.hurry === 2);
  expectSplitOdds(results, splitOdds);
  expectMean(
    "hours",
    results.map(({ seconds }) => seconds / HOUR),
    splitOdds.hours,
  );
  // Ten dice, of which the lodge's four cannot hurry.
  expect(splits).toHaveLength(10 + 9 + 8 + 7 + 6 + 5 + 4);
});
