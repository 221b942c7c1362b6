import { isExiled } from "../../src/subjects/free-spirit/actions/exile";
import { namedOptions } from "../../src/table/define/command";
import { dice, withMara } from "../sr5/table";
import { expectRatings } from "../support/state";
import {
  banishing,
  binding,
  COPY,
  emberEdge,
  expectServes,
  formulas,
  shown,
  withEmber,
} from "./table";

const EXILE = "/free-spirit exile spirit:Ember";
const CALL = "/free-spirit call spirit:Ember";
const REVEAL = "/spirit reveal spirit:Ember";
const exile = (hits) => `${dice([hits, 10], [1, 6])}\n${EXILE}`;

async function disrupted(ratings = "") {
  const table = await withEmber(ratings, COPY, COPY, COPY);
  await table.play(banishing(2));
  return table;
}

/** All that autocomplete offers whoever is speaking, in every option of every command. */
function completions({ table, session }) {
  return [...table.commands].flatMap(([name, command]) =>
    namedOptions(command).map(([option]) => table.suggest(session.caller(), name, option, "")),
  );
}

describe("banishing a free spirit", () => {
  test("removes services first and then unspent Edge, with Drain", async () => {
    const table = await withEmber("", COPY);
    await table.play(binding(2), dice([2, 10], [1, 9], [0, 9]), "/banish spirit:Ember");
    expect([table.spirit("Ember").services, emberEdge(table)]).toEqual([1, [2, 2]]);
    await table.play(dice([2, 10], [0, 9], [2, 9]), ":click Continue");
    expect(table.spirit("Ember")).toMatchObject({ state: "free", disruptedUntil: null });
    expect(emberEdge(table)).toEqual([1, 2]);
    expect(table.character("Mara").stun).toBe(2);
  });

  test("disrupts it once both are gone, and then it cannot be reached", async () => {
    const table = await disrupted();
    expect(emberEdge(table)).toEqual([0, 2]);
    expect(table.spirit("Ember").disruptedUntil).not.toBeNull();
    for (const line of ["/banish", "/free-spirit bind", "/free-spirit karma amount:1"])
      expect(await table.refusal(`${line} spirit:Ember`)).toContain("has not been seen since");
  });

  test("it returns with its Edge at the next sunrise or sunset, in secret until the GM reveals it", async () => {
    const table = await disrupted();
    expect(await table.refusal(":as GM", REVEAL)).toContain(
      "cannot return before 1 Jan 2050, 18:00",
    );
    const dusk = await table.play("/clock advance by:dusk");
    expect(dusk.text).toContain("Ember is back in secret");
    expect(dusk.publicText).not.toContain("Ember");
    await table.play(":as Mara");
    expect(await shown(table)).toContain("disrupted");
    expect((await table.play(":as GM", ":click Reveal its return")).publicText).toContain(
      "Ember is back",
    );
    expect(table.spirit("Ember")).toMatchObject({ state: "free", disruptedUntil: null });
    expect(emberEdge(table)).toEqual([2, 2]);
    expect(table.game().timers.count()).toBe(0);
  });

  test("a call on one that is away goes to the GM", async () => {
    const table = await disrupted();
    expect((await table.play(CALL)).buttons).toEqual(["It answers", "Nothing answers"]);
    expect(await table.refusal(":click It answers")).toContain("Only the GM");
    const answered = await table.play(":as GM", "/clock advance by:1d", ":click It answers");
    expect(answered.publicText).toContain("Ember comes to Mara's call");
  });

  test("a classic contest, or a full track, only disrupts it, and it comes back whole", async () => {
    const table = await withEmber();
    await table.play(
      "/character create name:Old edition:sr3 conjuring:4 magic:6",
      ":dice 5,5,5,5 / 1,1,1,1",
    );
    await table.play("/banish spirit:Ember");
    expect(table.spirit("Ember").disruptedUntil).not.toBeNull();
    await table.play(":as GM", "/clock advance by:dusk", REVEAL);
    await table.play("/spirit damage spirit:Ember boxes:10");
    expect(table.spirit("Ember").disruptedUntil).not.toBeNull();
    await table.play("/clock advance by:dawn", REVEAL);
    expect(table.spirit("Ember")).toMatchObject({
      forceLost: 0,
      physical: 0,
      disruptedUntil: null,
    });
  });
});

