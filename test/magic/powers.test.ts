import { OPTIONAL_POWERS } from "../../src/editions/sr5/rules/powers";
import { DOMAINS, ELEMENTS, SR5_TYPES } from "../../src/rules/domains";
import { planeOf } from "../../src/subjects/combat/actions/plane";
import { powersOfSpirit, rulesOfPower } from "../../src/subjects/power/rules/lookup";
import { sheet, tests } from "../combat/table";
import { logged } from "../support/state";
import { dice, power, servant, sr3Table, sr5Table } from "./table";

const namesOf = (table, name = "Ash") =>
  powersOfSpirit(table.game().play, table.spirit(name)).map((one) => one.name);
const nature = (type, ...lines) => sr3Table(servant("nature", type), ...lines);
const elemental = (type, ...lines) => sr3Table(servant("elemental", type), ...lines);
const spirit = (type, optional, ...lines) =>
  sr5Table(servant("spirit", type, optional && `powers:"${optional}"`), ...lines);

describe("who has which power", () => {
  test("each of the 18 SR3 spirits has its own, and Materialization", async () => {
    const table = await sr3Table();
    const initials = {};
    for (const type of [...ELEMENTS, ...DOMAINS]) {
      await table.play(
        `/spirit add kind:${ELEMENTS.includes(type) ? "elemental" : "nature"} type:${type} force:3 name:${type}`,
      );
      expect(namesOf(table, type).at(-1)).toBe("Materialization");
      initials[type] = namesOf(table, type)
        .slice(0, -1)
        .map((name) => name.slice(0, 4))
        .join(" ");
    }
    expect(initials).toEqual({
      air: "Engu Move Noxi Psyc",
      earth: "Engu Move",
      fire: "Engu Flam Guar Inna",
      water: "Engu Move",
      city: "Acci Conc Conf Fear Guar Sear",
      field: "Acci Conc Guar Sear",
      hearth: "Acci Conc Conf Guar Sear",
      desert: "Conc Guar Move Sear",
      forest: "Acci Conc Conf Fear Guar",
      mountain: "Acci Conc Guar Move Sear",
      prairie: "Acci Conc Guar Move Sear",
      mist: "Acci Conc Conf Guar Move",
      storm: "Conc Conf Fear Inna",
      wind: "Acci Conf Guar Move Sear",
      lake: "Acci Engu Fear Guar Move Sear",
      river: "Acci Conc Engu Fear Guar Move Sear",
      sea: "Acci Conc Conf Engu Fear Guar Move Sear",
      swamp: "Acci Bind Conc Conf Engu Fear Guar Move Sear",
    });
  });

  test.each(SR5_TYPES)(
    "every power that an SR5 %s spirit has or may have has a rule",
    async (type) => {
      const all = OPTIONAL_POWERS[type]
        .map((name) => name.replace("Skill", "Skill (Blades)"))
        .join(", ");
      const table = await sr5Table(servant("spirit", type, `force:21 powers:"${all}"`));
      const unruled = namesOf(table).filter(
        (name) => !rulesOfPower(name, true) && !name.startsWith("Skill"),
      );
      expect(unruled).toEqual(["Astral Form", "Sapience"]);
    },
  );

  test("a power that it lacks is refused, and costs nothing", async () => {
    const table = await nature("field");
    expect(await table.refusal(power("Fear"))).toContain("no power called");
    expect(table.services()).toBe(3);
  });

  test("picking one from the spirit's card asks for the target, and uses it", async () => {
    const table = await nature(
      "city",
      "/spirit show spirit:Ash",
      ":click Confusion",
      ":click Guard",
    );
    expect([table.under("Guard"), table.services()]).toEqual([["Confusion"], 2]);
  });
});

