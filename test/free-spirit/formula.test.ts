import { insightsTable, ledgerTable } from "../../src/store/tables/free-spirits";
import { CAMPAIGN_START, DAY } from "../../src/text/time";
import { dice } from "../sr5/table";
import { logged, offersOfKind } from "../support/state";
import { COPY, formulas, shown, withEmber } from "./table";

const name = (how) => `/free-spirit name spirit:Ember ${how}`;
const formula = (more = "") => `/free-spirit formula spirit:Ember ${more}`;
const copy = (deed, more = "") => `/free-spirit copy ${deed} spirit:Ember ${more}`;
const IMPRINT = `${dice([3, 8])}\n${name("route:imprint")}`;
const DESIGN = `${dice([5, 8])}\n${name("route:design")}`;
const HELPER = "/spirit add kind:spirit force:3 type:water name:Brook master:Mara services:2";

const insights = (table) =>
  table
    .game()
    .rows(insightsTable)
    .where()
    .map(({ kind }) => kind);

/** The hits so far of the formula that is under way, and those that it needs. */
function progress(table) {
  const { hits, threshold } = offersOfKind(table, "formula")[0].data.progress;
  return [hits, threshold];
}

describe("the way to a formula", () => {
  test.each([
    ["route:imprint", 3, "true name"],
    ["route:design", 5, "nature"],
    ["route:quest metaplane:spirit", 2, "metaplane"],
    ["metaplane:signature", 5, "metaplane"],
  ])("starts with Assensing + Intuition [Astral]: %s needs %i", async (how, threshold, insight) => {
    const table = await withEmber("grade 1");
    await table.play(dice([threshold - 1, 8]), name(how));
    expect(logged(table, "Assensing").limit).toEqual({ Astral: 6 });
    expect(insights(table)).toEqual([]);
    expect(await table.refusal(formula())).toContain("nothing to work from");
    const { buttons } = await table.play(dice([threshold, 8]), name(how));
    expect(insights(table)).toEqual([insight]);
    expect(buttons.includes("Quest succeeds")).toBe(insight === "metaplane");
  });

  test("a quest is for initiates", async () => {
    expect(await (await withEmber("grade 0")).refusal(name("route:quest"))).toContain(
      "Only an initiate",
    );
  });

  test("the GM rules on a quest, and an obvious or known metaplane takes no test", async () => {
    const table = await withEmber("grade 1");
    expect((await table.play(name("metaplane:obvious"))).rolls).toEqual([]);
    expect(await table.refusal(":click Quest succeeds")).toContain("Only the GM");
    expect(await table.refusal(":as GM", ":click Quest fails", ":as Mara", formula())).toContain(
      "nothing to work from",
    );
    await table.play(
      name("route:quest"),
      ":as GM",
      ":click Quest succeeds",
      "/clock advance by:1y",
    );
    await table.play(":as Mara", dice([1, 8]), formula());
    expect(progress(table)).toEqual([1, 20]);
  });
});