describe("banishing for good", () => {
  test("needs a disrupted spirit, and destroys a copy each time, win or lose", async () => {
    const table = await withEmber("", COPY, COPY);
    expect(await table.refusal(EXILE)).toContain("must be disrupted first");
    expect(await table.refusal(banishing(2), exile(1), exile(2), EXILE)).toContain("holds no copy");
  });

  test("is Banishing + Willpower [Mental] against Force + Edge, with no Drain, for the GM's eyes", async () => {
    const table = await disrupted("edge 3");
    expect(await table.play(exile(0))).toMatchObject({ rolls: [], buttons: [] });
    const { text } = await table.play(":as GM", "/clock show");
    expect(text).toMatch(
      /Banishing 5 \+ Willpower 5\), limit 6 \(Mental\)[\s\S]*Force 4 \+ Edge 2[\s\S]*fails/,
    );
    expect(table.character("Mara")).toMatchObject({ stun: 0, luckSpent: 0 });
  });

  test("keeps the spirit from ever returning, and a later failure does not undo that", async () => {
    const table = await disrupted();
    await table.play(exile(2), exile(0), ":as GM", "/clock advance by:1y");
    expect(isExiled(table.game(), table.spirit("Ember"))).toBe(true);
    expect(await table.refusal(REVEAL)).toContain("can never return");
  });

  test("a failed and a successful exile look the same to a player", async () => {
    const LOOKS = [
      "/spirit list",
      "/spirit show spirit:Ember",
      "/clock show",
      "/character show",
      "/campaign pending",
      "/campaign log",
      "/campaign stats",
      "/privacy export",
      "/free-spirit copy list spirit:Ember",
      "/free-spirit bind spirit:Ember",
      "/free-spirit name spirit:Ember route:design",
      "/banish spirit:Ember",
      "/odds banish spirit:Ember",
      CALL,
    ];
    const passing = (by) => [
      ":as GM",
      `/clock advance by:${by}`,
      ":click Nothing answers",
      ":as Mara",
    ];
    async function seenByMara(hits) {
      const table = await disrupted();
      const mara = table.character("Mara").ownerId;
      const [seen, offered] = [[], []];
      for (const line of [
        ...exile(hits).split("\n"),
        ...LOOKS,
        ...passing("next"),
        ...LOOKS,
        ...passing("1y"),
        ...LOOKS,
      ]) {
        const { messages } = await table.say(line);
        const hers = messages.filter(({ audience }) => audience === null || audience === mara);
        seen.push(
          hers.map(({ message, rolls, files, refused }) => ({ message, rolls, files, refused })),
        );
        if (line === CALL) offered.push(completions(table));
      }
      const text = JSON.stringify(seen);
      await table.play(":as GM");
      return { text, offered, row: table.spirit("Ember"), gm: await shown(table) };
    }
    const [failed, succeeded] = [await seenByMara(1), await seenByMara(2)];
    expect(failed.text).toContain("tries to banish Ember for good");
    expect(failed.text).not.toMatch(/There is no command|gone for ever|back in secret/);
    expect(succeeded.text).toBe(failed.text);
    expect(failed.offered.map((lists) => lists.flat().includes("Ember"))).toEqual([
      true,
      true,
      true,
    ]);
    expect(succeeded.offered).toEqual(failed.offered);
    expect(succeeded.row).toEqual(failed.row);
    expect(failed.gm).toContain("back in secret");
    expect(succeeded.gm).toContain("gone for ever");
  });
});

test("a bound spirit goes free, is named, bound, fed, grows in Force, is disrupted and is exiled", async () => {
  const table = await withMara("karma 60, reagents 200");
  await table.play(dice([3, 10], [1, 4], [2, 9]), "/summon spirit force:4 type:fire name:Ember");
  await table.play(dice([3, 10], [1, 8], [2, 9]), ":click Bind");
  await table.play(":as GM", "/spirit edit spirit:Ember state:uncontrolled");
  await table.play(dice([4, 4]), ":click Memorable", ":click Fear", ":click Masking");
  expect(table.spirit("Ember")).toMatchObject({
    force: 4,
    state: "free",
    details: { free: { edge: 2 } },
  });

  await table.play(":as Mara", dice([3, 8]), "/free-spirit name spirit:Ember route:imprint");
  await table.play(
    dice([6, 8], [6, 7], [6, 6], [2, 5]),
    "/free-spirit formula spirit:Ember all-at-once:true",
  );
  await table.play(":as GM", ":click Advance to 5 Jan", ":as Mara", binding(1));
  await table.play("/free-spirit karma spirit:Ember amount:50");
  await table.play(":as GM", "/free-spirit improve spirit:Ember raise:force", ":as Mara");
  expectServes(table, "Mara", 1);
  expectRatings(table, "Ember", { force: 5, edge: 2 });
  expect(table.character("Mara").ratings).toMatchObject({ karma: 10, reagents: 0 });

  await table.play(dice([4, 10], [1, 10], [2, 9]), "/banish spirit:Ember");
  await table.play(dice([3, 10], [2, 7]), EXILE, ":as GM", "/clock advance by:1w");
  expect(await shown(table)).toMatch(
    /free.*gone for ever[\s\S]*0 copies\n5 Jan.*made.*\n.*destroyed/,
  );
});

test("the GM's undo of an exile gives back both the copy and the spirit's return", async () => {
  const table = await disrupted();
  await table.play(exile(2), ":as GM", "/undo");
  expect(isExiled(table.game(), table.spirit("Ember"))).toBe(false);
  expect(table.game().timers.count({ spiritId: table.spirit("Ember").id })).toBeGreaterThan(0);
  expect(formulas(table)).toHaveLength(3);
});
