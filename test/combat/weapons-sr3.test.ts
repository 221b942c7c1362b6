import { fives } from "../sr5/table";
import { hits } from "../support/scenario";
import { loggedArena } from "./full-rolls";
import { addSpirit, set, sheet, tests } from "./table";

const GUN = "/character weapon name:Gun damage:9M skill:pistols";
const SHOT = "/attack as:Razor target:Guard with:Gun";
const MISS = ":dice 1,1,1,1,1,1 / 1,1,1,1,1,1";

const range = (...more) =>
  loggedArena(
    sheet("Guard", "sr3", "armor 5/2"),
    sheet("Razor", "sr3", "pistols 6, heavy weapons 6, shotguns 6, throwing weapons 4"),
    GUN,
    ...more,
  );
const fight = (...more) =>
  range(
    "/combat defend how:none as:Guard",
    ":dice 6 / 1",
    '/combat start who:"Razor, Guard"',
    ...more,
  );
const targets = (outcome) => tests(outcome).map(([, tn]) => tn);

describe("SR3 guns", () => {
  test.each([
    ["short range is TN 4", "", "range:short", 4],
    ["medium range is TN 5", "", "range:Medium", 5],
    ["long range is TN 6", "", "range:long", 6],
    ["extreme range is TN 9", "", "range:extreme", 9],
    ["a smartlink takes 2 off", "sight:smartlink", "range:long", 4],
    ["smartgoggles take 1 off", "sight:smartgoggles", "", 3],
    ["a laser sight takes 1 off a typed TN too", "sight:laser", "tn:7", 6],
    ["a burst's rounds are its recoil", "", "burst:3", 7],
    ["compensation comes off recoil, and never off the TN", "recoil:5", "burst:3", 4],
    ["a shotgun doubles what is left of a burst's", "skill:shotguns recoil:1", "burst:3", 8],
    ["a typed pool and damage get neither", "sight:smartlink", "burst:3 pool:6 damage:9M", 4],
  ])("%s", async (_, weapon, options, tn) => {
    const table = await range(`/character weapon name:Gun ${weapon}`);
    expect(targets(await table.play(MISS, `${SHOT} ${options}`))).toEqual([tn]);
  });

  test("a machine gun's six rounds with compensation 4 are 13D at TN 8: the worked example", async () => {
    const table = await range(
      '/character weapon name:Gun damage:7S skill:"heavy weapons" recoil:4',
      set("Razor", "heavy weapons 5"),
    );
    const burst = await table.play(":dice 10,8,5,3,1 / 1,1,1,2", `${SHOT} burst:6`);
    expect(tests(burst)[0]).toEqual([5, 8, 2]);
    expect(burst.rolls[1].resists).toMatchObject({ power: 13, level: "Deadly" });
  });

  test.each([
    ["shot is at +1", "", [4, 5]],
    ["burst is at +6", "burst:3", [7, 10]],
  ])("twice: fires again, and the second %s", async (_, options, tns) => {
    const table = await range();
    expect(targets(await table.play(MISS, `${SHOT} twice:true ${options}`))).toEqual(tns);
  });

  test("nobody fires again at someone whom the first shot has felled", async () => {
    const table = await range(`:dice ${hits(6, 6)} / 1,1,1,2`);
    expect((await table.play(`${SHOT} twice:true`)).rolls).toHaveLength(2);
  });

  test("the second shot takes the pool dice that the first has left", async () => {
    const table = await fight(":dice 1,1,1,1,1,1,1,1,1,1 / 1,1,1,1,1,1,1,1");
    const shots = await table.play(`${SHOT} twice:true combat-pool:4`);
    expect(tests(shots).map(([dice]) => dice)).toEqual([10, 8]);
  });

  test("recoil adds up through a phase, comes back with an undo, and is gone by the next", async () => {
    const table = await fight();
    const burst = async () => targets(await table.play(":dice 1,1,1,1,1,1", `${SHOT} burst:3`))[0];
    expect([await burst(), await burst()]).toEqual([7, 10]);
    await table.play("/undo");
    expect(await burst()).toBe(10);
    await table.play("/combat next", ":dice 6 / 1", "/combat next");
    expect(await burst()).toBe(7);
  });

  test("the menu repeats the last weapon, burst and range, and the form changes one of them", async () => {
    const table = await fight(
      "/character weapon name:Gun recoil:20 as:Razor",
      "/character weapon name:Club damage:5M skill:clubs as:Razor",
      ":dice 1,1,1,1,1,1",
      `${SHOT} burst:3 range:long`,
    );
    const again = await table.play(`:dice ${hits(1, 6)} / ${hits(4, 4)}`, ":click Attack Guard");
    expect([targets(again)[0], again.rolls[1].resists.power]).toEqual([6, 12]);
    await table.play(
      "/character heal as:Guard track:physical",
      "/combat show",
      ":click Modified attack",
    );
    const single = await table.play(
      `:dice ${hits(1, 6)} / ${hits(4, 4)}`,
      ":form target:Guard burst:1",
    );
    expect([targets(single)[0], single.rolls[1].resists.power]).toEqual([6, 9]);
    const typed = await table.play(":dice 1,1,1,1,1,1", "/attack as:Razor target:Guard tn:3");
    expect(targets(typed)).toEqual([3]);
  });

  test.each([
    ["APDS halves Ballistic", "APDS", "5/2", 7, "Moderate", "physical"],
    ["explosive rounds add 1 Power", "explosive", "5/2", 5, "Moderate", "physical"],
    ["EX rounds add 2", "EX Explosive Rounds", "5/2", 6, "Moderate", "physical"],
    ["gel is Stun at 2 less, against Impact", "gel", "5/2", 5, "Moderate", "stun"],
    ["flechettes meet Ballistic if it is higher", "flechette", "5/2", 4, "Moderate", "physical"],
    ["flechettes meet twice Impact if that is", "flechettes", "4/3", 3, "Moderate", "physical"],
    ["flechettes do a level more to the unarmored", "flechette", "0/0", 9, "Serious", "physical"],
  ])("%s", async (_, ammo, armor, tn, level, track) => {
    const table = await range(
      `/character weapon name:Gun ammo:"${ammo}"`,
      set("Guard", `armor ${armor}`),
    );
    const { rolls } = await table.play(`:dice ${fives(1, 6)} / 1,1,1,2`, SHOT);
    expect(rolls[1]).toMatchObject({ target: tn, resists: { level, track } });
  });

  test("a typed Stun round meets Impact", async () => {
    const table = await range(":dice 5 / 1,1,1,2");
    expect(targets(await table.play('/attack target:Guard pool:1 damage:"7M stun"'))).toEqual([
      4, 5,
    ]);
  });

  test("APDS gains nothing against Immunity", async () => {
    const table = await range(
      "/character weapon name:Gun ammo:apds",
      addSpirit("Rock", "elemental", "earth", 5),
    );
    await table.play(`:dice ${fives(6, 6)}`, "/attack as:Razor target:Rock with:Gun");
    expect(table.wounds("Rock")).toEqual([0, 0]);
  });

  test("on all ones an explosive round hits its firer, with 1d6 successes and no burst", async () => {
    const table = await range("/character weapon name:Gun ammo:explosive");
    await table.play(":dice 1,1,1,1,1,1 / 2 / 1,1,1,2", `${SHOT} burst:3`);
    expect([table.wounds("Razor"), table.wounds("Guard")]).toEqual([
      [0, 6],
      [0, 0],
    ]);
  });

  test.each([
    [`${SHOT} range:long tn:5`, /either it or tn/],
    ["/attack target:Guard with:unarmed range:long", /range: is for a ranged attack/],
    ["/attack target:Guard with:unarmed twice:true", /twice: is for a ranged attack/],
    ['/attack target:"Guard 2m" with:Gun', /Only a blast/],
    ['/character weapon name:Gun ammo:"hollow point"', /I know regular, apds/],
    ["/character weapon name:Gun blast:wide", /not a blast/],
    ["/character weapon name:Axe damage:5M skill:clubs sight:laser", /for a ranged weapon/],
  ])("%s is refused", async (line, reason) => {
    expect(await (await range()).refusal(line)).toMatch(reason);
  });
});

