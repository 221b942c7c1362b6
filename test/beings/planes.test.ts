import { beingOf } from "../../src/game/beings/being";
import { talentNamed } from "../../src/rules/magic/planes";
import { hits } from "../support/scenario";
import { logged } from "../support/state";
import { BEINGS, tableWith, woundsAt } from "./cast";

const planeOf = (table, name) => beingOf(table.game(), table.character(name)).plane;

test("an astral attack on someone who is only physical waits for them to perceive, and then goes on", async () => {
  const table = await tableWith("Watcher");
  expect(await table.refusal("/attack as:Imp target:Foe")).toContain("not astrally active");
  expect(planeOf(table, "Foe")).toBe("physical");
  expect((await table.play(":click Perceive astrally")).roll("Astral combat").dice).toHaveLength(3);
  expect(planeOf(table, "Foe")).toBe("dual");
});

test("a player has no button that changes another player's form", async () => {
  const table = await tableWith(
    "Watcher",
    "/character give name:Foe to:Ann",
    "/character give name:Brick to:Ben",
  );
  await table.play(":as Ben", "/combat form to:astral");
  const { refused, buttons } = await table.say("/attack target:Foe");
  expect([refused, buttons]).toEqual([true, ["Ask the GM"]]);
});

test("a sheet's buttons change a magician's form, and the sheet and /status say which it is", async () => {
  const table = await tableWith("character");
  for (const [button, plane, words] of [
    ["Perceive astrally", "dual", /perceiving astrally/i],
    ["Project", "astral", /projecting/i],
  ]) {
    await table.play("/character show as:Foe", `:click ${button}`);
    expect(planeOf(table, "Foe")).toBe(plane);
    expect((await table.play("/status")).text).toMatch(words);
    expect((await table.play("/character show as:Foe")).text).toMatch(words);
  }
  await table.play(":click Return to the body");
  expect(planeOf(table, "Foe")).toBe("physical");
});

test("an adept can perceive, but only a full magician projects", async () => {
  const table = await tableWith("character");
  table.store.sql(`UPDATE characters SET details = json_set(details, '$.talent', 'adept')`).run();
  await table.play("/combat form as:Foe to:perceiving");
  expect(await table.refusal("/combat form as:Foe to:astral")).toContain("full magician");
});

test.each([
  ["Metahuman Full Magician", undefined],
  ["Magician", undefined],
  ["Mystic Adept", "adept"],
  ["Enchanter", "aspected magician"],
])("a file's talent of %s is read as %s", (words, talent) => {
  expect(talentNamed(words)).toBe(talent);
});

describe("a Shockwave", () => {
  const release = (options) => `/shockwave as:Mara dice:1 release:true ${options}`;

  test("of a projecting magician reaches only those whom the game has as astrally active", async () => {
    const table = await tableWith(
      "character",
      "/combat form as:Mara to:astral",
      "/combat form as:Foe to:perceiving",
      "/character die as:Mara",
    );
    await table.play(`:dice 11 / ${hits(0, 4)}`, release('targets:"Foe 1m, Brick 1m"'));
    expect(woundsAt(table)).toEqual({ Foe: 1 });
  });

  test("takes projecting: from its options before the game", async () => {
    const table = await tableWith(
      "character",
      "/combat form as:Mara to:astral",
      "/character die as:Mara",
    );
    await table.play(":dice 11 / 1,1", release('targets:"Brick 1m" projecting:false'));
    expect(woundsAt(table)).toEqual({ Brick: 1 });
  });

  test("raises the count of the scene's own site", async () => {
    const table = await tableWith(
      "character",
      "/site set name:Docks background:1",
      "/site here name:Docks",
      "/character die as:Mara",
    );
    await table.play("/shockwave as:Mara level:1 release:true");
    expect((await table.play("/site list")).text).toMatch(/1 site\nDocks · Background count 2/);
  });

  test("takes dice from a focus that it weakens, for a turn", async () => {
    const table = await tableWith(
      "character",
      "/character focus as:Foe name:Knife rating:2 helps:all",
      "/character die as:Mara",
    );
    await table.play(":dice 11 / 1,1", release(`targets:"Foe's Knife 1m"`));
    const dice = async () =>
      (await table.play("/roll as:Foe pool:sorcery tn:4")).rolls[0].dice.length;
    expect(await dice()).toBe(6);
    await table.play("/clock advance by:3s");
    expect(await dice()).toBe(7);
  });
});

describe("in a combat", () => {
  const VEX =
    '/character create name:Vex edition:sr5 tradition:hermetic ratings:"B 3, R 3, I 4, W 5, L 5, M 6, spellcasting 6"';
  const scoreOf = async (table) =>
    Number(/▶ (\d+)/.exec((await table.play("/combat show")).text)[1]);

  test("SR5 initiative dice that a spell gives are rolled at once, and rolled off when it ends", async () => {
    const table = await tableWith(
      "character",
      VEX,
      "/character spell name:Quick category:health drain:F",
      ":dice 1",
      "/combat start who:Vex",
    );
    await table.play(
      `:dice ${"5,".repeat(11)}5 / ${"5,".repeat(9)}5 / 6,6`,
      '/cast spell:Quick force:2 effect:"initiative dice +2"',
    );
    expect(await scoreOf(table)).toBe(20);
    await table.play(":dice 2,3", "/spell drop");
    expect(await scoreOf(table)).toBe(15);
  });

  test("dice that are set on a sheet count at once, and setting them to and fro rolls nothing new", async () => {
    const table = await tableWith("character", VEX, ":dice 1", "/combat start who:Vex");
    const set = (dice) => table.play(`/character set ratings:"initiative dice ${dice}"`);
    await table.play(":dice 2,2");
    for (const dice of [3, 1, 3]) await set(dice);
    expect(await scoreOf(table)).toBe(12);
  });

  test("a berserk elemental joins the fight in its channel", async () => {
    const table = await tableWith(
      "character",
      "/spirit add kind:elemental type:fire force:2 name:Ash master:Jan",
      "/combat start who:Foe",
      "/character die as:Jan",
    );
    await table.play(":dice 1,1 / 3", ":click Flee or go berserk");
    expect((await table.play("/combat show")).text).toContain("16 Ash");
  });

  test("a Parasite's ritual says how many phases it takes", async () => {
    const table = await tableWith(
      "character",
      '/character set as:Abby ratings:"Q 3, I 3, B 3"',
      "/combat start who:Abby",
    );
    expect((await table.play(...BEINGS["Parasite in control"])).text).toContain("6 phases");
  });
});

describe("a missing skill", () => {
  test("is defaulted unasked by an NPC", async () => {
    const table = await tableWith(
      "character",
      '/character create name:Thug npc:true ratings:"B 3, S 6"',
      "/attack as:Foe target:Thug with:unarmed",
    );
    expect(logged(table, "Defense")).toMatchObject({
      pool: { Strength: 6 },
      tn: { defaulting: 4 },
    });
  });

  test("may be defaulted by a player who has to fight back", async () => {
    const table = await tableWith(
      "character",
      "/character give name:Jan to:Ann",
      "/attack as:Foe target:Jan with:unarmed",
    );
    await table.play(":as Ann", ":click Default to Strength");
    expect(logged(table, "Defense").target).toBe(8);
  });
});
