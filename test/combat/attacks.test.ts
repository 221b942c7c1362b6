import { fives } from "../sr5/table";
import { addSpirit, arena, sheet, tests } from "./table";

describe("SR5", () => {
  const duel = (...more) =>
    arena(sheet("Guard", "sr5", "armor 9"), sheet("Razor", "sr5", "pistols 5"), ...more);
  const SHOT = "/attack target:Guard pool:pistols+agility damage:8P";

  test.each([
    ["fewer hits miss", 1, "", [0, 0]],
    ["a tie only touches", 2, "", [0, 0]],
    [
      "net hits add to the DV, and a DV that equals armor stays Physical",
      3,
      `/ ${fives(4, 13)}`,
      [0, 5],
    ],
  ])("%s", async (_, attack, soak, wounds) => {
    const table = await duel(`:dice ${fives(attack, 9)} / ${fives(2, 8)} ${soak}`, SHOT);
    expect(table.wounds("Guard")).toEqual(wounds);
  });

  test("a DV below modified armor is Stun, and wounds hinder all but the soak", async () => {
    const table = await duel(
      "/character damage track:stun boxes:3",
      "/character damage track:physical boxes:3 as:Guard",
    );
    await table.play(
      `:dice ${fives(1, 8)} / ${fives(0, 7)} / ${fives(2, 12)}`,
      '/attack target:Guard pool:9 damage:"6P AP-1"',
    );
    expect(table.wounds("Guard")).toEqual([5, 3]);
  });

  test("a weapon of the sheet brings its skill, Accuracy and AP", async () => {
    const table = await duel(
      '/character weapon name:Predator damage:"8P AP-1" skill:pistols accuracy:5',
    );
    const shot = await table.play(
      `:dice ${fives(7, 9)} / ${fives(0, 8)} / ${fives(10, 12)}`,
      "/attack target:Guard with:pred",
    );
    expect([shot.roll("Attack").successes, table.wounds("Guard")]).toEqual([5, [0, 3]]);
  });

  test("unarmed is (Strength)S, and the defender never strikes back", async () => {
    const table = await duel(
      `:dice ${fives(0, 7)} / ${fives(8, 8)}`,
      "/attack target:Guard with:unarmed",
    );
    await table.play(
      `:dice ${fives(1, 7)} / ${fives(0, 8)} / ${fives(1, 13)}`,
      "/attack target:Guard with:unarmed",
    );
    expect([table.wounds("Razor"), table.wounds("Guard")]).toEqual([
      [0, 0],
      [4, 0],
    ]);
  });

  test("a burst and cover change the defense", async () => {
    const table = await duel();
    expect((await table.play(`${SHOT} burst:6 defense:2`)).roll("Defense").dice).toHaveLength(
      8 - 5 + 2,
    );
  });

  test("Immunity is hardened armor: the worked example is three boxes", async () => {
    const table = await duel(addSpirit("Ash", "spirit", "fire"));
    await table.play(
      ":dice 6,6,5,5,4,3,2,2,1 / 6,5,4,4,3,3,3,2,2,2,1,1 / 6,5,5,4,4,3,3,2,2,2,1,1",
      "/attack target:Ash pool:9 damage:8P ap:-1",
    );
    expect(table.wounds("Ash")).toEqual([0, 3]);
  });

  test.each([
    ["a DV that equals Immunity does nothing", "", undefined],
    ["a spirit's allergen ignores Immunity", "type:water", 5],
  ])("%s", async (_, type, soak) => {
    const table = await duel(
      addSpirit("Ash", "spirit", "fire"),
      `:dice ${fives(1, 9)} / ${fives(0, 12)}`,
    );
    expect(
      (await table.play(`/attack target:Ash pool:9 damage:7P ${type}`)).roll("Resistance")?.dice
        .length,
    ).toBe(soak);
  });

  test("an astral form soaks with Willpower: the worked example is four boxes", async () => {
    const table = await arena(
      sheet("Hex", "sr5", "magic 5, willpower 5, armor 12"),
      addSpirit("Gale", "spirit", "air"),
      "/combat form to:astral",
    );
    await table.play(
      ":dice 6,5,5,4,3,2,2,1 / 5,4,4,3,2,2,1,1 / 6,5,3,2,1",
      "/attack target:Hex as:Gale with:astral",
    );
    expect(table.wounds("Hex")).toEqual([0, 4]);
  });

  test("a full track sends a spirit home, and its services are lost", async () => {
    const table = await duel(`${addSpirit("Gale", "spirit", "air", 1)} master:Guard services:3`);
    await table.play(
      `:dice ${fives(9, 9)} / ${fives(0, 6)} / ${fives(0, 3)}`,
      "/attack target:Gale pool:9 damage:8P",
    );
    expect(table.spirits()).toEqual([]);
  });

  test("perceiving astrally costs two dice in a physical attack", async () => {
    const table = await duel('/character set ratings:"magic 3"', "/combat form to:perceiving");
    expect((await table.play(SHOT)).roll("Attack").dice).toHaveLength(7);
  });

  test.each([
    ["with:will", /no contest of wills/],
    ["with:unarmed tn:5", /tn:/],
    ["pool:9", /damage:/],
    ["with:axe", /no weapon called/],
  ])("%s is refused with its cause", async (options, cause) => {
    expect(await (await duel()).refusal(`/attack target:Guard ${options}`)).toMatch(cause);
  });
});