describe("SR3 melee", () => {
  const SWORD = '/character weapon name:Sword damage:"(STR+2)M" skill:"edged weapons" reach:1';
  const STAFF = '/character weapon name:Staff damage:"(STR+2)M stun" skill:"pole arms" reach:2';
  const CUT = "/attack as:Razor target:Guard with:Sword";
  const armed = (...more) => range(set("Razor", "edged weapons 4"), SWORD, ...more);

  test("a sword is at TN 3 against fists that default to Strength at 8: the worked example", async () => {
    const table = await armed(set("Guard", "unarmed combat 0, strength 3"));
    const cut = await table.play(":dice 5,3,2,1 / 5,4,2 / 1,1,1,2", CUT);
    expect(tests(cut).slice(0, 2)).toEqual([
      [4, 3, 2],
      [3, 8, 0],
    ]);
    expect(cut.rolls[2].resists.level).toBe("Serious");
  });

  test.each([
    [
      "a defender with the longer Reach lowers their own TN",
      [set("Guard", "pole arms 4"), `${STAFF} as:Guard`],
      CUT,
      [4, 3],
    ],
    ["a troll's Reach adds to the weapon's", [set("Razor", "reach 1")], CUT, [2, 4]],
    ["only the difference counts", [set("Guard", "reach 1")], CUT, [4, 4]],
    [
      "a typed attack leaves Reach out",
      [set("Guard", "reach 1")],
      "/attack target:Guard pool:4 damage:5M melee:true",
      [4, 4],
    ],
    ["a related skill stands in at +2", [set("Razor", "edged weapons 0, clubs 4")], CUT, [5, 4]],
  ])("%s", async (_, setup, line, tns) => {
    const table = await armed(...setup);
    expect(targets(await table.play(line)).slice(0, 2)).toEqual(tns);
  });

  test("a related skill takes half its rating in pool dice", async () => {
    const table = await armed(set("Razor", "edged weapons 0, clubs 5"));
    expect(await table.refusal(`${CUT} combat-pool:3`)).toMatch(/at most 2 pool dice/);
    expect(tests(await table.play(`${CUT} combat-pool:2`))[0][0]).toBe(7);
  });

  test("a player whose sheet does not list the skill may default to a related one", async () => {
    const table = await range(set("Razor", "clubs 4"), SWORD, CUT);
    expect(tests(await table.play(":click Default to Clubs"))[0].slice(0, 2)).toEqual([4, 5]);
  });
});

