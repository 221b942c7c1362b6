import { dice, MARA } from "../sr5/table";
import { hits, scenario, wordsOf } from "../support/scenario";
import { forceOf, ratingOf } from "../support/state";

const HEX = `
  :as Hana
  /character create name:Hex tradition:hermetic conjuring:4 charisma:5 magic:6 ratings:"karma pool 3, body 4, willpower 4"
  :as GM`;

const villain = (magic = 6) =>
  `/character create name:Villain npc:true conjuring:6 charisma:4 magic:${magic}`;
const SHOW = ":click Show the players";

async function withCinder(kind = "elemental", more = "force:4 services:2") {
  const table = scenario({ clock: () => 0 });
  await table.play(HEX, MARA, '/character set ratings:"edge 2"', ":as GM", villain());
  await table.play(`/spirit add kind:${kind} type:fire name:Cinder master:Villain ${more}`, SHOW);
  return table;
}

const called = ({ messages }) =>
  messages.flatMap(({ message }) => message.allowed_mentions.users ?? []);

describe("what is seen", () => {
  test("shows its name, its kind and its wounds in a word, whatever its numbers are", async () => {
    const views = async (more, magic, boxes) => {
      const table = await withCinder("elemental", more);
      await table.play(
        `/character set ratings:"magic ${magic}" as:Villain`,
        "/character reveal name:Villain stats:false",
        `/spirit damage spirit:Cinder boxes:${boxes}`,
        `:dice ${hits(1, magic)}`,
        `/roll as:Villain pool:${magic} tn:${magic}`,
        ":as Hana",
      );
      const shown = [];
      for (const view of [
        "/spirit list",
        "/spirit show spirit:Cinder",
        "/character list",
        "/character show as:Villain",
        "/clock show",
        "/campaign log",
        "/campaign log spirit:Cinder",
        "/campaign stats",
        "/odds banish spirit:Cinder",
      ])
        shown.push((await table.say(view)).text);
      return shown;
    };
    const shown = await views("force:4 services:2", 6, 3);
    expect(shown).toEqual(await views("force:9 services:5 lasts:1h", 9, 5));
    expect(shown[1]).toBe("Cinder\nfire elemental · hurt");
  });

  test("keeps its master hidden, and a seen master keeps its spirits hidden", async () => {
    const table = await withCinder();
    await table.play("/spirit add kind:watcher force:1 name:Eye master:Villain");
    expect(table.character("Villain").seen).toBe(false);
    await table.play("/character reveal name:Villain stats:false");
    expect(table.spirit("Eye").seen).toBe(false);
    await table.play("/character reveal name:Villain");
    expect(table.spirits().map(({ hidden, seen }) => hidden || seen)).toEqual([false, false]);
  });

  test("rolls in the open for its successes, and only the GM has its dice", async () => {
    const table = await withCinder();
    const { messages } = await table.play(":dice 5,5,2,1", "/roll as:Cinder pool:force tn:4");
    expect(messages.map(({ audience, rolls }) => [audience === null, rolls.length])).toEqual([
      [true, 0],
      [false, 1],
    ]);
    expect(wordsOf(messages[0].message)).toBe("Cinder gets 2 successes\nRoll: 2 successes");
  });

  test("is secret in any command whose card would show its numbers", async () => {
    const table = await withCinder();
    await table.play("/character reveal name:Villain stats:false");
    for (const line of [
      "/summon elemental force:1 element:air",
      "/summon parasite force:1 target:dog extra:days",
      "/spirit edit spirit:Cinder force:5",
    ])
      expect((await table.play(line)).publicText).toBe("");
  });

  test("is banished by an SR3 player with her own dice and Karma", async () => {
    const table = await withCinder();
    const round = await table.play(
      ":as Hana",
      `:dice ${hits(1, 4)} / ${hits(0, 4)}`,
      "/banish spirit:Cinder",
    );
    expect([
      round.rolls.map(({ label, target }) => [label, target]),
      forceOf(table, "Cinder"),
    ]).toEqual([[["Banishing", 4]], 3]);
    const end = await table.play(`:dice ${hits(3, 3)}`, ":click Reroll");
    expect([table.spirits(), table.character("Hex").luckSpent]).toEqual([[], 1]);
    expect(round.text + end.text).not.toMatch(/Force \d|Villain|service/);
  });

  test("is banished by an SR5 player with her own dice and Edge", async () => {
    const table = await withCinder("spirit");
    const round = await table.play(
      ":as Mara",
      dice([2, 10], [1, 10], [2, 9]),
      "/banish spirit:Cinder",
    );
    expect([round.rolls.map(({ label }) => label), table.spirit("Cinder").services]).toEqual([
      ["Banishing", "Drain"],
      1,
    ]);
    const end = await table.play(dice([1, 8]), ":click Second Chance");
    expect([table.spirits(), table.character("Mara").luckSpent]).toEqual([[], 1]);
    expect(round.text + end.text).not.toMatch(/Force \d|Villain|service|Master/);
  });

  test("is open to whoever takes it over", async () => {
    const table = await withCinder();
    await table.play(
      "/spirit edit spirit:Cinder state:uncontrolled",
      ":as Hana",
      `:dice ${hits(4, 4)} / ${hits(0, 4)}`,
      "/spirit control spirit:Cinder",
    );
    expect(table.spirit("Cinder")).toMatchObject({
      hidden: false,
      masterId: table.character("Hex").id,
    });
  });

  test("can be aimed at by a player's Shockwave, which tells only how it fares", async () => {
    const table = await withCinder();
    await table.play(
      ":as Hana",
      '/character set ratings:"grade 1, int 6, sorcery 6"',
      "/character die",
    );
    const { publicText } = await table.play(
      ":dice 9,9,9 / 1,1,1,1",
      '/shockwave dice:3 targets:"Cinder 1m" release:true',
    );
    expect(table.spirit("Cinder").physical).toBe(3);
    expect(publicText).toMatch(/Cinder: hurt$/m);
  });
});

