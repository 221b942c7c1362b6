import { hits } from "../support/scenario";
import { addSpirit, arena, pools, set, sheet, tests } from "./table";

const put = (who, name, more = "") => `/condition who:"${who}" name:"${name}" ${more}`;
const SHOT = { sr3: "pool:5 damage:9M", sr5: "pool:12 damage:8P" };
const shoot = (edition, more = "") => `/attack as:Ace target:Mark ${SHOT[edition]} ${more}`;
const duel = (edition, ...more) => arena(sheet("Ace", edition), sheet("Mark", edition), ...more);
const blanks = (dice) => Array(dice).fill(2).join();
const MISS = (dice) => `:dice ${blanks(dice)}`;

describe("in SR3", () => {
  test("medium range, a smartlink and cover come to 7", async () => {
    const table = await duel(
      "sr3",
      set("Ace", "pistols 5"),
      "/character weapon as:Ace name:Gun damage:9M skill:pistols sight:smartlink",
      put("Mark", "Partial  Cover"),
    );
    const shot = await table.play(":dice 9,7,5,3,1", "/attack as:Ace target:Mark range:medium");
    expect(tests(shot)[0]).toEqual([5, 7, 2]);
    expect(shot.text).toContain("4 partial cover");
  });

  test.each([
    ["partial light", 6, 5],
    ["minimal light", 10, 7],
    ["full darkness", 12, 12],
    ["light smoke", 8, 6],
    ["heavy fog", 10, 7],
  ])("%s makes a shot %i, and melee %i for whoever is in it", async (name, ranged, melee) => {
    const table = await duel("sr3", put("Ace", name));
    expect(tests(await table.play(MISS(5), shoot("sr3")))[0][1]).toBe(ranged);
    const fight = await table.play(
      ":dice 2,2,2 / 2,2,2",
      "/attack as:Mark target:Ace with:unarmed",
    );
    expect(
      tests(fight)
        .map(([, tn]) => tn)
        .slice(0, 2),
    ).toEqual([4, melee]);
  });

  test("smoke adds to bad light, but darkness adds nothing to being unseen", async () => {
    const table = await duel("sr3", put("Ace", "partial light"), put("Ace", "light smoke"));
    expect(tests(await table.play(MISS(5), shoot("sr3")))[0][1]).toBe(10);
    await table.play(put("Ace", "smoke", "remove:true"), put("Ace", "dark"), put("Mark", "unseen"));
    expect(tests(await table.play(MISS(5), shoot("sr3")))[0][1]).toBe(12);
  });

  test("a prone foe is at -2 in melee, and cover is no help there nor to a dodge", async () => {
    const table = await duel("sr3", put("Mark", "prone"), put("Mark", "cover"));
    const fight = await table.play(
      ":dice 1,1,2 / 2,2,2",
      "/attack as:Ace target:Mark with:unarmed",
    );
    expect(tests(fight).slice(0, 2)).toEqual([
      [3, 2, 1],
      [3, 4, 0],
    ]);
    const shot = await table.play(":dice 9,1,1,1,1 / 5,5,5", shoot("sr3", "dodge:3"));
    expect(shot.roll("Dodge").dice).toHaveLength(3);
  });

  test("cover and light raise the target number of an aimed spell", async () => {
    const table = await duel(
      "sr3",
      set("Ace", "magic 6, sorcery 4"),
      put("Mark", "cover"),
      put("Ace", "partial light"),
    );
    const cast = await table.play("/cast as:Ace spell:Manabolt force:4 level:light target:Mark");
    expect(tests(cast)[0][1]).toBe(10);
  });

  test.each([
    ["5,4,4,1", "Mark stands firm", false],
    ["5,4,2,1", "Mark staggers back a metre", false],
    ["3,3,2,1", "Mark is knocked down", true],
  ])("Knockdown after a Moderate 9M is Body against 4: %s", async (dice, title, isProne) => {
    const table = await duel("sr3", ":dice 6 / 1", '/combat start who:"Ace, Mark"');
    await table.play(":dice 5,1,1,1,1 / 1,1,1,2", shoot("sr3", "dodge:0"), ":click Use no pool");
    const fall = await table.play(`:dice ${dice}`, ":click Knockdown");
    expect([fall.title, tests(fall)[0][1]]).toEqual([title, 4]);
    expect((await table.play("/combat show")).text.includes("prone")).toBe(isProne);
    expect((await table.play("/combat next")).text.includes("Mark gets up")).toBe(isProne);
  });

  test("Knockdown is against all of a gel round's Power, and a melee attacker's Strength", async () => {
    const table = await duel(
      "sr3",
      set("Ace", "pistols 1, strength 6"),
      "/character weapon as:Ace name:Gun damage:9M skill:pistols ammo:gel",
    );
    await table.play(":dice 5 / 1,1,1,2", "/attack as:Ace target:Mark with:Gun");
    expect(tests(await table.play(":dice 1,1,1,2", ":click Knockdown"))[0][1]).toBe(7);
    expect(table.game().effects.count({})).toBe(0);
    await table.play(":dice 4,1,1 / 1,1,2 / 1,1,1,2", "/attack as:Ace target:Mark with:unarmed");
    expect(tests(await table.play(":click Knockdown"))[0][1]).toBe(6);
  });

  test("Knockdown is too late once its Combat Turn is over", async () => {
    const table = await duel("sr3", ":dice 6 / 1", '/combat start who:"Ace, Mark"');
    await table.play(":dice 5,1,1,1,1 / 1,1,1,2", shoot("sr3", "dodge:0"), ":click Use no pool");
    expect(await table.refusal("/combat next", "/combat next", ":click Knockdown")).toContain(
      "too late",
    );
  });

  test("a hit that does no damage has no Knockdown", async () => {
    const table = await duel("sr3");
    const shot = await table.play(
      `:dice 5,1,1,1,1 / ${hits(4, 4)}`,
      "/attack as:Ace target:Mark pool:5 damage:9L",
    );
    expect(shot.buttons).not.toContain("Knockdown");
  });

  test("whoever does not beat an ambusher has no pool against them, nor an action in their first phase", async () => {
    const table = await duel("sr3", set("Mark", "reaction 3"));
    const start = await table.play(
      ":dice 5,3,2,1 / 5,4,1 / 6 / 1",
      '/combat start who:"Ace, Mark" surprise:Ace',
    );
    expect(
      start.rolls.filter(({ label }) => label === "Surprise").map(({ successes }) => successes),
    ).toEqual([3, 2]);
    expect(start.text).toContain("Mark is surprised");
    const shot = await table.play(`:dice 5,1,1,1,1 / ${hits(4, 4)}`, shoot("sr3"));
    expect(pools(shot)).toEqual([5, 4]);
    await table.play("/combat next");
    const back = "/attack as:Mark target:Ace pool:1 damage:1L";
    expect((await table.say(back)).text).toContain("cannot act against Ace yet");
    expect((await table.play("/combat next")).text).toContain("Mark is no longer surprised");
    expect(pools(await table.play(":dice 2", back))).toEqual([1]);
  });
});

