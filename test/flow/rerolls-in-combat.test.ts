import { parseId } from "../../src/cards/message/ids";
import { revisionsTable } from "../../src/store/history/revisions";
import { clickables } from "../../src/terminal/buttons";
import { stateOf } from "../campaign/support";
import { CLASSIC, fighterIn, SR5 } from "../support/duel";
import { randomPlayer } from "../support/player";
import { chanceFrom } from "../support/player/chance";
import { scenario } from "../support/scenario";

/** Plays an action, and gives the line that presses its button of this label however late. */
async function buttonOf(table, label, ...lines) {
  const { messages } = await table.play(...lines);
  const buttons = messages.flatMap(({ message }) => clickables(message));
  return `:press ${JSON.stringify(buttons.find((one) => label.test(one.label)))}`;
}

const NEXT = ":as GM\n/combat next";

describe.each([
  ["SR3", CLASSIC, /^Reroll/, ":dice 5,5,1,1 / 1,1,1,1,1", ":dice 5,5,5,5,5"],
  [
    "SR5",
    SR5,
    /^Second Chance: Defense/,
    ":dice 5,5,1,1 / 1,1,2,2,2 / 2,2,2,2,2",
    ":dice 5,5,5,5,5",
  ],
])("in %s", (_, { cast, start, attack }, label, wounding, saving) => {
  async function wounded(...before) {
    const table = scenario();
    await table.play(cast, "/combat defend how:none as:Razor", ...before);
    const press = await buttonOf(table, label, wounding, attack);
    return { table, press, boxes: table.character("Razor").physical };
  }

  test.each([1, 2, 5])(
    "a defender's reroll outlasts %i of Next, and moves no turn",
    async (count) => {
      const { table, press, boxes } = await wounded(start);
      await table.play(...Array(count).fill(NEXT));
      const order = () => ["Razor", "Guard"].map((name) => fighterIn(table, name).phase);
      const [phases, { combats }] = [order(), stateOf(table)];
      await table.play(":as Ann", saving, press);
      expect(table.character("Razor").physical).toBeLessThan(boxes);
      expect([table.character("Razor").luckSpent, order(), stateOf(table).combats]).toEqual([
        1,
        phases,
        combats,
      ]);
    },
  );

  test("it outlasts the end of the combat, which stays ended", async () => {
    const { table, press } = await wounded(start);
    await table.play("/combat end", ":as Ann", saving, press);
    expect([table.character("Razor").luckSpent, stateOf(table).fighters]).toEqual([1, []]);
  });

  test("an undo takes back a reroll that came after Next, and its button works again", async () => {
    const { table, press } = await wounded(start);
    await table.play(NEXT);
    const before = stateOf(table);
    await table.play(":as Ann", saving, press, ":as GM", "/undo");
    expect(stateOf(table)).toEqual(before);
    await table.play(":as Ann", saving, press);
    expect(table.character("Razor").luckSpent).toBe(1);
  });

  test("a wound since still makes it too late", async () => {
    const { table, press } = await wounded(start);
    await table.play(NEXT, "/character damage as:Razor track:stun boxes:1");
    expect(await table.refusal(":as Ann", press)).toContain("too late");
  });
});

test("a combat that has begun since offers no dodge, to a first reroll or a second", async () => {
  const table = scenario();
  await table.play(CLASSIC.cast, ":dice 5,5,1,1 / 1,1,1,1,1", CLASSIC.attack, CLASSIC.start);
  await table.play(":as Ann", ":dice 5,1,1,1,1", ":click Reroll");
  await table.play(":dice 5,5,5,1", ":click Reroll");
  expect(table.game().questions.count()).toBe(0);
  expect(table.character("Razor")).toMatchObject({ physical: 1, luckSpent: 3 });
  expect(fighterIn(table, "Razor").spent).toEqual({});
});

test("pool dice that a reroll saves come back in their own turn, and no later turn pays for any", async () => {
  for (const [nexts, spent] of [
    [1, 2],
    [4, 0],
  ]) {
    const table = scenario();
    await table.play(CLASSIC.cast, CLASSIC.start, ":dice 5,1,1,1", CLASSIC.attack, ":as Ann");
    await table.play(":dice 1,1", ":click 2 dice to dodge");
    const press = await buttonOf(
      table,
      /Dodge/,
      ":dice 1,1,1,1,1,1,1,1,1,5",
      ":click Resist with 5",
    );
    await table.play(...Array(nexts).fill(NEXT), ":as Ann", ":dice 5,5", press);
    expect(table.character("Razor").physical).toBe(0);
    expect(fighterIn(table, "Razor").spent["Combat Pool"] ?? 0).toBe(spent);
  }
});

test("a Full Defense that ended with its turn is not renewed by a reroll", async () => {
  const table = scenario();
  await table.play(SR5.cast, "/combat defend how:ask as:Razor", SR5.start, SR5.attack, ":as Ann");
  const press = await buttonOf(
    table,
    /^Second Chance: Defense/,
    ":dice 5,5,1,1 / 1,2,2,2,2,2,2,2 / 2,2,2,2,2",
    ":click Full Defense",
  );
  while (table.game().effects.count() > 0) await table.play(NEXT);
  await table.play(":as Ann", ":dice 5,5,5,5,5,5,5,5", press);
  expect([table.character("Razor").physical, table.game().effects.count()]).toEqual([0, 0]);
});