describe("what something hidden does to a player", () => {
  async function banishedSlab() {
    const table = scenario();
    await table.play(
      HEX,
      "/spirit add kind:elemental type:earth force:4 name:Slab master:Hex",
      villain(),
    );
    const told = await table.play(
      ":in secret-room",
      `:dice ${hits(4, 6)} / ${hits(0, 4)}`,
      "/banish spirit:Slab",
    );
    return { table, told };
  }

  test("is told where she last played, calls on her, and is in her log", async () => {
    const { table, told } = await banishedSlab();
    const { ownerId, channelId } = table.character("Hex");
    expect(called(told)).toEqual([ownerId]);
    expect(
      told.messages.filter(({ audience }) => audience === null).map((one) => one.channelId),
    ).toEqual([channelId]);
    const log = await table.play(":as Hana", "/campaign log spirit:Slab");
    for (const text of [told.publicText, log.text]) {
      expect(text).toContain("Slab is destroyed");
      expect(text).not.toContain("Villain");
    }
  });

  test("is taken back in the open too", async () => {
    const { table } = await banishedSlab();
    expect((await table.play("/undo")).publicText).toContain("Slab is here");
    expect((await table.play(":as Hana", "/campaign log character:Hex")).text).toMatch(
      /destroyed.\n.*undone/,
    );
  });

  test("includes the Magic that she loses to it", async () => {
    const table = scenario();
    await table.play(HEX, "/spirit add kind:elemental force:4 name:Cinder hidden:true");
    const told = await table.play(
      `:dice ${hits(0, 4)} / ${hits(2, 4)}`,
      "/banish spirit:Cinder as:Hex",
    );
    expect(ratingOf(table, "Hex", "magic")).toBe(4);
    expect(told.publicText).toContain("Magic 6 → 4");
  });

  test("leaves an SR5 player her own Edge and her next try at banishing it", async () => {
    const table = scenario();
    await table.play(
      MARA,
      '/character set ratings:"edge 2"',
      ":as GM",
      "/spirit add kind:free type:fire force:4 name:Cinder hidden:true",
    );
    const first = await table.play(dice([1, 10], [1, 4], [2, 9]), "/banish spirit:Cinder as:Mara");
    expect(called(first)).toEqual([table.character("Mara").ownerId]);
    const next = await table.play(":as Mara", dice([1, 10], [1, 4], [2, 9]), ":click Continue");
    expect(next.rolls.map(({ label }) => label)).toEqual(["Banishing", "Drain"]);
    const end = await table.play(dice([9, 9]), ":click Second Chance");
    expect(table.character("Mara").luckSpent).toBe(1);
    expect(first.publicText + next.text + end.text).not.toMatch(
      /Cinder|Force \d|formula|disrupted|return/,
    );
  });

  test("calls on her when it waits on her answer, which only she is shown", async () => {
    const table = scenario();
    await table.play(HEX, "/spirit add kind:elemental force:6 name:Cinder hidden:true");
    const asked = await table.play(
      `:dice ${hits(0, 4)} / ${hits(6, 6)}`,
      "/banish spirit:Cinder as:Hex",
    );
    expect(called(asked)).toEqual([table.character("Hex").ownerId]);
    expect(asked.publicText).not.toMatch(/Cinder|success/);
    await table.play(":as Hana", ":click See what it is", ":click Keep");
    expect(ratingOf(table, "Hex", "magic")).toBe(0);
  });

  test("leaves her the dice and Karma of a spell that the GM aims at it for her", async () => {
    const table = scenario();
    await table.play(
      HEX,
      '/character set ratings:"sorcery 4" as:Hex',
      "/character spell name:Manabolt as:Hex",
      villain(),
      '/character set ratings:"willpower 5"',
    );
    const cast = await table.play(
      `:dice ${hits(0, 4)} / ${hits(4, 4)}`,
      "/cast spell:Manabolt force:2 level:L target:Villain as:Hex",
    );
    expect(cast.publicText).toMatch(/Sorcery.*no successes/);
    expect(cast.publicText).not.toMatch(/Villain|Willpower 5/);
    await table.play(":as Hana", ":click Reroll");
    expect(table.character("Hex").luckSpent).toBe(1);
  });

  test("calls on her when it is seen, with no second card", async () => {
    const table = scenario();
    await table.play(
      HEX,
      "/spirit add kind:elemental force:4 name:Slab master:Hex",
      villain(),
      SHOW,
    );
    const told = await table.play(`:dice ${hits(1, 6)} / ${hits(0, 4)}`, "/banish spirit:Slab");
    expect(called(told)).toEqual([table.character("Hex").ownerId]);
    expect(told.messages.filter(({ audience }) => audience === null)).toHaveLength(1);
  });
});
