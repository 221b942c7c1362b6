import { initiationDie } from "../../src/subjects/cortex/rules/initiation";
import { aspectsOf } from "../../src/subjects/cortex/rules/ordeal";
import { scarsOf } from "../../src/subjects/cortex/rules/sheet";
import { cast, initiate, mages } from "./table";

const step = (metamagic, ordeal = "kind:familiar name:Owl") =>
  `:as GM\n/cortex ordeal ${ordeal} as:Wren\n/cortex initiate metamagic:${metamagic} as:Wren\n:as Ann`;

describe("Initiation", () => {
  test("it starts at d4, and each Ordeal buys one step and one metamagic, up to d12", async () => {
    const table = await mages();
    const learnt = ["Sensing", "Masking", "Fixation", "Exorcism", "Cleansing"];
    for (const [at, metamagic] of learnt.entries()) {
      await table.play(step(metamagic));
      expect(initiationDie(table.sheet())).toBe(4 + 2 * at);
    }
    expect(table.sheet().metamagics).toEqual(learnt);
    expect(await table.refusal("/cortex initiate metamagic:Geomancy")).toContain("no higher");
    expect(await table.refusal("/cortex ordeal kind:limit name:Silence")).toContain(
      "no more Ordeals",
    );
  });

  test("Limit: a step needs a new Ordeal", async () => {
    const table = await initiate("Sensing");
    expect(await table.refusal("/cortex initiate metamagic:Masking")).toContain(
      "takes a new Ordeal",
    );
  });

  test.each([
    ["a step", "", 2],
    ["a further metamagic, which brings no step,", "further:true", 1],
  ])("%s waits for the GM's approval", async (_, further, steps) => {
    const table = await initiate("Sensing");
    const request = `:as Ann\n/cortex initiate metamagic:Masking ${further}`;
    await table.play("/cortex ordeal kind:limit name:Silence", request);
    expect(await table.refusal(":click Approve")).toContain("Only the GM");
    await table.play(":as GM", ":click Deny");
    expect(table.sheet()).toMatchObject({ steps: 1, metamagics: ["Sensing"] });
    await table.play(request, ":as GM", ":click Approve");
    expect(table.sheet()).toMatchObject({ steps, metamagics: ["Sensing", "Masking"] });
  });

  test("Limit: its die costs one Edge Point, once a roll", async () => {
    const table = await initiate("Sensing", "Centering");
    await table.play(cast("Sensing + Centering"));
    expect(table.pool()).toBe("Magic d8 + Sorcery d8 + Initiation d4");
    expect(table.sheet().points).toBe(4);
  });

  test.each([
    [
      "with no Edge Point",
      "/cortex points set:0",
      "Sensing",
      "costs 1 Edge Point, and Wren has none",
    ],
    ["with a metamagic that is not owned", "", "Masking", "does not own the metamagic Masking"],
    ["by someone who is no initiate", ":as Bob", "Sensing", "Moss is not an initiate"],
  ])(
    "Limit: a pool %s is refused before any die is rolled",
    async (_, before, metamagic, reason) => {
      const table = await initiate("Sensing");
      await table.play(before);
      const said = await table.say(`/cortex roll pool:Magic metamagic:${metamagic}`);
      expect(said).toMatchObject({
        refused: true,
        rolls: [],
        text: expect.stringContaining(reason),
      });
    },
  );

  test("Limit: its die joins a pool only through a metamagic, and then where it is named", async () => {
    const table = await initiate("Sensing");
    const roll = '/cortex roll pool:"Initiation Magic"';
    expect(await table.refusal(roll)).toContain("only through a metamagic");
    await table.play(`${roll} metamagic:Sensing`);
    expect(table.pool()).toBe("Initiation d4 + Magic d8");
  });

  test("it stacks with one other Signature Asset", async () => {
    const table = await initiate("Sensing");
    await table.play('/cortex trait name:Staff die:d6 kind:"signature asset"');
    await table.play("/cortex roll pool:Staff metamagic:Sensing");
    expect(table.pool()).toBe("Staff d6 + Initiation d4");
  });

  test("the GM can set a limit aside, and Edge Points stay at 0", async () => {
    const table = await initiate("Sensing");
    await table.refusal("/cortex points set:0", cast("Sensing"));
    const { text } = await table.play(":click Ask the GM", ":as GM", ":click Allow");
    expect(text).toContain("The GM set aside the cost in Edge Points");
    expect(table.sheet().points).toBe(0);
  });
});

