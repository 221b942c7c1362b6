import fc from "fast-check";
import { LIMITS } from "../../src/rules/limits";
import { clickables } from "../../src/terminal/buttons";
import { idOf } from "../../src/terminal/ids";
import { scenario } from "../support/scenario";

/** What players are shown must not depend on whether there are secrets. */

const CAST = `
  :as Ann
  /character create name:Abby conjuring:5 charisma:5 magic:6 ratings:"body 4, willpower 4"
  :as Bob
  /character create name:Rook charisma:3 ratings:"body 4, willpower 3"`;

const OPEN_MOVES = [
  ...["Ann", "Bob"].flatMap((member) =>
    [
      ":dice 5,2,1\n/roll pool:3 tn:4",
      '/character set ratings:"karma 5"',
      "/character edit name:Shade",
      "/character create name:Viper",
      "/character create name:Moth",
      "/spirit add kind:elemental type:fire force:2 master:Abby",
      "/spirit release spirit:Fire",
      "/spirit show spirit:Ember",
      "/undo",
      "/character list",
      "/spirit list",
      "/site list",
      "/clock show",
      "/campaign pending",
      "/campaign log",
      "/campaign stats",
    ].map((move) => `:as ${member}\n${move}`),
  ),
  ":as GM\n/clock advance by:3h",
  ":as GM\n/clock advance by:3h\n/undo",
  ":as GM\n/spirit add kind:elemental type:fire force:4",
];

const SECRETS = [
  '/character create name:Shade npc:true ratings:"body 3, willpower 3, karma pool 2"\n/character damage as:Shade track:stun boxes:3\n/character rest as:Shade',
  '/character create name:Viper npc:true ratings:"karma pool 2"\n:dice 1,2\n/roll as:Viper pool:2 tn:6',
  "/spirit add kind:elemental type:fire force:5 hidden:true lasts:1h",
  "/spirit add kind:watcher force:1 name:Ember hidden:true",
  "/site set name:Lair background:3 hidden:true",
  ":as Eve\n/roll pool:6 tn:4 secret:true",
  ":in den\n:private\n/spirit add kind:elemental type:fire force:6 lasts:2h\n/spirit add kind:watcher force:1 name:Ember\n:in table",
  ":in den\n:private\n:as Eve\n/character create name:Moth\n/roll pool:4 tn:4\n:in table",
].map((secret) => `:as GM\n${secret}`);

async function shownToPlayers(table, move) {
  const shown = [];
  for (const line of move.split("\n")) {
    const { messages } = await table.say(line);
    const here = messages.filter(({ channelId }) => channelId === idOf("table"));
    const seen = here.filter(({ audience }) => audience === null || table.session.speaker !== "GM");
    shown.push(
      ...seen.map(({ message, audience }) => [
        audience,
        message.embeds,
        clickables(message).map(({ label }) => label),
      ]),
    );
  }
  return shown;
}

test("the same game with and without hidden things shows its players the same", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.tuple(
          fc.option(fc.constantFrom(...SECRETS), { freq: 2 }),
          fc.constantFrom(...OPEN_MOVES),
        ),
        { minLength: 15, maxLength: 25 },
      ),
      async (turns) => {
        const [plain, planted] = [0, 1].map(() => scenario({ clock: () => 1e12 }));
        for (const table of [plain, planted]) await table.play(CAST);
        for (const [secret, move] of turns) {
          // A secret whose name a player has taken meanwhile is left out.
          await planted
            .play(secret ?? "")
            .catch((error) => expect(error.message).toContain("is taken"));
          await planted.play(":in table");
          expect(await shownToPlayers(planted, move)).toEqual(await shownToPlayers(plain, move));
        }
      },
    ),
    {
      endOnFailure: true,
      seed: Number(process.env.SEED ?? 14),
      numRuns: 10 * Number(process.env.RUNS ?? 3),
    },
  ));

describe("a refusal tells nothing of a seen enemy's ratings", () => {
  async function facing(edition) {
    const table = scenario();
    await table.play(
      `/character create name:Ogre npc:true edition:${edition} ratings:"body 11, reaction 1, intuition 1, willpower 7, armor 17"`,
      "/character reveal name:Ogre stats:false",
      "/spirit add kind:spirit force:5 type:air name:Gust hidden:true",
      "/spirit reveal spirit:Gust stats:false",
      ":as Ann",
      `/character create name:Tank edition:${edition} ratings:"body 5, agility 5"`,
    );
    return table;
  }

  test.each(["sr3", "sr5"])("in %s a pool past the limit is cut down to it", async (edition) => {
    const table = await facing(edition);
    const { publicText } = await table.play('/roll pool:1 against:"Ogre body+95"');
    expect(publicText).not.toMatch(/106|Body|over the limit/);
    expect((await table.play(":as GM", "/campaign log")).text).toContain(
      "100 dice (Body 11 + 95 - 6 over the limit)",
    );
  });

  test("so are a target number, and armor that an attack raises", async () => {
    const [classic, sr5] = [await facing("sr3"), await facing("sr5")];
    expect((await classic.play('/roll pool:1 against:"Ogre body+99"')).roll("Roll").target).toBe(
      99,
    );
    await sr5.play("/attack target:Ogre pool:30 damage:8P ap:99");
    expect((await sr5.play(":as GM", "/campaign log")).text).toContain("27 over the limit");
  });

  test.each(["sr3", "sr5"])("in %s a player's own pool is still refused", async (edition) => {
    expect(await (await facing(edition)).refusal("/roll pool:body+99")).toContain("would be 104");
  });

  test("a spirit rolls its Force for a skill that it lacks, and its skills are never listed", async () => {
    const table = await facing("sr5");
    expect(await table.refusal('/roll pool:1 against:"Gust zzz"')).not.toMatch(/Assensing|Body/);
    await table.play('/roll pool:1 against:"Gust pistols"');
    expect((await table.play(":as GM", "/campaign log")).text).toContain("5 dice (Pistols 5)");
  });
});

test("hidden characters take no place from the open ones", async () => {
  const limit = jest.replaceProperty(LIMITS, "characters", 10);
  const table = scenario();
  for (let number = 0; number < 10; number++)
    await table.play(`/character create name:Npc${number} npc:true`);
  expect(await table.refusal("/character create name:More npc:true")).toContain(
    "10 hidden characters",
  );
  expect((await table.play(":as Ann", "/character create name:Abby")).title).toContain("joins");
  limit.restore();
});

test("a spirit's pool is kept from the players while its master is hidden, and its hits are not", async () => {
  const table = scenario();
  await table.play(
    "/character create name:Viper npc:true edition:sr5 magic:7",
    "/spirit add kind:spirit force:2 name:Ash master:Viper services:5",
  );
  await table.play(
    "/spirit reveal spirit:Ash",
    ":as Ann",
    '/character create name:Hex edition:sr5 tradition:shaman ratings:"banishing 2, magic 2, essence 6, body 3, willpower 3, charisma 3, logic 3, intuition 3"',
  );
  const said = await table.play(":dice 5,5,5,2 / 5,2,2,2,2,2,2,2,2", "/banish spirit:Ash");
  expect(said.rolls.map(({ label }) => label)).toEqual(["Banishing", "Drain"]);
  expect(said.text).toContain("Spirit's resistance: 1 hit");
  expect(said.text).not.toMatch(/Master's Magic|9 dice/);
});
