import { clickables } from "../../src/terminal/buttons";
import { BRICK, dice, setups, withCinder, withMara } from "../summoning/tables";
import { scenario } from "../support/scenario";
import { forceOf, logged, offersOfKind, ratingOf } from "../support/state";

const BANISH = "/banish spirit:Cinder";

test("Mara wins 3 to 1 and then 4 to 0, which destroys a Force 4 elemental", async () => {
  const table = scenario();
  const first = await table.play(`
    /spirit add kind:elemental force:4 name:Cinder
    :as Mara
    /character create name:Mara edition:sr3 tradition:hermetic conjuring:6 charisma:4 magic:6
    :dice 5,4,4,3,2,1 / 8,5,3,1
    /banish spirit:Cinder`);
  expect(first.rolls.map(({ successes }) => successes)).toEqual([3, 1]);
  expect(first.text).toContain("▰▰▱▱ Cinder: Force 2 (was 4)\n▰▰▰▰▰▰ Mara: Magic 6");
  expect(first.buttons).toEqual(["Continue", "Break off"]);

  const second = await table.play(":dice 5,4,3,2,1,1 / 5,2", ":click Continue");
  expect(second.rolls.map(({ successes }) => successes)).toEqual([4, 0]);
  expect(second.title).toContain("destroyed");
  expect(second.buttons).toEqual([]);
  expect(table.spirits()).toEqual([]);
});

describe("the dice", () => {
  test("Conjuring is rolled against current Force, then current Force against current Magic, with no Drain", async () => {
    const table = await withCinder();
    await table.play(dice([1, 6], [0, 4]), BANISH, dice([0, 6], [2, 3]), ":click Continue");
    const third = await table.play(":as GM", dice([0, 6], [0, 3]), ":click Continue");
    expect(setups(third)).toEqual([
      ["Banishing", 6, 3],
      ["Spirit's resistance", 3, 4],
    ]);
    expect(table.character("Mara")).toMatchObject({ stun: 0, physical: 0 });
  });

  test("the summoner adds Charisma, and nobody else does", async () => {
    const table = await withMara();
    await table.play("/spirit add kind:elemental force:9 name:Cinder master:Mara");
    await table.play(dice([0, 10], [0, 9]), BANISH);
    expect(logged(table, "Banishing").pool).toEqual({ Conjuring: 6, Charisma: 4 });
    expect((await table.play(BRICK, BANISH)).roll("Banishing").dice).toHaveLength(5);
  });

  test("anyone else is not asked for Charisma", async () => {
    const table = await withCinder("charisma none");
    expect((await table.play(BANISH)).rolls).toHaveLength(2);
  });

  test.each([
    ["elemental type:fire", 7],
    ["elemental type:air", 6],
    ["nature type:forest", 6 + 2 + 3],
    ["nature type:city", 6],
    ["parasite type:bear", 6 + 2],
    ["watcher", 6],
  ])("only foci and totem dice that fit count: kind:%s gives %i", async (kind, size) => {
    const table = await withMara("", 'totem:"bear, forest +2"');
    await table.play(
      "/character focus name:Ember rating:1 helps:fire",
      "/character focus name:Acorn rating:3 helps:forest",
      `:as GM\n/spirit add kind:${kind} force:4 name:Cinder\n:as Mara`,
    );
    expect((await table.play(BANISH)).roll("Banishing").dice).toHaveLength(size);
  });

  test("each side's wounds raise its own TN, and bonus and tn-mod hold for every round", async () => {
    const table = await withCinder();
    await table.play(dice([0, 8], [0, 4]), `${BANISH} bonus:2 tn-mod:1`);
    await table.play(
      "/character damage track:stun boxes:3",
      ":as GM",
      "/spirit damage spirit:Cinder boxes:1",
    );
    const said = await table.play(dice([0, 8], [0, 4]), ":click Continue");
    expect(setups(said)).toEqual([
      ["Banishing", 8, 7],
      ["Spirit's resistance", 4, 7],
    ]);
  });

  test("a banisher who is behind may reroll with Karma, and gets back what the round took", async () => {
    const table = await withCinder("karma pool 1");
    await table.play(dice([1, 6], [2, 4]), BANISH);
    expect(table.character("Mara").lost).toEqual({ magic: 1 });
    await table.play(dice([3, 5]), ":click Reroll");
    expect([table.character("Mara").lost, table.spirit("Cinder").forceLost]).toEqual([{}, 2]);
  });
});

