import pino from "pino";
import { liveDice } from "../../src/dice/source";
import { createCharacter } from "../../src/game/roster/characters";
import { IN_MEMORY, Store } from "../../src/store/db/store";
import { rulebook } from "../../src/subjects";
import { command } from "../../src/table/define/command";
import { Table } from "../../src/table/table";
import { abby, CONJURED, NO_DRAIN } from "../parasite/setup";
import { hits, scenario, snapshot, wordsOf } from "../support/scenario";

const THREE_SUCCESSES = `:dice ${hits(3, 5)}\n/summon parasite force:2 target:rat host-asleep:true`;

test("an unexpected error rolls back, is logged, and still answers privately", async () => {
  const logged = [];
  const store = new Store(IN_MEMORY);
  const broken = command({
    name: "broken",
    description: "Writes, then fails",
    options: {},
    run({ game }) {
      createCharacter(game, { name: "Half" });
      throw new TypeError("a bug");
    },
  });
  const log = pino({}, { write: (line) => logged.push(line) });
  const table = new Table({
    store,
    catalogue: { commands: [broken], offers: [] },
    rulebook,
    dice: liveDice,
    log,
  });
  const input = { kind: "command", name: "broken", options: {} };
  const { messages } = await table.handle({
    ...scenario().session.caller(),
    id: "1",
    token: null,
    input,
  });

  expect(messages[0].message.flags).toBe(64);
  expect(wordsOf(messages[0].message)).toContain("Nothing was changed");
  expect(logged.join()).toContain("a bug");
  expect(snapshot(store).characters).toEqual([]);
});

test("a request that is delivered twice is applied and answered once", async () => {
  const table = await abby();
  const input = { kind: "command", name: "character damage", options: { track: "stun", boxes: 1 } };
  const request = { ...table.session.caller(), id: "same", token: null, input };
  expect((await table.table.handle(request)).messages).toHaveLength(1);
  expect((await table.table.handle(request)).messages).toHaveLength(0);
  expect(table.character("Abby").stun).toBe(1);
});

test("one guild sees nothing of another's, and cannot press its buttons", async () => {
  const table = await abby();
  const { messages } = await table.play(THREE_SUCCESSES);
  const abroad = async (input) => {
    const reply = await table.table.handle({
      ...table.session.caller(),
      guildId: "2",
      id: input.kind,
      token: null,
      input,
    });
    return wordsOf(reply.messages[0].message);
  };
  expect(await abroad({ kind: "command", name: "character list", options: {} })).toContain(
    "no characters",
  );
  expect(
    await abroad({
      kind: "press",
      id: messages[0].message.components[0].components[0].custom_id,
      picked: [],
    }),
  ).toContain("out of date");
});

describe("a question", () => {
  test("changes nothing until it is answered, and then its dice stand as they were rolled", async () => {
    const table = await abby('ratings:"nuyen 9000"');
    const before = snapshot(table.store);
    await table.play(THREE_SUCCESSES);
    expect(snapshot(table.store)).toEqual(before);

    await table.play(":as GM", '/character set ratings:"conjuring 9" as:Abby', ":as Abby");
    const said = await table.play(`:dice ${NO_DRAIN} / ${NO_DRAIN}`, ":click 1 Parasite");
    expect(said.text).toContain("11 11 11 ✗ 1 1 → 3 successes\n5 dice (Conjuring 5)");
    expect(said.rolls.map(({ label }) => label)).toEqual(["Initial Drain", "Final Drain"]);
    expect(table.character("Abby").ratings.nuyen).toBe(7000);
  });

  test("on seen dice keeps its player from doing anything else with that character", async () => {
    const table = await abby();
    await table.play(THREE_SUCCESSES);
    for (const line of [
      "/summon parasite force:1 target:rat",
      '/character set ratings:"cha 9"',
      "/character delete",
    ]) {
      expect(await table.refusal(line)).toContain("in the middle of a roll");
    }
    expect((await table.play("/character show")).title).toBe("Abby");
  });

  test("is answered by whom it asks or by the GM, and only once", async () => {
    const table = await abby();
    await table.play(THREE_SUCCESSES);
    expect(await table.refusal(":as Eve", ":click 3 Parasites")).toContain("not yours");
    await table.play(":as GM", ":click 3 Parasites");
    expect(await table.refusal(":as Abby", ":click 3 Parasites")).toContain("out of date");
    expect(table.spirits().map(({ masterId }) => masterId)).toEqual(
      Array(3).fill(table.character("Abby").id),
    );
  });

  test("goes on with the character that began it, even if another is active by then", async () => {
    const table = await abby();
    await table.play(THREE_SUCCESSES, "/character create name:Other");
    expect((await table.play(":click 1 Parasite")).title).toContain("Abby's Parasite");
  });

  test("is cut short in public if its replay is refused, and its dice stay in the log", async () => {
    const table = await abby('ratings:"body 1"');
    await table.play(
      THREE_SUCCESSES,
      ":as GM",
      "/character damage track:physical boxes:12 as:Abby",
    );
    expect((await table.play(":as Abby", ":click 1 Parasite")).publicText).toMatch(
      /cut short\nAbby is dead/,
    );
    expect(snapshot(table.store, ["questions", "rolls"])).toMatchObject({
      questions: [],
      rolls: { length: 1 },
    });
  });

  test("stays open after a form or dice that cannot be used", async () => {
    const table = scenario();
    await table.play("/summon parasite force:2 target:rat");
    expect(await table.refusal(":form conjuring:5 charisma:five magic:6")).toContain("“five”");
    expect(await table.refusal(":dice 1", ":form conjuring:5 charisma:5 magic:6")).toContain(
      "needs 5 dice",
    );
    expect(
      (await table.play(`:dice ${CONJURED}`, ":form conjuring:5 charisma:5 magic:6")).roll(
        "Takeover",
      ),
    ).toBeDefined();
  });
});

