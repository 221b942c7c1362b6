import { join } from "node:path";
import fc from "fast-check";
import { Pins } from "../../src/game/roster/pins";
import { blankTape, TapedReferee } from "../../src/table/run/tape";
import { exported, importOf } from "../campaign/support";
import { scenario } from "../support/scenario";
import { scratchFolder } from "../support/standin";

const ABBY = `:as Ann
/character create name:Abby edition:sr3 conjuring:4 charisma:3 magic:6 ratings:"body 6, willpower 4, karma pool 3, nuyen 9000"
/character edit rerolls:always`;
const HEX = `:as Ann
/character create name:Abby edition:sr5 tradition:shaman charisma:2 magic:2 ratings:"banishing 2, willpower 2, logic 4, intuition 4, body 4, edge 2"
/character edit rerolls:always`;
/** Then only a knock-out stops her action. */
const AT_THE_BRINK = '/character edit rerolls:"after a setback"';
const BOBS = `:as Bob
/character create name:Rook charisma:3 ratings:"willpower 3"
/spirit add kind:elemental force:3 name:Cinder master:Rook services:3`;

test("a name that is taken while Drain waits numbers the spirit, and the Drain is taken", async () => {
  const table = scenario();
  await table.play(
    ABBY,
    AT_THE_BRINK,
    ":dice 9,2,2,3 / 1,2,2",
    "/summon nature force:5 domain:forest name:Fern",
  );
  await table.play("/character create name:Fern", ":click Keep");
  expect([table.character("Abby").stun, table.spirit("Fern 2").force]).toEqual([10, 5]);
});

test("an answer means the spirit that its command named, even if another now fits that name", async () => {
  const table = scenario();
  await table.play(
    "/spirit add kind:elemental type:fire force:2",
    "/spirit add kind:elemental type:fire force:9",
  );
  await table.play(ABBY, ":dice 3,3,3,1 / 1,1", '/banish spirit:"Fire Elemental"');
  const said = await table.play(
    ":as GM",
    '/spirit release spirit:"Fire Elemental"',
    ":as Ann",
    ":click Keep",
  );
  expect(said.publicText).toContain("cut short");
  expect(table.spirits()).toMatchObject([{ force: 9, forceLost: 0 }]);
});

test("a host that was nobody on the roster stays so, though a character takes its name", async () => {
  const table = scenario();
  await table.play(ABBY, AT_THE_BRINK, ":dice 5,5,1,1", "/summon parasite force:2 target:rabbit");
  await table.play(
    ":as Bob",
    "/character create name:Rabbit charisma:6",
    ":as Ann",
    ":dice 6,6,6 / 1,1 / 1",
    ":click 1 Parasite",
  );
  expect(table.spirits()).toMatchObject([
    { hostId: null, details: { parasite: { stranger: { name: "rabbit" } } } },
  ]);
});

test("a roller who is renamed keeps their dice", async () => {
  const table = scenario();
  await table.play(BOBS, ABBY, ":dice 1,1,1,2 / 6,1,1", "/banish spirit:Cinder", ":as GM");
  await table.play("/character edit as:Abby name:Zoe", "/spirit edit spirit:Cinder name:Ash");
  expect((await table.play(":click Keep the roll")).rolls).toEqual([]);
  expect(table.character("Zoe").lost).toEqual({ magic: 1 });
});

test("Guard 1 and Guard 2 each keep their own dice when one leaves the scene", () => {
  const [tape, pins] = [blankTape(), new Pins()];
  const throws = [[1], [6]];
  const rollFor = (referee, name) =>
    referee.roll({ label: "Resist", by: { name, hidden: false } }, () => ({ dice: throws.shift() }))
      .dice;
  const first = new TapedReferee(tape, pins, null, null);
  for (const name of ["Guard 1", "Guard 2"]) rollFor(first, name);
  expect(rollFor(new TapedReferee(tape, pins, null, null), "Guard 2")).toEqual([6]);
});

test("two open questions on one character can both be answered, and both wounds are pending", async () => {
  const table = scenario();
  await table.play(ABBY, ":dice 1,2,3,4,1,1", "/roll pool:body damage:6S");
  await table.play(
    ":as GM",
    ":dice 1,2,3,4,1,1",
    "/roll as:Abby pool:body damage:6M",
    ":as Ann",
    ":click Keep",
  );
  await table.play("/campaign pending", ":click Keep");
  expect((await table.play("/campaign pending")).text).toMatch(
    /Moderate damage to take[\s\S]*Serious damage to take/,
  );
});

test("only the GM is offered to waive a wound", async () => {
  const table = scenario();
  const rolled = await table.play(
    ":as Sam",
    '/character create name:Razor ratings:"bod 1"',
    ":dice 2",
    "/roll pool:body damage:9S",
  );
  expect(rolled.buttons).not.toContain("No wound");
  expect(
    (await table.play(":as GM", "/campaign pending", ":click No wound", "/campaign pending")).title,
  ).toContain("Nobody");
});

