import { fightRound } from "../../src/subjects/banishing/actions/contest";
import { banishingOdds } from "../../src/subjects/banishing/odds";
import { scenario } from "../support/scenario";
import { expectMean, fate, trials } from "./trials";

const PLAIN = { bonus: 0, tnMod: 0 };

async function oddsFor(sheet, force, { more = "", modifiers = PLAIN, houseRules = {} } = {}) {
  const table = scenario();
  await table.play(
    `/spirit add kind:elemental type:fire force:${force} name:Cinder`,
    `/character create name:Mara edition:sr3 ${sheet}`,
    more,
  );
  table.setHouseRules(houseRules);
  const [mage, spirit] = [table.character("Mara"), table.spirit("Cinder")];
  return { table, mage, spirit, odds: banishingOdds(table.game().play, mage, spirit, modifiers) };
}

test.each([
  [6, 6, 4, "0.999385233709"],
  [5, 4, 3, "0.998983412754"],
])(
  "Conjuring %i and Magic %i destroy Force %i with probability %s",
  async (conjuring, magic, force, won) => {
    const { odds } = await oddsFor(`conjuring:${conjuring} magic:${magic}`, force);
    expect(odds.won.toFixed(12)).toBe(won);
    expect(odds.won + odds.lost).toBeCloseTo(1, 14);
  },
);

test("ties divide out: one die against one is even, and takes 3.6 rounds", async () => {
  const { odds } = await oddsFor("conjuring:1 magic:1", 1);
  expect(odds.won).toBeCloseTo(1 / 2, 14);
  expect(odds.rounds).toBeCloseTo(36 / 10, 12);
});

test.each([false, true])(
  "play agrees with the odds, with the house rule magic-loss %s",
  async (magicLoss) => {
    const modifiers = { bonus: 1, tnMod: -1 };
    const { table, mage, spirit, odds } = await oddsFor("conjuring:4 magic:6", 5, {
      more: "/character damage track:stun boxes:3\n/spirit damage spirit:Cinder track:stun boxes:1",
      modifiers,
      houseRules: { magicLoss },
    });
    const results = trials(table, 1200, (game) => {
      let fought = fightRound(game, mage, spirit, modifiers);
      while (fought.contest) {
        game.offers.remove({ id: fought.contest.id });
        fought = fightRound(game, fought.round.banisher, fought.round.spirit, fought.contest.data);
      }
      return { ...fought.round, rounds: fought.number, ...fate(game, mage) };
    });
    const check = (name, read) => expectMean(name, results.map(read), odds[name]);
    check("won", ({ defeat }) => defeat !== null);
    check("unscathed", ({ magic }) => magic.now === magic.full);
    check("lost", ({ knockedOut }) => knockedOut);
    check("magicLoss", ({ collapse }) => collapse?.lostForGood ?? false);
    check("rounds", ({ rounds }) => rounds);
  },
);

test("a defeat is called a death when its Stun would overflow past Body", async () => {
  const { table } = await oddsFor("conjuring:4 magic:4 ratings:body2", 4, {
    more: "/character damage track:stun boxes:6\n/character damage track:physical boxes:7",
  });
  expect((await table.play("/odds banish spirit:Cinder")).text).toContain("Magic 0 and dies");
});

test("the odds of a contest under way start from where it stands, with its modifiers", async () => {
  const { table } = await oddsFor("conjuring:4 magic:6", 6);
  const { text } = await table.play(
    ":dice 6,6,1,1,1,1 / 1,1,1,1,1,1\n/banish spirit:Cinder bonus:2\n/odds banish spirit:Cinder",
  );
  expect(text).toContain("6 dice (Conjuring 4 + 2 bonus) vs 4");
  expect(text).toContain("99.9% Cinder is destroyed");
});