describe("optional powers", () => {
  const summon = (more) =>
    `${dice([4, 10], [0, 6], [8, 8])}\n/summon spirit type:fire force:6 name:Ash ${more}`;

  test("are one for each 3 full Force, named at the summoning", async () => {
    const table = await sr5Table();
    expect(await table.refusal('/summon spirit type:fire force:5 powers:"fear, guard"')).toContain(
      "it has 1",
    );
    await table.play(summon('powers:"FEAR and noxious"'));
    expect(namesOf(table)).toEqual(expect.arrayContaining(["Fear", "Noxious Breath"]));
  });

  test("can be picked on the finished card, and a player cannot change them later", async () => {
    const table = await sr5Table("/character give name:Mara to:Ann", ":as Ann", summon(""));
    expect(table.services()).toBe(4);
    await table.play(":click Fear", ":click Search");
    expect(namesOf(table)).toEqual(expect.arrayContaining(["Fear", "Search"]));
    expect(await table.refusal("/spirit edit spirit:Ash powers:Guard")).toContain(
      "cannot be changed",
    );
  });

  test("leave the Bind button its name, though a power begins with it", async () => {
    const table = await sr5Table(summon("").replace("fire", "water"));
    expect((await table.play(":click Bind")).rolls[0].label).toBe("Binding");
  });

  test("Skill gives that skill at Force", async () => {
    const table = await spirit("guardian", "Skill: blades");
    expect((await table.play("/roll as:Ash pool:blades+agility")).rolls[0].dice).toHaveLength(10);
  });
});