test("a point stays spent though a later reroll does away with its test", async () => {
  const table = scenario();
  await table.play(SR5.cast, ":dice 5,5,1,1 / 1,1,2,2,2 / 2,2,2,2,2", SR5.attack, ":as Ann");
  await table.play(":dice 5,2,2,2,2", ":click Second Chance: Resist");
  await table.play(":dice 5,5,5,5,5", ":click Second Chance: Defense");
  expect(table.character("Razor")).toMatchObject({ physical: 0, luckSpent: 2 });
});

test("a reroll's dice count though its target answers only after the roller has fallen", async () => {
  const table = scenario();
  await table.play(CLASSIC.cast, '/character set as:Guard ratings:"karma pool 1"', CLASSIC.start);
  await table.play(":dice 1,1,1,2", CLASSIC.attack, ":dice 5,5,5,5", ":click Reroll");
  await table.play(CLASSIC.fell);
  const { physical } = table.character("Guard");
  await table.play(":as Ann", ":dice 1,1,1,1,5", ":click Use no pool");
  expect(table.character("Razor").physical).toBe(6);
  expect(table.character("Guard")).toMatchObject({ physical, luckSpent: 1 });
});

const BRAWL = [
  ":as GM\n/combat next",
  ":as GM\n/combat next",
  ":as GM\n/combat end",
  ':as GM\n/combat start who:"Razor, Tank, Guard"',
  ":as GM\n/combat join who:Razor",
  ":as GM\n/character heal as:Razor track:physical boxes:10",
  ":as GM\n/character refresh",
  ":as GM\n/attack as:Guard target:Razor pool:5 damage:CODE",
  ":as GM\n/attack as:Guard target:Tank pool:5 damage:CODE melee:true",
  ":as Ann\n/attack target:Tank pool:3 damage:CODE",
  ":as Bob\n/attack target:Guard pool:3 damage:CODE",
];

test("in random games, an accepted reroll costs its point, and asks nothing that the same dice would not have at once", async () => {
  const first = Number(process.env.SEED ?? 1);
  let [accepted, late] = [0, 0];
  for (let seed = first; seed < first + 2 * Number(process.env.RUNS ?? 3); seed++) {
    const { cast, code } = seed % 2 ? CLASSIC : SR5;
    const table = scenario({ seed: `brawl ${seed}` });
    const player = randomPlayer(table, seed, {
      avoid: /^(undo|privacy|campaign (delete|create|link|gm|import))/,
    });
    const { oneIn, oneOf } = chanceFrom(seed);
    await table.play(cast);

    for (let round = 0; round < 25; round++) {
      let said = await table.say(":in table");
      for (const line of oneOf(BRAWL).replace("CODE", code).split("\n"))
        said = await table.say(line);
      await table.say(":as GM");
      for (
        let asked = 0;
        asked < 4 && table.game().questions.count({ kind: "question" }) > 0;
        asked++
      ) {
        const buttons = table.table.waiting(table.session.caller()).flatMap(clickables);
        const answers = buttons.filter(
          ({ id, label }) => id.startsWith("question") && !/^(Always|Fill)/.test(label),
        );
        if (answers.length > 0) said = await table.say(`:press ${JSON.stringify(oneOf(answers))}`);
      }
      const rerolls = said.messages
        .flatMap(({ message }) => clickables(message))
        .filter(({ label }) => /^(Reroll|Second|Push)/.test(label))
        .filter(({ id }) => parseId(id).kind === "revise");
      if (rerolls.length === 0) continue;
      const button = oneOf(rerolls);
      const { entryId, choice } = parseId(button.id);
      const { characterId, cost } = table.game().rows(revisionsTable).get(entryId).choices[
        button.picked[0] ?? choice
      ];
      const twin = scenario({ path: table.store.db.serialize() });

      for (const line of oneOf(BRAWL.slice(0, 5)).split("\n")) await table.say(line);
      while (oneIn(2)) await player.move();

      const press = async (at) => {
        await at.play(":as GM", ":in table");
        at.table.setup.dice = ({ sides }) =>
          sides.map((_, index) => 1 + ((seed + round + 2 * index) % 5));
        const spent = () => at.game().characters.find(characterId)?.luckSpent;
        const [before, open] = [
          spent(),
          at
            .game()
            .questions.where()
            .map(({ id }) => id),
        ];
        const { refused } = await at.say(`:press ${JSON.stringify(button)}`);
        const asked = at
          .game()
          .questions.where()
          .filter(({ id }) => !open.includes(id));
        const owed =
          asked.length > 0 &&
          at.store
            .sql("SELECT sum(data) FROM debts WHERE kind = 'luck' AND question_id = ?")
            .pluck()
            .get(asked[0].id);
        return {
          refused,
          cost: owed || spent() - before,
          asked: asked.map(({ prompt }) => prompt.key),
        };
      };
      const { dice } = table.table.setup;
      const [later, atOnce] = [await press(table), await press(twin)];
      table.table.setup.dice = dice;
      if (later.refused) late++;
      else {
        expect({ seed, round, ...later }).toEqual({ seed, round, ...atOnce, cost });
        accepted++;
      }
    }
  }
  expect(accepted).toBeGreaterThan(Math.max(15, late));
});
