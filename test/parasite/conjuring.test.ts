import { isConscious } from "../../src/rules/harm/wounds";
import { initialDrain } from "../../src/subjects/parasite/rules/conjure";
import { DAY, WEEK } from "../../src/text/time";
import { hits, scenario, snapshot } from "../support/scenario";
import { logged, majorPlaces, resisted, terms } from "../support/state";
import { abby, CONJURED, NO_DRAIN, pip } from "./setup";

const FAILED = `:dice ${hits(0, 5)} / ${NO_DRAIN}`;

describe("the initial Drain", () => {
  test.each([
    [3, 6, "Moderate", "stun"],
    [3, 5, "Serious", "stun"],
    [4, 6, "Serious", "stun"],
    [6, 6, "Serious", "stun"],
    [7, 6, "Serious", "physical"],
    [12, 6, "Serious", "physical"],
    [13, 6, "Deadly", "physical"],
  ])("of Force %i at Charisma %i is %s %s, with no rounding", (force, charisma, level, track) => {
    expect(initialDrain(force, charisma, 2)).toEqual({ power: force, level, track, staging: 2 });
  });

  test("is owed at staging 1 by a failed conjuring, which costs its materials and has no final Drain", async () => {
    const table = await abby('ratings:"nuyen 5000, karma 9"');
    const said = await table.play(
      `:dice ${hits(0, 5)} / ${hits(1, 5)}`,
      "/summon parasite force:3 target:rat weeks:true",
    );

    expect(said.rolls.map(({ label }) => label)).toEqual(["Conjuring", "Initial Drain"]);
    expect(table.character("Abby")).toMatchObject({ stun: 3, ratings: { nuyen: 2000, karma: 9 } });
    expect(table.spirits()).toEqual([]);
  });

  test.each([
    [true, 3],
    [false, 2],
  ])(
    "has a TN of at least 2 before wounds: with drain-wounds %s, one box makes Force 1 a TN of %i",
    async (drainWounds, tn) => {
      const table = await abby();
      table.setHouseRules({ drainWounds });
      const said = await table.play(
        "/character damage track:stun boxes:1",
        FAILED,
        "/summon parasite force:1 target:rat",
      );
      expect(said.roll("Initial Drain").target).toBe(tn);
    },
  );

  test("leaves the Parasite uncontrolled and hostless if it knocks the conjurer out, and there is no final Drain", async () => {
    const table = await abby();
    const said = await table.play(
      `:dice ${hits(1, 5)} / ${hits(0, 5)}`,
      "/summon parasite force:11 target:rat name:Pip",
    );
    expect(isConscious(table.character("Abby"))).toBe(false);
    expect(said.rolls).toHaveLength(2);
    expect(table.spirit("Pip")).toMatchObject({
      state: "uncontrolled",
      masterId: null,
      expiresAt: null,
    });

    const taken = await table.play(":as GM", "/parasite possess spirit:Pip target:Abby");
    expect(table.spirit("Pip").hostId).toBe(table.character("Abby").id);
    expect(pip(table).grip).toBe("control");
    expect(taken.rolls).toEqual([]);
  });
});