describe("SR3", () => {
  test("Accident: the target rolls the higher of Quickness and Intelligence against Force, or loses the next pass", async () => {
    const table = await nature(
      "city",
      '/character set as:Guard ratings:"intelligence 5"',
      '/combat start who:"Ash, Guard"',
    );
    expect(tests(await table.play(dice([1, 5]), power("Accident")))).toEqual([[5, 4, 1]]);
    expect(table.fighter("Guard").skips).toBe(0);
    await table.play(dice([0, 5]), power("Accident"));
    expect(table.fighter("Guard").skips).toBe(1);
  });

  test("Binding: the victim is stuck until Strength succeeds against twice Force", async () => {
    const table = await nature("swamp", power("Binding"));
    expect(tests(await table.play(":dice 7,5,5,5", ":click Break free"))).toEqual([[4, 8, 0]]);
    expect(table.under("Guard")).toEqual(["Binding"]);
    await table.play(":dice 8,1,1,1", ":click Break free");
    expect(table.game().effects.count()).toBe(0);
  });

  test("Concealment: tests to notice its subjects are at +Force, and it shows on both sheets until done", async () => {
    const table = await nature("city", power("Concealment", 'target:"Hex, Guard"'));
    const target = async (more) =>
      (await table.play(`/roll as:Guard pool:intelligence tn:4 ${more}`)).rolls[0].target;
    expect([
      await target("notice:Hex"),
      await target('label:Perception against:"Hex quickness"'),
      await target(""),
    ]).toEqual([8, 8, 4]);
    for (const view of ["/character show as:Hex", "/spirit show spirit:Ash"])
      expect((await table.play(view)).text).toContain("+4 TN");
    await table.play("/spirit done spirit:Ash");
    expect(await target("notice:Hex")).toBe(4);
  });

  test("a continuous power is one service until its targets change", async () => {
    const table = await nature("city", power("Concealment"));
    await table.refusal(power("Concealment"));
    await table.play(power("Concealment", "target:Hex"));
    expect([table.services(), table.under("Guard"), table.under("Hex")]).toEqual([
      1,
      [],
      ["Concealment"],
    ]);
  });

  test("Confusion: with no resistance all TNs rise by Force, and a decision takes Willpower against Force", async () => {
    const table = await nature("city");
    expect((await table.play(power("Confusion"))).rolls).toEqual([]);
    expect(tests(await table.play(dice([1, 4]), ":click Make a decision"))).toEqual([[4, 4, 1]]);
    expect((await table.play("/roll as:Guard pool:4 tn:3")).rolls[0].target).toBe(7);
  });

  test.each([
    ["fire", 6, { power: 4, level: "Moderate", track: "physical" }, 3],
    ["earth", 2, { power: 4, level: "Serious", track: "physical" }, 3],
    ["water", 4, { power: 4, level: "Moderate", track: "stun" }, 4],
    ["air", 7, { power: 4, level: "Serious", track: "stun" }, 4],
  ])(
    "Engulf: %s strikes in melee with Quickness, for its own damage and against its own armor",
    async (type, pool, resists, tn) => {
      const table = await elemental(
        type,
        '/character set as:Guard ratings:"impact 1, willpower 5"',
      );
      const resisting = type === "air" ? 5 : 4;
      expect(
        tests(await table.play(dice([1, pool], [0, 3], [0, resisting]), power("Engulf"))),
      ).toEqual([
        [pool, 4, 1],
        [3, 4, 0],
        [resisting, tn, 0],
      ]);
      expect([logged(table, "Resistance").resists, table.under("Guard")]).toMatchObject([
        resists,
        ["Engulf"],
      ]);
    },
  );

  test("Engulf: it hurts again on each of the spirit's actions, water with 1 more Power each time", async () => {
    const table = await elemental(
      "water",
      dice([1, 4], [0, 3], [4, 4]),
      power("Engulf"),
      dice([4, 4]),
      power("Engulf"),
    );
    expect(logged(table, "Resistance").resists.power).toBe(5);
    await table.play("/combat start who:Ash");
    expect([logged(table, "Resistance").resists.power, table.services()]).toEqual([6, 2]);
  });

  test("Engulf: the victim escapes by Strength opposed to Force", async () => {
    const table = await elemental(
      "water",
      dice([1, 4], [0, 3], [4, 4]),
      power("Engulf"),
      dice([2, 4], [2, 4]),
      ":click Break free",
    );
    expect(table.under("Guard")).toEqual(["Engulf"]);
    await table.play(dice([2, 4], [1, 4]), ":click Break free");
    expect(table.under("Guard")).toEqual([]);
  });

  test("Fear: Force opposed to Willpower, and the victim flees a turn for each net success", async () => {
    const table = await sr3Table(
      servant("nature", "city", "force:5 services:1"),
      '/character set as:Guard ratings:"willpower 3"',
    );
    expect(tests(await table.play(":dice 5,4,3,2,1 / 5,2,1", power("Fear")))).toEqual([
      [5, 3, 3],
      [3, 5, 1],
    ]);
    await table.play("/clock advance by:5s");
    expect([table.under("Guard"), table.spirits()]).toEqual([["Fear"], []]);
    await table.play("/clock advance by:1s");
    expect(table.under("Guard")).toEqual([]);
  });

  test("Flame Aura: +2 to melee and Engulf Power, and whoever hits it in melee resists (Force)M", async () => {
    const table = await elemental(
      "fire",
      power("Flame Aura", ""),
      dice([1, 5], [1, 3], [4, 4]),
      "/attack as:Ash target:Guard",
    );
    expect(logged(table, "Resistance").resists.power).toBe(4);
    await table.play(dice([1, 6], [1, 3], [4, 4]), power("Engulf"));
    expect(logged(table, "Resistance").resists.power).toBe(6);
    await table.play(dice([2, 3], [0, 5], [0, 4]), "/attack as:Hex target:Ash with:unarmed");
    expect([table.wounds("Hex"), table.services()]).toEqual([[0, 3], 2]);
  });

  test("Guard: it prevents Accident", async () => {
    const table = await nature(
      "field",
      servant("nature", "city", "", "Alley"),
      "/spirit power spirit:Alley power:Guard target:Guard",
    );
    expect((await table.play(power("Accident"))).rolls).toEqual([]);
    expect(table.services("Alley")).toBe(2);
  });

  test("Innate Spell: Force dice for (Force)M against half Impact, with no Drain, and a dodge cannot wholly avoid it", async () => {
    const table = await elemental(
      "fire",
      '/character set as:Guard ratings:"impact 3"',
      '/combat start who:"Ash, Guard"',
    );
    await table.play(dice([1, 4]), power("Flamethrower"));
    expect(tests(await table.play(dice([2, 6], [0, 4]), ":click Dodge with 6"))).toEqual([
      [6, 4, 2],
      [4, 3, 0],
    ]);
    expect([table.wounds("Guard"), table.wounds("Ash")]).toEqual([
      [0, 3],
      [0, 0],
    ]);
  });

  test("Materialization changes its plane for no service, and only Confusion and Fear work astrally", async () => {
    const table = await nature(
      "city",
      power("Materialization", ""),
      "/combat form to:astral as:Hex",
    );
    expect([planeOf(table.game(), table.spirit("Ash")), table.services()]).toEqual(["astral", 3]);
    expect(await table.refusal(power("Accident", "target:Hex"))).toContain("is physical");
    expect(await table.refusal(power("Fear"))).toContain("one is astral");
    await table.play(power("Confusion", "target:Hex"));
  });

  test.each([
    ["Movement", "target:Guard", "Guard", "divided by 4"],
    ["Psychokinesis", "", "Ash", "Strength and Quickness 4"],
  ])(
    "%s is sustained with no test, and its card gives the numbers",
    async (name, more, bearer, numbers) => {
      const table = await elemental("air");
      const { rolls, text } = await table.play(power(name, more));
      expect([rolls, table.under(bearer).includes(name), text.includes(numbers)]).toEqual([
        [],
        true,
        true,
      ]);
    },
  );

  test("Noxious Breath: (Force)S Stun with no armor, and through a respirator 2 Power and a level less", async () => {
    const table = await elemental("air", '/character set as:Guard ratings:"impact 6, willpower 6"');
    expect(tests(await table.play(dice([0, 6]), power("Noxious Breath")))).toEqual([[6, 4, 0]]);
    await table.play(":dice 1,1,1,1", power("Noxious Breath", "target:Hex respirator:true"));
    expect([
      table.wounds("Guard"),
      table.wounds("Hex"),
      logged(table, "Resistance").target,
    ]).toEqual([[6, 0], [3, 0], 2]);
  });

  test("Search: twice Force opposed to Intelligence or against Object Resistance, and a concealer's Force adds to the TN", async () => {
    const table = await nature(
      "city",
      servant("nature", "field", "force:3", "Hay"),
      "/spirit power spirit:Hay power:Concealment target:Guard",
    );
    expect(tests(await table.play(":dice 7,7,5,5,5,5,5,5 / 4,1,1,1", power("Search")))).toEqual([
      [8, 7, 2],
      [4, 4, 1],
    ]);
    expect(
      (await table.play(power("Search", 'target:"the keys"'), ":click Worked (5)")).rolls[0].target,
    ).toBe(5);
  });

  test("a spirit sustains nothing beside an Exclusive power, and no more powers than its Force", async () => {
    const table = await sr3Table(servant("nature", "city", "force:1"), power("Concealment"));
    expect(await table.refusal(power("Guard"))).toContain("as many powers as it has Force");
    expect(await table.refusal(power("Search"))).toContain("Exclusive");
    expect((await table.play(":click Drop Concealment")).rolls[0].label).toBe("Search");
    expect(table.under("Guard")).toEqual([]);
  });

  test.each([
    [
      "is disrupted",
      `${dice([6, 6], [0, 4], [4, 4])}\n/cast spell:Stunbolt force:2 level:D target:Ash`,
    ],
    ["is released", "/spirit release spirit:Ash"],
    ["leaves at dusk", "/clock advance by:6h"],
  ])("what a spirit sustains ends when it %s", async (_, line) => {
    const table = await nature("city", power("Confusion"));
    expect((await table.play(line)).text).toContain("Confusion ends for Guard");
    expect(table.under("Guard")).toEqual([]);
  });
});

