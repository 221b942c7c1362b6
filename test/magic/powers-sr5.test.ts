import { pools, sheet, tests } from "../combat/table";
import { dice } from "../sr5/table";
import { logged } from "../support/state";
import { power, servant, sr5Table, withSr5Spirit } from "./table";

describe("SR5", () => {
  test("Accident: twice Force once against each of up to Force targets' Reaction + Intuition, and critical at 4 net", async () => {
    const table = await withSr5Spirit("air", "");
    const said = await table.play(
      dice([5, 8], [1, 8], [2, 8]),
      power("Accident", 'target:"Guard, Mara"'),
    );
    expect(pools(said)).toEqual([8, 8, 8]);
    expect(said.text).toMatch(/Guard suffers a critical glitch.*Mara suffers a glitch/s);
  });

  test("Binding: the victim escapes by Strength + Body against twice Force", async () => {
    const table = await withSr5Spirit("earth", "", power("Binding"));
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
    const table = await withSr5Spirit("air", "", dice([4, 8], [1, 8]), power("Confusion"));
    expect(pools(await table.play("/roll as:Guard pool:8"))).toEqual([5]);
    expect(pools(await table.play("/roll as:Guard pool:body damage:2S"))).toEqual([4]);
  });

  test("Elemental Attack: Force + Agility at range, for twice Force Physical at AP -Force", async () => {
    const table = await withSr5Spirit("fire", "", '/character set as:Guard ratings:"armor 9"');
    expect(
      pools(await table.play(dice([3, 10], [1, 8], [3, 9]), power("Elemental Attack"))),
    ).toEqual([10, 8, 9]);
    expect(table.wounds("Guard")).toEqual([0, 7]);
  });

  test("its summoner's Edge can push a spirit's power", async () => {
    const table = await withSr5Spirit("fire", "", '/character set as:Mara ratings:"edge 3"');
    for (const [name, size] of [
      ["Confusion", 11],
      ["Elemental Attack", 13],
    ])
      expect(pools(await table.play(power(name, "target:Guard edge:push")))[0]).toBe(size);
    expect(table.character("Mara").luckSpent).toBe(2);
  });

  test("Energy Aura is always on: +Force DV and AP -Force in melee, and whoever hits it in melee soaks twice Force", async () => {
    const table = await withSr5Spirit("fire", "", '/character set as:Guard ratings:"armor 6"');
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
      const table = await withSr5Spirit(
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
    const table = await withSr5Spirit("air", "", dice([1, 11], [0, 8], [8, 8]), power("Engulf"));
    expect(pools(await table.play(dice([1, 8], [0, 6]), ":click Break free"))).toEqual([8, 6]);
    expect(table.under("Guard")).toEqual([]);
  });

  test("Engulf: downtime frees a player's character", async () => {
    const table = await withSr5Spirit("air", "", dice([1, 11], [0, 8], [8, 8]), power("Engulf"));
    expect(table.under("Guard")).toEqual(["Engulf"]);
    await table.play("/campaign downtime");
    expect(table.under("Guard")).toEqual([]);
  });

  test("Fear: the victim flees a turn for each net hit, and facing it again takes that many hits", async () => {
    const table = await withSr5Spirit(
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
    const table = await withSr5Spirit(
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
    const table = await withSr5Spirit("man", "");
    expect((await table.play(dice([2, 8], [2, 8]), power("Influence"))).text).not.toContain(
      "adopts",
    );
    expect((await table.play(dice([3, 8], [2, 8]), power("Influence"))).text).toContain(
      "Guard adopts",
    );
  });

  test("Innate Spell: one of its summoner's spells, with twice Force dice, up to its Force, and with Drain", async () => {
    const table = await withSr5Spirit("man", "Innate Spell", power("Innate Spell"));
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
    const table = await withSr5Spirit("plant", "", power("Magical Guard"));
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
    const table = await withSr5Spirit(
      "beasts",
      "Natural Weapon",
      dice([1, 9], [0, 8], [0, 4]),
      power("Natural Weapon"),
    );
    expect(table.wounds("Guard")).toEqual([0, 5]);
  });

  test("Noxious Breath: a toxin of Power Force, which net hits do not raise and Body + Willpower resists without armor", async () => {
    const table = await withSr5Spirit(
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
    const table = await withSr5Spirit("air", "Psychokinesis");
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
    const table = await withSr5Spirit(
      "air",
      "",
      servant("spirit", "water", "force:3", "Rill"),
      "/spirit power spirit:Rill power:Concealment target:Guard",
    );
    expect(pools(await table.play(dice([5, 5]), power("Search")))).toEqual([5]);
  });

  test("Venom: a hit brings a Physical toxin of Power Force, in a combat after a turn", async () => {
    const table = await withSr5Spirit(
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
    const table = await withSr5Spirit("water", "Weather Control");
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
    const table = await withSr5Spirit(type, "");
    const { rolls, text } = await table.play(power(name, more));
    expect([
      rolls,
      table.under("Ash").includes(name),
      table.services(),
      text.includes(numbers),
    ]).toEqual([[], true, 2, true]);
  });

  test("Divining is a service with no test, and Enhanced Senses needs no using", async () => {
    const table = await withSr5Spirit("guidance", "Enhanced Senses", power("Divining", ""));
    expect(await table.refusal(power("Enhanced Senses", ""))).toContain("always on");
    expect([table.services(), table.under("Ash")]).toEqual([2, []]);
  });

  test("a target of the other family resists with the ratings that it has", async () => {
    const table = await withSr5Spirit("beasts", "", sheet("Old", "sr3", "intelligence 2"));
    expect(pools(await table.play(dice([1, 8], [0, 6]), power("Fear", "target:Old")))).toEqual([
      8, 6,
    ]);
  });
});