describe("in SR5", () => {
  const attackDice = async (table, more = "") =>
    (await table.play(shoot("sr5", more))).rolls[0].dice.length;

  test.each([
    [["partial light"], "short", 11],
    [["dim light", "light fog"], "medium", 9],
    [["dim light"], "long", 6],
    [["dim light", "moderate smoke"], "long", 6],
    [["partial light", "light rain"], "short", 9],
    [["darkness"], "extreme", 2],
    [["heavy wind"], "medium", 6],
  ])(
    "only the worst of %j and %s range counts, and a tie goes a row further",
    async (names, range, dice) => {
      const table = await duel("sr5", ...names.map((name) => put("Ace", name)));
      expect(await attackDice(table, `range:${range}`)).toBe(dice);
    },
  );

  test("an unseen target costs 6 dice, and darkness is no tie with that", async () => {
    expect(await attackDice(await duel("sr5", put("Mark", "unseen"), put("Ace", "darkness")))).toBe(
      6,
    );
  });

  test("cover adds to defense against shots alone, and a new cover replaces the old", async () => {
    const table = await duel("sr5", put("Mark", "partial cover"));
    expect(pools(await table.play(MISS(12), shoot("sr5")))).toEqual([12, 10]);
    expect((await table.play(put("Mark", "good cover"))).text).toContain("place of partial cover");
    expect(pools(await table.play(MISS(12), shoot("sr5")))).toEqual([12, 12]);
    expect(pools(await table.play(MISS(12), shoot("sr5", "melee:true")))).toEqual([12, 8]);
  });

  test("Reach 1 leaves a prone defender 4 of 7 dice, and the prone strike a die worse", async () => {
    const table = await duel(
      "sr5",
      set("Mark", "reaction 3"),
      set("Ace", "blades 2"),
      "/character weapon as:Ace name:Sword damage:6P skill:blades reach:1 accuracy:5",
      put("Mark", "prone"),
    );
    expect(pools(await table.play(MISS(7), "/attack as:Ace target:Mark"))).toEqual([7, 4]);
    expect(pools(await table.play(MISS(6), "/attack as:Mark target:Ace with:unarmed"))[0]).toBe(6);
  });

  test("more boxes than the Physical limit leave a fighter prone until their next phase", async () => {
    const table = await duel("sr5", ":dice 6 / 1", '/combat start who:"Ace, Mark"');
    await table.play(
      `:dice 5,${blanks(11)} / ${blanks(8)} / ${blanks(4)}`,
      "/attack as:Ace target:Mark pool:12 damage:6P",
    );
    expect((await table.play("/combat show")).text).toMatch(/Mark.*prone/);
    const next = await table.play("/combat next");
    expect(next.text).toContain("Mark gets up");
    expect(next.text).not.toContain("prone");
  });

  test("a reroll still takes back a knockdown after the fighter has got up", async () => {
    const table = await duel(
      "sr5",
      set("Mark", "edge 2"),
      ":dice 6 / 1",
      '/combat start who:"Ace, Mark"',
    );
    const dice = `:dice 5,${blanks(11)} / ${blanks(8)} / ${blanks(4)}`;
    await table.play(dice, "/attack as:Ace target:Mark pool:12 damage:6P", ":click Next");
    await table.play(":dice 5,5,5,5,5,5,5,5", ":click Second Chance: Defense");
    expect([table.wounds("Mark"), table.game().effects.count({})]).toEqual([[0, 0], 0]);
  });

  test("a reroll against surprise takes it back", async () => {
    const table = await duel("sr5", set("Mark", "edge 2"));
    await table.play(
      `:dice ${blanks(8)} / 5,5,5,${blanks(11)} / 6 / 1`,
      "/combat start who:Mark surprise:Ace",
    );
    await table.play(":dice 5,5,5,5,5,5,5,5", ":click Second Chance");
    expect([table.up(), table.scores().Mark, table.game().effects.count({})]).toEqual([
      "Mark",
      14,
      0,
    ]);
  });

  test("gel rounds lower the limit for knockdown by 2", async () => {
    const table = await duel(
      "sr5",
      set("Ace", "pistols 1"),
      "/character weapon as:Ace name:Gun damage:4P skill:pistols ammo:gel accuracy:5",
    );
    const shot = await table.play(
      ":dice 5,2,2,2,2 / 2,2,2,2,2,2,2,2 / 2,2,2,2",
      "/attack as:Ace target:Mark",
    );
    expect(shot.text).toContain("Mark is knocked down");
    expect(table.game().effects.count({})).toBe(0);
  });

  const AMBUSH = ["/combat start who:Mark surprise:Ace"];
  const ready = `5,5,5,${blanks(11)}`;

  test("failing against surprise costs 10 initiative and all defense but cover, until one's phase", async () => {
    const table = await duel(
      "sr5",
      set("Mark", "reaction 1"),
      put("Mark", "alerted"),
      put("Mark", "cover"),
    );
    const start = await table.play(`:dice 6,5,4,4,3,2,2,1 / ${ready} / 6 / 1`, ...AMBUSH);
    expect(
      start.rolls.filter(({ label }) => label === "Surprise").map(({ dice }) => dice.length),
    ).toEqual([8, 14]);
    expect(table.scores()).toEqual({ Ace: 9, Mark: 1 });
    expect(pools(await table.play(MISS(12), shoot("sr5")))).toEqual([12, 2]);
    expect(pools(await table.play(MISS(12), shoot("sr5", "melee:true")))).toEqual([12]);
    expect((await table.play("/combat next")).text).toContain("Mark is no longer surprised");
    expect(pools(await table.play(MISS(12), shoot("sr5")))).toEqual([12, 7]);
  });

  test("a point of Edge restores defense, but not the initiative", async () => {
    const table = await duel("sr5", set("Mark", "edge 2"));
    await table.play(
      `:dice 2,2,2,2,2,2,2,2 / ${ready} / 6 / 1`,
      ...AMBUSH,
      ":click Edge to defend",
    );
    expect([table.who("Mark").luckSpent, table.scores().Mark]).toEqual([1, 4]);
    expect(pools(await table.play(MISS(12), shoot("sr5")))).toEqual([12, 8]);
  });

  test("a critical glitch also loses the first phase", async () => {
    const table = await duel("sr5");
    await table.play(`:dice 1,1,1,1,1,1,1,1 / ${ready} / 6 / 1`, ...AMBUSH);
    expect((await table.play("/combat next")).text).toContain("Mark loses this phase");
  });
});