test("missing ratings are asked for together, before any die, and are saved even if the action then stops", async () => {
  const table = scenario();
  const asked = await table.play(
    '/character create name:Al conjuring:3 ratings:"nuyen 1"',
    "/summon parasite force:2 target:rat",
  );
  expect(asked).toMatchObject({
    rolls: [],
    text: expect.stringContaining("Al's Charisma and Magic"),
  });
  expect(await table.refusal(":form charisma:4 magic:5")).toContain("2,000 Nuyen");
  expect(table.character("Al").ratings).toMatchObject({ charisma: 4, magic: 5 });
});

test("a newcomer's form may name a totem, and their character outlasts the next question", async () => {
  const table = scenario();
  await table.play(":as Jo", "/summon parasite force:2 target:bear", `:dice ${hits(2, 5)}`);
  await table.play(':form name:"Jo Bear" conjuring:3 charisma:4 magic:5 tradition:"Bear shaman"');
  expect(table.character("Jo Bear")).toMatchObject({
    tradition: "shaman",
    totem: "bear",
    edition: "sr3",
  });
  expect((await table.play(":click 1 Parasite")).roll("Initial Drain")).toBeDefined();
});

describe("a refusal by a game rule", () => {
  const TOO_DEAR = "/summon parasite force:2 target:rat extra:days\n:click Ask the GM";

  async function appealed() {
    const table = await abby('ratings:"nuyen 1"');
    const [summon, ask] = TOO_DEAR.split("\n");
    expect(await table.say(summon)).toMatchObject({
      private: true,
      refused: true,
      buttons: ["Ask the GM"],
    });
    expect(await table.play(ask)).toMatchObject({ private: false, buttons: ["Allow", "Deny"] });
    return table;
  }

  test("can be set aside by the GM alone, and the card says so", async () => {
    const table = await appealed();
    expect(await table.refusal(":click Allow")).toContain("Only the GM");
    const said = await table.play(":as GM", ":click Allow");
    expect(said.text).toContain("The GM set aside the cost in Nuyen");
    expect(table.character("Abby").ratings.nuyen).toBe(0);
  });

  test("stands if the GM denies it", async () => {
    const table = await appealed();
    expect((await table.play(":as GM", ":click Deny")).rolls).toEqual([]);
    expect(await table.refusal(":click Allow")).toContain("out of date");
  });
});

test("a hidden conjurer's attack calls on its victim, who learns nothing of who or what it is", async () => {
  const table = scenario();
  await table.play(
    ":as Sam",
    "/character create name:Sam charisma:2",
    ":as GM",
    "/character create name:Zork npc:true conjuring:5 charisma:5 magic:6",
  );
  const called = await table.play(
    `:dice ${CONJURED}`,
    "/summon parasite force:3 target:Sam name:Grue",
  );
  const fought = await table.play(
    ":as Sam",
    `:dice ${hits(3, 3)} / 1,1 / ${NO_DRAIN}`,
    ":click Next turn",
  );
  expect(called.publicText).toContain("Someone unseen");
  expect(called.publicText + fought.text).not.toMatch(/Zork|Grue|Drain|2050/);
  expect(fought.rolls.map(({ label }) => label)).toEqual(["Host's resistance"]);

  expect(await table.refusal(":click For the GM")).toContain("Only the GM");
  const whole = await table.play(":as GM", ":click For the GM");
  expect(whole).toMatchObject({
    private: true,
    text: expect.stringMatching(/Zork[\s\S]*Final Drain/),
  });
});
