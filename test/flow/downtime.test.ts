import { party } from "./party";

describe("between runs", () => {
  test("one command heals and refreshes the party and their spirits, and no NPC", async () => {
    const table = await party(
      "/character create name:Viper npc:true",
      "/character damage as:Viper track:stun boxes:2",
    );
    await table.play(
      ":as Ben",
      "/character spend points:2",
      ":dice 1,1,1,1,1,1 / 6",
      "/banish spirit:Lamp",
    );
    await table.play(":as GM", "/campaign pending", ":click End contest", ":as Ben");
    expect(table.character("Oak").lost).toEqual({ magic: 1 });
    await table.play(
      "/spirit damage spirit:Alley boxes:1",
      "/character damage track:physical boxes:4",
      "/character damage track:stun boxes:10",
    );
    await table.play(":as GM", "/campaign downtime");
    expect(table.character("Oak")).toEqual(
      expect.objectContaining({ stun: 0, physical: 0, luckSpent: 0, lost: {} }),
    );
    expect([
      table.spirit("Alley").physical + table.spirit("Alley").stun,
      table.character("Viper").stun,
    ]).toEqual([0, 2]);
    expect(table.game().timers.count({ characterId: table.character("Oak").id })).toBe(0);
  });

  test("a Cortex sheet shows its Edge Points and assets, and downtime ends only its complications", async () => {
    const table = await party(
      ':as Eve\n/character create name:Cora edition:cortex ratings:"Magic d12, edge points 2"',
      "/cortex asset name:Burned kind:complication die:d8\n/cortex asset name:Rope die:d6",
    );
    const line = async () => /^Cora.*/m.exec((await table.play("/status")).text)[0];
    expect(await line()).toBe("Cora · 2 Edge Points · Burned d8 · Rope d6");
    const { text } = await table.play(":as GM", "/campaign downtime");
    expect(text).toMatch(/refilled Oak · Hex\n.*complications Cora/);
    expect(await line()).toBe("Cora · 2 Edge Points · Rope d6");
  });

  test("nobody spends more luck than they have", async () => {
    const table = await party(":as Ben", "/character spend points:3");
    expect(await table.refusal("/character spend")).toContain("0 Karma Pool");
  });

  test("a player copies their own sheet into another campaign, unhurt, and the first is untouched", async () => {
    const table = await party(":as Ben", "/character damage track:stun boxes:2");
    const { ratings } = table.character("Oak");
    await table.play(":as GM", ":in berlin", "/campaign create name:Berlin");
    expect(await table.refusal(":as Dee", "/character copy name:Oak")).toContain("Hex");
    await table.play(":as Ben", "/character copy");
    expect(table.character("Oak")).toMatchObject({ ratings, stun: 0 });
    expect(await table.refusal("/character copy")).toContain("taken");
    await table.play("/character copy name:oak new-name:Ash", ":in docks");
    expect(table.character("Oak").stun).toBe(2);
  });
});
