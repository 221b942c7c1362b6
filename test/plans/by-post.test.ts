import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { combatsTable } from "../../src/store/tables/combats";
import { sheet } from "../combat/table";
import { snapshot, wordsOf } from "../support/scenario";
import { attacksIn, fighter, guards, POST, skirmish, tableOf } from "./table";

const RUNS = { seed: Number(process.env.SEED ?? 35), numRuns: Number(process.env.RUNS ?? 2) };
jest.setTimeout(RUNS.numRuns * 60_000);

const PLAYERS = { Ann: "Razor", Bob: "Hex", Cy: "Mara", Di: "Tank" };
const SPIRITS = { Bob: "Ash", Cy: "Smog" };
const EDITIONS = {
  sr3: {
    gun: "damage:7L skill:pistols",
    ratings: "reaction 6, pistols 4, armor 4/4, karma pool 1",
    spirit: "kind:nature type:city",
  },
  sr5: {
    gun: "damage:5P skill:pistols",
    ratings: "pistols 4, armor 14, edge 2",
    spirit: "kind:spirit type:air",
  },
};

/** Four players, two spirits and seven NPCs. */
function cast(edition) {
  const { gun, ratings, spirit } = EDITIONS[edition];
  const armed = (name) =>
    `/character set as:${name} ratings:"${ratings}"\n/character weapon name:Gun ${gun} as:${name}`;
  return [
    ...Object.entries(PLAYERS).map(
      ([member, name]) => `:as ${member}\n${sheet(name, edition, "magic 6")}\n${armed(name)}`,
    ),
    `:as GM\n${sheet("Guard", edition, "", "npc:true count:7")}\n${armed("Guards")}`,
    ...Object.entries(SPIRITS).map(
      ([member, name]) =>
        `/spirit add ${spirit} force:3 name:${name} master:${PLAYERS[member]} services:3`,
    ),
  ];
}

const START = '/combat start who:"party, Ash, Smog, Guards"';
const turnOf = (table) => table.game().rows(combatsTable).where()[0].turn;

test.each(["sr3", "sr5"])(
  "%s: two Combat Turns by post take at most 30 inputs, and two visits a turn from each member",
  (edition) => {
    const members = [...Object.keys(PLAYERS), "GM"];
    const round = fc.shuffledSubarray(members, { minLength: members.length });
    return fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.array(round, { minLength: 4, maxLength: 4 }),
        async (seed, rounds) => {
          const table = await tableOf([...cast(edition), POST, START], { seed: String(seed) });
          let inputs = 1;
          const input = (line) => {
            inputs++;
            return table.play(line);
          };
          const needsPlan = (who) =>
            who &&
            who.stun < 10 &&
            !table.plans().some((plan) => plan[`${who.tag}Id`] === who.id && !plan.isWounded);
          const visit = async (member, turn) => {
            await table.play(`:as ${member}`);
            const isAsked = () =>
              table.game().questions.count({ waitsOn: table.game().member.id }) > 0;
            const isPaused = () => table.game().offers.count({ kind: "go-on" }) > 0;
            const orders =
              member === "GM"
                ? [
                    [
                      table.plans().every(({ byGm }) => !byGm),
                      "/attack as:Guards target:party when:always",
                    ],
                  ]
                : [
                    [
                      needsPlan(table.character(PLAYERS[member])),
                      "/attack target:Guards when:always",
                    ],
                    [
                      needsPlan(table.spirit(SPIRITS[member] ?? "")),
                      `/attack as:${SPIRITS[member]} target:Guards when:always`,
                    ],
                  ];
            const answer = async () => {
              while (isAsked()) await input(":click Keep the roll");
            };
            await answer();
            for (const [isNeeded, order] of orders)
              if (isNeeded && turnOf(table) === turn) await input(order).then(answer);
            if (isPaused() && turnOf(table) === turn) await input(":click Go on").then(answer);
            // A plan that has lapsed in the meantime is given again while its player is still here.
            while (
              turnOf(table) === turn &&
              table.up() === PLAYERS[member] &&
              !isPaused() &&
              table.game().questions.count() === 0
            )
              await input("/attack target:Guards when:always").then(answer);
          };
          for (const turn of [1, 2]) {
            for (const member of rounds.splice(0, 2).flat())
              if (turnOf(table) === turn) await visit(member, turn);
            expect(turnOf(table)).toBe(turn + 1);
          }
          expect(inputs).toBeLessThanOrEqual(30);
          expect(attacksIn(table).length).toBeGreaterThan(20);
        },
      ),
      { ...RUNS, endOnFailure: true },
    );
  },
);

