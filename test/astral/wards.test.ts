import { wardForce, wardsHere } from "../../src/game/wards";
import { exported, importOf } from "../campaign/support";
import { scenario } from "../support/scenario";
import { advance, MARA, PERCEIVE, PROJECT, tableWith, VAULT, VOSS } from "./table";

const forces = (table) => wardsHere(table.game()).map((ward) => wardForce(table.game(), ward));
const RAISE3 = ":dice 5,5,4,3,2,1 / 5,4,2,1\n/ward raise name:Home force:4";
const RAISE5 =
  ":dice 6,5,5,4,2,1 / 5,4,3,2,2,1 / 2,2,2,2,2,2,2,2,2,2\n/ward raise name:Home force:3";
const WEAKEN = ":dice 5,5,4,4,1 / 5,3,2,1\n/attack target:Vault";
const OPEN = [WEAKEN, ":dice 5,5,4,4,1 / 1\n/attack target:Vault"];
const focus = (name, rating) => `/character focus name:${name} rating:${rating} helps:other`;
const active = (table, name) =>
  table
    .character(name)
    .foci.filter((one) => one.active)
    .map((one) => one.name);

describe("in SR3", () => {
  test("3 successes at Force 4 make a ward of 3 weeks from the ritual's end, with no Drain", async () => {
    const table = await tableWith(VOSS);
    const { text } = await table.play(RAISE3);
    expect(text).toMatch(/3 weeks, until 22 Jan 2050, 16:00[\s\S]*Drain 4L.*no Drain/);
    await table.play(advance("3w"));
    expect(forces(table)).toEqual([4]);
    expect((await table.play(advance("4h"))).publicText).toContain("Home fades");
    expect(forces(table)).toEqual([]);
  });

  test("a ward's Force is at most its maker's Magic", async () => {
    expect(await (await tableWith(VOSS)).refusal("/ward raise name:Home force:7")).toContain(
      "is 6",
    );
  });

  test("Force in Karma makes it permanent, and a failure costs none", async () => {
    const table = await tableWith(VOSS, '/character set ratings:"karma 5"');
    await table.play(":dice 2,2,2,2,2,2 / 2,2,2,2", "/ward raise name:Home force:4 permanent:true");
    expect(table.character("Voss")).toMatchObject({ stun: 1, ratings: { karma: 5 } });
    await table.play(`${RAISE3} permanent:true`, advance("2y"));
    expect([forces(table), table.character("Voss").ratings.karma]).toEqual([[4], 1]);
  });

  test("4 successes against 1 take a Force 4 ward to 1, until a turn goes by", async () => {
    const table = await tableWith(VOSS, PROJECT, VAULT(4));
    const { rolls, publicText } = await table.play(WEAKEN);
    expect([rolls[0].target, forces(table)]).toEqual([4, [1]]);
    expect(publicText).not.toMatch(/Force [14]|maker/);
    await table.play(advance("3s"));
    expect(forces(table)).toEqual([4]);
  });

  test("in a combat it mends after a whole turn with no attack", async () => {
    const table = await tableWith(VOSS, PROJECT, VAULT(4), ":as GM");
    await table.play(
      '/character create name:Foe ratings:"quickness 1, intelligence 1"',
      "/combat start who:Voss,Foe",
    );
    await table.play(":as Max", WEAKEN, ":as GM");
    const untilTurn = async (turn) => {
      while (!(await table.play("/combat next")).text.includes(`Turn ${turn},`));
      return forces(table);
    };
    expect([await untilTurn(2), await untilTurn(3)]).toEqual([[1], [4]]);
  });

  test("at Force 0 it lies open, and a success against twice its Force destroys it", async () => {
    const table = await tableWith(VOSS, PROJECT, VAULT(4), ...OPEN);
    expect((await table.play("/ward pass ward:Vault")).text).toContain("lies open");
    await table.play(":dice 7,2,2,2,2", "/attack target:Vault");
    expect(forces(table)).toEqual([0]);
    await table.play(":dice 8,2,2,2,2", "/attack target:Vault");
    expect(forces(table)).toEqual([]);
  });

  test("a permanent ward is broken only for its attacker", async () => {
    const table = await tableWith(VOSS, PROJECT, VAULT(4, "permanent:true"), ...OPEN);
    await table.play(":dice 8,2,2,2,2", "/attack target:Vault", advance("1m"), ":as Max");
    expect([forces(table), (await table.play("/ward pass ward:Vault")).rolls]).toEqual([[4], []]);
  });

  test("a ward that wins takes Magic, which comes back, and at 0 disrupts", async () => {
    const table = await tableWith(VOSS, PROJECT, VAULT(4));
    const lose = ":dice 2,2,2,2,2 / 5,5,5,5\n/attack target:Vault";
    await table.play(lose, advance("1h"), ":as Max");
    expect(table.character("Voss").lost.magic).toBe(3);
    expect((await table.play(lose)).title).toContain("is disrupted");
    expect(table.character("Voss").stun).toBe(10);
  });

  test("a spirit attacks with its Force, and a weapon focus adds half of its own", async () => {
    const table = await tableWith(
      VOSS,
      PERCEIVE,
      VAULT(4),
      '/character focus name:Blade rating:3 helps:"sword weapon"',
    );
    expect((await table.play("/attack target:Vault")).text).toContain(
      "6 dice (Charisma 5 + 1 weapon focus)",
    );
    await table.play(
      ":as GM",
      "/spirit add kind:elemental type:air force:3 name:Puff master:Voss services:2",
    );
    expect((await table.play(":as Max", "/attack as:Puff target:Vault")).text).toContain(
      "3 dice (Force 3)",
    );
  });

  test.each([
    ["5,4,2,2,2 / 5,4,1 / 5,1", "presses through", ["Ring"], 0],
    ["5,2,2,2,2 / 5,4,1 / 5,4", "stumbles through", ["Ring", "Rod"], 0],
    ["2,2,2,2,2", "is disrupted", ["Ring", "Rod"], 10],
  ])("forcing through with %s: %s", async (dice, deed, foci, stun) => {
    const table = await tableWith(VOSS, PERCEIVE, VAULT(4), focus("Ring", 3), focus("Rod", 2));
    expect((await table.play(`:dice ${dice}`, "/ward pass ward:Vault")).title).toContain(deed);
    expect([active(table, "Voss"), table.character("Voss").stun]).toEqual([foci, stun]);
  });

  test("an astral form cannot be forced through, and a spell that is carried through ends", async () => {
    const table = await tableWith(VOSS, PROJECT, VAULT(4));
    expect(await table.refusal("/ward pass ward:Vault")).toContain("wholly astral");
    await table.play(
      "/combat form to:physical\n/character spell name:Glow category:manipulation drain:+2(L)",
      ":dice 9,9,9,9,9 / 9,9,9,9\n/cast spell:Glow force:2 target:Voss\n/ward pass ward:Vault",
    );
    expect(table.game().effects.where()).toEqual([]);
  });
});