test("an action that cannot finish pays its materials and its luck once, and rolls the Drain that it owes", async () => {
  const table = scenario();
  await table.play(
    BOBS,
    ABBY,
    ":dice 1,1,1,2 / 1,1,1,2",
    "/summon parasite force:3 target:Rook",
    ":click Reroll",
  );
  await table.play(
    ":as Bob",
    "/character delete",
    ":click Delete",
    ":as Ann",
    ":dice 1,2,2 / 1,2,2",
    ":click Keep",
  );
  await table.play(":click Reroll");
  expect(table.character("Abby")).toMatchObject({
    stun: 6,
    luckSpent: 2,
    ratings: { nuyen: 6000 },
  });
});

test("what a question pinned and owes comes through an export", async () => {
  const [home, abroad] = [scenario(), scenario()];
  await home.play(BOBS, ABBY, ":dice 1,1,1,2 / 6,6,1", "/banish spirit:Cinder", ":as GM");
  await abroad.play(BOBS, ":as GM", ":in moved", importOf(await exported(home)));
  await abroad.play("/spirit release spirit:Cinder", "/campaign pending", ":click Keep");
  expect(abroad.character("Abby").lost).toEqual({ magic: 2 });
});

test("a refusal that is delivered again after a restart is not carried out", async () => {
  const path = join(scratchFolder(), "game.db");
  const before = scenario({ path });
  const input = {
    kind: "command",
    name: "character damage",
    options: { track: "stun", boxes: 3, as: "Abby" },
  };
  const request = { ...before.session.caller(), id: "again", token: null, input };
  expect((await before.table.handle(request)).messages[0].refused).toBe(true);
  await before.play(ABBY);
  const after = scenario({ path });
  expect([(await after.table.handle(request)).messages, after.character("Abby").stun]).toEqual([
    [],
    0,
  ]);
});

/** Each leaves Abby asked about dice that show her what it will cost. */
const QUESTIONS = [
  [
    [ABBY, AT_THE_BRINK, ":dice 9,2,2,3 / 1,2,2", "/summon nature force:5 domain:forest name:Fern"],
    { stun: 10 },
  ],
  [
    [ABBY, ":dice 5,2,2,3 / 1,2,2", "/summon elemental force:4 element:air name:Fern"],
    { stun: 6, ratings: { nuyen: 5000 } },
  ],
  [
    [ABBY, ":dice 5,1,1,2 / 1,2,2", "/summon parasite force:3 target:Rook"],
    { stun: 6, ratings: { nuyen: 6000 } },
  ],
  [
    [ABBY, ":dice 1,1,1,2 / 1,1,1,2 ", "/summon advisor force:3 name:Fern", ":click Reroll"],
    { luckSpent: 1, ratings: { nuyen: 1500 } },
  ],
  [[ABBY, ":dice 1,1,1,2 / 6,6,1", "/banish spirit:Cinder"], { lost: { magic: 2 } }],
  [[HEX, ":dice 5,5,5,5 / 5,5,1 / 1,2,2,2", "/banish spirit:Cinder"], { physical: 4 }],
];
const MOVES = ["Ann", "Bob"].flatMap((member) =>
  [
    "/character create name:Fern",
    "/character create name:Cinder",
    "/character create name:Rook",
    "/character edit name:Fern",
    "/character edit rerolls:never as:Abby",
    '/character set ratings:"nuyen 0, charisma 9, magic 9" as:Abby',
    "/character give to:Bob",
    "/character die as:Rook",
    "/character delete name:Rook\n:click Delete",
    "/spirit add kind:elemental force:9 name:Cinderella master:Fern",
    "/spirit add kind:parasite force:1 master:Rook",
    "/spirit release spirit:Cinder",
    "/spirit edit spirit:Cinder name:Fern",
    "/spirit damage spirit:Cinder boxes:10",
    "/spirit service spirit:Cinder count:3",
    "/summon nature force:1 domain:forest as:Abby",
    ":click Cancel",
    "/undo",
    ...(member === "Bob" ? ["/privacy delete confirm:true"] : []),
  ].map((move) => `:as ${member}\n${move}`),
);

test("no moves of players between a question and its answer lessen a cost that was shown, or move it to another", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...QUESTIONS),
      fc.array(fc.constantFrom(...MOVES), { minLength: 1, maxLength: 6 }),
      async ([lines, cost], moves) => {
        const table = scenario();
        await table.play(BOBS, ...lines);
        const { id } = table.character("Abby");
        for (const line of moves.join("\n").split("\n")) await table.say(line);
        const others = () =>
          table
            .game()
            .characters.where()
            .filter((one) => one.id !== id)
            .map(({ stun, physical, lost }) => [stun, physical, lost]);
        const before = others();
        await table.say(":as Ann");
        while (table.game().questions.count({ actorId: id, kind: "question" }) > 0)
          await table.play(":click Keep");
        expect(table.game().characters.get(id)).toMatchObject(cost);
        expect(others()).toEqual(before);
      },
    ),
    { seed: Number(process.env.SEED ?? 14), numRuns: 40 * Number(process.env.RUNS ?? 3) },
  ));
