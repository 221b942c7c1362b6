import { arena, pools, set, sheet, tests } from "./table";

const duel = (edition, ratings, ...more) =>
  arena(sheet("Ace", edition), sheet("Mark", edition, ratings), ...more);
const NO_DEFENSE = "reaction 0, intuition 0";
const shoot = (damage, more = "") => `/attack as:Ace target:Mark pool:2 damage:"${damage}" ${more}`;
const hurt = (track, boxes) => `/character damage as:Mark track:${track} boxes:${boxes}`;

describe("hardened armor", () => {
  test("in SR5, 8 with AP -1 stops DV 7, and gives 7 dice and 4 free hits against DV 9", async () => {
    const table = await duel("sr5", `${NO_DEFENSE}, body 2, hardened armor 8`);
    expect((await table.play(":dice 5,2", shoot("6P AP-1"))).text).toContain(
      "Hardened Armor stops it",
    );
    const shot = await table.play(":dice 5,2 / 6,5,4,4,3,3,2,2,1", shoot("8P AP-1"));
    expect([pools(shot), table.wounds("Mark")]).toEqual([
      [2, 9],
      [0, 3],
    ]);
  });

  test("AP counts once when worn armor is there too, and magic does not ignore either", async () => {
    const table = await duel("sr5", `${NO_DEFENSE}, hardened armour 3, armor 6`);
    expect(pools(await table.play(":dice 5,2", shoot("8P AP-5", "type:magic")))[1]).toBe(8);
  });

  test("in SR3, 10 stops plain rounds even in a burst, and APDS halves it", async () => {
    const gun = (ammo) => `/character weapon as:Ace name:Gun damage:9M skill:pistols ${ammo}`;
    const table = await duel("sr3", "hardened armor 10", set("Ace", "pistols 1"), gun(""));
    const burst = await table.play(":dice 11", "/attack as:Ace target:Mark burst:3");
    expect(burst.text).toContain("Hardened Armor stops it");
    const shot = await table.play(
      gun("ammo:apds"),
      ":dice 5 / 5,4,2,1",
      "/attack as:Ace target:Mark",
    );
    expect(tests(shot)[1]).toEqual([4, 4, 2]);
  });
});

test.each([
  ["fire resistance", "fire"],
  ["insulation", "cold"],
  ["non-conductivity", "electric"],
])("%s adds to armor against %s alone", async (rating, type) => {
  const soak = async (more) => {
    const table = await duel("sr5", `${NO_DEFENSE}, armor 6, ${rating} 3`);
    return pools(await table.play(":dice 5,2", shoot("4P", more)))[1];
  };
  expect([await soak(`type:${type}`), await soak("")]).toEqual([13, 10]);
});

test("Immunity to Fire is hardened armor against fire alone", async () => {
  const table = await duel("sr5", `${NO_DEFENSE}, immunity to fire 12`);
  expect((await table.play(":dice 5,2", shoot("9P fire"))).text).toContain(
    "Immunity to Fire stops it",
  );
  expect(pools(await table.play(":dice 5,2", shoot("2P")))).toEqual([2, 4]);
});

test("accessories add at most Strength, and each 2 over cost 1 Agility and Reaction", async () => {
  const table = await duel("sr5", "strength 2, armor 12, accessories 5");
  expect(pools(await table.play("/roll as:Mark pool:soak"))).toEqual([18]);
  expect(pools(await table.play('/roll as:Mark pool:"agility + reaction"'))).toEqual([6]);
  expect((await table.play("/character show as:Mark")).text).toContain("Armor 14");
});

test("Platelet Factories take a box off a Physical wound of two or more", async () => {
  const table = await duel(
    "sr5",
    NO_DEFENSE,
    '/character edit as:Mark powers:"Platelet Factories"',
  );
  await table.play(":dice 5,2 / 2,2,2,2", shoot("2P"), ":dice 5,2 / 5,2,2,2", shoot("1P"));
  expect(table.wounds("Mark")).toEqual([0, 3]);
});

describe("a grunt", () => {
  const grunt = () => duel("sr5", "willpower 3, professional rating 2");

  test("with Body 4 and Willpower 3 has 10 boxes for all damage, and no overflow", async () => {
    const table = await grunt();
    await table.play(hurt("physical", 2), hurt("stun", 1));
    expect(pools(await table.play("/roll as:Mark pool:agility"))).toEqual([3]);
    const fall = await table.play(hurt("stun", 20));
    expect(fall.title).toBe("Mark is knocked out");
    expect(fall.text).toContain("Condition Monitor 10/10");
    expect(table.wounds("Mark")).toEqual([8, 2]);
  });

  test.each([
    [4, "Mark is knocked out"],
    [5, "Mark dies"],
  ])("dies only of a final Physical blow above Body: %i", async (boxes, title) => {
    const table = await grunt();
    expect((await table.play(hurt("stun", 6), hurt("physical", boxes))).title).toBe(title);
  });

  test("has the track that the sheet gives", async () => {
    const table = await duel("sr5", "condition monitor 7");
    expect((await table.play(hurt("stun", 4), hurt("physical", 3))).title).toBe(
      "Mark is knocked out",
    );
  });

  test("is no rule of SR3's", async () => {
    const table = await duel("sr3", "professional rating 2");
    expect((await table.play(hurt("stun", 6), hurt("physical", 6))).text).toContain(
      "Physical 6/10",
    );
    expect(await table.refusal(set("Mark", "condition monitor 10"))).toContain("SR5's grunts");
  });
});

test("a word of the rules is never saved as a skill", async () => {
  const table = await duel("sr5", "PR 3, hardened armor 2, street cred 1");
  const { text } = await table.play("/character show as:Mark part:skills");
  expect(text).not.toMatch(/Professional|Hardened|Cred/);
  expect((await table.play("/character show as:Mark")).text).toContain("Professional Rating 3");
  expect(await table.refusal(set("Mark", "soak 12"))).toContain("worked out");
  expect(await table.refusal(set("Mark", "physical track 12"))).toContain("not a rating");
  expect(await table.refusal(set("Mark", "high pain tolerance 2"))).toContain("powers:");
  expect(await table.refusal(set("Mark", "hardend armor 2"))).toContain("Hardened Armor");
});
