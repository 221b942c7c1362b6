import fc from "fast-check";
import { isCritical } from "../../src/dice/sr5";
import { classicRollOdds, successOdds } from "../../src/editions/classic/odds/tests";
import { rollTest } from "../../src/editions/classic/rules/tests";
import { extendedOdds, hitOdds } from "../../src/editions/sr5/odds";
import { rollExtended, startProgress } from "../../src/editions/sr5/rules/extended";
import { rollHits } from "../../src/editions/sr5/rules/tests";
import { atLeast } from "../../src/odds/chances";
import { scenario } from "../support/scenario";
import { expectMean, trials } from "./trials";

const SHEET = '/character create name:Kit edition:sr5 ratings:"edge 3"';
const odds = async (...lines) => (await scenario().play(...lines)).text;

function expectAtLeast(values, chances) {
  for (let least = 1; least <= 14; least++)
    expectMean(
      `at least ${least}`,
      values.map((value) => value >= least),
      atLeast(chances, least),
    );
}

describe("SR1 and SR3", () => {
  test("it gives the chance of at least each number of successes, and of a botch", async () => {
    const text = await odds("/odds roll pool:2 tn:4");
    expect(text).toContain("75.0% at least 1 success");
    expect(text).toContain("25.0% at least 2 successes");
    expect(text).toContain("Botch 2.8%");
  });

  test.each([
    [1, 5 / 6],
    [6, 1 / 6],
    [7, 1 / 6],
    [8, 5 / 36],
    [13, 1 / 36],
  ])("one exploding die meets TN %i", (tn, chance) => {
    expect(successOdds({ pool: { "": 1 }, tn: { "": tn } })[1]).toBeCloseTo(chance, 15);
  });

  test("the chances of any test add up to 1", () => {
    const adds = fc.property(fc.nat(30), fc.nat(99), (dice, tn) => {
      expect(atLeast(successOdds({ pool: { dice }, tn: { tn } }), 0)).toBeCloseTo(1, 12);
    });
    fc.assert(adds, { seed: 1 });
  });

  test("ratings and wounds count as they do in /roll", async () => {
    const text = await odds(
      "/character create name:Abby edition:sr3 conjuring:3\n/character damage track:stun boxes:1",
      "/odds roll pool:conjuring+1 tn:3",
    );
    expect(text).toContain("4 dice (Conjuring 3 + 1) vs 4");
    expect(text).toContain("93.8% at least 1 success");
  });

  test("a damage code gives the chance of each level", async () => {
    const text = await odds("/odds roll pool:2 damage:4M1");
    for (const line of ["25.0% no damage", "50.0% Light damage", "25.0% Moderate damage"])
      expect(text).toContain(line);
  });

  test.each([
    ["a test", { "": 8 }, (roll) => roll.successes],
    ["an open test", undefined, (roll) => Math.max(...roll.dice)],
  ])("play agrees with the odds of %s", async (_, tn, read) => {
    const table = scenario();
    await table.play("/character create name:Abby edition:sr3");
    const test = { label: "Roll", by: table.character("Abby"), pool: { "": 2 }, tn };
    const rolls = trials(table, 4000, ({ play }) => rollTest(play, test));
    const { results, botch } = classicRollOdds(table.game().play, test);
    expectAtLeast(rolls.map(read), results);
    expectMean(
      "botch",
      rolls.map((roll) => roll.botch === true),
      botch,
    );
  });
});

describe("SR5", () => {
  test("it gives the chance of at least each number of hits, and of a glitch", async () => {
    const text = await odds(SHEET, "/odds roll pool:3");
    expect(text).toContain("70.4% at least 1 hit");
    expect(text).toContain("3.7% at least 3 hits");
    expect(text).toContain("Glitch 7.4% · critical glitch 4.6%");
  });

  test("no hits past the limit are on offer", async () => {
    const text = await odds("/odds roll pool:12 limit:2 threshold:3");
    expect(text).toContain("0.0% for 3 hits");
    expect(text).not.toContain("at least 3");
  });

  test.each(["none", "push", "second chance"])(
    "play agrees with the odds, with Edge: %s",
    async (use) => {
      const table = scenario();
      await table.play(SHEET);
      const test = {
        label: "Roll",
        by: table.character("Kit"),
        pool: { "": 3 },
        limit: { "": 2 },
        use,
      };
      const rolls = trials(table, 3000, ({ play }) => rollHits(play, test));
      const { hits, glitch, critical } = hitOdds(table.game().play, test);
      expectAtLeast(
        rolls.map((roll) => roll.successes),
        hits,
      );
      expectMean(
        "glitch",
        rolls.map((roll) => roll.glitch),
        glitch,
      );
      expectMean("critical", rolls.map(isCritical), critical);
    },
  );

  test.each([true, false])(
    "play agrees with the odds of an extended test, extended-drop %s",
    async (extendedDrop) => {
      const table = scenario();
      await table.play(SHEET);
      table.setHouseRules({ extendedDrop });
      const by = { name: "Someone", hidden: false };
      const test = { label: "Roll", by, pool: { "": 5 }, limit: { "": 2 }, use: 2 };
      const ends = trials(table, 2000, ({ play }) => rollExtended(play, test, startProgress(6)));
      const expected = extendedOdds(table.game().play, test, 6);
      const endings = { reached: "reached", critical: "critical glitch", outOfDice: "out of dice" };
      for (const [name, ending] of Object.entries(endings))
        expectMean(
          name,
          ends.map(({ outcome }) => outcome === ending),
          expected[name],
        );
      expectMean(
        "rolls",
        ends.map(({ rolls }) => rolls.length),
        expected.rolls,
      );
    },
  );
});

test.each(["tn:4", "threshold:1"])("a pool above 30 is refused (%s)", async (options) => {
  const table = scenario();
  await table.play(`/odds roll pool:30 ${options}`);
  expect(await table.refusal(`/odds roll pool:31 ${options}`)).toContain("pools of up to 30");
});

test("a pool that /roll would take for Cortex Prime dice gets no Shadowrun odds", async () => {
  const lines = ["/character create name:Cleo edition:cortex", "/odds roll pool:4"];
  expect(await scenario().refusal(...lines)).toContain("neither dice nor a trait");
});

test("a pool too large to count is refused before any dice are laid out", async () => {
  const line = `/odds roll pool:2+${"9".repeat(20)} threshold:1`;
  expect(await scenario().refusal(SHEET, line)).toContain("the limit is 100");
});