describe("SR5", () => {
  const pools = (outcome) => tests(outcome).map(([size]) => size);

  test("Accident: twice Force once against each of up to Force targets' Reaction + Intuition, and critical at 4 net", async () => {
    const table = await spirit("air", "");
    const said = await table.play(
      dice([5, 8], [1, 8], [2, 8]),
      power("Accident", 'target:"Guard, Mara"'),
    );
    expect(pools(said)).toEqual([8, 8, 8]);
    expect(said.text).toMatch(/Guard suffers a critical glitch.*Mara suffers a glitch/s);
  });

  test("Binding: the victim escapes by Strength + Body against twice Force", async () => {
    const table = await spirit("earth", "", power("Binding"));
    expect(pools(await table.play(dice([2, 8], [2, 8]), ":click Break free"))).toEqual([8, 8]);
    expect(table.under("Guard")).toEqual(["Binding"]);
    await table.play(dice([3, 8], [2, 8]), ":click Break free");
    expect(table.under("Guard")).toEqual([]);
  });

  test("Concealment: tests to notice up to Force subjects lose Force dice", async () => {
    const table = await sr5Table(
      servant("spirit", "air", "force:2"),
      '/character set as:Guard ratings:"perception 3"',
    );
    expect(await table.refusal(power("Concealment", 'target:"Mara, Guard, Ash"'))).toContain(
      "2 targets at most",
    );
    await table.play(power("Concealment", "target:Mara"));
    expect(
      pools(await table.play('/roll as:Guard pool:perception+intuition against:"Mara agility"')),
    ).toEqual([5, 4]);
  });

  test("Confusion: twice Force against Willpower + Logic, and each net hit takes a die from every action but no resistance", async () => {
    const table = await spirit("air", "", dice([4, 8], [1, 8]), power("Confusion"));
    expect(pools(await table.play("/roll as:Guard pool:8"))).toEqual([5]);
    expect(pools(await table.play("/roll as:Guard pool:body damage:2S"))).toEqual([4]);
  });

  test("Elemental Attack: Force + Agility at range, for twice Force Physical at AP -Force", async () => {
    const table = await spirit("fire", "", '/character set as:Guard ratings:"armor 9"');
    expect(
      pools(await table.play(dice([3, 10], [1, 8], [3, 9]), power("Elemental Attack"))),
    ).toEqual([10, 8, 9]);
    expect(table.wounds("Guard")).toEqual([0, 7]);
  });

  test("its summoner's Edge can push a spirit's power", async () => {
    const table = await spirit("fire", "", '/character set as:Mara ratings:"edge 3"');
    for (const [name, size] of [
      ["Confusion", 11],
      ["Elemental Attack", 13],
    ])
      expect(pools(await table.play(power(name, "target:Guard edge:push")))[0]).toBe(size);
    expect(table.character("Mara").luckSpent).toBe(2);
  });

  test("Energy Aura is always on: +Force DV and AP -Force in melee, and whoever hits it in melee soaks twice Force", async () => {
    const table = await spirit("fire", "", '/character set as:Guard ratings:"armor 6"');
    await table.refusal(power("Energy Aura", ""));
    await table.play(dice([1, 10], [0, 8], [6, 6]), "/attack as:Ash target:Guard");
    expect(logged(table, "Resistance").resists.boxes).toBe(2 + 4 + 1);
    await table.play(dice([1, 7], [0, 12], [1, 4]), "/attack as:Mara target:Ash with:unarmed");
    expect(table.wounds("Mara")).toEqual([0, 7]);
  });

  test.each([
    ["fire", 10, "physical", 6],
    ["water", 9, "stun", 6],
    ["air", 11, "stun", 8],
  ])(
    "Engulf: %s holds its victim for twice Force + net hits, again in each phase",
    async (type, pool, track, soak) => {
      const table = await spirit(
        type,
        "",
        '/character set as:Guard ratings:"armor 6"',
        dice([2, pool], [0, 8], [soak, soak]),
        power("Engulf"),
      );
      await table.play(dice([soak, soak]), power("Engulf"));
      expect([table.character("Guard")[track], table.under("Guard")]).toEqual([
        2 * (10 - soak),
        ["Engulf"],
      ]);
    },
  );

  test("Engulf: the victim escapes by Strength + Body against Force + Body", async () => {
    const table = await spirit("air", "", dice([1, 11], [0, 8], [8, 8]), power("Engulf"));
    expect(pools(await table.play(dice([1, 8], [0, 6]), ":click Break free"))).toEqual([8, 6]);
    expect(table.under("Guard")).toEqual([]);
  });

  test("Fear: the victim flees a turn for each net hit, and facing it again takes that many hits", async () => {
    const table = await spirit(
      "beasts",
      "",
      '/character set as:Guard ratings:"willpower 3, logic 3"',
    );
    expect(
      tests(await table.play(":dice 6,5,5,4,3,2,2,1 / 5,4,3,2,2,1", power("Fear"))).map(
        (one) => one[2],
      ),
    ).toEqual([3, 1]);
    await table.play(dice([1, 6]), ":click Face it");
    expect(table.under("Guard")).toEqual(["Fear"]);
    await table.play(dice([2, 6]), ":click Face it");
    expect([table.under("Guard"), table.services()]).toEqual([[], 2]);
  });

  test("Guard: each accident or glitch that it stops is a service", async () => {
    const table = await spirit(
      "earth",
      "",
      servant("spirit", "air", "", "Gale"),
      power("Guard"),
      ":click Stop a glitch",
    );
    expect(table.services()).toBe(1);
    expect(
      (await table.play("/spirit power spirit:Gale power:Accident target:Guard")).rolls,
    ).toEqual([]);
    expect(table.spirit("Ash")).toBeUndefined();
  });

  test("Influence: twice Force against Willpower + Logic, and a tie fails", async () => {
    const table = await spirit("man", "");
    expect((await table.play(dice([2, 8], [2, 8]), power("Influence"))).text).not.toContain(
      "adopts",
    );
    expect((await table.play(dice([3, 8], [2, 8]), power("Influence"))).text).toContain(
      "Guard adopts",
    );
  });

  test("Innate Spell: one of its summoner's spells, with twice Force dice, up to its Force, and with Drain", async () => {
    const table = await spirit("man", "Innate Spell", power("Innate Spell"));
    expect(pools(await table.play(dice([3, 8], [0, 4], [0, 8]), ":click Stunbolt"))).toEqual([
      8, 4, 8,
    ]);
    expect([table.wounds("Guard"), table.wounds("Ash")]).toEqual([
      [3, 0],
      [2, 0],
    ]);
    expect(await table.refusal("/cast as:Ash spell:Manabolt force:4 target:Guard")).toContain(
      "no other",
    );
    expect(await table.refusal("/cast as:Ash spell:Stunbolt force:5 target:Guard")).toContain(
      "Force 4",
    );
  });

  test("Magical Guard: Force dice of spell defense", async () => {
    const table = await spirit("plant", "", power("Magical Guard"));
    expect(
      pools(
        await table.play(
          dice([1, 10], [1, 8], [8, 8]),
          "/cast spell:Manabolt force:2 target:Guard",
        ),
      ),
    ).toEqual([10, 8, 8]);
  });

  test("Natural Weapon: its melee deals Force Physical", async () => {
    const table = await spirit(
      "beasts",
      "Natural Weapon",
      dice([1, 9], [0, 8], [0, 4]),
      power("Natural Weapon"),
    );
    expect(table.wounds("Guard")).toEqual([0, 5]);
  });

  test("Noxious Breath: a toxin of Power Force, which net hits do not raise and Body + Willpower resists without armor", async () => {
    const table = await spirit(
      "air",
      "Noxious Breath",
      '/character set as:Guard ratings:"armor 12"',
    );
    expect(pools(await table.play(dice([4, 11], [0, 8], [1, 8]), power("Noxious Breath")))).toEqual(
      [11, 8, 8],
    );
    expect(table.wounds("Guard")).toEqual([3, 0]);
  });

  test("Psychokinesis: the hits of twice Force dice are its Strength and Agility", async () => {
    const table = await spirit("air", "Psychokinesis");
    expect((await table.play(dice([3, 8]), power("Psychokinesis", ""))).text).toContain(
      "Strength and Agility 3",
    );
  });

  test("Search: an extended Force + Intuition test of threshold 5, +1 a km and +5 if not alive, whose order stands while it takes", async () => {
    const table = await sr5Table(
      servant("spirit", "air", "services:1"),
      power("Materialization", ""),
    );
    expect(
      pools(
        await table.play(
          dice([8, 8], [3, 7], [1, 6]),
          power("Search", 'target:"the van" object:worked km:2'),
        ),
      ),
    ).toEqual([8, 7, 6]);
    await table.play("/clock advance by:29m");
    expect(table.spirits()).toHaveLength(1);
    await table.play("/clock advance by:1m");
    expect(table.spirits()).toEqual([]);
  });

  test("Search loses a concealer's Force in dice", async () => {
    const table = await spirit(
      "air",
      "",
      servant("spirit", "water", "force:3", "Rill"),
      "/spirit power spirit:Rill power:Concealment target:Guard",
    );
    expect(pools(await table.play(dice([5, 5]), power("Search")))).toEqual([5]);
  });

  test("Venom: a hit brings a Physical toxin of Power Force, in a combat after a turn", async () => {
    const table = await spirit(
      "beasts",
      "Venom",
      ":dice 1",
      "/combat start who:Guard",
      dice([1, 9], [0, 8], [4, 4]),
      power("Venom"),
    );
    expect(table.wounds("Guard")).toEqual([3, 0]);
    await table.play(dice([1, 8]), "/combat next");
    expect(table.wounds("Guard")).toEqual([3, 3]);
  });

  test("Weather Control: an extended test of twice Force to 10 hits, half an hour a roll, and then sustained", async () => {
    const table = await spirit("water", "Weather Control");
    expect((await table.play(dice([6, 8], [4, 7]), power("Weather Control", ""))).text).toContain(
      "1 hour",
    );
    expect(table.under("Ash")).toContain("Weather Control");
  });

  test.each([
    ["Animal Control", "beasts", "", "20 small"],
    ["Movement", "beasts", "target:Ash", "up to 4"],
    ["Shadow Cloak", "guidance", "", "poor light"],
    ["Silence", "plant", "", "4 m"],
  ])("%s is sustained with no test, for one service", async (name, type, more, numbers) => {
    const table = await spirit(type, "");
    const { rolls, text } = await table.play(power(name, more));
    expect([
      rolls,
      table.under("Ash").includes(name),
      table.services(),
      text.includes(numbers),
    ]).toEqual([[], true, 2, true]);
  });

  test("Divining is a service with no test, and Enhanced Senses needs no using", async () => {
    const table = await spirit("guidance", "Enhanced Senses", power("Divining", ""));
    expect(await table.refusal(power("Enhanced Senses", ""))).toContain("always on");
    expect([table.services(), table.under("Ash")]).toEqual([2, []]);
  });

  test("a target of the other family resists with the ratings that it has", async () => {
    const table = await spirit("beasts", "", sheet("Old", "sr3", "intelligence 2"));
    expect(pools(await table.play(dice([1, 8], [0, 6]), power("Fear", "target:Old")))).toEqual([
      8, 6,
    ]);
  });
});

test("the spirit that is up has its powers on the combat's card", async () => {
  const table = await nature(
    "city",
    '/combat start who:"Ash, Guard"',
    ":click Confusion",
    ":click Guard",
  );
  expect([table.under("Guard"), table.fighter("Ash").phase]).toEqual([["Confusion"], "acting"]);
});

test("a free spirit keeps its type's powers, uses those that it gains, and owes no service for them", async () => {
  const table = await sr5Table(
    "/spirit add kind:free type:fire force:4 name:Ash",
    "/free-spirit power spirit:Ash power:Fear",
  );
  await table.play(dice([2, 8], [0, 8]), power("Fear"), dice([2, 8], [0, 8]), power("Confusion"));
  expect([table.under("Guard"), table.services()]).toEqual([["Fear", "Confusion"], null]);
});