describe("the pool", () => {
  test("keeps at least one die to conjure with", async () => {
    const table = await abby();
    expect(await table.refusal("/summon parasite force:2 target:rat hold:5")).toContain(
      "hold at most 4",
    );
  });

  test("spends held dice once, across both Drains", async () => {
    const table = await abby();
    await table.play(
      `:dice 11,1 / ${hits(6, 6)} / 11,11 / 1 / ${hits(7, 7)}`,
      "/summon parasite force:2 target:rat hold:3 hold-initial:1",
    );
    expect(logged(table, "Initial Drain").pool).toEqual({ Charisma: 5, held: 1 });
    expect(logged(table, "Final Drain").pool).toEqual({ Charisma: 5, held: 2 });
    expect(
      await table.refusal("/summon parasite force:2 target:rat hold:1 hold-initial:2"),
    ).toContain("at least 2");
  });

  test.each([
    ["tradition:shaman totem:Wolf", "Wolves", 7],
    ["tradition:shaman totem:Wolf", "bear", 5],
    ["tradition:hermetic totem:Wolf", "wolf", 5],
  ])(
    "gains 2 dice only for a shaman's own totem animal: %s summoning %s rolls %i",
    async (sheet, target, dice) => {
      const table = await abby(sheet);
      const said = await table.play(`/summon parasite force:2 target:${target} extra:days`);
      expect(said.roll("Conjuring").dice).toHaveLength(dice);
    },
  );

  test.each([
    ["helps:rabbits", "rabbit", 8],
    ["helps:rabbits", "rat", 5],
    ["helps:rabbits active:false", "rabbit", 5],
    ["helps:fire", "rabbit", 5],
  ])(
    "gains a focus's rating only while it is active and for its species: %s and a %s give %i dice",
    async (focus, target, dice) => {
      const table = await abby();
      const said = await table.play(
        `/character focus name:Foot rating:3 ${focus}`,
        `/summon parasite force:2 target:${target} extra:days`,
      );
      expect(said.roll("Conjuring").dice).toHaveLength(dice);
    },
  );

  test("takes bonus dice, and its TN takes wounds and a modifier", async () => {
    const table = await abby();
    await table.play("/character damage track:physical boxes:3");
    const said = await table.play(
      "/summon parasite force:4 target:rat bonus:2 tn-mod:-1 extra:days",
    );
    expect(said.roll("Conjuring")).toMatchObject({ target: 5, dice: { length: 7 } });
  });
});

describe("extra successes", () => {
  test("each buy a Parasite or a day, chosen before the initial Drain, whose staging is the number summoned", async () => {
    const table = await abby();
    const asked = await table.play(`:dice ${hits(3, 5)}`, "/summon parasite force:2 target:rat");
    expect(asked.rolls.map(({ label }) => label)).toEqual(["Conjuring"]);
    expect(asked.buttons).toEqual([
      "1 Parasite, 3 days",
      "2 Parasites, 2 days",
      "3 Parasites, 1 day",
    ]);

    await table.play(
      `:dice ${NO_DRAIN} / 11,11 / 1 / 11,11 / 1 / ${NO_DRAIN}`,
      ":click 2 Parasites",
    );
    expect(resisted(table, "Initial Drain").code).toBe("2M2");
    expect(terms(table)).toEqual([2 * DAY, 2 * DAY]);
    expect(majorPlaces(table, "Abby")).toEqual([1, 5]);
  });

  test("all buy days for a specific target, which takes one Parasite", async () => {
    const table = await abby();
    const said = await table.play(
      `:dice ${hits(3, 5)} / ${NO_DRAIN} / 1,1 / 1`,
      "/summon parasite force:2 target:rat sight:physical extra:parasites",
    );
    expect(terms(table)).toEqual([3 * DAY]);
    expect(said.text).toContain("within 60 m");
  });

  test("buy weeks for Force Karma, paid once for the group", async () => {
    const table = await abby('ratings:"karma 5"');
    await table.play(
      `:dice ${hits(2, 5)} / ${NO_DRAIN}`,
      "/summon parasite force:2 target:rat extra:parasites weeks:true host-asleep:true",
    );
    expect(terms(table)).toEqual([WEEK, WEEK]);
    expect(table.character("Abby").ratings.karma).toBe(3);
  });

  test("buy at most 30 Parasites, and the rest buy days", async () => {
    const table = await abby();
    await table.play(
      `:dice ${hits(35, 35)}`,
      "/summon parasite force:1 target:rat bonus:30 extra:parasites host-asleep:true",
    );
    expect(terms(table)).toEqual(Array(30).fill(6 * DAY));
  });
});

