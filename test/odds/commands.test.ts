import { percent } from "../../src/cards/odds/figures";
import { GAME_TABLES } from "../../src/store/tables";
import { scenario, snapshot } from "../support/scenario";

const MARA = "/character create name:Mara edition:sr3 conjuring:4 charisma:2 magic:6 ratings:body4";
const ELEMENTAL = "/odds summon elemental force:4 element:fire";

async function seated(...more) {
  const table = scenario();
  await table.play(":as Ann", MARA, ...more);
  return table;
}

describe("the card", () => {
  test("it has every split, and names the one most likely to succeed with the conjurer standing", async () => {
    const table = await seated();
    const { title, text } = await table.play(ELEMENTAL);
    // Two dice conjure 3/4 of the time, and four Drain dice bring two successes 11/16 of the time.
    expect(title).toBe("Mara's best: hold 2, 51.6% to get the elemental and stay standing");
    expect(text).toContain("It comes 75.0% · 1.0 services · knock-out 31.3% · death 0.0%");
    expect(text).toContain("Drain: Moderate 6.3% · Serious 62.5% · Deadly 31.3%");
    expect(text.match(/% Hold \d/g)).toHaveLength(1);
    const tables = await table.play(":click Full tables");
    expect([tables.private, tables.text.match(/% Hold \d/g).length]).toEqual([true, 4]);
  });

  test("a hopeless plan is called so, and has neither a star nor a button to summon", async () => {
    const table = await seated();
    const { title, buttons } = await table.play("/odds summon elemental force:6 tn-mod:20");
    expect(title).toContain("hopeless");
    expect(buttons).toEqual(["Full tables", "Compare Forces"]);
    expect((await table.play(":click Full tables")).text).not.toContain("★");
    const banishing = await table.play(
      ":as GM",
      "/spirit add kind:elemental force:20 name:Titan",
      "/odds banish spirit:Titan as:Mara",
    );
    expect(banishing.text).toContain("hopeless");
  });

  test("with no Force, each is weighed at its best split, and the highest dependable one is advised", async () => {
    const table = await seated();
    const { text } = await table.play("/odds summon elemental element:fire");
    const rows = [...text.matchAll(/([\d.]+)% Force (\d+), hold (\d)( · ★)?/g)];
    expect(rows[3].slice(1, 4)).toEqual(["51.6", "4", "2"]);
    const advised = rows.findLast(([, chance]) => Number(chance) >= 75);
    expect(rows.filter((row) => row[4])).toEqual([advised]);
    expect((await table.play(":click Force 4")).title).toContain("hold 2, 51.6%");
    const summoned = await table.play(":click Summon at Force");
    expect(summoned.rolls[0].target).toBe(Number(advised[2]));
    expect(summoned.rolls[0].dice).toHaveLength(4 - Number(advised[3]));
  });

  test("a risk of death comes first", async () => {
    const table = await seated(
      '/character set ratings:"magic 3, body 1"',
      "/character damage track:physical boxes:2",
    );
    const { text } = await table.play(ELEMENTAL);
    expect(text.split("\n")[1]).toBe("That way, the Drain kills Mara 31.3% of the time.");
  });

  test("a split that is named gets its own row and button", async () => {
    const table = await seated();
    const { text, buttons } = await table.play(
      "/odds summon parasite force:2 target:elf hold:3 hold-initial:3",
    );
    expect(text).toContain("Hold 3 (3 initial) · your split");
    expect(buttons).toContain("Summon: hold 3 (3 initial)");
  });

  test("the splits that have no row are in a file", async () => {
    const { messages } = await (await seated()).play(
      "/odds summon parasite force:2 target:elf tables:true",
    );
    const file = messages[0].files.find(({ name }) => name === "every-split.txt");
    expect(file.data.toString().match(/% Hold \d/g)).toHaveLength(10);
  });

  test("a chart is attached to the embed", async () => {
    const [{ message, files }] = (await (await seated()).play(ELEMENTAL)).messages;
    expect(message.embeds[0].image.url).toBe("attachment://odds.png");
    expect(message.attachments[0].description).toContain("2: 51.6%");
    expect(files[0].data.subarray(1, 4).toString()).toBe("PNG");
  });

  test("thirty dice fit a message, and thirty-one are refused", async () => {
    const table = await seated('/character set ratings:"conjuring 30"');
    expect(
      (await table.play("/odds summon parasite force:8 target:elf tables:true")).text,
    ).toContain("Hold 29");
    expect(await table.refusal(`${ELEMENTAL} bonus:1`)).toContain("pools of up to 30");
  });

  test.each([
    [0, "0.0%"],
    [0.0004, "≈0.0%"],
    [0.3125 - 1e-16, "31.3%"],
    [0.9996, "≈100.0%"],
    [1 - 1e-16, "100.0%"],
  ])("%f is printed as %s", (chance, text) => {
    expect(percent(chance)).toBe(text);
  });

  test.each([
    [`${ELEMENTAL} hold:4`, "hold at most 3"],
    ["/odds summon parasite force:2 target:elf hold:1 hold-initial:2", "hold must be at least 2"],
    [`/character damage track:stun boxes:10\n${ELEMENTAL}`, "Mara is unconscious"],
  ])("what cannot be rolled has no odds: %s", async (lines, reason) => {
    expect(await (await seated()).refusal(lines)).toContain(reason);
  });
});

