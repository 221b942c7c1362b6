import { scenario } from "../support/scenario";
import { chummer, importing, spirit, withSpirits } from "./fixtures";

const names = (table) => table.spirits().map(({ name }) => name);

describe("a file's spirits", () => {
  test("stay if bound, and leave at sunset if not", async () => {
    const table = scenario();
    await table.play(importing(withSpirits(spirit("Ember"), spirit("", { bound: "False" }))));
    expect(names(table)).toEqual(["Ember", "Fire Spirit"]);
    await table.play("/clock advance by:7h");
    expect(names(table)).toEqual(["Ember"]);
    expect((await table.play("/character show")).text).toContain("Bound spirits 1/4");
  });

  test.each([
    [Array(5).fill(spirit("")), "5 bound spirits: over the limit of 4"],
    [Array(2).fill(spirit("", { bound: "False" })), "2 unbound spirits: over the limit of 1"],
    [[spirit("Titan", { force: 13 })], "Force 12, and kept: Titan"],
  ])("are all kept past a limit of the game, and the card says so: %#", async (spirits, remark) => {
    const table = scenario();
    expect((await table.play(importing(withSpirits(...spirits)))).text).toContain(remark);
    expect(table.spirits()).toHaveLength(spirits.length);
  });

  test("draw no remark at the limit", async () => {
    const said = await scenario().play(
      importing(withSpirits(...Array(4).fill(spirit("", { force: 12 })))),
    );
    expect(said.text).not.toMatch(/over the limit/i);
  });
});

describe("importing again", () => {
  test("neither doubles nor resets a tracked spirit, even a renamed one", async () => {
    const table = scenario();
    const file = withSpirits(spirit("Ember"), spirit(""), spirit(""));
    await table.play(importing(file), "/spirit edit spirit:Ember name:Cinder force:5 services:1");
    const before = table.spirits();
    const said = await table.play(importing(file));
    expect(before).toHaveLength(3);
    expect(table.spirits()).toEqual(before);
    expect(said.text).toContain("already tracked (the file has Force 4 · 2 services)");
  });

  test("keeps a spirit that the file no longer has, and adds one that is new", async () => {
    const table = scenario();
    await table.play(
      importing(withSpirits(spirit("Ember"))),
      importing(withSpirits(spirit("Ash"))),
    );
    expect(names(table)).toEqual(["Ember", "Ash"]);
  });

  test("does not bring back a spirit that was released, and says so", async () => {
    const table = scenario();
    const file = withSpirits(spirit("Ember"));
    const said = await table.play(importing(file), "/spirit release spirit:Ember", importing(file));
    expect(names(table)).toEqual([]);
    expect(said.text).toContain("Ember no longer serves");
  });

  test("knows a spirit that began here and was copied into the file", async () => {
    const table = scenario();
    await table.play(
      importing(chummer()),
      "/spirit add kind:spirit type:Fire force:4 master:Wren name:Spark",
    );
    await table.play(importing(withSpirits(spirit("Ember"))));
    expect(names(table)).toEqual(["Spark"]);
  });

  test("knows a spirit by its id when the file renames it", async () => {
    const table = scenario();
    const guid = "0f0e0d0c-1111-2222-3333-444455556666";
    await table.play(
      ...["Ember", "Ash"].map((name) => importing(withSpirits(spirit(name, { guid })))),
    );
    expect(names(table)).toEqual(["Ember"]);
  });

  test("knows a spirit that was numbered because its name was taken", async () => {
    const table = scenario();
    const file = withSpirits(spirit("Ember"));
    await table.play("/character create name:Ember", importing(file), importing(file));
    expect(names(table)).toEqual(["Ember 2"]);
  });
});

test("a file's unbound spirit leaves at the next sunrise or sunset, and its bound one stays", async () => {
  const table = scenario();
  await table.play(importing(withSpirits(spirit("Ember"), spirit("Ash", { bound: "False" }))));
  await table.play("/clock advance by:dusk");
  expect(names(table)).toEqual(["Ember"]);
});
