import { initiate, mages } from "./table";

describe("a tradition", () => {
  async function follower(options) {
    const table = await mages();
    await table.play('/character set ratings:"Deliberate d6, Dynamic d6, Covert d6"');
    await table.play(`/cortex tradition ${options}`);
    return table;
  }

  test.each([
    [
      "steps up with one Approach",
      "name:Hermetic",
      "Hermetic Deliberate",
      "Hermetic d10 + Deliberate d6",
    ],
    ["steps down with the other", "name:Hermetic", "Hermetic Dynamic", "Hermetic d6 + Dynamic d6"],
    ["stays with any third", "name:Hermetic", "Hermetic Covert", "Hermetic d8 + Covert d6"],
    ["runs the other way for a shaman", "name:Shaman", "Shaman Dynamic", "Shaman d10 + Dynamic d6"],
    [
      "follows the table's own pattern",
      "name:Chaos up:covert down:dynamic",
      "Chaos Covert",
      "Chaos d10 + Covert d6",
    ],
    [
      "stops at d12",
      "name:Hermetic die:d12",
      "Hermetic Deliberate",
      "Hermetic d12 + Deliberate d6",
    ],
    ["is gone when stepped down from d4", "name:Hermetic die:d4", "Hermetic Dynamic", "Dynamic d6"],
  ])("its Aspect die %s", async (_, options, pool, rolled) => {
    const table = await follower(options);
    await table.play(`/cortex roll pool:"${pool}"`);
    expect(table.pool()).toBe(rolled);
  });

  test("tradition: on a sheet gives its Aspect, which the ratings may rate and an edit changes", async () => {
    const table = await mages();
    await table.play(
      '/character create name:Kit edition:cortex tradition:shaman ratings:"shaman d10"',
    );
    expect(table.sheet("Kit").traits).toMatchObject([
      { name: "Shaman", size: 10, kind: "aspect", tradition: { up: "Dynamic" } },
    ]);
    await table.play("/character edit tradition:hermetic");
    expect(table.sheet("Kit").traits).toMatchObject([
      { name: "Hermetic", size: 10, tradition: { up: "Deliberate" } },
    ]);
  });

  test("it needs two different Approaches", async () => {
    const table = await mages();
    expect(await table.refusal("/cortex tradition name:Chaos")).toContain("Name the Approach");
    expect(await table.refusal("/cortex tradition name:Chaos up:Covert down:covert")).toContain(
      "different",
    );
  });

  test("it says which spirits can be summoned, and a summoning has a Services slot", async () => {
    const table = await follower('name:Hermetic spirits:"fire, air"');
    const summon = ":dice 6,5,2,2\n/cortex roll pool:4d6 difficulty:7 summon:";
    expect(await table.refusal(`${summon}water`)).toContain("summons spirits of fire and air");
    await table.play(`${summon}Fire`);
    expect(table.assets()).toMatchObject([{ name: "Spirit of fire", services: 6 }]);
  });

  test("it is still the tradition once a Task has rewritten its Aspect", async () => {
    const table = await follower("name:Hermetic");
    await table.play('/cortex ordeal kind:task name:Exile becomes:"Doubting Scholar"');
    await table.play('/cortex roll pool:"Doubting Scholar Deliberate"');
    expect(table.pool()).toContain("Doubting Scholar d10");
  });
});

describe("a mentor spirit", () => {
  async function follower() {
    const table = await initiate("Sensing");
    await table.play('/cortex mentor name:Raven die:d10 sfx:"Double any trick" personality:Greedy');
    return table;
  }

  test.each(["pool:Magic mentor:true", 'pool:"Magic Raven"', 'pool:"Magic mentor" mentor:true'])(
    "Core SFX: its die costs an Edge Point, with %s",
    async (options) => {
      const table = await follower();
      await table.play(`/cortex roll ${options}`);
      expect(table.pool()).toBe("Magic d8 + Raven d10");
      expect(table.sheet().points).toBe(4);
      expect(await table.refusal("/cortex points set:0", `/cortex roll ${options}`)).toContain(
        "has none",
      );
    },
  );

  test("Defined SFX: the table's text is shown on the roll", async () => {
    const table = await follower();
    expect((await table.play("/cortex roll pool:Raven")).text).toContain(
      "Raven's SFX: Double any trick",
    );
  });

  test("Behavior SFX: acting as it would earns an Edge Point, if the GM approves", async () => {
    const table = await follower();
    const request = ":as Ann\n/cortex mentor action:behave\n:as GM";
    await table.play(request, ":click Deny");
    expect(table.sheet().points).toBe(5);
    await table.play(request, ":click Approve");
    expect(table.sheet().points).toBe(6);
  });

  test("it is the one Signature Asset that Initiation stacks with, and each costs its point", async () => {
    const table = await follower();
    await table.play('/cortex trait name:Staff die:d6 kind:"signature asset"');
    expect(await table.refusal("/cortex roll pool:Staff mentor:true")).toContain("Staff and Raven");
    await table.play("/cortex roll pool:Magic mentor:true metamagic:Sensing best:total");
    expect(table.pool()).toBe("Magic d8 + Initiation d4 + Raven d10");
    expect(table.sheet().points).toBe(3);
  });

  test("a shutdown pays one Edge Point, only while the mentor is active, and silences it", async () => {
    const table = await follower();
    await table.play('/cortex mentor action:"shut down"', "/cortex mentor die:d12");
    for (const use of ['mentor action:"shut down"', "mentor action:behave", "roll pool:Raven"])
      expect(await table.refusal(`/cortex ${use}`)).toContain("Raven is shut down");
    expect(table.sheet().points).toBe(6);
  });

  test("communing brings it back, once the GM approves", async () => {
    const table = await follower();
    await table.play('/cortex mentor action:"shut down"', "/cortex mentor action:commune");
    await table.refusal("/cortex roll pool:Raven");
    await table.play(":as GM", ":click Approve", ":as Ann");
    await table.play("/cortex roll pool:Raven");
    expect(table.pool()).toBe("Raven d10");
  });
});