describe("the button", () => {
  test("it summons in public with the best split and the same options, once", async () => {
    const table = await seated();
    const name = "Ж".repeat(80);
    await table.play(`${ELEMENTAL} name:${name} tn-mod:-1 bonus:0`, ":dice 3,3 / 6,6,6,6");
    const summoned = await table.play(":click Summon: hold 2");
    expect(summoned.private).toBe(false);
    expect(table.spirit(name)).toMatchObject({ force: 4, type: "fire", services: 2 });
    expect(await table.refusal(":click Summon: hold 2")).toContain("out of date");
  });

  test("it acts for the character whose odds were shown", async () => {
    const table = await seated(ELEMENTAL, "/character create name:Other conjuring:9");
    await table.play(":dice 4,4 / 6,6,6,6", ":click Summon");
    expect(table.spirits()[0].masterId).toBe(table.character("Mara").id);
  });

  test("the rules refuse it as they would the command, though they allow the odds", async () => {
    const table = await seated('/character set ratings:"nuyen 10"', ELEMENTAL);
    const refused = await table.say(":click Summon");
    expect(refused.text).toContain("This costs 4,000 Nuyen");
    expect(refused.buttons).toEqual(["Ask the GM"]);
  });

  test("it asks the command's usual questions", async () => {
    const table = await seated("/odds summon parasite force:1 target:rat hold:0");
    const asked = await table.play(":dice 4,4,1,1", ":click Summon: hold 0");
    expect(asked.buttons).toContain("2 Parasites, 1 day");
  });

  test("it asks for a required option that the odds did without", async () => {
    const table = await seated("/odds summon elemental force:4", ":click Summon");
    await table.play(":dice 4,4 / 6,6,6,6", ":form element:Water");
    expect(table.spirits()[0].type).toBe("water");
  });
});

describe("odds are only looked at", () => {
  test.each([
    "/odds roll pool:conjuring tn:4",
    "/odds banish spirit:Cinder",
    "/odds summon parasite force:2 target:rat weeks:true",
    ELEMENTAL,
    "/odds summon nature force:2 domain:city",
    "/odds summon advisor force:2",
    "/odds summon ghost name:Jack vessel:item essence:5",
  ])("%s is private, and changes nothing", async (line) => {
    const table = await seated(
      '/character set ratings:"willpower 4, nuyen 9000, karma 9"',
      "/character damage track:stun boxes:2\n/character rest",
      ":as GM\n/spirit add kind:elemental force:3 name:Cinder\n:as Ann\n:in elsewhere",
    );
    const tables = [...GAME_TABLES.map(({ name }) => name), "journal", "rolls"];
    const before = snapshot(table.store, tables);
    const { text, publicText } = await table.play(line);
    expect(text).toMatch(/\d\.\d%/);
    expect(publicText).toBe("");
    expect(snapshot(table.store, tables)).toEqual(before);
  });

  test("/undo passes over them", async () => {
    const table = await seated("/character damage track:stun boxes:2", ELEMENTAL, "/undo");
    expect(table.character("Mara").stun).toBe(0);
  });

  test("a rating that they need is asked for in private", async () => {
    const table = await seated('/character set ratings:"charisma none"');
    expect((await table.play(ELEMENTAL)).private).toBe(true);
    const answered = await table.play(":form charisma:2");
    expect([answered.private, answered.publicText]).toEqual([true, ""]);
    expect(answered.title).toContain("51.6%");
  });

  test("to a player, what is hidden is the same as what does not exist", async () => {
    const ask = async (table) => [
      (await table.say("/odds banish spirit:Lurker")).text,
      (await table.say("/odds summon parasite force:2 target:Boss")).text,
      (await table.say("/odds roll pool:charisma as:Boss")).text,
    ];
    const secrets = `:as GM
      /spirit add kind:elemental force:9 name:Lurker hidden:true
      /character create name:Boss npc:true charisma:9
      :as Ann`;
    expect(await ask(await seated(secrets))).toEqual(await ask(await seated()));
  });
});