describe("in SR5", () => {
  test("3 hits against 1 at Force 3 make a ward of two weeks, with Drain 2", async () => {
    const table = await tableWith(MARA, '/character set ratings:"reagents 10"');
    expect((await table.play(RAISE5)).text).toMatch(
      /2 weeks, until 15 Jan 2050, 15:00[\s\S]*Drain 2S/,
    );
    expect(table.character("Mara")).toMatchObject({ stun: 2, ratings: { reagents: 7 } });
  });

  test("each further Force of drams eases the Drain, which is Physical if the hits exceed Magic", async () => {
    const table = await tableWith(MARA, ":dice 6,5,5,5,2,1 / 5,5,5,2,2,2,2,2");
    expect((await table.play("/ward raise name:Home force:4 reagents:13")).text).toContain(
      "Drain 4P",
    );
    expect(await table.refusal("/ward raise name:Shed force:4 reagents:3")).toContain("at least 4");
  });

  test("one net hit brings one focus through, and alerts nobody", async () => {
    const table = await tableWith(MARA, PROJECT, VAULT(3), focus("Ring", 2), focus("Rod", 1));
    await table.play(":dice 6,5,3,2,1 / 6,4,4,3,2,1", "/ward pass ward:Vault bring:rod");
    expect(active(table, "Mara")).toEqual(["Rod"]);
    expect((await table.play(":as GM", "/status")).text).not.toContain("knows at once");
  });

  test("a tie stops them, and costs nothing", async () => {
    const table = await tableWith(MARA, PROJECT, VAULT(3), focus("Ring", 2));
    const { title } = await table.play(":dice 6,2,3,2,1 / 6,4,4,3,2,1", "/ward pass ward:Vault");
    expect([title, active(table, "Mara")]).toEqual(["Mara is stopped by the ward Vault", ["Ring"]]);
  });

  test("DV 6 against a soak of 2 breaches Force 3, until it mends", async () => {
    const table = await tableWith(MARA, PROJECT, VAULT(3));
    const { text } = await table.play(":dice 6,5,5,5,2,2 / 6,5,4,3,2,1", "/attack target:Vault");
    expect(text).toMatch(/breaches the ward Vault\nIt takes 4 boxes of 6P/);
    expect(forces(table)).toEqual([0]);
    await table.play(advance("3s"));
    expect(forces(table)).toEqual([3]);
    expect(await table.refusal(":as Max", "/attack target:Vault damage:6S")).toContain(
      "Only Physical",
    );
  });
});