describe("who decides", () => {
  test("a banisher who wins the round may go on or break off, and no other player may", async () => {
    const table = await withCinder();
    await table.play(dice([1, 6], [0, 4]), BANISH);
    expect(await table.refusal(BRICK, ":click Continue")).toContain("Only Mara's player or the GM");
    expect((await table.play(":as Mara", ":click Break off")).title).toContain("Mara breaks");
    expect(offersOfKind(table, "banishing")).toEqual([]);
    expect(await table.refusal(":click Continue")).toContain("out of date");
  });

  test("the GM decides for a spirit that wins, and the banisher cannot start afresh to get round that", async () => {
    const table = await withCinder();
    await table.play(dice([0, 6], [2, 4]), BANISH);
    expect(ratingOf(table, "Mara", "magic")).toBe(4);
    expect(await table.refusal(":click Break off")).toContain("Only the GM");
    const again = await table.play(BANISH);
    expect(again.rolls).toEqual([]);
    expect(await table.refusal(":click Continue")).toContain("Only the GM");
    expect((await table.play(":as GM", ":click Break off")).title).toContain("Cinder breaks");
  });

  test("a tie changes nothing and the contest goes on, unless the GM ends it", async () => {
    const table = await withCinder();
    await table.play(dice([2, 6], [2, 4]), BANISH);
    expect([forceOf(table, "Cinder"), ratingOf(table, "Mara", "magic")]).toEqual([4, 6]);
    expect(await table.refusal(":click Break off")).toContain("Only the GM");
    await table.play(dice([0, 6], [0, 4]), ":click Continue");
    expect(offersOfKind(table, "banishing")).toMatchObject([{ data: { rounds: 2 } }]);
    expect((await table.play(":as GM", ":click Break off")).title).toContain("GM breaks");
  });

  test("each round is a new message that calls on whoever acts next, and the GM may act for them", async () => {
    const table = await withCinder();
    const [round] = (await table.play(":as GM", dice([1, 6], [0, 4]), `${BANISH} as:Mara`))
      .messages;
    expect(round.message.allowed_mentions.users).toEqual([table.character("Mara").ownerId]);
    const [next] = (await table.play(dice([1, 6], [0, 3]), ":click Continue")).messages;
    expect(next.route).toBe("reply");
    expect(table.spirit("Cinder").forceLost).toBe(2);
  });

  async function againstHidden(force = 4) {
    const table = await withMara("karma pool 2");
    await table.play(":as GM", `/spirit add kind:elemental force:${force} name:Cinder hidden:true`);
    return table;
  }
  const open = ({ messages }) => messages.filter(({ audience }) => audience === null);

  test("against a hidden spirit a player is called on, and has her own dice, Karma and next round", async () => {
    const table = await againstHidden();
    await table.play(":in secret-room");
    const first = await table.play(dice([1, 6], [0, 4]), `${BANISH} as:Mara`);
    const { ownerId, channelId } = table.character("Mara");
    expect(open(first)).toMatchObject([
      { channelId, message: { allowed_mentions: { users: [ownerId] } } },
    ]);
    expect(first.publicText).toMatch(/Banishing.*1 success\n.* vs 4$/);
    const hers = (label) =>
      clickables(open(first)[0].message).find((one) => one.label.startsWith(label));

    const rerolled = await table.play(
      ":as Mara",
      dice([1, 5]),
      `:press ${JSON.stringify(hers("Reroll"))}`,
    );
    expect([forceOf(table, "Cinder"), table.character("Mara").luckSpent]).toEqual([2, 1]);
    const next = clickables(open(rerolled)[0].message).find(({ label }) => label === "Continue");
    const last = await table.play(dice([2, 6], [0, 2]), `:press ${JSON.stringify(next)}`);
    expect([last.rolls.map(({ label, target }) => [label, target]), table.spirits()]).toEqual([
      [["Banishing", 2]],
      [],
    ]);
    const log = await table.play("/campaign log");
    expect([first.publicText, rerolled.text, last.text, log.text].join()).not.toMatch(
      /Cinder|Force \d|resistance|elemental|destroyed/,
    );
  });

  test("a hidden spirit that wins leaves the next round to the GM, and its letting go is told", async () => {
    const table = await againstHidden();
    const lost = await table.play(dice([0, 6], [1, 4]), `${BANISH} as:Mara`);
    expect(clickables(open(lost)[0].message).map(({ label }) => label)).toEqual(["Reroll 6 dice"]);
    const end = await table.play(":click Break off");
    expect([open(end).length, offersOfKind(table, "banishing")]).toEqual([1, []]);
    expect(lost.publicText + end.publicText).not.toContain("Cinder");
  });

  test("a bid for a hidden elemental is her own roll too", async () => {
    const table = await againstHidden();
    const bid = await table.play(dice([0, 6], [1, 4]), "/spirit control spirit:Cinder as:Mara");
    expect(clickables(open(bid)[0].message).map(({ label }) => label)).toEqual(["Reroll 6 dice"]);
    expect(bid.publicText).not.toContain("Cinder");
  });

  test("revealing the hidden side lets the contest go on in the open", async () => {
    const table = await againstHidden();
    await table.play(dice([1, 6], [0, 4]), `${BANISH} as:Mara`, "/spirit reveal spirit:Cinder");
    const next = await table.play(":as Mara", dice([1, 6], [0, 3]), ":click Continue");
    expect(next.publicText).toContain("Round 2");
  });
});