test.each(["sr3", "sr5"])(
  "%s: plans give the same state as the same commands typed in turn",
  (edition) => {
    const guardNames = Array.from({ length: 7 }, (_, at) => `Guard ${at + 1}`);
    const ours = [...Object.values(PLAYERS), ...Object.values(SPIRITS)];
    const memberOf = (name) =>
      [...Object.entries(PLAYERS), ...Object.entries(SPIRITS)].find(
        ([, one]) => one === name,
      )?.[0] ?? "GM";
    const order = (foes) =>
      fc.record({
        targets: fc.shuffledSubarray(foes, { minLength: 3, maxLength: 3 }),
        bonus: fc.integer({ min: 0, max: 6 }),
        passes: fc.integer({ min: 0, max: 5 }).map((die) => die === 0),
      });
    const orders = fc.record(
      Object.fromEntries([
        ...ours.map((name) => [name, order(guardNames)]),
        ...guardNames.map((name) => [name, order(Object.values(PLAYERS))]),
      ]),
    );
    const noQuestions = "/character edit as:party rerolls:never";
    return fc.assert(
      fc.asyncProperty(fc.nat(), fc.noBias(orders), async (seed, given) => {
        const begin = () =>
          tableOf(
            [...cast(edition), noQuestions, "/combat defend as:party how:none", POST, START],
            { seed: String(seed) },
          );
        const line = (name, targets, when) => {
          const { bonus, passes } = given[name];
          const deed = passes ? "/combat next" : `/attack target:"${targets}" bonus:${bonus}`;
          return `:as ${memberOf(name)}\n${deed} as:"${name}" when:${when}`;
        };
        const [planned, typed] = [await begin(), await begin()];
        const first = planned.up();
        for (const name of [...Object.keys(given).filter((one) => one !== first), first])
          await planned.play(line(name, given[name].targets.join(", "), "phase"));

        const stands = (name) =>
          !typed.character(name).diedAt &&
          !/down|dead/.test(shown.match(new RegExp(`${name}( · .*)?$`, "m"))[0]);
        let shown = "";
        for (const acted = new Set(); !acted.has(typed.up()); ) {
          const name = typed.up();
          acted.add(name);
          shown = (await typed.play(":as GM\n/combat show")).text.split("\n").slice(1).join("\n");
          const target = given[name].targets.find(stands);
          if (!target && !given[name].passes) break;
          await typed.play(line(name, target, "now"));
          if (!given[name].passes && typed.up() === name) await typed.play("/combat next when:now");
        }
        const state = ({ store }) =>
          snapshot(store, ["characters", "spirits", "combats", "fighters", "effects", "timers"]);
        expect(state(planned)).toEqual(state(typed));
        expect(attacksIn(planned).length).toBeGreaterThan(3);
      }),
      { ...RUNS, endOnFailure: true },
    );
  },
);

describe("a long run", () => {
  const crowd = (count, options) =>
    tableOf(
      [
        `:as Ann\n${fighter("Razor", 30, "armor 30/30, body 30")}`,
        `:as GM\n${guards(count)}`,
        POST,
        '/combat start who:"Razor, Guards"',
        "/attack as:Guards target:Razor tn:20",
      ],
      options,
    );
  const next = (table, more = {}) =>
    table.table.handle({
      ...table.session.caller(),
      id: randomUUID(),
      token: null,
      input: { kind: "command", name: "combat next", options: {} },
      ...more,
    });
  const played = (table, count) =>
    new Promise((resolve) => {
      const look = () => (attacksIn(table).length >= count ? resolve() : setImmediate(look));
      look();
    });

  test("lets another guild be answered between its actions", async () => {
    const table = await crowd(30);
    const run = next(table);
    await played(table, 1);
    const input = { kind: "command", name: "roll", options: { pool: "3" } };
    await table.table.handle({
      ...table.session.caller(),
      guildId: "2",
      id: randomUUID(),
      token: null,
      input,
    });
    expect(attacksIn(table).length).toBeLessThan(10);
    expect((await run).messages.filter(({ audience }) => audience === null).length).toBeLessThan(8);
    expect(attacksIn(table)).toHaveLength(30);
  });

  test("is finished at the next start after a kill, with no action lost or played twice", async () => {
    const folder = mkdtempSync(join(tmpdir(), "run-"));
    const table = await crowd(8);
    const run = next(table);
    await played(table, 3);
    const path = join(folder, "killed.db");
    table.store.db.exec(`VACUUM INTO '${path}'`);
    await run;
    const restarted = await tableOf([], { path });
    const left = 8 - attacksIn(restarted).length;
    expect(await restarted.table.recover(() => false)).toEqual([]);
    const [{ messages }] = await restarted.table.recover(() => true);
    expect(messages.map(({ message }) => wordsOf(message)).join()).toMatch(/Guard \d misses Razor/);
    expect([left > 0, attacksIn(restarted)]).toEqual([true, attacksIn(table)]);
    rmSync(folder, { recursive: true });
  });

  test("that was undone stays stopped after a restart", async () => {
    const table = await skirmish(POST);
    await table.play('/attack as:"Guard 1" target:Razor\n/combat next\n/combat next\n/undo');
    expect([await table.table.recover(() => true), table.up()]).toEqual([[], "Guard 1"]);
  });
});