describe("writing a formula", () => {
  test("is Arcana + Logic [Mental] against Force x 5, a roll a day", async () => {
    const table = await withEmber();
    await table.play(IMPRINT, dice([8, 8]), ":click Start on the formula");
    expect(progress(table)).toEqual([6, 20]);
    const second = await table.play(dice([6, 7]), ":click Next day");
    expect(second.buttons).toContain("Advance to 3 Jan 2050, 12:00");
    const rest = await table.play(dice([6, 6], [2, 5]), ":click All at once");
    expect(rest.text).toContain("thaumaturgic");
    expect(rest.buttons).toContain("Advance to 5 Jan 2050, 12:00");
    expect(formulas(table)).toMatchObject([{ holderId: table.character("Mara").id }]);
  });

  test("takes Force x 10 for a design, at the Force that it had at the start", async () => {
    const table = await withEmber();
    await table.play(
      DESIGN,
      dice([1, 8]),
      formula(),
      ":as GM",
      "/spirit edit spirit:Ember force:9",
    );
    await table.play(":as Mara", dice([1, 7]), formula());
    expect(progress(table)).toEqual([2, 40]);
  });

  test("gives a shaman a statuette", async () => {
    const table = await withEmber("arcana 20, logic 20");
    await table.play("/character edit tradition:shaman", IMPRINT);
    expect((await table.play(formula("all-at-once:true"))).text).toContain("totemic statuette");
  });

  test("Aid Study adds a bound spirit's Force to every roll, for one service", async () => {
    const table = await withEmber("", HELPER);
    const aided = await table.play(IMPRINT, dice([1, 11], [1, 10]), formula("aid:Brook days:2"));
    expect(aided.rolls).toHaveLength(2);
    expect((await table.play(":click Next day")).rolls[0].dice).toHaveLength(9);
    expect(await table.refusal(formula("aid:Brook"))).toContain("whole translation");
    expect(table.spirit("Brook").services).toBe(1);
  });

  test("Aid Study does not help a design, nor come from an unbound spirit", async () => {
    const table = await withEmber("", `${HELPER} lasts:2h`);
    expect(await table.refusal(DESIGN, formula("aid:Brook"))).toContain("not to design");
    expect(await table.refusal(IMPRINT, formula("aid:Brook"))).toContain("not bound");
  });

  test("a critical glitch ruins it, and the true name allows a new start", async () => {
    const table = await withEmber();
    await table.play(IMPRINT, ":dice 5,5,5,2,2,2,2,2 / 1,1,1,1,2,2,2", formula("days:5"));
    expect([offersOfKind(table, "formula"), formulas(table)]).toEqual([[], []]);
    await table.play(dice([1, 8]), formula());
    expect(progress(table)).toEqual([1, 20]);
  });

  test("a glitch lets the GM take 1d6 hits before the formula exists", async () => {
    const table = await withEmber();
    await table.play(IMPRINT, `${dice([6, 8], [6, 7], [6, 6])} / 5,5,1,1,1`);
    expect((await table.play(formula("all-at-once:true"))).buttons).toContain("Finish");
    expect(await table.refusal(":click Lose 1d6")).toContain("Only the GM");
    await table.play(":as GM", ":dice 3", ":click Lose 1d6");
    expect([progress(table), formulas(table)]).toEqual([[17, 20], []]);
    await table.play(":as Mara", dice([3, 4]), ":click Next day");
    expect(formulas(table)).toHaveLength(1);
  });
});

describe("copies", () => {
  const KIT = ":as Kit\n/character create name:Kit edition:sr5\n:as Mara";

  test("each has a holder and a place, and the GM's view shows each one made, moved or destroyed", async () => {
    const table = await withEmber("", COPY);
    await table.play(
      KIT,
      copy("make", 'place:"in a safe"'),
      copy("move", "copy:safe holder:Kit place:Tacoma"),
    );
    await table.play(":as Kit", copy("destroy"));
    expect(await shown(table)).not.toContain("Formula");
    await table.play(":as GM");
    expect(await shown(table)).toMatch(
      /1 copy\n.*made: Mara, carried\n.*made: Mara, in a safe\n.*moved: Kit, Tacoma\n.*destroyed: Kit, Tacoma/,
    );
  });

  test("a player sees, copies and handles only their own, in private", async () => {
    const table = await withEmber("", COPY);
    await table.play(KIT, ":as Kit");
    expect((await table.play(copy("list"))).title).toContain("0 copies");
    expect(await table.refusal(copy("make"))).toContain("holds no copy");
    expect(await table.refusal(copy("destroy"))).toContain("no copy");
    expect((await table.play(":as Mara", copy("move", "place:Tacoma"))).publicText).toBe("");
  });

  test("one of several is picked from a menu, and a copy outlasts its holder", async () => {
    const table = await withEmber("", COPY, `${COPY} place:Tacoma`);
    await table.play(copy("destroy"), ":click Mara, carried", ":as GM");
    table.game().characters.remove({ name: "Mara" });
    expect((await table.play(copy("list"))).text).toMatch(/has 1 copy\nNobody, Tacoma/);
  });
});

test("work on a hidden spirit's formula stays with the GM, even for a player's character", async () => {
  const table = await withEmber("", "/spirit add kind:free force:4 name:Shade hidden:true");
  await table.play(":as GM", dice([3, 8]), "/free-spirit name spirit:Shade route:imprint as:Mara");
  expect((await table.play(dice([3, 8]), ":click Start on the formula")).publicText).toBe("");
  expect((await table.play(dice([3, 7]), ":click Next day")).publicText).toBe("");
});

test("a formula that waited on a glitch dates from its last day of work", async () => {
  const table = await withEmber();
  await table.play(dice([3, 8]), "/free-spirit name spirit:Ember route:imprint");
  await table.play(
    `${dice([6, 8], [6, 7], [6, 6])} / 5,5,1,1,1`,
    "/free-spirit formula spirit:Ember all-at-once:true",
  );
  await table.play(":click Finish", ":as GM");
  expect(table.game().rows(ledgerTable).where()).toMatchObject([
    { deed: "made", gameAt: CAMPAIGN_START + 4 * DAY },
  ]);
});
