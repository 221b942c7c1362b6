import { fightOn } from "../../src/subjects/parasite/actions/fight";
import { findTarget } from "../../src/subjects/parasite/actions/host";
import { summonParasite } from "../../src/subjects/parasite/actions/summon";
import { parasiteOdds } from "../../src/subjects/parasite/odds";
import { scenario } from "../support/scenario";
import { expectSplitOdds, fate, levelOf, trials } from "./trials";

const ORDER = { hold: 0, holdInitial: 0, bonus: 0, tnMod: 0, weeks: false, extra: "days" };

async function oddsFor(script, options) {
  const table = scenario();
  await table.play(script);
  const [game, mage, said] = [table.game(), table.character("Abby"), { ...ORDER, ...options }];
  const { splits } = parasiteOdds(game.play, mage, {
    ...said,
    target: findTarget(game, mage, said),
  });
  const splitOdds = splits.find(
    ({ split }) => split.hold === said.hold && split.holdInitial === said.holdInitial,
  );
  return { table, mage, said, splits, splitOdds };
}

test.each([
  [
    "a person, with dice held for both Drains",
    '/character create name:Abby edition:sr1 conjuring:6 charisma:5 magic:6 ratings:"body 3"',
    { force: 4, target: "human", hold: 3, holdInitial: 1 },
  ],
  [
    "a group of a shaman's totem animal",
    "/character create name:Abby edition:sr1 tradition:shaman totem:bear conjuring:4 charisma:6 magic:6 ratings:body3",
    { force: 2, target: "bear", hostCharisma: 4, hold: 2, extra: "parasites" },
  ],
  [
    "a wounded conjurer who may die, against a wounded magician seen astrally",
    `/character create name:Bo edition:sr1 conjuring:1 charisma:3 ratings:"willpower 3"
     /character damage track:stun boxes:1
     /character create name:Abby edition:sr1 conjuring:8 charisma:3 magic:6 ratings:"body 1"
     /character damage track:physical boxes:5
     /character damage track:stun boxes:2`,
    { force: 4, target: "Bo", sight: "astral", hold: 4, holdInitial: 3, tnMod: -2 },
  ],
  [
    "a sleeping host",
    "/character create name:Abby edition:sr3 conjuring:4 charisma:4 magic:6 ratings:body3",
    { force: 4, target: "troll", hostAsleep: true, hold: 1, bonus: 1 },
  ],
])("play agrees with the odds for %s", async (_, script, options) => {
  const { table, mage, said, splitOdds } = await oddsFor(script, options);
  const results = trials(table, 1500, (game) => {
    const {
      fought,
      rolled: { drain, periods },
    } = summonParasite(game, mage, said);
    const fightEnding = (fought?.offer ? fightOn(game, fought.offer, 1000) : fought)?.fightEnding;
    return {
      gets: (fightEnding?.bound.length ?? 0) > 0,
      gain: periods,
      levels: [levelOf(drain), levelOf(fightEnding?.drain)],
      ...fate(game, mage),
    };
  });
  expectSplitOdds(results, splitOdds);
});

test("every split is weighed, and each Drain's chances add up to 1", async () => {
  const { splits } = await oddsFor(
    "/character create name:Abby edition:sr1 conjuring:12 charisma:6 magic:6 ratings:body3",
    { force: 8, target: "elf", extra: "parasites" },
  );
  expect(splits).toHaveLength((12 * 13) / 2);
  for (const chances of splits.flatMap(({ drains }) => drains))
    expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
});

test("a fight of one die against one is even, however many ties it takes", async () => {
  const { splitOdds } = await oddsFor(
    "/character create name:Abby edition:sr1 conjuring:1 charisma:1 magic:6 ratings:body9",
    { force: 1, target: "rabbit" },
  );
  expect(splitOdds.gets).toBeCloseTo((5 / 6) * (1 / 2), 14);
});
