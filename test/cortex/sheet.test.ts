import { scenario } from "../support/scenario";
import { mages } from "./table";

describe("traits", () => {
  test.each([
    "d4 Street Mage Sorcery",
    "D4+street  mage+SORC",
    "1d4, street mage; sorcery",
    "d4/Street Mage and Sorcery",
  ])("the pool “%s” takes its dice from the sheet, in the order typed", async (pool) => {
    const table = await mages();
    await table.play('/cortex trait name:"Street Mage" die:d12 kind:aspect');
    const { text } = await table.play(":dice 1,12,8", `/cortex roll pool:"${pool}"`);
    expect(text).toContain("d4 + Street Mage d12 + Sorcery d8");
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
    const again = await table.play(":dice 9", '/cortex roll pool:"Astral Combat"');
    expect(again.text).toContain("Astral Combat d10");
  });

  test("a newcomer's one form makes the sheet and rates the pool's traits", async () => {
    const table = scenario();
    await table.play(":as Cy", '/cortex roll pool:"Sorcery daring" difficulty:7', ":dice 6,5");
    expect((await table.play(":form name:Kit sorcery:8 daring:D6")).title).toBe("Kit succeeds");
    expect((await table.play("/character show")).text).toContain("Approaches Daring d6");
  });

  test("/character set takes dice, Edge Points, numbers and none", async () => {
    const table = await mages();
    const { text } = await table.play(
      '/character set ratings:"covert=D10; body 3, Sorcery none and edge points: 2"',
    );
    expect(text).toContain("Edge Points 2\nApproaches Covert d10\nTraits Magic d8\n");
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
    expect((await table.play(":dice 6,5", '/roll pool:"Magic d6"')).text).toContain("Total 11");
    expect((await table.play(":dice 6,2", "/roll pool:2 tn:4")).text).toContain("1 success");
  });

  test("another edition's sheet can roll bare dice, and has no traits", async () => {
    const table = scenario();
    await table.play("/character create name:Abby edition:sr3");
    expect((await table.play(":dice 6,5", "/cortex roll pool:2d8")).title).toBe("Abby rolls 11");
    expect(await table.refusal("/cortex roll pool:Sorcery")).toContain(
      "needs a Cortex Prime sheet",
    );
    expect(await table.refusal("/roll pool:2d8")).toContain("/cortex roll");
  });
});

describe("assets and scenes", () => {
  const make = ":dice 6,5,2\n/cortex roll pool:3d6 difficulty:7 asset:Cover";

  test("a success makes an asset of the effect die, and a failure makes none", async () => {
    const table = await mages();
    await table.play(make.replace("difficulty:7", "difficulty:11"));
    expect(await table.shown()).not.toContain("Cover");
    await table.play(make);
    expect((await table.play(":dice 4", "/cortex roll pool:cover")).text).toContain("Cover d6");
  });

  test("an asset that is made again steps up", async () => {
    expect((await (await mages()).play(make, make)).text).toContain("Cover d8");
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
    expect((await table.play("/cortex roll pool:Charm")).text).toContain("Charm d6");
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
    const left = async () => (await table.shown()).match(/Cover|Charm|Limp|Smoke/g);
    expect(await left()).toEqual(["Cover", "Charm", "Limp"]);
    await table.play("/cortex end what:session");
    expect(await left()).toEqual(["Limp"]);
  });

  test("only the GM ends a scene or changes by hand what lies over it, and anyone may use that", async () => {
    const table = await mages();
    await table.play(":as GM", "/cortex asset name:Fog die:d8 scene:true", ":as Ann");
    expect(await table.refusal("/cortex end")).toContain("Only the GM");
    expect(await table.refusal("/cortex asset name:Fog remove:true")).toContain("Only the GM");
    expect((await table.play(":as Cy", "/cortex roll pool:Fog")).text).toContain("Fog d8");
  });

  test("a hidden character's assets are neither listed nor missed in public", async () => {
    const table = await mages();
    await table.play(":as GM", "/character create name:Lurker edition:cortex npc:true");
    await table.play("/cortex asset name:Shroud", ":as Ann");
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
  const { text } = await table.play(`/character set ratings:"${typed}"`);
  expect(text).toContain("Sorcery d8 · Stealth d6 · Guile d4");
});

test("a trait with two dice is refused, and does not become a number", async () => {
  const table = await mages();
  expect(await table.refusal('/character set ratings:"Stealth 2d8"')).toContain("has one die");
});
