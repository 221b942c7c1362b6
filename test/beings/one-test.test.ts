import fc from "fast-check";
import { total } from "../../src/dice/parts";
import { scenario } from "../support/scenario";
import { logged } from "../support/state";

/** One being and one pool get the same named parts, whichever command rolls or weighs them. */

const circumstances = fc.record({
  edition: fc.constantFrom("sr3", "sr5"),
  stun: fc.integer({ min: 0, max: 6 }),
  physical: fc.integer({ min: 0, max: 3 }),
  isPerceiving: fc.boolean(),
  isSustaining: fc.boolean(),
  background: fc.integer({ min: 0, max: 2 }),
  bonus: fc.integer({ min: 0, max: 2 }),
  focus: fc.integer({ min: 0, max: 3 }),
});

const EDITIONS = {
  sr3: {
    ratings: "B 9, Q 6, S 4, I 6, C 3, W 9, M 6, pistols 9, sorcery 9",
    gun: "damage:1L",
    drain: "-3(L)",
    spirit: "kind:nature type:forest",
    pools: { attack: "pistols tn:4", cast: "sorcery tn:9", power: "force tn:9" },
    cast: "level:L",
  },
  sr5: {
    ratings: "B 9, A 6, R 3, S 4, W 9, L 9, I 3, C 3, M 6, pistols 9, spellcasting 9",
    gun: "damage:1P accuracy:5",
    drain: "F-9",
    spirit: "kind:spirit type:beasts",
    pools: { attack: "pistols+agility", cast: "spellcasting+magic", power: "magic+willpower" },
    cast: "",
  },
};

async function tableIn({
  edition,
  stun,
  physical,
  isPerceiving,
  isSustaining,
  background,
  bonus,
  focus,
}) {
  const { ratings, gun, drain, spirit } = EDITIONS[edition];
  const table = scenario();
  const lines = [
    `/campaign settings edition:${edition}`,
    `/character create name:Mark ratings:"${ratings}"`,
    `/character create name:Wren tradition:hermetic ratings:"${ratings}"`,
    `/character weapon name:Gun skill:pistols ${gun}`,
    "/character spell name:Manabolt",
    `/character spell name:Glow category:health drain:${drain}`,
    `/spirit add ${spirit} force:6 name:Wolf`,
    isSustaining && '/cast spell:Glow force:3 effect:"dice +1"',
    isSustaining && '/cast spell:Glow force:3 target:Wolf effect:"dice +1"',
    ...["character damage", "spirit damage spirit:Wolf"].flatMap((command) => [
      stun && `/${command} track:stun boxes:${stun}`,
      physical && `/${command} track:physical boxes:${physical}`,
    ]),
    isPerceiving && "/combat form to:perceiving",
    bonus && `/character bonus name:Steady to:pistols amount:${bonus}`,
    focus && `/character focus name:Ring rating:${focus} helps:all`,
    `/site set name:Here background:${background}`,
    "/site here name:Here",
  ];
  await table.play(...lines.filter(Boolean));
  return table;
}

/** The parts of an action's first test, which is then taken back. A TN's base is the action's own. */
async function partsOf(table, line) {
  const [{ label }] = (await table.play(line)).rolls;
  const first =
    "SELECT roll FROM rolls WHERE entry_id = (SELECT max(entry_id) FROM rolls) ORDER BY id";
  const { pool, tn = {}, ...roll } = JSON.parse(table.store.sql(first).get().roll);
  expect(roll.label).toBe(label);
  await table.play("/undo");
  return { pool, tn: Object.fromEntries(Object.entries(tn).slice(1)) };
}

/** Whether a card of odds spells out each of these parts. */
async function expectInOdds(table, line, { pool, tn }) {
  const { text } = await table.play(line);
  const [setup] = text.split("\n").filter((one) => /\d+ (dice|die) \(/.test(one));
  expect(setup).toContain(`${total(pool)} dice (`);
  for (const [name, amount] of Object.entries({ ...pool, ...tn }))
    expect(setup).toContain(
      /^[A-Z]/.test(name) ? `${name} ${amount}` : `${Math.abs(amount)} ${name.replace("+", "")}`,
    );
}

test("one being and one pool get the same named parts from /roll, /attack, /cast, a power and /odds", () =>
  fc.assert(
    fc.asyncProperty(circumstances, async (given) => {
      const table = await tableIn(given);
      const { pools, cast } = EDITIONS[given.edition];
      const spell = `spell:Manabolt force:1 target:Mark ${cast}`;
      const power = "spirit:Wolf power:Fear target:Mark";
      for (const [pool, action, odds] of [
        [`as:Wren pool:${pools.attack}`, "/attack target:Mark with:Gun"],
        [`as:Wren pool:${pools.cast}`, `/cast ${spell}`, `/odds cast ${spell}`],
        [`as:Wolf pool:${pools.power}`, `/spirit power ${power}`, `/odds power ${power}`],
      ]) {
        const parts = await partsOf(table, `/roll ${pool}`);
        expect(await partsOf(table, action)).toEqual(parts);
        for (const line of [`/odds roll ${pool}`, odds].filter(Boolean))
          await expectInOdds(table, line, parts);
      }
    }),
    { seed: 31, numRuns: 25 },
  ));

test.each(["Lightning Arc", "Flame Lash", "Healer", "Engulf", "Treatment"])(
  "a described spell rolls the same whether it is called %s or anything else",
  async (name) => {
    const rollsOf = async (spell) => {
      const table = await tableIn({ edition: "sr5", background: 0 });
      await table.play(
        `/character spell name:"${spell}" category:combat attack:indirect drain:F-3`,
      );
      const { rolls } = await table.play(`/cast spell:"${spell}" force:12 target:Mark`);
      return [rolls, table.character("Mark").physical, table.game().effects.count()];
    };
    expect(await rollsOf(name)).toEqual(await rollsOf("Zap"));
  },
);

test("a spell's element is on its row, and a bonus against that element meets it", async () => {
  const table = await tableIn({ edition: "sr5", background: 0 });
  await table.play(
    "/character bonus as:Mark name:Lining to:soak amount:2 when:electricity",
    "/character spell name:Zap category:combat attack:indirect drain:F-3 element:electric",
  );
  const { text } = await table.play(
    `:dice ${"5,".repeat(14)}5 / 2,2,2,2,2,2`,
    "/cast spell:Zap force:6 target:Mark",
  );
  expect(logged(table, "Resistance").pool).toEqual({ Body: 9, "+Lining": 2 });
  expect(text).toContain("The shock costs");
  expect((await table.play("/roll as:Mark pool:body damage:7P")).text).not.toContain("Lining");
});

test("a defender's bonus that the bot cannot judge is named on the card, with a button to count it", async () => {
  const table = await tableIn({ edition: "sr5", background: 0 });
  await table.play("/character bonus as:Mark name:Gloom to:defense amount:2 when:darkness");
  expect((await table.play("/attack target:Mark with:Gun")).text).toContain(
    "Not counted: Mark's Gloom +2",
  );
  await table.play(":click Add Mark's Gloom");
  expect(logged(table, "Defense").pool).toMatchObject({ "+Gloom": 2 });
});
