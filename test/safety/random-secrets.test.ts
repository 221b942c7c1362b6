import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { namedOptions } from "../../src/table/define/command";
import { idOf } from "../../src/terminal/ids";
import { everything } from "../campaign/support";
import { CAST, randomPlayer } from "../support/player";
import { chanceFrom } from "../support/player/chance";
import { scenario } from "../support/scenario";
import { scratchFolder } from "../support/standin";

const RUNS = {
  seed: Number(process.env.SEED ?? 30),
  numRuns: Number(process.env.RUNS ?? 2),
  endOnFailure: true,
};
jest.setTimeout(RUNS.numRuns * 30_000);
const overSeeds = (check) => fc.assert(fc.asyncProperty(fc.noBias(fc.nat()), check), RUNS);

const SR3 =
  "body 5, quickness 4, strength 4, intelligence 4, willpower 4, reaction 4, essence 6, pistols 4, sorcery 5, biotech 3, armor 4/3";
const SR5 =
  "body 5, agility 4, reaction 4, strength 4, logic 4, intuition 4, willpower 4, essence 6, pistols 4, spellcasting 5, counterspelling 4, banishing 4, summoning 4, first aid 3, armor 9";
const sheet = (name, edition, more = "") =>
  `/character create name:${name} edition:${edition} tradition:hermetic magic:6 charisma:5 ${edition === "sr3" ? "conjuring:5" : ""} ratings:"${edition === "sr5" ? SR5 : SR3}" ${more}`;

const ENEMIES = ["Brute", "Ogre", "Blaze", "Gust", "Shade", "Imp"];
const FIGHT = `
  :as Ann
  ${sheet("Zqrazor", "sr3")}
  :as Bob
  ${sheet("Tank", "sr5")}
  :as GM
  ${sheet("Brute", "sr3", "npc:true")}
  ${sheet("Ogre", "sr5", "npc:true")}
  /spirit add kind:elemental force:4 name:Blaze type:fire hidden:true
  /spirit add kind:spirit force:4 name:Gust type:air hidden:true
  /spirit add kind:ghost force:4 name:Shade hidden:true
  /spirit add kind:free force:4 name:Imp type:fire hidden:true
  /combat start who:"Zqrazor, Tank, ${ENEMIES}"`;

/** A copy of the game in which every seen enemy is unhurt, and has all its ratings at `level`. */
async function twinOf(table, level, speaker) {
  const twin = scenario({ path: table.store.db.serialize(), clock: () => 1e12 });
  await twin.play(`:as ${speaker}`);
  const { characters, spirits } = twin.game();
  const unhurt = { stun: 0, physical: 0 };
  for (const { id, ratings } of characters.where({ hidden: true, seen: true })) {
    const changed = Object.fromEntries(Object.keys(ratings).map((name) => [name, level]));
    characters.update(id, { ...unhurt, ratings: changed, lost: {} });
  }
  for (const { id } of spirits.where({ hidden: true, seen: true }))
    spirits.update(id, { ...unhurt, force: level, forceLost: 0 });
  return twin;
}

/** Lines that set a number just where an enemy's rating could take it past a limit. */
const NEAR_LIMITS = (enemy) => [
  ...["body+85", "armor+85", "force+85", "willpower*9", "zz"].map(
    (pool) => `/roll pool:1 against:"${enemy} ${pool}"`,
  ),
  `/attack target:${enemy} pool:30 damage:8P ap:85`,
  `/attack target:${enemy} pool:30 damage:99P`,
  `/attack target:${enemy} pool:30 damage:99D tn:2`,
  `/cast spell:Manabolt force:3 target:${enemy}`,
  `/cast spell:Manabolt force:3 level:M target:${enemy}`,
  `/banish spirit:${enemy}`,
  `/summon parasite force:3 target:${enemy}`,
];

test("changing only a seen enemy's ratings changes none of a player's refusals", () =>
  overSeeds(async (seed) => {
    const table = scenario({ seed: String(seed), clock: () => 1e12 });
    await table.play(CAST, FIGHT);
    const player = randomPlayer(table, seed, { avoid: /reveal|^combat end|^undo/ });
    const { oneOf } = chanceFrom(seed);
    const aims = [...table.table.commands]
      .filter(([, command]) => command.meetsSeen)
      .flatMap(([name, command]) =>
        namedOptions(command)
          .filter(([key]) => /^(targets?|spirit|who|patient|against|as|notice)$/.test(key))
          .map(([key]) => ({ name, key })),
      );
    const tally = { refused: 0, accepted: 0 };
    for (const speaker of ["Ann", "Bob", "Ann", "Bob"]) {
      await table.play(`:as ${speaker}`, ":in table");
      const aimed = aims.map(({ name, key }) => player.lineFor(name, { [key]: oneOf(ENEMIES) }));
      let twins = [];
      for (const line of [...NEAR_LIMITS(oneOf(ENEMIES)), ...aimed]) {
        if (twins.length === 0)
          twins = [await twinOf(table, 1, speaker), await twinOf(table, 30, speaker)];
        const [weak, strong] = [await twins[0].say(line), await twins[1].say(line)].map(
          ({ refused, text }) => (refused ? text : null),
        );
        expect([line, strong]).toEqual([line, weak]);
        tally[weak === null ? "accepted" : "refused"]++;
        if (weak === null) for (const { store } of twins.splice(0)) store.close();
      }
      for (let move = 0; move < 30; move++) await player.move();
    }
    expect(Math.min(tally.refused, tally.accepted)).toBeGreaterThan(10);
  }));

test("after /privacy delete, no name of that member's is in any row or byte", () =>
  overSeeds(async (seed) => {
    const path = join(scratchFolder(), "game.db");
    const table = scenario({ seed: String(seed), path });
    table.store.db.pragma("synchronous = OFF");
    await table.play(CAST, FIGHT);
    // A character that is handed on, or a name that someone else takes, is no longer the member's.
    const avoid = /^character (give|copy|import)|^name:"zq/i;
    const player = randomPlayer(table, seed, { avoid });
    await table.play(...Array(8).fill("/combat next"));
    expect(everything(table)).toContain("Zqrazor is up");
    for (let move = 0; move < 200; move++) {
      await player.move();
      if (move % 10 > 0) continue;
      for (const line of [":in table", ":as GM", "/combat next"]) await table.say(line);
    }
    const traces = new RegExp(`.{0,100}(zqrazor|\\bAbby\\b|\\bAnn\\b|${idOf("Ann")}).{0,30}`, "gi");
    await table.play(":as Ann", "/privacy delete confirm:true");
    const onDisk = ["", "-wal"].map((side) => readFileSync(path + side, "latin1")).join();
    expect(onDisk.match(/.{0,100}zqrazor.{0,30}/gis)).toBeNull();
    table.table.outbox.sweep();
    expect(everything(table).match(traces)).toBeNull();
  }));