test("a maker passes freely, is alerted in their own channel, and alone may take the ward down", async () => {
  const table = await tableWith(VOSS, RAISE3, PERCEIVE);
  expect((await table.play("/ward pass ward:Home")).rolls).toEqual([]);
  await table.play(
    ":as GM\n:in den",
    '/character create name:Lurk npc:true ratings:"charisma 3, magic 3"',
  );
  const { publicText, messages } = await table.play(
    `${PERCEIVE} as:Lurk`,
    "/attack as:Lurk target:Home",
  );
  expect(publicText).toContain("Voss knows at once that the ward Home is under attack");
  expect(publicText).not.toContain("Lurk");
  expect(messages.find(({ audience }) => audience === null).channelId).toBe(
    table.character("Voss").channelId,
  );
  expect(await table.refusal(":as Sam\n:in table", "/ward remove ward:Home")).toContain(
    "Only its maker",
  );
  await table.play(":as Max", "/ward remove ward:Home");
  expect(forces(table)).toEqual([]);
  await table.play("/undo");
  expect(forces(table)).toEqual([4]);
});

test("a GM's ward keeps its Force and its term out of all that a player can read", async () => {
  const table = await tableWith(VOSS, VAULT(17));
  for (const line of ["/status", "/clock show", "/campaign log", "/site list", "/campaign pending"])
    expect((await table.play(line)).text).not.toMatch(/17|29 Jan/);
  expect(await table.refusal("/ward raise name:Shed force:3 weeks:4")).toContain("Only the GM");
});

test("a ward and a site may share a name", async () => {
  const table = await tableWith(VAULT(3), ":as GM", "/site set name:Vault background:1");
  await table.play("/site set name:Vault background:2");
  expect((await table.play("/site list")).title).toBe("The campaign has 1 site");
});

test("a ward, its term and its maker come through an export", async () => {
  const [home, abroad] = [await tableWith(VOSS, RAISE3, ":as GM"), scenario()];
  await abroad.play(":in moved", importOf(await exported(home)), ":as Max");
  expect((await abroad.play("/ward pass ward:Home as:Voss")).text).toContain("its maker");
  expect((await abroad.play(advance("4w"))).text).toContain("Home fades");
});
