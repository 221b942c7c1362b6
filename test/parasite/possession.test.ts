import { effectsOn } from "../../src/game/beings/effects";
import { hits } from "../support/scenario";
import { forceOf, logged, resisted } from "../support/state";
import { abby, CONJURED, inSam, NO_DRAIN, pip, withRabbit } from "./setup";

/** What Pip's boosts add to its host, as they stand now. */
const boosts = (table) =>
  Object.fromEntries(
    effectsOn(table.game(), table.spirit("Pip"))
      .flatMap(({ changes }) => changes)
      .map(({ rating, amount }) => [rating, amount]),
  );

describe("recovery", () => {
  test("takes an animal two hours, with no roll", async () => {
    const table = await withRabbit();
    await table.play(":as GM", "/clock advance by:119m");
    expect(pip(table).stranger.charismaLost).toBe(1);
    expect((await table.play("/clock advance by:1m")).rolls).toEqual([]);
    expect(pip(table).stranger.charismaLost).toBe(0);
  });

  test("is rolled anew for each point, Willpower against the points still lost: 60 minutes over the successes, or two hours", async () => {
    const table = await inSam();
    await table.play(`:dice ${hits(3, 3)}`, "/clock advance by:19m");
    expect(table.character("Sam").lost).toEqual({ charisma: 2 });
    await table.play(`:dice ${hits(0, 3)}`, "/clock advance by:1m");
    expect(table.character("Sam").lost).toEqual({ charisma: 1 });
    expect(logged(table, "Recovery").tn).toMatchObject({ "Points lost": 1 });
    await table.play("/clock advance by:119m");
    expect(table.character("Sam").lost).toEqual({ charisma: 1 });
    await table.play("/clock advance by:1m");
    expect(table.character("Sam").lost).toEqual({});
  });

  test("gives a Parasite its Force back on its current Willpower, from the end of the fight", async () => {
    const table = await abby();
    await table.play(
      `:dice ${CONJURED} / ${hits(0, 4)} / 11`,
      "/summon parasite force:4 target:rat name:Pip",
    );
    expect((await table.play(":as GM", "/clock advance by:5h")).rolls).toEqual([]);
    await table.play(`:dice ${hits(1, 3)} / 1 / ${NO_DRAIN}`, ":click Next turn");
    await table.play(`:dice ${hits(2, 3)}`, "/clock advance by:30m");
    expect(forceOf(table, "Pip")).toBe(4);
  });

  test("waits for a Willpower that the sheet lacks, and then catches up", async () => {
    const table = await inSam("body 3");
    expect((await table.play("/clock advance by:5h")).text).toContain("Sam needs Willpower");
    const said = await table.play(
      ":as Sam",
      `:dice ${hits(1, 2)} / ${hits(1, 2)}`,
      ":form willpower:2",
    );
    expect(said.text).toMatch(
      /13:00\nSam is back to Charisma 1[\s\S]*14:00\nSam is back to Charisma 2/,
    );
  });
});

describe("a rematch", () => {
  test("is offered to an intelligent host when its Charisma is whole, and not before", async () => {
    const table = await inSam();
    expect(
      (await table.play(`:dice ${hits(1, 3)} / ${hits(1, 3)}`, "/clock advance by:1h")).buttons,
    ).toEqual([]);
    expect(await table.refusal(":as Sam", "/parasite rematch spirit:Pip")).toContain(
      "when its Charisma is whole",
    );
    expect((await table.play(":as GM", "/clock advance by:1h")).buttons).toEqual([
      "Rematch",
      "Let it be",
    ]);
  });

  test("has the Parasite in control, none of the summoning's modifiers, and no Drain", async () => {
    const table = await abby("totem:bear");
    await table.play(
      `:dice ${CONJURED} / ${NO_DRAIN}`,
      "/summon parasite force:5 target:elf sight:astral host-asleep:true name:Pip",
    );
    await table.play("/parasite host-wakes spirit:Pip", ":as GM");
    const said = await table.play(`:dice ${hits(0, 5)} / ${hits(5, 5)}`, ":click Rematch");
    expect(said.rolls.map(({ target }) => target)).toEqual([4, 4]);

    expect(table.spirits()).toEqual([]);
  });

  test("is offered when a host on the roster wakes", async () => {
    const table = await abby();
    await table.play(
      ":as Sam",
      "/character create name:Sam charisma:2",
      "/character damage track:stun boxes:10",
    );
    await table.play(
      ":as Abby",
      `:dice ${CONJURED} / ${NO_DRAIN}`,
      "/summon parasite force:3 target:Sam",
    );
    expect((await table.play(":as Sam", "/character heal track:stun")).buttons).toContain(
      "Rematch",
    );
  });

  test("cannot be had by saying that a knocked-out host wakes", async () => {
    const table = await inSam();
    await table.play("/character damage track:stun boxes:10 as:Sam");
    expect(await table.refusal("/parasite host-wakes spirit:Pip")).toContain("is knocked out");
  });

  test("is never offered to an animal, but one taken asleep fights as it wakes", async () => {
    const table = await withRabbit();
    expect((await table.play(":as GM", "/clock advance by:3h")).buttons).toEqual([]);
    const said = await table.play(
      "/parasite host-sleeps spirit:Pip",
      "/parasite host-wakes spirit:Pip",
    );
    expect(said.roll("Takeover")).toBeDefined();
  });
});

