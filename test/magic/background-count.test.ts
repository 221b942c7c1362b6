import { pools, sheet } from "../combat/table";
import { dice } from "../sr5/table";
import { power, SUSTAIN5, servant, sr3Table, sr5Table } from "./table";

describe("background count", () => {
  const at = (count) => `/site set name:Docks background:${count}\n/site here name:Docks`;
  const targets = ({ rolls }) => rolls.map(({ target }) => target);

  test("adds to SR3 Conjuring and Sorcery, and half of it to Drain, in the odds too", async () => {
    const table = await sr3Table(at(3));
    expect((await table.play("/odds summon elemental force:4")).text).toContain("vs 7");
    expect(
      targets(await table.play(dice([0, 6], [4, 4]), "/summon elemental force:4 element:air")),
    ).toEqual([7, 5]);
    expect(
      targets(
        await table.play(dice([0, 6], [4, 4]), "/cast spell:Manabolt force:4 level:L target:Guard"),
      ),
    ).toEqual([7, 3]);
    expect(targets(await table.play("/roll pool:body tn:4"))).toEqual([4]);
  });

  test("takes SR5 dice from magical tests and a spirit's actions, but not from Drain or a spirit's resistance", async () => {
    const table = await sr5Table(at(3), servant("spirit", "beasts"));
    expect(
      pools(await table.play(dice([0, 7], [0, 2], [8, 8]), "/summon spirit force:2 type:air")),
    ).toEqual([7, 2, 8]);
    expect(pools(await table.play(dice([1, 5], [0, 8]), power("Fear")))).toEqual([5, 8]);
  });

  test("takes Force from SR5 foci and running spells, which stop at 0", async () => {
    const table = await sr5Table(SUSTAIN5, "/character focus name:Rod rating:5 helps:all", at(4));
    expect(pools(await table.play("/roll pool:spellcasting+magic"))).toEqual([10 + 1 - 2 - 4]);
    expect((await table.play("/character show")).text).not.toContain("Armor +3");
  });

  test("holds only in its channel and until the scene leaves, and only the GM says where that is", async () => {
    const table = await sr3Table(at(2));
    const target = async (...lines) =>
      targets(await table.play(...lines, "/roll as:Hex pool:sorcery tn:4"))[0];
    await table.refusal(":as Bob", "/site leave");
    expect([await target(":as GM"), await target("/site leave")]).toEqual([6, 4]);
    expect(await target("/site here name:Docks", ":in elsewhere")).toBe(4);
  });

  test("from a Shockwave hinders magic until it fades", async () => {
    const table = await sr3Table(
      at(0),
      sheet("Vera", "sr3", "grade 2, magic 8, sorcery 30, conjuring 30"),
      "/character die as:Vera",
    );
    await table.play("/shockwave as:Vera level:1 site:Docks", ":click Release");
    const target = async (...lines) =>
      targets(await table.play(...lines, "/roll as:Hex pool:sorcery tn:4"))[0];
    expect([await target(), await target("/clock advance by:1d")]).toEqual([5, 4]);
  });
});