describe("Ordeals", () => {
  test("a Task rewrites an Aspect, which keeps its die", async () => {
    const table = await mages();
    const task = '/cortex ordeal kind:task name:"A year alone"';
    expect(await table.refusal(task)).toContain("Wren has none");
    await table.play(
      "/cortex trait name:Reckless die:d10 kind:aspect",
      task,
      ":form becomes:Patient",
    );
    expect(aspectsOf(table.sheet())).toEqual([{ name: "Patient", size: 10, kind: "aspect" }]);
    expect(await table.refusal(`${task} becomes:patient`)).toContain("must change an Aspect");
  });

  test("a broken geas or oath shuts Initiation down until atonement, and earns nothing", async () => {
    const table = await initiate("Quickening");
    await table.play(step("Sensing", "kind:limit name:Silence"), "/cortex break");
    expect(table.sheet().points).toBe(5);
    for (const metamagic of ["Sensing", "Quickening"])
      expect(await table.refusal(cast(metamagic))).toContain("shut down for breaking “Silence”");
    await table.play("/cortex atone", cast("Sensing"));
    expect(table.pool()).toContain("Initiation d6");
  });

  test("each broken vow needs its own atonement", async () => {
    const table = await mages();
    await table.play(
      step("Sensing", "kind:limit name:Silence"),
      step("Masking", "kind:limit name:Fast"),
    );
    await table.play("/cortex break name:fast", "/cortex break", "/cortex atone name:silence");
    expect(await table.refusal(cast("Sensing"))).toContain("“Fast”");
  });

  test("each Creation with no original left steps the die down until it is remade", async () => {
    const table = await mages();
    await table.play(step("Sensing", "kind:creation name:Thesis originals:2"));
    await table.play(step("Masking", "kind:creation name:Mural"));
    const befall = async (event, name) => {
      await table.play(`/cortex work event:${event} name:${name}`);
      return initiationDie(table.sheet());
    };
    expect(await befall("destroyed", "Thesis")).toBe(6);
    await befall("destroyed", "Thesis");
    await table.play(cast("Sensing"));
    expect(table.pool()).toContain("Initiation d4");
    await befall("destroyed", "Mural");
    expect(await table.refusal(cast("Sensing"))).toContain("below d4");
    expect(await befall("remade", "Mural")).toBe(4);
    expect(table.sheet()).toMatchObject({ steps: 2, metamagics: ["Sensing", "Masking"] });
  });

  test("the holder of an original has a material link against its creator alone, while it lasts", async () => {
    const table = await mages();
    await table.play(
      step("Sensing", "kind:creation name:Thesis"),
      "/cortex work event:taken holder:Moss",
    );
    await table.play(
      ":as GM",
      "/character create name:Kit edition:cortex",
      "/cortex end what:session",
      ":as Bob",
    );
    expect(await table.refusal("/cortex roll pool:Thesis against:Kit")).toContain(
      "no help against Kit",
    );
    await table.play("/cortex roll pool:Thesis against:Wren");
    expect(table.pool()).toBe("Thesis d6");
    await table.play(":as Ann", "/cortex work event:recovered holder:Moss");
    expect(table.held("Moss")).toEqual({});
    await table.play("/cortex work event:taken holder:Moss", "/cortex work event:destroyed");
    expect(table.held("Moss")).toEqual({});
  });

  test("a Sacrifice is a d4 complication, or one stepped up to at most d12", async () => {
    const table = await mages();
    const maim = '/cortex ordeal kind:sacrifice name:"Lost eye"';
    for (const size of [4, 6, 8, 10, 12]) {
      await table.play(maim);
      expect(scarsOf(table.sheet())).toEqual([{ name: "Lost eye", size }]);
    }
    await table.refusal(maim);
  });

  test("a Sacrifice never heals, and the opposition can roll it", async () => {
    const table = await mages();
    await table.play(
      "/cortex ordeal kind:sacrifice name:Limp",
      ":as GM",
      "/cortex end what:session",
      ":as Ann",
    );
    for (const cure of [
      "asset name:Limp remove:true",
      "asset name:limp die:d4",
      "roll pool:d8 dispel:Limp",
    ])
      expect(await table.refusal(`/cortex ${cure}`)).toContain("never heals");
    await table.play('/cortex roll pool:Magic difficulty:"2d6 Limp"');
    expect(table.pool("Difficulty")).toBe("2d6 + Limp d4");
  });

  test("a Familiar is free text that the GM approves", async () => {
    const table = await mages();
    await table.play('/cortex ordeal kind:familiar name:"An owl of smoke"');
    expect(table.sheet().ordeals).toEqual([]);
    await table.play(":as GM", ":click Approve");
    expect(table.sheet().ordeals).toEqual([{ kind: "familiar", name: "An owl of smoke" }]);
  });
});
