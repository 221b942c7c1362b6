import { beingOf } from "../../src/game/beings/being";
import { dice, withMara } from "../sr5/table";
import { scenario } from "../support/scenario";

describe("a Watcher", () => {
  test("in SR5 it has Search, and three skills at half its Force, rounded up", async () => {
    const table = await withMara();
    await table.play("/spirit add kind:watcher force:5 name:Eye");
    expect(
      beingOf(table.game(), table.spirit("Eye")).ratings([
        "assensing",
        "astral combat",
        "perception",
      ]),
    ).toEqual({ assensing: 3, "astral combat": 3, perception: 3 });
    expect(
      (await table.play(dice([5, 8]), "/spirit power spirit:Eye power:Search target:Mara")).title,
    ).toBe("Eye finds Mara");
  });

  test.each([
    [2, { stun: 2, physical: 0 }],
    [6, { stun: 0, physical: 2 }],
  ])(
    "its ritual's Drain is Physical by hits above Magic, not by Force (%i hits)",
    async (hits, wounds) => {
      const table = await withMara("ritual spellcasting 5");
      await table.play(dice([hits, 10], [1, 12], [0, 9]), "/summon watcher force:6");
      expect(table.character("Mara")).toMatchObject(wounds);
    },
  );

  test.each(["stun", "physical"])("a full %s track ends it for good", async (track) => {
    const table = scenario();
    await table.play(
      '/character create name:Harrow ratings:"C 4, M 6"',
      "/spirit add kind:watcher force:2 name:Blink master:Harrow",
      `/spirit damage spirit:Blink track:${track} boxes:10`,
    );
    expect(table.spirits()).toEqual([]);
  });
});
