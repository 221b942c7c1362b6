import fc from "fast-check";
import { rollClassic } from "../../src/dice/classic";
import { seededDice } from "../../src/dice/source";
import { Pins } from "../../src/game/roster/pins";
import { blankTape, TapedReferee } from "../../src/table/run/tape";
import { clickables } from "../../src/terminal/buttons";
import { exported, importOf, stateOf } from "../campaign/support";
import { scenario } from "../support/scenario";

const ABBY = `:as Bob
/character create name:Rook charisma:3 ratings:"body 4, willpower 3, karma pool 2"
/spirit add kind:elemental type:fire force:2 name:Cinder master:Rook services:3
:as Ann
/character create name:Abby edition:sr3 conjuring:4 charisma:4 magic:6 ratings:"body 6, willpower 4, karma pool 3, nuyen 20000"`;
const MARA = `:as Ann
/character create name:Mara edition:sr5 tradition:hermetic charisma:3 magic:5 ratings:"summoning 4, banishing 4, willpower 4, logic 4, intuition 4, body 4, essence 6, edge 2"`;
const FERN = ":dice 9,2,2,2 / 5,2,2,2\n/summon nature force:3 domain:forest name:Fern";

async function seated(...lines) {
  const table = scenario();
  await table.play(ABBY, ...lines);
  return table;
}

test("the action finishes, holds nothing up, and has a button for each test", async () => {
  const table = await seated();
  const { buttons } = await table.play(FERN);
  expect(buttons.filter((label) => label.startsWith("Reroll"))).toEqual([
    "Reroll 3 dice: Drain",
    "Reroll 3 dice: Conjuring",
  ]);
  expect([table.spirit("Fern").services, table.character("Abby").stun]).toEqual([1, 3]);
  await table.play("/roll pool:2 tn:4");
  expect(table.game().questions.count()).toBe(0);
});

test("a revision takes the place of the first result, and each test can be revised in turn", async () => {
  const table = await seated(FERN);
  const revised = await table.play(":dice 5,5,1", ":click Reroll 3 dice: Conjuring");
  expect(revised.rolls).toMatchObject([{ dice: [5, 5, 1], successes: 3 }]);
  await table.play(":dice 5,5,5", ":click Reroll 3 dice: Drain");
  expect(table.spirits()).toMatchObject([{ name: "Cinder" }, { name: "Fern", services: 3 }]);
  expect(table.character("Abby")).toMatchObject({ stun: 0, luckSpent: 2 });
  expect(table.table.suggest(table.session.caller(), "campaign log", "spirit", "Fern")).toEqual([
    "Fern",
  ]);
});

test("a later test keeps its faces and is counted again", async () => {
  const table = await seated(":dice 5,1,1,1 / 2,2,3,3", "/summon watcher force:2");
  const { rolls } = await table.play(":dice 5,5,1", ":click Reroll 3 dice: Conjuring");
  expect(rolls[1]).toMatchObject({ label: "Drain", dice: [2, 2, 3, 3] });
  expect(rolls[1].successes).toBeLessThan(4);
});

test("a pool that grew rolls only its new dice, and one that shrank drops its last and can have them back", () => {
  const thrown = [
    [4, 5, 6],
    [1, 2],
  ];
  const tape = blankTape();
  const diceFor = (size) => {
    tape.stale = tape.rolls.map(({ key }) => key);
    const referee = new TapedReferee(tape, new Pins(), () => thrown.shift(), null);
    const name = { label: "Resist", by: { name: "Guard", hidden: false } };
    const { dice } = referee.roll(name, (source) =>
      rollClassic(source, { ...name, pool: { "": size }, tn: { "": 4 } }),
    );
    tape.shown = tape.rolls.length;
    return dice;
  };
  expect([3, 2, 5].map(diceFor)).toEqual([
    [4, 5, 6],
    [4, 5],
    [4, 5, 6, 1, 2],
  ]);
});

test("a button is spent once, even after the pool is refreshed, and only by its player or the GM", async () => {
  const table = await seated();
  const [button] = clickables(
    (await table.play(":dice 1,2", "/roll pool:2 tn:4")).messages[0].message,
  );
  const press = `:press ${JSON.stringify(button)}`;
  expect(await table.refusal(":as Bob", press)).toContain("not yours");
  await table.play(":as GM", ":dice 1,2", press, "/character refresh");
  expect(await table.refusal(":as Ann", press)).toContain("too late");
});

