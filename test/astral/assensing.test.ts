import { withJack, withRosterJack } from "../ghost/setup";
import { advance, group, MARA, PERCEIVE, seen, tableWith, VAULT, VOSS } from "./table";

const SUIT = "body 3, willpower 3, charisma 1, magic 7, essence 5.2";
const sr3 = (...lines) => tableWith(VOSS, PERCEIVE, ...lines);
const sr5 = (...lines) => tableWith(MARA, PERCEIVE, ...lines);
const look = (successes, target = "Suit") =>
  `:dice ${group(successes, 6)}\n/assense target:${target} bonus:2`;
const look5 = (hits, target = "Suit") => `:dice ${group(hits, 6, 5)}\n/assense target:${target}`;

describe("in SR3", () => {
  test("each 2 successes of Aura Reading add one: 2 and 2 make 3", async () => {
    const table = await sr3('/character set ratings:"aura reading 3"', seen("Suit", "sr3", SUIT));
    const { publicText } = await table.play(":dice 5,4,2,1 / 5,4,3", "/assense target:Suit");
    expect(publicText).toContain("that is 3 successes");
    expect(publicText).toContain("Essence lower than yours and Magic higher than yours");
  });

  test("Aura Reading is not rolled after a failure", async () => {
    const table = await sr3('/character set ratings:"aura reading 3"', seen("Suit", "sr3", SUIT));
    const { rolls, title } = await table.play(":dice 3,2,2,1", "/assense target:Suit");
    expect([rolls.length, title]).toEqual([1, "Voss learns nothing of Suit"]);
  });

  test.each([
    [1, ["Awakened, a shaman", "is hurt", "Implants"], /higher|lower|Physical/],
    [3, ["Magic higher than yours", "The damage is Physical."], /5\.2|Magic 7|boxes/],
    [5, ["Essence 5.2 and Magic 7", "3 boxes of Physical"], /Body|Willpower/],
  ])("%i successes tell their row, and no more", async (successes, told, untold) => {
    const table = await sr3(
      seen("Suit", "sr3", SUIT, "tradition:shaman"),
      ":as GM\n/character damage as:Suit track:physical boxes:3\n:as Max",
    );
    const { publicText } = await table.play(look(successes));
    for (const words of told) expect(publicText).toContain(words);
    expect(publicText).not.toMatch(untold);
  });

  test("each retry is at +2 more, up to Intelligence of them, until an hour has gone", async () => {
    const table = await sr3(seen("Suit", "sr3", SUIT));
    const tn = async (target = "Suit") =>
      (await table.play(`/assense target:${target}`)).roll("Assensing").target;
    expect([await tn(), await tn(), await tn("here"), await tn(), await tn(), await tn()]).toEqual([
      4, 6, 4, 8, 10, 12,
    ]);
    expect(await table.refusal("/assense target:Suit")).toContain("all 4 retries");
    await table.play(advance("1h"), ":as Max");
    expect(await tn()).toBe(4);
  });

  test("an undone assensing is no retry", async () => {
    const table = await sr3(seen("Suit", "sr3", SUIT), "/assense target:Suit", ":as GM\n/undo");
    expect((await table.play(":as Max", "/assense target:Suit")).roll("Assensing").target).toBe(4);
  });

  describe("Masking", () => {
    const MASKED = seen("Suit", "sr3", "magic 9, grade 3, essence 6", "powers:Masking");
    const INITIATE = '/character set ratings:"magic 7, grade 1"';

    test("holds against a viewer of grade 1 who has 1 of the 2 successes needed", async () => {
      const table = await sr3(INITIATE, MASKED);
      const { publicText } = await table.play(
        ":dice 5,5,5,1 / 10,5,4,3,2,2,1",
        "/assense target:Suit",
      );
      expect(publicText).toContain("Suit is mundane");
      expect(publicText).not.toMatch(/mask|vs 9/i);
      expect((await table.play(":as GM", ":click For the GM")).text).toMatch(
        /Masking holds[\s\S]*vs 9/,
      );
    });

    test("can be tried once more at +2, and then no more", async () => {
      const table = await sr3(
        INITIATE,
        MASKED,
        ":dice 5,5,5,1 / 2,2,2,2,2,2,2",
        "/assense target:Suit",
      );
      const second = await table.play(":dice 9,9,9,1 / 11,11,2,2,2,2,2", "/assense target:Suit");
      expect(second.publicText).toMatch(/see through the mask[\s\S]*Awakened/);
      const third = await table.play(":dice 9,9,9,1", "/assense target:Suit");
      expect(third.publicText).toContain("mundane");
    });

    test("hides foci up to its grade in Force, and always fools one who is no initiate", async () => {
      const table = await sr3(
        MASKED,
        ":as GM\n/character focus as:Suit name:Ring rating:3 helps:all",
        '/character focus as:Suit name:Rod rating:4 helps:"combat spells"\n:as Max',
      );
      const { publicText } = await table.play(look(5));
      expect(publicText).toMatch(/mundane[\s\S]*A spell focus is active, of Force 4/);
      expect(publicText).not.toMatch(/power focus|Ring|Rod/);
    });
  });
});

