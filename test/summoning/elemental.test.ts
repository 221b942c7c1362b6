import { snapshot } from "../support/scenario";
import { dice, setups, withMara } from "./tables";

const FIRE = "/summon elemental force:4 element:fire";

describe("the ritual", () => {
  test("Conjuring is rolled against Force, then Charisma against Force, and each success is a service", async () => {
    const table = await withMara();
    const said = await table.play(dice([3, 6], [4, 4]), FIRE);
    expect(setups(said)).toEqual([
      ["Conjuring", 6, 4],
      ["Drain", 4, 4],
    ]);
    expect(table.spirit("Fire Elemental")).toMatchObject({
      force: 4,
      masterId: table.character("Mara").id,
      type: "fire",
      services: 3,
      state: "bound",
    });
  });

  test("held dice leave the conjuring and join the Drain, and one must stay to conjure", async () => {
    const table = await withMara();
    expect(await table.refusal(`${FIRE} hold:6`)).toContain("hold at most 5");
    expect(setups(await table.play(`${FIRE} hold:2`))).toEqual([
      ["Conjuring", 4, 4],
      ["Drain", 6, 4],
    ]);
  });

  test("wounds and tn-mod raise the conjuring's TN but never the Drain's", async () => {
    const table = await withMara();
    const said = await table.play(
      "/character damage track:stun boxes:3",
      `${FIRE} tn-mod:1 bonus:2`,
    );
    expect(setups(said)).toEqual([
      ["Conjuring", 8, 7],
      ["Drain", 4, 4],
    ]);
  });

  test("a spirit focus adds dice only for its own element, and only while active", async () => {
    const table = await withMara();
    await table.play(
      "/character focus name:Ember rating:2 helps:fire",
      "/character focus name:Shell rating:3 helps:water",
      "/character focus name:Cold rating:4 helps:fire active:false",
    );
    expect((await table.play(FIRE)).roll("Conjuring").dice).toHaveLength(8);
  });

  test("materials cost 1,000¥ a point of Force, and a failure uses them up and drains", async () => {
    const table = await withMara("nuyen 5000");
    await table.play(dice([0, 6], [1, 4]), FIRE);
    expect(table.spirits()).toEqual([]);
    expect(table.character("Mara")).toMatchObject({ stun: 3, ratings: { nuyen: 1000 } });
    expect(await table.refusal(FIRE)).toContain("4,000 Nuyen");
  });

  test("it takes Force hours, which the GM is offered and the clock does not take by itself", async () => {
    const table = await withMara();
    const { now } = table.game();
    expect((await table.play(FIRE)).buttons).toContain("Advance to 16:00");
    expect(table.game().now).toBe(now);
    await table.play(":as GM", ":click Advance to 16:00");
    expect(table.game().now).toBe(now + 4 * 3600);
  });

  test("a conjurer who is knocked out starts to rest only at the ritual's end", async () => {
    const table = await withMara("charisma 2");
    await table.play(dice([0, 6], [0, 2]), FIRE, ":as GM", ":click Advance");
    expect(table.character("Mara").stun).toBe(10);
    await table.play("/clock advance by:1d");
    expect(table.character("Mara").stun).toBeLessThan(10);
  });

  test.each([
    ["air", "burning incense or smoke"],
    ["earth", "rock or clay"],
    ["fire", "an open flame"],
    ["water", "clean water"],
  ])("an elemental of %s needs %s", async (element, source) => {
    const table = await withMara();
    expect((await table.play(`/summon elemental force:2 element:${element}`)).text).toContain(
      source,
    );
  });

  test("an elemental has no term, and counts against the Major limit", async () => {
    const table = await withMara("charisma 1");
    const call = "/summon elemental force:1 element:air";
    await table.play(dice([1, 6], [1, 1]), call, ":as GM", "/clock advance by:1y", ":as Mara");
    expect(await table.refusal(call)).toContain("limit of Major spirits");
  });

  test("only hermetics summon elementals, unless the GM allows it", async () => {
    const table = await withMara("", "tradition:shaman");
    expect(await table.refusal(FIRE)).toContain("Elementals answer hermetics");
    const allowed = await table.play(":click Ask the GM", ":as GM", ":click Allow");
    expect(allowed.roll("Conjuring")).toBeDefined();
    expect(allowed.text).toContain("set aside");
  });

  test("a name that is taken is refused before any die is rolled", async () => {
    const table = await withMara("nuyen 9000");
    const before = snapshot(table.store);
    expect(await table.refusal(`${FIRE} name:mara`)).toContain("is taken");
    expect(snapshot(table.store)).toEqual(before);
  });
});

describe("circles and libraries", () => {
  test("a circle takes an hour and 5¥ a point, and its radius is its rating in metres", async () => {
    const table = await withMara("nuyen 100");
    const said = await table.play("/character circle element:fire rating:5");
    expect(said.text).toMatch(/radius 5 m.*cross no other circle/s);
    expect(said.buttons).toEqual(["Advance to 17:00"]);
    expect(table.character("Mara").ratings).toMatchObject({ nuyen: 75, "fire circle": 5 });
  });

  test("a circle serves its own element up to its rating, again and again", async () => {
    const table = await withMara("charisma 12");
    await table.play("/character circle element:fire rating:4", FIRE, FIRE);
    await table.play("/summon elemental force:2 element:fire");
    expect(await table.refusal("/summon elemental force:5 element:fire")).toContain(
      "Mara's is rated 4",
    );
    expect(await table.refusal("/summon elemental force:1 element:air")).toContain(
      "needs a rating 1 air circle, and Mara has none",
    );
  });

  test("a plain circle on the sheet serves any element", async () => {
    const table = await withMara("circle 4");
    await table.play("/summon elemental force:4 element:earth");
    expect(await table.refusal("/summon elemental force:5 element:air")).toContain("rated 4");
  });

  test("a library must be rated at least the Force, and costs its rating squared times 1,000¥", async () => {
    const table = await withMara("library 3, nuyen 20000");
    expect(await table.refusal(FIRE)).toContain("buy one for 16,000¥");
    expect(await table.refusal("/character library rating:5")).toContain("costs 25,000");
    await table.play("/character library rating:4", FIRE);
    expect(table.character("Mara").ratings).toMatchObject({ library: 4, nuyen: 0 });
  });

  test("a sheet that tracks no circle, library or nuyen is told the needs and never blocked", async () => {
    const table = await withMara();
    expect((await table.play(FIRE)).text).toMatch(
      /4,000¥[\s\S]*rating 4 fire circle, a rating 4 library/,
    );
    expect(Object.keys(table.character("Mara").ratings)).not.toContain("nuyen");
  });
});