test.each([
  ["the roller was hurt", "/character damage track:stun boxes:1"],
  ["what it made was changed", "/spirit service spirit:Fern"],
  ["what it made was rolled for", "/roll as:Fern pool:3 tn:4"],
])("it is too late once %s, until that is undone", async (_, later) => {
  const table = await seated(FERN, later);
  const before = stateOf(table);
  expect(await table.refusal(":click Reroll 3 dice: Drain")).toContain("too late");
  expect(stateOf(table)).toEqual(before);
  await table.play(":as GM", "/undo", ":as Ann", ":dice 5,5,5", ":click Reroll 3 dice: Drain");
  expect(table.character("Abby").stun).toBe(0);
});

test("it outlasts any number of other people's actions and the passing of time, and counts from its own moment", async () => {
  const table = await seated(":dice 5,1,1,1 / 9,9,9,9", "/summon watcher force:2 name:Eye");
  const start = table.game().now;
  await table.play(":as Bob", ...Array(55).fill("/roll pool:1"), ":as GM", "/clock advance by:30m");
  await table.play(":as Ann", ":dice 5,5,1", ":click Reroll");
  expect(table.spirit("Eye").expiresAt).toBe(start + 3 * 3600);
});

test("after other actions, an undo takes back the revision alone, and its button works again", async () => {
  const table = await seated(FERN, ":as Bob", "/roll pool:1");
  const first = stateOf(table);
  await table.play(":as Ann", ":dice 5,5,1", ":click Reroll 3 dice: Conjuring", ":as GM", "/undo");
  expect(stateOf(table)).toEqual(first);
  await table.play(":as Ann", ":dice 5,1,1", ":click Reroll 3 dice: Conjuring");
  expect([table.spirit("Fern").services, table.character("Abby").luckSpent]).toEqual([2, 1]);
});

test("a round that an offer's button began can be revised", async () => {
  const table = await seated(
    ":dice 1,1,1,1 / 1,1",
    "/banish spirit:Cinder",
    ":dice 1,1,1,1 / 6,1",
    ":click Continue",
  );
  expect(table.character("Abby").lost).toEqual({ magic: 1 });
  await table.play(":dice 5,5,1,1", ":click Reroll");
  expect([table.character("Abby").lost, table.spirit("Cinder").forceLost]).toEqual([{}, 1]);
});

describe("a replay that asks", () => {
  const asked = () =>
    seated(
      ":dice 1,1,1,2 / 5,5,1,1",
      "/summon parasite force:3 target:rat",
      ":dice 5,5,1,1",
      ":click Reroll 4",
    );

  test("leaves the first result standing until it is answered", async () => {
    const table = await asked();
    expect([table.spirits().length, table.character("Abby").luckSpent]).toEqual([1, 0]);
    await table.refusal(":click Reroll 2");
    await table.play(":click 1 Parasite");
    expect(table.character("Abby")).toMatchObject({ luckSpent: 1, ratings: { nuyen: 17000 } });
  });

  test("costs its point and nothing else if it can no longer finish, as after an import", async () => {
    const home = await asked();
    const [abroad, before] = [scenario(), home.character("Abby")];
    await home.play(":as GM");
    await abroad.play(importOf(await exported(home)), ":as Ann", ":click 1 Parasite");
    expect(abroad.character("Abby")).toMatchObject({
      luckSpent: 1,
      stun: before.stun,
      ratings: before.ratings,
    });
  });
});

describe("a knock-out", () => {
  test("stops the action for a roller who has a point, and a reroll can avert it", async () => {
    const table = await seated("/character damage track:stun boxes:8", FERN);
    expect([table.character("Abby").stun, table.spirit("Fern")]).toEqual([8, undefined]);
    await table.play(":dice 5,5,5", ":click Reroll");
    expect([table.character("Abby").stun, table.spirit("Fern").state]).toEqual([8, "bound"]);
  });

  test("does not stop it for one who has none", async () => {
    const table = await seated(
      '/character set ratings:"karma pool 0"',
      "/character damage track:stun boxes:8",
      FERN,
    );
    expect(table.character("Abby").stun).toBe(10);
  });
});

test("dice that the roller may not see get no button, and a hidden roller's are the GM's alone", async () => {
  const table = await seated();
  expect((await table.play(":dice 1,2", "/roll pool:2 tn:4 blind:true")).buttons).toEqual([]);
  await table.play(
    ":as GM",
    '/character create name:Viper npc:true ratings:"karma pool 2"',
    ":dice 1,2",
    "/roll as:Viper pool:2 tn:4",
  );
  const revised = await table.play(":dice 5,5", ":click Reroll");
  expect([revised.publicText, table.character("Viper").luckSpent]).toEqual(["", 1]);
});

