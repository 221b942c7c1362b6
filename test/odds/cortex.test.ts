import { highestTotal } from "../../src/dice/cortex";
import { chanceToBeat, cortexOdds } from "../../src/subjects/cortex/odds";
import { scenario } from "../support/scenario";

const dice = (sizes) => sizes.map((size) => ({ name: "", size }));

/** Every way that a pool can fall. */
const hands = (pool) =>
  pool.reduce(
    (all, die) =>
      all.flatMap((hand) =>
        Array.from({ length: die.size }, (_, at) => [...hand, { ...die, face: at + 1 }]),
      ),
    [[]],
  );

const share = (all, holds) => all.filter(holds).length / all.length;

test.each([[[8]], [[4, 12]], [[4, 6, 8, 10]], [[12, 6, 12]]])(
  "the odds of %j are those of counting every way that it can fall",
  (sizes) => {
    const { totals, hitch, botch } = cortexOdds(dice(sizes));
    const all = hands(dice(sizes));
    expect(hitch).toBeCloseTo(
      share(all, (hand) => hand.some(({ face }) => face === 1)),
      10,
    );
    expect(botch).toBeCloseTo(
      share(all, (hand) => hand.every(({ face }) => face === 1)),
      10,
    );
    const beats = (total) => share(all, (hand) => highestTotal(hand) > total);
    for (let total = 0; total <= 24; total++)
      expect(chanceToBeat(totals, total)).toBeCloseTo(beats(total), 10);
    const rolled = hands(dice([6, 6])).map((hand) => beats(highestTotal(hand)));
    expect(chanceToBeat(totals, dice([6, 6]))).toBeCloseTo(rolled.reduce((a, b) => a + b) / 36, 10);
  },
);

test("/odds roll gives a Cortex pool's chance to beat a difficulty and of a hitch, with no sheet", async () => {
  const { text, rolls } = await scenario().play("/odds roll pool:2d6 difficulty:7");
  // 15 of 36 are above 7, and 11 of 36 show a 1.
  expect(text).toMatch(/41\.7%.*30\.6%/s);
  expect(rolls).toEqual([]);
});

test("a Cortex sheet's traits count as they would in a roll, and nothing is spent or asked", async () => {
  const table = scenario();
  await table.play(
    '/character create name:Cleo edition:cortex tradition:shaman ratings:"Dynamic d6"',
  );
  await table.play("/cortex mentor name:Raven die:d4");
  const before = table.character("Cleo");
  const figures = async (pool) =>
    (await table.play(`/odds roll pool:"${pool}"`)).text.match(/[\d.]+%/g);
  expect(await figures("Shaman Dynamic Raven")).toEqual(await figures("d10 d6 d4"));
  expect(table.character("Cleo")).toEqual(before);
  expect(await table.refusal("/odds roll pool:Sorcery")).toContain("no trait");
  expect(await table.refusal("/odds roll pool:2d6 difficulty:7 tn:4")).toContain("Cortex");
});
