import { beingOf } from "../../src/game/beings/being";
import { hits } from "../support/scenario";
import { logged } from "../support/state";
import { tableWith, woundsAt } from "./cast";

const ones = (dice) => hits(0, dice);
const shot = (target, damage, resisting) => [
  `:dice ${hits(1, 4)} / ${ones(resisting)}`,
  `/attack as:Foe target:${target} pool:4 damage:"${damage}"`,
];

describe("wounds belong to the body", () => {
  test("Deadly Stun knocks an animal out, and does its Parasite no harm", async () => {
    const table = await tableWith("Parasite in an animal");
    expect((await table.play(...shot("Worm", "6D stun", 3))).title).toBe(
      "Foe knocks out Worm's host",
    );
    expect(table.spirit("Worm")).toMatchObject({ state: "bound", stun: 10 });
    expect(await table.refusal("/attack as:Worm target:Foe")).toContain("unconscious");
  });

  test.each([
    ["1", true],
    ["11", false],
  ])("an animal's death rolls the Parasite's d6, and on %s it lives: %s", async (die, lives) => {
    const table = await tableWith("Parasite in an animal");
    const [dice, attack] = shot("Worm", "9D", 3);
    await table.play(`${dice} / ${die}`, attack);
    expect(table.spirit("Worm")?.physical).toBe(lives ? 0 : undefined);
  });

  test("a Parasite keeps its own wounds apart from an animal's, and has them back when it leaves", async () => {
    const table = await tableWith("Parasite with no body", "/spirit damage spirit:Worm boxes:1");
    await table.play(`:dice ${hits(6, 6)} / 1`, "/parasite possess spirit:Worm target:dog");
    expect(woundsAt(table)).toEqual({});
    await table.play("/spirit damage spirit:Worm boxes:6", "/parasite leave spirit:Worm");
    expect(woundsAt(table)).toEqual({ Worm: 1 });
  });

  test("a host's wounds hinder the Parasite that has their body", async () => {
    const table = await tableWith(
      "Parasite in control",
      "/character damage as:Brick track:physical boxes:3",
    );
    await table.play("/roll as:Worm pool:willpower tn:4");
    expect(logged(table, "Roll").tn).toEqual({ "": 4, wounds: 2 });
  });

  test("Deadly Stun only knocks a Ghost out", async () => {
    const table = await tableWith(
      "Ghost in a corpse that it cannot move",
      `:dice ${hits(4, 4)} / ${ones(3)}`,
      '/attack as:Foe target:Jack pool:4 damage:"6D stun"',
    );
    expect(table.spirit("Jack")).toMatchObject({ stun: 10, disruptedUntil: null });
  });

  test.each([
    [1, true],
    [0, false],
  ])(
    "a Ghost with no body and %s successes on its Spirit Rating test outlasts a Deadly wound: %s",
    async (successes, lasts) => {
      const table = await tableWith(
        "Ghost with no body",
        `:dice ${hits(successes, 4)}`,
        "/spirit damage spirit:Jack boxes:10",
      );
      expect(table.spirit("Jack")?.disruptedUntil > 0).toBe(lasts);
    },
  );

  test("the Drain of a Ghost that has its summoner's body is taken by that body", async () => {
    const table = await tableWith("Ghost in a summoner who has yielded");
    await table.play(
      ":dice 2,2,2,2 / 1,1,1,1",
      "/cast as:Jack spell:Manabolt force:2 level:M target:Foe",
    );
    expect(woundsAt(table)).toEqual({ Jan: 3 });
  });
});

describe("a body brings its arms", () => {
  test("a Ghost that can move its corpse fires the weapon that it was given", async () => {
    const table = await tableWith(
      "Ghost in a corpse",
      '/ghost set spirit:Jack ratings:"pistols 4, magic 0"',
      "/character weapon as:Jack name:Gun damage:9M skill:pistols",
      "/attack as:Jack target:Foe with:Gun",
    );
    expect(logged(table, "Attack").pool).toEqual({ Pistols: 3 });
  });

  test("a Parasite has its host's weapon and armor, and none of their skill", async () => {
    const table = await tableWith(
      "Parasite in control",
      '/character set as:Brick ratings:"pistols 6, armor 4/2"',
      "/character weapon as:Brick name:Gun damage:9M skill:pistols",
      "/attack as:Worm target:Foe with:Gun",
    );
    expect(logged(table, "Attack")).toMatchObject({
      pool: { Quickness: 3 },
      tn: { defaulting: 4 },
    });
    await table.play(...shot("Worm", "9L", 5));
    expect(logged(table, "Resistance").tn).toEqual({ Power: 9, armor: -4 });
  });

  test.each([
    ["Ghost in an item", 6],
    ["Ghost in a corpse", 2],
  ])("a %s who wore armor in life resists 6L at %s", async (being, target) => {
    const table = await tableWith(being, '/ghost set spirit:Jack ratings:"armor 5/3"');
    const { roll } = await table.play(
      `:dice ${hits(4, 4)}`,
      "/attack as:Foe target:Jack pool:4 damage:6L",
    );
    expect(roll("Resistance").target).toBe(target);
  });
});

