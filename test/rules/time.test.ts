import { CAMPAIGN_START, HOUR } from "../../src/text/time";
import { scenario } from "../support/scenario";

describe("time", () => {
  const mage = (name) => `/character create name:${name} conjuring:1 charisma:6 magic:6`;
  const SURE = ":dice 9 / 9,9,9,9,9,9";

  test("one magician's rituals follow each other, and another's run beside them", async () => {
    const table = scenario();
    const fire = [SURE, "/summon elemental force:4 element:fire"];
    await table.play(
      mage("Hex"),
      "/character circle element:fire rating:6",
      ...fire,
      ...fire,
      mage("Jinx"),
      ...fire,
    );
    const ends = table.game().timers.where({ kind: "ritual" });
    expect(ends.map(({ dueAt }) => (dueAt - CAMPAIGN_START) / HOUR)).toEqual([6, 10, 14, 4]);
  });

  test("setting the clock moves a term that ends with the sun, and no other", async () => {
    const table = scenario();
    await table.play(
      mage("Ash"),
      SURE,
      "/summon nature force:1 domain:forest",
      "/spirit add kind:spirit force:1 master:Ash lasts:6h",
      "/spirit add kind:nature force:1 master:Ash lasts:2h",
      "/spirit add kind:watcher force:1 master:Ash lasts:6h",
      "/clock set to:21:30",
    );
    expect(table.spirits().map(({ expiresAt }) => (expiresAt - CAMPAIGN_START) / HOUR)).toEqual([
      18, 18, 11.5, 15.5,
    ]);
  });

  test("setting the clock moves a term to the next sun on its spirit's own clock", async () => {
    const table = scenario();
    await table.play(
      ":in woods",
      mage("Oak"),
      "/spirit add kind:nature type:forest force:2 master:Oak lasts:6h",
      "/clock advance by:4h here:true",
      ":in table",
      "/clock set to:15:00",
    );
    expect((table.spirits()[0].expiresAt - CAMPAIGN_START) / HOUR).toBe(18);
  });

  test.each(["/roll pool:initiative", "/character spend"])(
    "the dead cannot give %s",
    async (line) => {
      const table = scenario();
      await table.play(
        mage("Oak"),
        '/character set ratings:"reaction 3, karma pool 2"',
        line,
        "/character die",
      );
      expect(await table.refusal(line)).toContain("dead");
    },
  );

  test("a master's death says that its spirit no longer leaves when it was due to", async () => {
    const table = scenario();
    await table.play(mage("Oak"), "/spirit add kind:parasite force:2 master:Oak lasts:1d");
    expect((await table.play("/character die")).text).toMatch(/not simply leave on 2 Jan 2050/);
  });
});