describe("in SR5", () => {
  test.each([
    [1, ["Suit is Awakened, and is unhurt"], /shaman|higher|lower/],
    [2, ["Awakened, a shaman", "standard cyberware"], /higher|lower|alphaware/],
    [3, ["Essence lower than yours and Magic higher than yours"], /5\.2|Magic 7/],
    [4, ["Essence 5.2 and Magic 7"], /technomancer/],
  ])("%i hits tell their row, and no more", async (hits, told, untold) => {
    const table = await sr5(seen("Suit", "sr5", SUIT, "tradition:shaman"));
    const { publicText } = await table.play(look5(hits));
    for (const words of told) expect(publicText).toContain(words);
    expect(publicText).not.toMatch(untold);
  });

  test.each([
    ["6,5,4,3,2,2,1", "see through the mask"],
    ["6,5,5,3,2,2,1", "Suit is mundane"],
  ])("3 hits against Masking's %s: %s", async (dice, told) => {
    const table = await sr5(seen("Suit", "sr5", "magic 6, grade 1, essence 6", "powers:Masking"));
    const { publicText } = await table.play(`:dice 6,5,5,3,2,1 / ${dice}`, "/assense target:Suit");
    expect(publicText).toContain(told);
    expect(publicText).not.toContain("Masking");
  });

  test("a free spirit's Aura Masking has its Edge as its grade", async () => {
    const table = await sr5(
      `:as GM
      /spirit add kind:free type:fire force:4 name:Imp hidden:true
      /free-spirit declare spirit:Imp edge:2
      /free-spirit power spirit:Imp power:"Aura Masking"
      /spirit reveal spirit:Imp stats:false
      :as Max`,
    );
    const said = await table.play(":dice 5,5,2,2,2,2 / 5,5,2,2,2,2", "/assense target:Imp");
    expect(said.publicText).toContain("Imp is mundane");
  });

  test("only a retry after a failure costs 2 dice", async () => {
    const table = await sr5(seen("Suit", "sr5", SUIT), look5(1), look5(0));
    const { publicText } = await table.play(":dice 5,2,2,2", "/assense target:Suit");
    expect(publicText).toContain("4 dice (Assensing 2 + Intuition 4 - 2 retry)");
  });

  test("nobody defaults on Assensing", async () => {
    const table = await sr5('/character set ratings:"assensing 0"');
    expect(await table.refusal("/assense target:here")).toContain("Assensing");
  });

  test("a seen spirit's Force is first compared with your Magic, and then told", async () => {
    const table = await sr5(
      ":as GM\n/spirit add kind:spirit type:air force:5 name:Gust hidden:true",
      "/spirit reveal spirit:Gust stats:false\n:as Max",
    );
    const compared = (await table.play(look5(3, "Gust"))).publicText;
    expect(compared).toContain("Force higher than your Magic");
    expect(compared).not.toContain("Force 5");
    expect((await table.play(look5(4, "Gust"))).publicText).toContain("Force 5");
  });
});

test("the refusal offers a magician to perceive and go on, and a mundane nothing", async () => {
  const table = await tableWith(VOSS);
  expect((await table.say("/assense target:HERE")).refused).toBe(true);
  expect((await table.play(":dice 5,2,2,2", ":click Perceive astrally")).title).toBe(
    "Voss assenses this place",
  );
  await table.play(':as Sam\n/character create name:Razor ratings:"intelligence 4"');
  const { text, buttons } = await table.say("/assense target:Voss");
  expect([text.includes("no Magic"), buttons]).toEqual([true, ["Ask the GM"]]);
});