describe("whoever commands the mind acts for the being", () => {
  const possessedPlayer = (...lines) =>
    tableWith("Parasite in control", "/character give name:Brick to:Ben", ...lines);

  test("the host's player can neither roll nor conjure for it", async () => {
    const table = await possessedPlayer(":as Ben");
    for (const line of ["/roll pool:body tn:4", "/attack target:Foe", "/summon watcher force:1"])
      expect(await table.refusal('/character set ratings:"conjuring 3"', line)).toContain(
        "not in control",
      );
  });

  test("the host's own mind can still try to banish its tenant", async () => {
    const table = await possessedPlayer(":as Ben", '/character set ratings:"conjuring 3"');
    await table.play("/banish spirit:Worm");
    expect(logged(table, "Banishing").pool).toEqual({ Conjuring: 3 });
  });

  test("an unseen Parasite fights under its host's name, with its dice kept back", async () => {
    const table = await possessedPlayer("/combat defend as:Foe how:none");
    table.store.sql("UPDATE spirits SET hidden = 1").run();
    const said = [
      await table.play('/combat start who:"Brick, Foe"'),
      await table.play("/attack as:Brick target:Foe with:unarmed dodge:0"),
      await table.play(
        `:dice ${hits(5, 5)}`,
        "/cast as:Foe spell:Manabolt force:2 level:L target:Brick",
      ),
    ];
    for (const { publicText } of said) {
      expect(publicText).toContain("Brick");
      expect(publicText).not.toMatch(/Worm|unseen|possessed|Willpower 6|Reaction 4|pool 7/);
    }
  });

  test("a Parasite that takes a fighter's body gives up its own place, and is not offered as a target", async () => {
    const table = await tableWith("Parasite with no body", '/combat start who:"Worm, Brick, Foe"');
    await table.play(`:dice ${hits(6, 6)} / 1`, "/parasite possess spirit:Worm target:Brick");
    const { text, buttons } = await table.play("/combat act as:Foe");
    expect(text).not.toContain("Worm");
    expect(buttons.filter((label) => label.startsWith("Attack "))).toEqual(["Attack Brick"]);
  });
});

describe("a free spirit", () => {
  const MAGE =
    '/character create name:Wren tradition:hermetic edition:sr5 ratings:"B 3, R 3, I 3, W 4, L 4, M 5, spellcasting 3"';

  test("cannot harm a master whom it owes, by a blow, a spell or a power", async () => {
    const table = await tableWith(
      "free spirit",
      MAGE,
      "/spirit edit spirit:Ember master:Wren services:3",
    );
    for (const line of [
      "/attack as:Ember target:Wren",
      "/cast as:Ember spell:Stunbolt force:1 target:Wren",
      "/spirit power spirit:Ember power:Confusion target:Wren",
    ])
      expect(await table.refusal(line)).toContain("cannot harm Wren");
  });

  test("gives Aid Sorcery to a magician whom it does not serve", async () => {
    const table = await tableWith(
      "free spirit",
      MAGE,
      '/spirit service spirit:Ember kind:"aid sorcery"',
    );
    await table.play("/cast spell:Stunbolt force:1 target:Foe");
    expect(logged(table, "Spellcasting").pool).toEqual({
      Spellcasting: 3,
      Magic: 5,
      "Aid Sorcery": 4,
    });
  });

  test("can be given a spell, and keeps those that are known by name", async () => {
    const table = await tableWith(
      "free spirit",
      "/character spell as:Ember name:Glow category:illusion drain:F-2",
    );
    for (const spell of ["Manabolt target:Foe", "Glow"])
      expect(
        (await table.play(`/cast as:Ember force:1 spell:${spell}`)).roll("Spellcasting").dice,
      ).toHaveLength(8);
  });

  test("leaves a vessel that it inhabits only by Astral Projection", async () => {
    const table = await tableWith(
      "free spirit",
      "/free-spirit vessel spirit:Ember hold:inhabiting name:cabbie",
    );
    expect(await table.refusal("/combat form as:Ember to:astral")).toContain("Astral Projection");
    await table.play(":click Astral Projection", "/combat form as:Ember to:astral");
    expect(beingOf(table.game(), table.spirit("Ember")).plane).toBe("astral");
  });
});