test("the odds of a power in melee count the Reach that its roll does", async () => {
  const table = await range(
    addSpirit("Rock", "elemental", "earth"),
    set("Guard", "pole arms 4"),
    '/character weapon as:Guard name:Pike damage:6S skill:"pole arms" reach:3',
  );
  const use = "spirit:Rock power:Engulf target:Guard";
  expect((await table.play(`/odds power ${use}`)).text).toMatch(/vs 2 \(4 - 2 for Reach\)/);
  expect(targets(await table.play(`/spirit power ${use}`)).slice(0, 2)).toEqual([4, 2]);
});

describe("SR3 grenades", () => {
  const GRENADE = '/character weapon name:Egg damage:10S skill:"throwing weapons" blast:1';
  const toss = (target, more = "") => `/attack as:Razor with:Egg target:"${target}" ${more}`;

  test("it scatters 2 m, and Body against 8 - 3 leaves Moderate: the worked example", async () => {
    const table = await range(GRENADE, set("Guard", "armor 5/3"));
    const { rolls } = await table.play(":dice 5,4,2,1 / 6 / 5,5,5,5", toss("Guard"));
    expect(rolls.map(({ target, total }) => target ?? total)).toEqual([4, 2, 5]);
    expect(table.wounds("Guard")).toEqual([0, 3]);
  });

  test("each victim resists at their own distance, and one beyond its Power does not roll", async () => {
    const table = await range(
      GRENADE,
      "/character weapon name:Egg blast:-1/.5m",
      sheet("Thug", "sr3", "", "count:2"),
    );
    const { rolls } = await table.play(
      ":dice 5,5,5,1 / 6",
      toss("thugs at 3 metres; Guard (1m), Thug 2 5 M"),
    );
    expect(rolls.slice(2).map(({ by, resists }) => [by, resists.power])).toEqual([
      [expect.stringContaining("Thug 1"), 4],
      ["Guard", 8],
    ]);
  });

  test.each([
    ["an aerodynamic grenade", 'name:"Aerodynamic grenade" skill:"throwing weapons"', "6,6", 8],
    ["a launched one", 'name:"Grenade launcher" skill:"heavy weapons"', "6,6,6", 14],
  ])(
    "%s scatters further, and 4 m less for a success; long range is TN 8",
    async (_, weapon, dice, metres) => {
      const table = await range(
        `/character weapon ${weapon} damage:10S`,
        set("Razor", "heavy weapons 4"),
      );
      const name = /"(.*?)"/.exec(weapon)[1];
      const { rolls } = await table.play(
        `:dice 8,5,2,1 / ${dice}`,
        `/attack target:Guard with:"${name}" range:long`,
      );
      expect([rolls[0].target, rolls[1].total]).toEqual([8, metres]);
    },
  );

  test("the GM can turn a scatter toward those who stand off", async () => {
    const table = await range(GRENADE, ":dice 1,1,1,2 / 4 / 1,1,1,2", toss("Guard 7m"));
    expect(table.wounds("Guard")).toEqual([0, 0]);
    await table.play(":dice 1,1,1,2", ":click Scatter toward them");
    expect(table.wounds("Guard")).toEqual([0, 6]);
  });
});
