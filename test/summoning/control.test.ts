import { hits, scenario } from "../support/scenario";

const mage = (name, tradition, conjuring) => `:as ${name}
/character create name:${name} edition:sr3 tradition:${tradition} ratings:"conjuring ${conjuring}, charisma 4, magic 6, body 3"`;
const NO_DRAIN = "9,9,9,9";

async function rivals(tradition = "hermetic", spirit = "kind:elemental type:fire") {
  const table = scenario();
  await table.play(
    mage("Bo", tradition, 4),
    `/spirit add ${spirit} force:4 name:Ash master:Bo services:3`,
    mage("Al", tradition, 6),
  );
  return table;
}
const control = (...groups) => `:dice ${groups.join(" / ")}\n/spirit control spirit:Ash`;
const labels = ({ rolls }) => rolls.map(({ label }) => label);

describe("taking control of another magician's spirit", () => {
  test("a winning challenger gets a service for each net success, and both resist Drain", async () => {
    const table = await rivals();
    await table.play(control("5,5,4,4,2,1", "5,4,3,3,2,2,1,1", "2,2,2,2", "5,5,2,2"));
    expect(table.spirit("Ash")).toMatchObject({
      masterId: table.character("Al").id,
      summonerId: table.character("Bo").id,
      services: 2,
    });
    expect([table.character("Al").stun, table.character("Bo").stun]).toEqual([3, 1]);
  });

  test("a tie goes to the controller, and only the challenger resists Drain", async () => {
    const table = await rivals();
    const said = await table.play(control(hits(2, 6), hits(2, 8), NO_DRAIN));
    expect(labels(said)).toEqual(["Taking control", "Keeping control", "Drain"]);
    expect(table.spirit("Ash")).toMatchObject({ masterId: table.character("Bo").id, services: 3 });
  });

  test("a controller who did not summon it adds no Charisma", async () => {
    const table = await rivals();
    await table.play(
      control(hits(2, 6), hits(1, 8), NO_DRAIN, NO_DRAIN),
      ":as Bo",
      control(hits(4, 4), hits(1, 6), NO_DRAIN, NO_DRAIN),
    );
    expect(table.spirit("Ash")).toMatchObject({ masterId: table.character("Bo").id, services: 3 });
  });

  test("with no successes at all an elemental is uncontrolled, and a nature spirit vanishes", async () => {
    const failure = ["2,2,2,2,2,2", "2,2,2,2,2,2,2,2", NO_DRAIN, NO_DRAIN];
    const mages = await rivals();
    expect((await mages.play(control(...failure, "2,2,2,2"))).text).toContain("berserk");
    expect(mages.spirit("Ash")).toMatchObject({
      state: "uncontrolled",
      details: { loose: "berserk" },
    });
    const shamans = await rivals("shaman", "kind:nature type:city");
    await shamans.play(control(...failure));
    expect(shamans.spirit("Ash").details.loose).toBe("vanished");
  });

  test("the old master's orders end, even one that was its last service", async () => {
    const table = await rivals();
    await table.play(
      ":as Bo",
      "/spirit service spirit:Ash task:guard count:3",
      ":as Al",
      control(hits(3, 6), hits(1, 8), NO_DRAIN, NO_DRAIN),
    );
    expect([table.spirit("Ash").services, table.game().effects.count()]).toEqual([2, 0]);
  });

  test("an unconscious controller rolls nothing", async () => {
    const table = await rivals();
    const said = await table.play(
      ":as Bo",
      "/character damage track:stun boxes:10",
      ":as Al",
      control(hits(1, 6), NO_DRAIN),
    );
    expect([labels(said), table.spirit("Ash").masterId]).toEqual([
      ["Taking control", "Drain"],
      table.character("Al").id,
    ]);
  });

  test("a hidden controller is not named to the players", async () => {
    const table = await rivals();
    await table.play(
      ":as GM",
      '/character create name:Vesper npc:true ratings:"conjuring 4, charisma 4, magic 6, body 3"',
      "/spirit edit spirit:Ash master:Vesper",
      ":as Al",
    );
    const said = await table.play(control(hits(1, 6), hits(2, 4), NO_DRAIN));
    expect(said.publicText).toContain("keeps control");
    expect(said.publicText).not.toMatch(/Vesper|Conjuring 4/);
  });

  test("mages take elementals and shamans nature spirits, and nobody takes a Watcher or their own", async () => {
    const table = await rivals("hermetic", "kind:nature type:city");
    expect(await table.refusal("/spirit control spirit:Ash")).toContain("shamans");
    expect(await table.refusal(":as Bo", "/spirit control spirit:Ash")).toContain("already");
    expect(
      await table.refusal(
        "/spirit add kind:watcher force:1 name:Eye",
        ":as Al",
        "/spirit control spirit:Eye",
      ),
    ).toContain("neither");
  });

  test("it cannot be done while projecting", async () => {
    const table = await rivals();
    expect(await table.refusal("/combat form to:astral", "/spirit control spirit:Ash")).toContain(
      "projecting",
    );
  });
});