describe("the target", () => {
  test.each([
    ["human", 3],
    ["Elves", 5],
    ["a dwarf", 3],
    ["orc", 2],
    ["TROLL", 1],
  ])("%s is an intelligent metatype with Charisma %i", async (target, charisma) => {
    const table = await abby();
    const said = await table.play(
      `:dice ${CONJURED}`,
      `/summon parasite force:5 target:"${target}"`,
    );
    expect(said.roll("Host's resistance")).toMatchObject({ dice: { length: charisma }, target: 3 });
  });

  test("is asked about if it is unknown, and never assumed to be an animal", async () => {
    const table = await abby();
    const asked = await table.play("/summon parasite force:3 target:guard");
    expect(asked).toMatchObject({ rolls: [], buttons: ["Animal", "Person", "Object", "Cancel"] });
    const said = await table.play(
      ":click Person",
      `:dice ${CONJURED}`,
      ":form charisma:4 willpower:2",
    );
    expect(said.roll("Host's resistance").dice).toHaveLength(4);
  });

  test("is asked about if it may be short for a name on the roster, and hidden names stay private", async () => {
    const table = await abby();
    await table.play(":as GM", '/character create name:"Sam Shade" npc:true charisma:1');
    await table.play(":as Sam", '/character create name:"Sam Spade" charisma:2');
    const SUMMON = "/summon parasite force:2 target:sam";
    const gms = await table.play(":as GM", `${SUMMON} as:Abby`);
    expect([gms.private, gms.buttons[0]]).toEqual([true, "Sam Shade"]);
    const asked = await table.play(":as Abby", SUMMON);
    expect(asked.buttons).toEqual(["Sam Spade", "Not on the roster", "Cancel"]);
    await table.play(`:dice ${CONJURED}`, ":click Sam Spade");
    expect(table.spirits()).toMatchObject([{ hostId: table.character("Sam Spade").id }]);
  });

  test("may be an object only for a toxic shaman, or with a sacrifice of Willpower at least Force", async () => {
    const car =
      "/summon parasite force:3 target:car host-is:object host-charisma:2 host-armor:1 extra:days";
    const table = await abby();
    expect(await table.refusal(`${car} sacrifice:2`)).toContain("toxic shaman");
    expect((await table.play(FAILED, `${car} sacrifice:3`)).rolls).toHaveLength(2);
    expect(
      (await table.play('/character edit tradition:"toxic shaman"', FAILED, car)).rolls,
    ).toHaveLength(2);
  });

  test("cannot be the conjurer, a spirit or the dead", async () => {
    const table = await abby();
    await table.play(
      "/spirit add kind:watcher force:1 name:Blink",
      ":as Bo",
      '/character create name:Bo ratings:"body 1"',
      "/character damage track:physical boxes:20",
      ":as Abby",
    );
    expect(await table.refusal("/summon parasite force:1 target:abby")).toContain(
      "both the conjurer and the host",
    );
    expect(await table.refusal("/summon parasite force:1 target:blink")).toContain("needs a body");
    expect(await table.refusal("/summon parasite force:1 target:Bo")).toContain("living host");
  });
});

describe("what a summoning needs", () => {
  test.each([
    ["nuyen 2999", "", "3,000 Nuyen"],
    ["library 2", "", "library of 3"],
    ["karma 2", "weeks:true", "3 Karma"],
  ])(
    "is checked where the sheet tracks it: with %s nothing is rolled or changed",
    async (ratings, option, reason) => {
      const table = await abby(`ratings:"${ratings}"`);
      const before = snapshot(table.store);
      expect(await table.refusal(`/summon parasite force:3 target:rat ${option}`)).toContain(
        reason,
      );
      expect(snapshot(table.store)).toEqual(before);
    },
  );

  test("includes a classic sheet and a conscious conjurer", async () => {
    const table = await abby();
    expect(
      await table.refusal(
        "/character damage track:stun boxes:10",
        "/summon parasite force:1 target:rat",
      ),
    ).toContain("unconscious");
    expect(
      await table.refusal(
        "/character create name:Five edition:sr5",
        "/summon parasite force:1 target:rat",
      ),
    ).toContain("SR1 or SR3");
  });

  test("Major and Minor spirits each have a limit of Charisma, and individual spirits have none", async () => {
    const table = scenario();
    await table.play("/character create name:Lo conjuring:3 charisma:1 magic:3");
    const add = (kind) => `/spirit add kind:${kind} force:1 master:Lo`;
    await table.play(add("elemental"), add("watcher"), add("individual"), add("individual"));
    expect(await table.refusal("/summon parasite force:1 target:rat")).toContain(
      "limit of Major spirits",
    );
    expect(await table.refusal(add("advisor"))).toContain("limit of Major spirits");
    expect(await table.refusal(add("watcher"))).toContain("limit of Minor spirits");
  });
});