test("the attacker's edition resolves an attack on the other family, with levels and boxes converted", async () => {
  const table = await arena(sheet("Old", "sr3", "armor 2/1"), sheet("New", "sr5", "armor 3"));
  const shot = await table.play(
    `:dice ${fives(1, 4)} / ${fives(0, 4)}`,
    "/attack target:New as:Old pool:4 damage:9L",
  );
  expect([shot.roll("Resistance").target, table.wounds("New")]).toEqual([6, [0, 1]]);
  await table.play(
    `:dice ${fives(1, 4)} / ${fives(0, 8)} / ${fives(0, 6)}`,
    "/attack target:Old as:New pool:4 damage:7P",
  );
  expect(table.wounds("Old")).toEqual([0, 6]);
});

test("a player attacks someone seen without learning their numbers, and cannot say how they defend", async () => {
  const table = await arena(
    sheet("Guard", "sr3", "armor 4/3", "npc:true"),
    "/character reveal name:Guard stats:false",
    ":as Ann",
    sheet("Razor", "sr3"),
  );
  expect(await table.refusal("/attack target:Guard pool:6 damage:9M dodge:0")).toMatch(
    /Only the GM/,
  );
  const shot = await table.play(
    `:dice ${fives(1, 6)} / ${fives(0, 4)}`,
    "/attack target:Guard pool:6 damage:9M",
  );
  expect(table.wounds("Guard")).toEqual([0, 3]);
  expect(shot.publicText).toContain("Guard is hurt");
  expect(shot.text).not.toMatch(/Body|armor|3\/10/);
});

describe("opposed and helped rolls", () => {
  test("in SR3 each side's rating is the other's TN, and the roller's dice come first", async () => {
    const table = await arena(
      sheet("Guard 1", "sr3", "willpower 3"),
      sheet("Razor", "sr3", "charisma 5"),
      ":dice 5,4,3,2,1 / 5,2,1",
    );
    expect(tests(await table.play('/roll pool:charisma against:"guard 1 willpower"'))).toEqual([
      [5, 3, 3],
      [3, 5, 1],
    ]);
  });

  test.each([
    ["Guard's willpower+logic", 8],
    ["gua  Willpower", 4],
    ["Guard", 4],
    ["6", 6],
  ])("in SR5 against:%s rolls %i dice", async (against, dice) => {
    const table = await arena(sheet("Guard", "sr5"), sheet("Razor", "sr5", "charisma 5"));
    expect(
      tests(await table.play(`/roll pool:charisma against:"${against}"`)).map(([size]) => size),
    ).toEqual([5, dice]);
  });

  test("each helper's hits are dice for the leader, up to the skill, and raise the limit by one", async () => {
    const team = ["Bob", "Cy", "Ann"].flatMap((player) => [
      `:as ${player}`,
      sheet(`${player}'s`, "sr5", "perception 3"),
    ]);
    const table = await arena(
      ...team,
      `:dice ${fives(2, 7)}`,
      "/roll pool:perception+intuition limit:2 threshold:4",
    );
    expect(await table.refusal(":click Assist")).toMatch(/being helped/);
    const first = await table.play(":as Bob", `:dice ${fives(2, 7)} / 5,5`, ":click Assist");
    expect(first.title).toMatch(/still fails with 3 hits/);
    expect(await table.refusal(":click Assist")).toMatch(/already/);
    const second = await table.play(":as Cy", `:dice ${fives(4, 7)} / 5`, ":click Assist");
    expect(second.title).toMatch(/succeeds with 4 hits/);
  });
});

test("a player whose attack waits on an NPC's rating is told where the GM finds the question", async () => {
  const table = await arena(
    '/character create name:Thug edition:sr3 npc:true ratings:"B 3, Q 3, I 3, W 3"',
    "/character reveal name:Thug stats:false",
    ":as Ann",
    sheet("Razor", "sr3"),
    ":dice 5,5,2",
  );
  const { text } = await table.play("/attack target:Thug with:unarmed");
  expect(text).toContain("/campaign pending");
  expect(text).not.toContain("Unarmed Combat");
  expect((await table.play(":as GM", "/campaign pending")).text).toContain("Thug's Unarmed Combat");
});
