import { logged } from "../support/state";
import { cortexTable, mages } from "./table";

const kindsOf = ({ traits }) => Object.fromEntries(traits.map(({ name, kind }) => [name, kind]));

describe("traits", () => {
  test.each([
    "d4 Street Mage Sorcery",
    "D4+street  mage+SORC",
    "1d4, street mage; sorcery",
    "d4/Street Mage and Sorcery",
  ])("the pool “%s” takes its dice from the sheet, in the order typed", async (pool) => {
    const table = await mages();
    await table.play('/cortex trait name:"Street Mage" die:d12 kind:aspect');
    await table.play(":dice 1,12,8", `/cortex roll pool:"${pool}"`);
    expect(table.pool()).toBe("d4 + Street Mage d12 + Sorcery d8");
  });

  test.each([
    ["approach", "Approaches"],
    ["skill", "Skills"],
    ["specialization", "Specializations"],
    ["aspect", "Aspects"],
    ["signature asset", "Signature Assets"],
  ])("a pool takes one %s", async (kind, plural) => {
    const table = await mages();
    const reason = await table.refusal(
      `/cortex trait name:One die:d6 kind:"${kind}"`,
      `/cortex trait name:Two die:d6 kind:"${kind}"`,
      '/cortex roll pool:"One Two"',
    );
    expect(reason).toContain(`one die from ${plural}, and this one has One and Two`);
  });

  test("a trait gives one die, however often it is named", async () => {
    expect(await (await mages()).refusal('/cortex roll pool:"Magic magic"')).toContain("twice");
  });

  test("a trait that the sheet lacks is asked for once, and saved", async () => {
    const table = await mages();
    const asked = await table.play('/cortex roll pool:"Magic, astral combat"');
    expect(asked.rolls).toEqual([]);
    await table.play(":dice 3,9", ":form astral-combat:d10");
    await table.play(":dice 9", '/cortex roll pool:"Astral Combat"');
    expect(table.pool()).toBe("Astral Combat d10");
  });

  test("a newcomer's one form makes the sheet and rates the pool's traits", async () => {
    const table = cortexTable();
    await table.play(":as Cy", '/cortex roll pool:"Sorcery daring" difficulty:7', ":dice 6,5");
    await table.play(":form name:Kit sorcery:8 daring:D6");
    expect(table.pool()).toBe("Sorcery d8 + Daring d6");
    expect(kindsOf(table.sheet("Kit"))).toEqual({ Sorcery: "other", Daring: "approach" });
  });

  test("/character set takes dice, Edge Points, numbers and none", async () => {
    const table = await mages();
    await table.play(
      '/character set ratings:"covert=D10; body 3, Sorcery none and edge points: 2"',
    );
    expect(table.sheet()).toMatchObject({
      points: 2,
      traits: [
        { name: "Magic", size: 8 },
        { name: "Covert", size: 10, kind: "approach" },
      ],
    });
    expect(table.character("Wren").ratings).toEqual({ body: 3 });
  });

  test("/cortex trait changes a die and keeps the kind, or removes the trait", async () => {
    const table = await mages();
    await table.play("/cortex trait name:sorcery kind:skill", "/cortex trait name:SORCERY die:d12");
    await table.play("/cortex trait name:magic remove:true");
    expect(table.sheet().traits).toEqual([{ name: "Sorcery", size: 12, kind: "skill" }]);
  });

  test.each(["Initiation", "mentor", "2d6"])("no trait may be called %s", async (name) => {
    const table = await mages();
    await table.refusal(`/cortex trait name:${name} die:d12`);
    expect(table.sheet().traits).toHaveLength(2);
  });

  test("/roll rolls a Cortex sheet's pool, unless it is given a TN", async () => {
    const table = await mages();
    await table.play('/roll pool:"Magic d6"');
    expect(table.pool()).toBe("Magic d8 + d6");
    expect((await table.play(":dice 6,2", "/roll pool:2 tn:4")).rolls).toMatchObject([
      { target: 4, successes: 1 },
    ]);
  });

  test("another edition's sheet can roll bare dice, and has no traits", async () => {
    const table = cortexTable();
    await table.play("/character create name:Abby edition:sr3");
    await table.play("/cortex roll pool:2d8");
    expect(table.pool()).toBe("2d8");
    expect(await table.refusal("/cortex roll pool:Sorcery")).toContain(
      "needs a Cortex Prime sheet",
    );
    await table.play("/roll pool:2d8");
    expect(logged(table, "Roll").system).not.toBe("cortex");
  });
});

