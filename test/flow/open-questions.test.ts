import { CLASSIC, SR5 } from "../support/duel";
import { scenario } from "../support/scenario";

const open = (table) => table.game().questions.count({ kind: "question" });

describe.each([
  ["SR3", CLASSIC, ":dice 5,5,5,5", ":dice 1,1,1,1,5\n:click Use no pool", 6],
  ["SR5", SR5, "", ":dice 5,5,5,5 / 1,2,2,2,2 / 1,2,2,2,2\n:click Just defend", 7],
])(
  "the target of an attack in %s",
  (edition, { cast, start, attack, code, fell }, dice, answer, boxes) => {
    const isSr5 = edition === "SR5";
    const BY_CINDER = `/attack as:Cinder target:Razor pool:4 damage:${code}`;
    const CINDER = [
      `/spirit add kind:${isSr5 ? "spirit" : "elemental"} type:fire force:3 name:Cinder`,
      "/combat form to:materialized as:Cinder",
    ];
    const reroll = isSr5
      ? [":dice 5,5,5,5,5", ":click Second Chance: Defense"]
      : [":dice 5,5,5,5", ":click Reroll"];

    async function asked(line = attack, ...before) {
      const table = scenario();
      await table.play(cast, "/combat defend how:ask as:Razor", start, ...before, dice, line);
      return table;
    }

    test.each([
      ["falls", fell],
      ["falls, and the combat ends", `${fell}\n/combat end`],
      [
        "falls, and play goes on for long",
        [fell, ":as Bob", ...Array(60).fill("/roll pool:1")].join("\n"),
      ],
    ])("is hit though the attacker %s before the answer", async (_, later) => {
      const table = await asked();
      await table.play(later);
      const guard = table.character("Guard");
      await table.play(":as Ann", answer);
      expect([table.character("Razor").physical, table.character("Guard")]).toEqual([boxes, guard]);
    });

    test.each([
      ["character", attack, [], fell],
      ["spirit", BY_CINDER, CINDER, "/spirit release spirit:Cinder"],
    ])("can still reroll against a %s that is out of the fight", async (_, line, before, later) => {
      const table = await asked(line, ...before);
      await table.play(later, ":as Ann", answer, ":as GM", "/combat next");
      const guard = table.character("Guard");
      await table.play(":as Ann", ...reroll);
      expect(table.character("Razor").physical).toBeLessThan(boxes);
      expect([table.character("Razor").luckSpent, table.character("Guard")]).toEqual([1, guard]);
    });

    test("keeps a wound that came between, beside the attack's", async () => {
      const table = await asked();
      await table.play(
        fell,
        "/character damage as:Razor track:physical boxes:1",
        ":as Ann",
        answer,
      );
      expect(table.character("Razor").physical).toBe(boxes + 1);
    });

    test("is hit by a spirit that has since left, which stays gone", async () => {
      const table = await asked(BY_CINDER, ...CINDER);
      await table.play("/spirit release spirit:Cinder", ":as Ann", answer);
      expect([table.character("Razor").physical, table.spirits()]).toEqual([boxes, []]);
    });

    test("cannot cancel it for want of a rating, though the GM can", async () => {
      const table = await asked(attack, '/character set as:Razor ratings:"body none"');
      expect(await table.refusal(":as Ann", ":click Cancel")).toContain("not yours");
      await table.play(":as GM", ":click Cancel");
      expect(open(table)).toBe(0);
    });

    test("does not lose the question to a newer command, their own or the attacker's", async () => {
      const table = await asked(attack, '/character set as:Razor ratings:"body none"');
      await table.play("/roll as:Guard pool:4", ":as Ann", "/roll pool:2");
      expect(open(table)).toBe(1);
    });
  },
);

describe.each(["sr3", "sr5"])("a prompt for a rating in %s", (edition) => {
  const RAE = `:as Rae\n/character create name:Fox edition:${edition}`;

  test("is replaced by a newer command for that character, but not by a look or another's command", async () => {
    const table = scenario();
    await table.play(RAE, "/roll pool:body", "/character show", "/status");
    await table.play(":as Bob", "/character create name:Owl", "/roll pool:2");
    expect(open(table)).toBe(1);
    await table.play(":as Rae", "/roll pool:2");
    expect(open(table)).toBe(0);
  });

  test("is answered by setting the rating, and an undo of its roll does not roll again", async () => {
    const table = scenario();
    await table.play(RAE, "/roll pool:body");
    const { rolls } = await table.play(":dice 5,2,2", '/character set ratings:"body 3"');
    expect([rolls[0].dice, open(table)]).toEqual([[5, 2, 2], 0]);
    expect((await table.play(":as GM", "/undo")).rolls).toEqual([]);
  });

  test("asks for the rest when only some are set", async () => {
    const table = scenario();
    await table.play(RAE, "/roll pool:body+willpower", '/character set ratings:"body 3"');
    expect(table.game().questions.where()).toMatchObject([
      { prompt: { form: { fields: [{ key: "willpower" }] } } },
    ]);
  });
});

test("each attack that waits for a rating goes on once it is set", async () => {
  const table = scenario();
  await table.play(
    CLASSIC.cast,
    '/character set as:Razor ratings:"body none"',
    CLASSIC.attack,
    CLASSIC.attack,
  );
  const { rolls } = await table.play(
    ":as Ann",
    ":dice 5,1,1,2 / 2,2,2,2,2 / 5,1,1,2",
    '/character set ratings:"body 5"',
  );
  expect([rolls.filter(({ label }) => label.startsWith("Resistance")).length, open(table)]).toEqual(
    [2, 0],
  );
});

test("a prompt goes with the spirit that it is about, and an undo brings both back", async () => {
  const table = scenario();
  await table.play(
    ":as Rae",
    "/character create name:Bandit conjuring:2 charisma:4 magic:6",
    ":dice 5,1 / 5,5,5,5 / 5,5 / 1 / 5,5,5,5",
    "/summon parasite force:2 target:raccoon",
    "/roll as:raccoon pool:quickness tn:4",
  );
  await table.play(":as GM", ":dice 6,6", "/clock advance by:2d");
  expect([table.spirits().length, open(table)]).toEqual([0, 0]);
  await table.play("/undo");
  expect([table.spirits().length, open(table)]).toEqual([1, 1]);
});

test("a spell lands though its caster falls before the answer, and Armor cast since does not lessen it", async () => {
  const played = async (...between) => {
    const table = scenario();
    await table.play(
      CLASSIC.cast,
      ...["Guard", "Tank"].map((name) => `/character set as:${name} ratings:"sorcery 6, magic 6"`),
      "/character spell as:Guard name:Flamethrower category:manipulation type:physical drain:+1(DL+1)",
      "/character spell as:Tank name:Armor category:manipulation type:physical drain:+2(M)",
      CLASSIC.start,
      ":dice 5,5,5,5,1,1",
      "/cast as:Guard spell:Flamethrower force:6 target:Razor level:L",
      ...between,
    );
    const said = await table.play(":as Ann", ":dice 4,4,4,3,3 / 1,1,1,2", ":click Use no pool");
    const { successes, target } = said.rolls.find(({ label }) => label.startsWith("Resistance"));
    return [successes, target, table.character("Razor").physical];
  };
  const atOnce = await played();
  expect(atOnce[2]).toBeGreaterThan(0);
  expect(await played(CLASSIC.fell)).toEqual(atOnce);
  const armored = ":dice 7,7,7,7,7,7 / 5,5,5,5\n/cast spell:Armor force:6 target:Razor";
  expect(await played(":as Bob", armored)).toEqual(atOnce);
});