describe("orders", () => {
  test("boosts total at most the current Force, and can be shared out anew", async () => {
    const table = await withRabbit(3);
    expect(await table.refusal("/parasite boost spirit:Pip body:2 strength:2")).toContain(
      "Force 3",
    );
    await table.play(
      "/parasite boost spirit:Pip body:2 strength:1",
      "/parasite boost spirit:Pip quickness:3",
    );
    expect(boosts(table)).toEqual({ quickness: 3 });
    await table.play(":as GM", "/spirit edit spirit:Pip force:2");
    expect(boosts(table)).toEqual({ quickness: 2 });
  });

  test("only its master or the GM gives them", async () => {
    const table = await withRabbit();
    expect(await table.refusal(":as Eve", "/parasite boost spirit:Pip body:1")).toContain(
      "Only its master or the GM",
    );
  });

  test("reach it in sight or within Magic x Conjuring metres; beyond that it can only be called back", async () => {
    const table = await withRabbit();
    await table.play("/parasite range spirit:Pip metres:30");
    expect(pip(table).away).toBe(false);
    await table.play("/parasite range spirit:Pip metres:900 in-sight:true");
    expect(pip(table).away).toBe(false);
    expect(
      await table.refusal(
        "/parasite range spirit:Pip metres:31",
        "/parasite boost spirit:Pip body:1",
      ),
    ).toContain("called back");
    await table.play("/parasite recall spirit:Pip takes:10m", ":as GM", "/clock advance by:10m");
    expect(pip(table).away).toBe(false);
    await table.play("/parasite boost spirit:Pip body:1");
    expect(boosts(table)).toEqual({ body: 1 });
  });

  test("a dormant Parasite gives no boosts, and must fight a recovered host for the body", async () => {
    const table = await withRabbit(5);
    await table.play("/parasite dormant spirit:Pip");
    expect(await table.refusal("/parasite boost spirit:Pip body:1")).toContain("dormant");
    const said = await table.play(
      ":as GM",
      "/clock advance by:2h",
      `:dice ${hits(1, 5)} / 1`,
      "/parasite resume spirit:Pip",
    );
    expect(said.roll("Host's resistance").target).toBe(5);
    expect(pip(table)).toMatchObject({ grip: "control", fight: null });
  });

  test("a bound Parasite cannot leave its host, and a free one can", async () => {
    const table = await withRabbit();
    expect(await table.refusal(":as GM", "/parasite leave spirit:Pip")).toContain("is bound");
    await table.play("/spirit edit spirit:Pip state:free", "/parasite leave spirit:Pip");
    expect(table.spirit("Pip")).toMatchObject({ state: "free", hostId: null });
    expect(pip(table).stranger).toBeNull();
  });
});

describe("the end", () => {
  test.each([
    [3, 3, "uncontrolled"],
    [3, 4, undefined],
    [5, 8, undefined],
  ])(
    "on the host's death a Force %i Parasite dies only if an exploding d6 is above its Force: %i leaves it %s",
    async (force, die, state) => {
      const table = await withRabbit(force);
      await table.play(`:dice ${die}`, "/parasite host-dies spirit:Pip");
      expect(table.spirit("Pip")?.state).toBe(state);
    },
  );

  test("the death of a host on the roster is rolled for too", async () => {
    const table = await inSam("body 1");
    await table.play(":dice 2", "/character damage track:physical boxes:12 as:Sam");
    expect(table.spirit("Pip")).toMatchObject({ state: "uncontrolled", hostId: null });
  });

  test.each([
    ["1,3", "free"],
    ["1,4", undefined],
  ])(
    "at expiry a Force 5 Parasite stays only on a plain 2d6 below its Force: %s leaves it %s",
    async (dice, state) => {
      const table = await withRabbit(5);
      expect((await table.play(":as GM", "/clock advance by:23h59m")).rolls).toEqual([]);
      await table.play(`:dice ${dice}`, "/clock advance by:1m");
      expect(table.spirit("Pip")?.state).toBe(state);
    },
  );

  test("expiry is rolled for each Parasite of a group", async () => {
    const table = await abby();
    await table.play(
      `:dice ${hits(2, 5)} / ${NO_DRAIN} / ${NO_DRAIN}`,
      "/summon parasite force:4 target:rat extra:parasites host-asleep:true",
    );
    await table.play(":as GM", ":dice 6,6 / 1,2", "/clock advance by:1d");
    expect(table.spirits().map(({ name }) => name)).toEqual(["Rat Parasite 2"]);
  });

  test("an object fights with its Body, which is whole again afterwards, and resists (Force)D1 with Armor + Body when left", async () => {
    const table = await abby('tradition:"toxic shaman"');
    await table.play(
      `:dice ${CONJURED} / ${hits(2, 4)} / 1,1 / ${NO_DRAIN}`,
      "/summon parasite force:4 target:car host-is:object host-charisma:2 host-armor:3 name:Pip",
    );
    expect(pip(table).stranger).toMatchObject({ charisma: 2, charismaLost: 0, armor: 3 });
    const said = await table.play(`:dice ${hits(2, 5)}`, "/spirit release spirit:Pip");
    expect(said.roll("Strain").target).toBe(4);
    expect(resisted(table, "Strain")).toMatchObject({ code: "4D1", level: "Moderate" });
  });
});