describe("assets and scenes", () => {
  const make = ":dice 6,5,2\n/cortex roll pool:3d6 difficulty:7 asset:Cover";

  test("a success makes an asset of the effect die, and a failure makes none", async () => {
    const table = await mages();
    await table.play(make.replace("difficulty:7", "difficulty:11"));
    expect(table.held()).toEqual({});
    await table.play(make);
    await table.play("/cortex roll pool:cover");
    expect(table.pool()).toBe("Cover d6");
  });

  test("an asset that is made again steps up", async () => {
    const table = await mages();
    await table.play(make, make);
    expect(table.held()).toEqual({ Cover: 8 });
  });

  test("a pool takes one asset", async () => {
    const table = await mages();
    const reason = await table.refusal(
      make,
      "/cortex asset name:Smoke",
      '/cortex roll pool:"Cover Smoke"',
    );
    expect(reason).toContain("one die from Assets");
  });

  test("a scene's asset stays in its channel, and a session's goes everywhere", async () => {
    const table = await mages();
    await table.play(make, "/cortex asset name:Charm lasts:session", ":in table/alley");
    expect(await table.refusal("/cortex roll pool:Cover")).toContain("another scene");
    await table.play("/cortex roll pool:Charm");
    expect(table.pool()).toBe("Charm d6");
  });

  test("ending a scene leaves other scenes alone, and ending the session ends them all", async () => {
    const table = await mages();
    await table.play(`
      /cortex asset name:Cover
      /cortex asset name:Charm lasts:session
      /cortex asset name:Limp kind:complication lasts:campaign
      :in table/alley
      /cortex asset name:Smoke
      :as GM
      /cortex end what:scene
    `);
    const left = () => Object.keys(table.held());
    expect(left()).toEqual(["Cover", "Charm", "Limp"]);
    await table.play("/cortex end what:session");
    expect(left()).toEqual(["Limp"]);
  });

  test("only the GM ends a scene or changes by hand what lies over it, and anyone may use that", async () => {
    const table = await mages();
    await table.play(":as GM", "/cortex asset name:Fog die:d8 scene:true", ":as Ann");
    expect(await table.refusal("/cortex end")).toContain("Only the GM");
    expect(await table.refusal("/cortex asset name:Fog remove:true")).toContain("Only the GM");
    await table.play(":as Cy", "/cortex roll pool:Fog");
    expect(table.pool()).toBe("Fog d8");
  });

  test("a hidden character's assets are neither listed nor missed in public", async () => {
    const table = await mages();
    await table.play(":as GM", "/character create name:Lurker edition:cortex npc:true");
    await table.play("/cortex asset name:Shroud as:Lurker", ":as Ann");
    expect((await table.play("/cortex scene")).text).not.toMatch(/Shroud|unseen/);
    expect((await table.play(":as GM", "/cortex end")).publicText).not.toMatch(/Shroud|unseen/);
  });
});

test.each([
  "Stealth - d6, Guile – d4",
  "• **Stealth** d6 • **Guile** d4",
  "- Stealth: d6 - Guile: d4",
])("the pasted list %j gives two traits, under their own names", async (typed) => {
  const table = await mages();
  await table.play(`/character set ratings:"${typed}"`);
  expect(table.sheet().traits.slice(2)).toMatchObject([
    { name: "Stealth", size: 6 },
    { name: "Guile", size: 4 },
  ]);
});

test("a trait with two dice is refused, and does not become a number", async () => {
  const table = await mages();
  expect(await table.refusal('/character set ratings:"Stealth 2d8"')).toContain("has one die");
});

test.each([
  "skills: Sorcery d8, Stealth d6; aspect: Street Mage d8; Daring d6, signature asset Staff d6, Magic d8",
  "Sorcery d8 (skill), Stealth (Skill) d6, Street Mage d8 aspect, Daring d6, Staff d6 [asset], Magic d8",
  "Skills Sorcery d8 · Stealth d6 Aspects Street Mage d8 Approaches Daring d6 Signature Assets Staff d6 Traits Magic d8",
  "skill sorcery d8 and SKILL: stealth d6, daring d6, aspect street mage d8, asset - staff d6, magic d8",
])("traits get their kinds as they are typed: %s", async (typed) => {
  const table = cortexTable();
  await table.play(`/character create name:Wren edition:cortex ratings:"${typed}, edge points 2"`);
  expect(kindsOf(table.sheet())).toEqual({
    Sorcery: "skill",
    Stealth: "skill",
    "Street Mage": "aspect",
    Daring: "approach",
    Staff: "signature asset",
    Magic: "other",
  });
  expect(table.sheet().points).toBe(2);
});

test("a trait's own name may begin with the name of a kind", async () => {
  const table = await mages();
  await table.play('/cortex trait name:"Skill Wires" die:d4');
  await table.play('/character set ratings:"Aspect of the Bear d8, skill wires d6, Skill d4"');
  expect(table.sheet().traits.slice(2)).toEqual([
    { name: "Skill Wires", size: 6, kind: "other" },
    { name: "Aspect Of The Bear", size: 8, kind: "other" },
    { name: "Skill", size: 4, kind: "other" },
  ]);
});

test("what someone carries who has only been in a private channel is in no other scene", async () => {
  const table = await mages();
  await table.play(":as Cy", ":in den", ":private", "/character create name:Kit edition:cortex");
  await table.play("/cortex asset name:Charm lasts:session");
  expect((await table.play("/cortex scene")).text).toContain("Charm");
  expect((await table.play(":as Ann", ":in table", "/cortex scene")).text).not.toMatch(/Charm|Kit/);
});