describe("the command", () => {
  test("any other name needs an effect, which counts in each roll and shows on the sheet", async () => {
    const table = await duel("sr5");
    expect(await table.refusal(put("Ace", "parial cover"))).toContain("no rule of its own");
    expect(await table.refusal(put("Ace", "Nausea", 'effect:"dice -hits"'))).toContain(
      "plain numbers",
    );
    await table.play(put("Ace", "Nausea", 'effect:"dice -2"'));
    const shot = await table.play(MISS(10), shoot("sr5"));
    expect([pools(shot)[0], shot.text.includes("Nausea")]).toEqual([10, true]);
    expect((await table.play("/character show as:Ace")).text).toContain("Nausea -2 dice");
    await table.play(put("Ace", "nausea", "remove:true"));
    expect(pools(await table.play(MISS(12), shoot("sr5")))[0]).toBe(12);
    await table.play("/undo", "/undo");
    expect(table.game().effects.count({})).toBe(1);
  });

  test("the attacker's edition says what the target's cover does", async () => {
    const table = await arena(sheet("Ace", "sr5"), sheet("Mark", "sr3"), put("Mark", "good cover"));
    expect(pools(await table.play(MISS(12), shoot("sr5")))).toEqual([12, 12]);
  });

  test("a group takes it together, and the combat's card shows it on those who are seen", async () => {
    const guards = [1, 2].map((n) => sheet(`Guard ${n}`, "sr5", "", "npc:true"));
    const table = await arena(sheet("Ace", "sr5"), ...guards, addSpirit("Ash", "spirit", "fire"));
    expect((await table.play(put("Guards", "good cover"))).publicText).toBe("");
    await table.play(put("Ace, Ash", "dim light"));
    const { publicText } = await table.play('/combat start who:"Ace, Guards"');
    expect(publicText.match(/good cover/g)).toHaveLength(2);
    expect(publicText.match(/dim light/g)).toHaveLength(1);
    await table.play("/combat end");
    expect(
      table
        .game()
        .effects.where()
        .map(({ name }) => name),
    ).toEqual(["dim light", "dim light"]);
  });

  test("a player sets only their own", async () => {
    const table = await arena(
      sheet("Ace", "sr5"),
      ":as bob",
      sheet("Mark", "sr5"),
      put("Mark", "prone"),
    );
    expect(await table.refusal(put("Mark, Ace", "cover"))).toContain("not your character");
    expect(table.game().effects.count({})).toBe(1);
  });
});