test("the GM's secret roll for a character shows its player no button", async () => {
  const table = await seated(":as GM", ":dice 1,2", "/roll as:Abby pool:2 tn:4 secret:true");
  await table.refusal(":as Ann", ":click Reroll");
});

test("a player can revise their defense against someone hidden, and learns nothing of them by it", async () => {
  const table = scenario();
  await table.play(
    MARA,
    '/character set ratings:"reaction 2"',
    ":as GM",
    "/character create name:Sniper npc:true edition:sr5",
  );
  await table.play(
    ":dice 5,5,2,2 / 5,2,2,2,2,2 / 2,2,2,2",
    "/attack as:Sniper target:Mara pool:4 damage:3P",
  );
  expect(table.character("Mara").physical).toBe(4);
  const { text } = await table.play(":as Ann", ":dice 5,5,2,2,2", ":click Second Chance: Defense");
  expect(table.character("Mara")).toMatchObject({ physical: 0, luckSpent: 1 });
  expect(text).not.toMatch(/Sniper|Attack|misses/);
});

test("two players can each revise their own test from the same card", async () => {
  const table = await seated(":as GM", ":dice 1,2,2,2 / 1,2,2");
  const { messages } = await table.play('/roll as:Abby pool:willpower against:"Rook willpower"');
  const [first, second] = clickables(messages[0].message).map(
    (button) => `:press ${JSON.stringify(button)}`,
  );
  await table.play(":as Ann", ":dice 5,2,2,2", first, ":as Bob", ":dice 5,5,5", second);
  expect(["Abby", "Rook"].map((name) => table.character(name).luckSpent)).toEqual([1, 1]);
});

const ACTIONS = [
  [ABBY, "/roll pool:body damage:6M"],
  [ABBY, "/summon nature force:4 domain:forest"],
  [ABBY, "/summon elemental force:3 element:air"],
  [ABBY, "/summon watcher force:3"],
  [ABBY, "/summon advisor force:3"],
  [ABBY, "/banish spirit:Cinder"],
  [MARA, "/roll pool:8 limit:3 threshold:2"],
  [MARA, "/summon spirit force:4 type:fire"],
];

/** A table at which a test's dice depend on its label alone, so that the order of the tests does not matter. */
async function labelled(seed, ...lines) {
  const table = scenario();
  table.table.setup.dice = (dice) => seededDice(seed + dice.label)(dice);
  await table.play(...lines);
  return table;
}

function withoutIds(table) {
  const { pins, sightings, ...state } = stateOf(table);
  return JSON.parse(
    JSON.stringify(state, (key, value) =>
      /^(id|entry_id|spirit_id|rerolls)$/.test(key) ? undefined : value,
    ),
  );
}

test("revising an action gives the same state as choosing that reroll when asked, unless a later pool or TN changed", async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ACTIONS),
      fc.nat(),
      fc.nat(),
      async ([cast, action], seed, which) => {
        const after = await labelled(seed, cast);
        const first = await after.play(action);
        const offered = first.buttons.filter((label) => /^(Reroll|Second|Push)/.test(label));
        if (offered.length === 0 || after.game().questions.count() > 0) return;
        const label = offered[which % offered.length];
        const [reroll, ...later] = (await after.play(`:click ${label}`)).rolls.toSorted(
          (a, b) => b.label.includes(", ") - a.label.includes(", "),
        );
        if (later.some((roll) => first.roll(roll.label)) || after.game().questions.count() > 0)
          return;

        const asked = await labelled(seed, cast, "/character edit rerolls:always", action);
        let isSpent = false;
        while (asked.game().questions.count() > 0) {
          const [open] = asked.game().questions.where();
          const isWanted =
            !isSpent && open.prompt.key.includes(`${reroll.label.split(", ")[0]} by`);
          isSpent ||= isWanted;
          await asked.play(`:click ${isWanted ? label.split(":")[0] : "Keep"}`);
        }
        expect(withoutIds(after)).toEqual(withoutIds(asked));
        compared++;
      },
    ),
    {
      seed: Number(process.env.SEED ?? 17),
      numRuns: 20 * Number(process.env.RUNS ?? 3),
      endOnFailure: true,
    },
  );
  expect(compared).toBeGreaterThan(30);
});