test("with secret:true the channel is told nothing", async () => {
  const table = await sr3(seen("Suit", "sr3", SUIT));
  const said = await table.play(`${look(5)} secret:true`);
  expect([said.publicText, said.text.includes("Magic 7")]).toEqual(["", true]);
});

test("what a sheet does not give is left to the GM, and nobody is asked", async () => {
  const table = await sr3(seen("Suit", "sr3", "body 3"));
  expect((await table.play(look(5))).publicText).toMatch(/Ask the GM about their Essence/);
});

test("a sustained spell shows by its category and Force, and not by its name", async () => {
  const table = await sr3(
    seen("Suit", "sr3", `${SUIT}, sorcery 3, intelligence 3`),
    ":as GM\n/character spell as:Suit name:Bulwark category:manipulation drain:+2(L)",
    ":dice 9,9,9 / 9,9,9\n/cast as:Suit spell:Bulwark force:3 target:Suit\n:as Max",
  );
  const { publicText } = await table.play(look(5));
  expect(publicText).toContain("A manipulation spell lies on Suit, of Force 3");
  expect(publicText).not.toContain("Bulwark");
});

describe("a second aura", () => {
  const POSSESSED = [
    seen("Suit", "sr3", "body 3, willpower 3, charisma 1, essence 6"),
    `:as GM
    /character create name:Lurk npc:true conjuring:4 charisma:4 magic:6 ratings:"willpower 4"
    :dice 9,2,2,2 / 9,9,9,9 / 9,9,9 / 2 / 9,9,9,9
    /summon parasite force:3 target:Suit as:Lurk name:Tick
    :as Max`,
  ];

  test("shows at any success, unnamed until the GM shows it", async () => {
    const table = await sr3(...POSSESSED);
    expect((await table.play(look(0))).text).not.toContain("second aura");
    const { publicText } = await table.play(look(5));
    expect(publicText).toContain("A second aura shares this body.");
    expect(publicText).not.toMatch(/Tick|Parasite|Force/i);
    await table.play(":as GM", "/clock advance by:1h", ":click Show the players");
    expect(table.spirit("Tick")).toMatchObject({ hidden: true, seen: true });
    expect((await table.play(":as Max", look(5))).publicText).toMatch(/It is Tick.*Force 3/);
  });

  test("of a Ghost shows in its own corpse, and in the summoner whom it lodges in", async () => {
    const [corpse, summoner] = [await withRosterJack(), await withJack({ vessel: "self" })];
    expect((await corpse.play(VOSS, PERCEIVE, look(1, `"Jack's Ghost"`))).publicText).toContain(
      "in a vessel",
    );
    expect((await corpse.play(look(1, "Jack"))).publicText).toMatch(
      /is dead[\s\S]*lies in the corpse/,
    );
    expect((await summoner.play(VOSS, PERCEIVE, look(1, "Jan"))).publicText).toContain(
      "A second aura shares this body. It is Jack",
    );
  });

  test("of a Ghost shows in the vessel that it is in", async () => {
    const table = await sr3(
      ":as GM\n/spirit add kind:ghost type:item force:3 name:Marley\n:as Max",
    );
    expect((await table.play(look(1, "Marley"))).publicText).toContain("It lies in a vessel");
  });
});

test("here tells of the site and its wards, and of nobody", async () => {
  const table = await sr3(
    ":as GM\n/site set name:Lair background:1 hidden:true\n/site here name:Lair",
    "/spirit add kind:watcher force:2 name:Peeper hidden:true",
    "/ward raise name:Crypt force:2 weeks:1 hidden:true",
    VAULT(4),
  );
  const rough = (await table.play(look(1, "here"))).publicText;
  expect(rough).toMatch(/A background count clouds[\s\S]*Vault is a ward, and is whole/);
  const exact = (await table.play(look(5, "here"))).publicText;
  expect(exact).toMatch(/background count of 1[\s\S]*Vault is a ward of Force 4/);
  expect(rough + exact).not.toMatch(/Lair|Peeper|Crypt/);
  expect((await table.play(":as GM", "/status", ":click Show the players")).publicText).toContain(
    "Crypt",
  );
});
