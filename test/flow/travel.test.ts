import { beingOf } from "../../src/game/beings/being";
import { ownTypeNamed } from "../../src/game/roster/spirit-types";
import { withMara } from "../sr5/table";

/** Mara has come from the main campaign to Berlin, with two bound spirits. */
async function abroad(...before) {
  const table = await withMara("karma 5");
  await table.play(
    "/spirit add kind:spirit type:fire force:4 name:Ash master:Mara services:3",
    "/spirit add kind:spirit type:air force:3 name:Gust master:Mara services:1",
    ...before,
    ":as GM",
    ":in berlin",
    "/campaign create name:Berlin edition:sr5",
    ":as Mara",
  );
  return { table, arrival: await table.play("/character copy") };
}
const names = (table) => table.spirits().map(({ name }) => name);

describe("a character's journey between campaigns", () => {
  test("their spirits come along unhurt, and stay at home too", async () => {
    const { table } = await abroad("/spirit damage spirit:Ash boxes:2");
    expect(table.spirit("Ash")).toMatchObject({
      masterId: table.character("Mara").id,
      services: 3,
      physical: 0,
    });
    await table.play(":in table");
    expect(table.spirit("Ash").physical).toBe(2);
  });

  test("a spirit keeps the time that it had left", async () => {
    const { table } = await abroad(
      "/spirit add kind:watcher force:2 name:Eye lasts:5h",
      ":as GM",
      "/clock advance by:2h",
    );
    expect(table.spirit("Eye").expiresAt - table.game().now).toBe(3 * 3600);
  });

  test("a free spirit stays behind, and a hidden one is not even named", async () => {
    const { table, arrival } = await abroad(
      ":as GM",
      "/spirit add kind:free force:3 name:Rill master:Mara",
      "/spirit add kind:watcher force:1 name:Spy master:Mara hidden:true",
    );
    expect(names(table)).toEqual(["Ash", "Gust"]);
    expect(arrival.text).toContain("Rill stays in Main");
    expect(arrival.text).not.toContain("Spy");
  });

  test("the own types that they need come too, and no others", async () => {
    const { table } = await abroad(
      ":as GM",
      '/spirit type name:toxic like:fire ratings:"body +4"',
      "/spirit type name:rust like:earth",
      "/spirit type name:wasp like:air",
      "/spirit edit spirit:Ash type:toxic",
      '/character edit as:Mara spirits:"fire, air, man, water, rust"',
    );
    expect(["toxic", "rust", "wasp"].map((name) => !!ownTypeNamed(table.game(), name))).toEqual([
      true,
      true,
      false,
    ]);
    expect(beingOf(table.game(), table.spirit("Ash")).rating("body")).toBe(8);
  });

  test("copying back shows what will change, and changes it only when told to", async () => {
    const { table } = await abroad();
    await table.play(
      '/character set ratings:"karma 9"',
      "/character weapon name:Knife damage:3P skill:blades",
      "/character edit name:Marion",
      "/spirit release spirit:Gust",
      "/spirit service spirit:Ash task:guard",
      "/spirit add kind:watcher force:1 name:Eye master:Marion",
    );
    await table.play(
      ":in table",
      "/spirit add kind:watcher force:1 name:Homebody master:Mara",
      "/character damage track:physical boxes:2",
    );
    const { id } = table.character("Mara");
    const { text } = await table.play("/character copy");
    for (const change of [
      "Karma goes from 5 to 9",
      "Knife is new",
      "Ash goes from 3 services to 2 services",
      "Eye comes along",
      "Gust no longer serves",
    ])
      expect(text).toContain(change);
    expect(table.character("Mara").ratings.karma).toBe(5);
    await table.play(":click Update the sheet");
    expect(table.character("Mara")).toMatchObject({ id, ratings: { karma: 9 }, physical: 2 });
    expect([names(table), table.spirit("Ash").services]).toEqual([["Ash", "Homebody", "Eye"], 2]);
    expect(await table.refusal("/character copy")).toContain("up to date");
    await table.play("/undo");
    expect([table.character("Mara").ratings.karma, names(table)]).toEqual([
      5,
      ["Ash", "Gust", "Homebody"],
    ]);
  });

  test("a change that comes after the list was shown is shown before it is made", async () => {
    const { table } = await abroad();
    await table.play(
      '/character set ratings:"karma 9"',
      ":in table",
      "/character copy",
      ":in berlin",
      '/character set ratings:"karma 1"',
      ":in table",
    );
    expect((await table.play(":click Update the sheet")).text).toContain("from 5 to 1");
    expect(table.character("Mara").ratings.karma).toBe(5);
  });
});
