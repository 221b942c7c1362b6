import fc from "fast-check";
import { namedOptions } from "../../src/table/define/command";
import { CAST, randomPlayer } from "../support/player";
import { scenario } from "../support/scenario";

const RUNS = { seed: Number(process.env.SEED ?? 8), numRuns: Number(process.env.RUNS ?? 3) };
jest.setTimeout(RUNS.numRuns * 30_000);
const MOVES = 400;
const PLAYERS = ["Ann", "Bob"];

/** Every planted word starts with Zq, and no player ever types one. */
const SECRET = /zq[a-z]/i;
const PLANTED = `
  :as GM
  /character create name:Zqviper npc:true edition:sr3 tradition:hermetic conjuring:7 charisma:7 magic:7 ratings:"body 5, willpower 6, intelligence 5, essence 6, grade 3, zqlore 4"
  /spirit add kind:elemental force:4 name:Zqember type:fire master:Zqviper services:4 lasts:3d
  /spirit add kind:watcher force:2 name:Zqeye master:Abby hidden:true lasts:5h
  /spirit add kind:spirit force:5 name:Zqdrift type:air hidden:true
  /free-spirit declare spirit:Zqdrift
  /site set name:Zqlair background:3 hidden:true
  /spirit add kind:ghost force:3 name:Zqshade hidden:true
  /roll pool:6 tn:4 label:Zqambush as:Zqviper
  /character create name:Sentry npc:true tradition:shaman totem:Zqowl conjuring:5 charisma:5 magic:5 ratings:"body 4, willpower 4, zqknives 3"
  /character focus name:Zqcharm rating:2
  /spirit add kind:nature force:3 name:Zqleaf type:forest master:Sentry services:2
  /spirit add kind:elemental force:3 name:Blaze type:fire master:Zqviper services:3
  /spirit add kind:spirit force:3 name:Gust type:air master:Zqviper services:3
  /character create name:Zqmask npc:true edition:cortex
  /character use name:Zqviper`;

/** The players face these, and are told their names and nothing of what is planted on them. */
const SEEN = `
  /character reveal name:Sentry stats:false
  /spirit reveal spirit:Blaze stats:false
  /spirit reveal spirit:Gust stats:false`;

/** What the GM does on purpose to let a secret out. */
const TELLING =
  /reveal|show the players|^character give|^undo|^hidden:"false|^name:"(?!zq[a-z]+")[^"]*zq/i;

function readable({ message, files, rolls }) {
  return [
    JSON.stringify([message, rolls]),
    ...files.map(({ name, data }) => (name.endsWith(".png") ? name : name + data)),
  ].join("\n");
}

function suggestionsFor(table) {
  return [...table.table.commands].flatMap(([name, command]) =>
    namedOptions(command).flatMap(([key]) =>
      table.table.suggest(table.session.caller(), name, key, ""),
    ),
  );
}

const VIEWS = [
  "/character list",
  "/spirit list",
  "/spirit list master:Abby",
  "/spirit show spirit:Nobody",
  "/character show as:Abby",
  "/character show as:Nobody",
  "/clock show",
  "/campaign pending",
  "/campaign log",
  "/campaign log character:Abby",
  "/campaign log spirit:Nobody",
  "/campaign log file:true",
  "/campaign stats",
  "/campaign stats secret:true",
  "/privacy export",
];

async function allThatIsShownTo(table, player) {
  await table.play(`:as ${player}`);
  const shown = [suggestionsFor(table).join("\n")];
  for (const view of VIEWS) shown.push(...(await table.say(view)).messages.map(readable));
  return shown;
}

test("whatever is played, no planted secret reaches a player", () =>
  fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat()), async (seed) => {
      const table = scenario({ seed: String(seed) });
      await table.play(CAST, PLANTED, SEEN);
      const player = randomPlayer(table, seed, { avoid: TELLING });
      const leaks = [];
      let seenByGm = 0;
      for (let move = 1; move <= MOVES; move++) {
        const { speaker, messages, form } = await player.move();
        const isGms = ({ audience }) => audience !== null && speaker === "GM";
        seenByGm += messages.filter(isGms).filter((one) => SECRET.test(readable(one))).length;
        const shown = messages.filter((one) => !isGms(one)).map(readable);
        if (form && speaker !== "GM") shown.push(JSON.stringify(form));
        if (move % 100 === 0)
          for (const name of PLAYERS) shown.push(...(await allThatIsShownTo(table, name)));
        for (const text of shown.filter((one) => SECRET.test(one)))
          leaks.push(`${player.typed.slice(-2)}: ${/.{0,150}zq.{0,80}/is.exec(text)}`);
      }
      expect(leaks).toEqual([]);
      expect(seenByGm).toBeGreaterThan(5);
    }),
    { ...RUNS, endOnFailure: true },
  ));

test("no reminder or default shows a planted secret, whatever is left waiting", () =>
  fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat()), async (seed) => {
      const table = scenario({ seed: String(seed) });
      await table.play(CAST, PLANTED, SEEN, "/campaign pace style:post");
      const player = randomPlayer(table, seed, { avoid: TELLING });
      const sent = [];
      for (let move = 1; move <= MOVES / 2; move++) {
        await player.move();
        if (move % 4 === 0) sent.push(...(await table.say(":wait 2d")).messages);
      }
      expect(sent.filter(({ audience }) => audience !== null)).toEqual([]);
      expect(sent.map(readable).filter((text) => SECRET.test(text))).toEqual([]);
      expect(sent.length).toBeGreaterThan(0);
    }),
    { ...RUNS, endOnFailure: true },
  ));

test("a player is shown just the same whether or not there are secrets", async () => {
  const [plain, planted] = [0, 1].map(() => scenario({ clock: () => 1e12 }));
  await plain.play(CAST);
  await planted.play(CAST, PLANTED);
  for (const table of [plain, planted])
    await table.play(":as Ann", ":dice 5,5,2", "/roll pool:3 tn:4");
  await planted.play(":as Bob", "/roll pool:3 tn:4 secret:true");
  expect(await allThatIsShownTo(planted, "Ann")).toEqual(await allThatIsShownTo(plain, "Ann"));
});

test("a question that comes before a hidden name is looked up is private too", async () => {
  const table = scenario();
  await table.play("/character create name:Viper npc:true", "/character create name:Moth");
  expect((await table.play("/summon parasite force:3 target:viper")).private).toBe(true);
  expect((await table.play(":as Ann", "/campaign log")).text).not.toMatch(/viper/i);
});
