import { cortexTable, initiate, mages } from "./table";

const CHALLENGE = ":dice 6,5,2\n/cortex roll pool:3d8 against:Moss complication:Burned";
const answer = (who, dice, more = "") =>
  `:as ${who}\n:click Answer\n:dice ${dice}\n:form pool:3d8 ${more}`;
const LURKER = `
  :as GM
  /character create name:Lurker edition:cortex npc:true ratings:"Malice d8"
  /cortex asset name:Shroud as:Lurker`;
const HEX = ':dice 6,5\n/cortex roll pool:"Malice d8" against:Moss label:Hex';

describe("a contest", () => {
  test("the challenger rolls at once, and the rival is called on to answer later", async () => {
    const table = await mages();
    const { buttons, messages } = await table.play(CHALLENGE);
    expect(table.standing()).toEqual(["Wren", 11]);
    expect(buttons).toEqual(["Answer", "Give in", "Withdraw"]);
    expect(messages[0].message.allowed_mentions.users).toEqual([table.character("Moss").ownerId]);
    expect(await table.refusal(":click Answer")).toContain("not yours");
  });

  test("whoever beats the standing total sets the next, and nobody takes anything meanwhile", async () => {
    const table = await mages();
    await table.play(CHALLENGE, answer("Bob", "6,6,2"));
    expect(table.standing()).toEqual(["Moss", 12]);
    await table.play(answer("Ann", "7,6,2"));
    expect(table.standing()).toEqual(["Wren", 13]);
    expect([table.held(), table.held("Moss")]).toEqual([{}, {}]);
  });

  test.each([
    ["whoever fails to beat the standing total takes the stake", "5,4,2", 8],
    ["a tie fails to beat it", "6,5,2", 8],
    ["beating the answer by 5 steps the effect up", "3,3,2", 10],
  ])("%s", async (_, dice, size) => {
    const table = await mages();
    await table.play(CHALLENGE, answer("Bob", dice));
    expect([table.standing(), table.held(), table.held("Moss")]).toEqual([
      undefined,
      {},
      { Burned: size },
    ]);
  });

  test("a challenger who loses takes the stake, with the rival's margin on the rival's effect", async () => {
    const table = await mages();
    await table.play(CHALLENGE, answer("Bob", "8,8,2"), answer("Ann", "6,5,2"));
    expect([table.held(), table.held("Moss")]).toEqual([{ Burned: 10 }, {}]);
  });

  test.each([
    ["Wren", [answer("Ann", "6,5,2")], { Soaked: 8 }, {}],
    ["Moss", [answer("Ann", "7,6,2"), answer("Bob", "6,5,2")], {}, { Burned: 8 }],
  ])(
    "each side may name what the other takes, and keeps to it when %s loses",
    async (_, rest, wren, moss) => {
      const table = await mages();
      const { publicText } = await table.play(
        CHALLENGE,
        answer("Bob", "6,6,2", "complication:Soaked"),
      );
      expect(publicText).toMatch(/Wren: .*Soaked.*Moss: .*Burned/s);
      await table.play(...rest);
      expect([table.held(), table.held("Moss")]).toEqual([wren, moss]);
    },
  );

  test("a roll against the challenger answers the contest, once", async () => {
    const table = await mages();
    await table.play(CHALLENGE, ":as Bob", ":dice 3,2", "/cortex roll pool:2d8 against:Wren");
    expect([table.standing(), table.held("Moss")]).toEqual([undefined, { Burned: 10 }]);
    await table.refusal(":click Give in");
  });

  test("giving in unrolled takes the stake and earns nothing, and withdrawing leaves nothing", async () => {
    const table = await mages();
    await table.play(CHALLENGE, ":click Withdraw");
    expect([table.standing(), table.held("Moss")]).toEqual([undefined, {}]);
    await table.play(CHALLENGE, ":as Bob", ":click Give in");
    expect([table.held("Moss"), table.sheet("Moss").points]).toEqual([{ Burned: 8 }, 0]);
  });

  test("giving in after having rolled earns an Edge Point", async () => {
    const table = await mages();
    await table.play(CHALLENGE, answer("Bob", "6,6,2"), ":as Ann", ":click Give in");
    expect([table.standing(), table.held(), table.sheet().points]).toEqual([
      undefined,
      { Burned: 8 },
      6,
    ]);
  });

  test("once both have rolled, only the GM can call it off", async () => {
    const table = await mages();
    await table.refusal(CHALLENGE, answer("Bob", "6,6,2"), ":click Call it off");
    await table.play(":as GM", ":click Call it off");
    expect([table.standing(), table.held(), table.held("Moss")]).toEqual([undefined, {}, {}]);
  });

  test("two botches leave nobody anything", async () => {
    const table = await mages();
    await table.play(CHALLENGE.replace("6,5,2", "1,1,1"), answer("Bob", "1,1,1"));
    expect([table.standing(), table.held(), table.held("Moss")]).toEqual([undefined, {}, {}]);
  });

  test("a challenger cannot roll again while the first roll waits", async () => {
    const table = await mages();
    expect(await table.refusal(CHALLENGE, CHALLENGE)).toContain("yet to answer");
  });

  test("Quickening is paid for once, by the roll that wins", async () => {
    const table = await initiate("Quickening");
    await table.play(
      ":dice 6,5,2",
      "/cortex roll pool:3d8 against:Moss metamagic:Quickening asset:Ward",
    );
    await table.play(answer("Bob", "6,6,2"), answer("Ann", "7,6,2"), ":as Bob", ":click Give in");
    expect(table.sheet().points).toBe(4);
    expect(table.assets()).toMatchObject([{ name: "Ward", lasts: "session" }]);
  });

  test.each(["/character die", "/character delete\n:click Delete"])(
    "it closes when its rival is gone: %j",
    async (command) => {
      const table = await mages();
      await table.play(CHALLENGE, ":as Bob", command);
      expect(table.standing()).toBeUndefined();
    },
  );

  test.each([
    ["with no character", ""],
    ["with an NPC active", LURKER],
  ])("the GM can open one with bare dice, %s", async (_, before) => {
    const table = await mages();
    await table.play(before, ":as GM", `${CHALLENGE} ${before && "as:opposition"}`);
    expect(table.standing()).toEqual(["GM", 11]);
    await table.play(answer("Bob", "6,6,2"));
    await table.refusal(":click Answer");
    await table.play(answer("GM", "7,6,2"), answer("Bob", "6,5,2"));
    expect(table.held("Moss")).toEqual({ Burned: 8 });
  });

  test("bare dice that lose leave no complication over the scene", async () => {
    const table = await mages();
    await table.play(":as GM", CHALLENGE, answer("Bob", "6,6,2"), ":as GM", ":click Give in");
    expect([table.standing(), table.held(null)]).toEqual([undefined, {}]);
  });
});

describe("a contest with an NPC", () => {
  const SECRETS = /Lurker|Malice|Hex|Shroud|6 \+ 5/;

  test("a hidden challenger shows its total, and neither its name nor its traits", async () => {
    const table = await mages();
    for (const line of [`${LURKER}\n${HEX} dispel:Shroud`, answer("Bob", "3,2,2")]) {
      const { publicText } = await table.play(line);
      expect(publicText).toContain("11");
      expect(publicText).not.toMatch(SECRETS);
    }
    expect(table.held("Lurker")).toEqual({});
  });

  test("both sides always see the stake, and the player sees how it ends", async () => {
    const table = await mages();
    const steps = [
      `${LURKER}\n${HEX} complication:Burned`,
      answer("Bob", "6,6,2"),
      ":as GM\n:click Answer\n:dice 7,6\n:form",
      answer("Bob", "7,7,2"),
      ":as GM\n:click Answer\n:dice 2,2\n:form",
    ];
    for (const [at, step] of steps.entries()) {
      const { publicText } = await table.play(step);
      expect(publicText).toContain(at < 4 ? "Burned" : "Moss beats");
      expect(publicText).not.toMatch(SECRETS);
      if (at < 4)
        expect((await table.play(":as Bob", "/campaign pending")).text).toContain("Burned");
    }
    expect(table.held("Lurker")).toEqual({ Burned: 12, Shroud: 6 });
  });

  test("one that is seen can be challenged, and shows its name and complications but no dice or assets", async () => {
    const table = await mages();
    await table.play(LURKER, "/character reveal name:Lurker stats:false", ":as Ann");
    await table.play(CHALLENGE.replace("Moss", "Lurker"));
    const { publicText } = await table.play(
      ":as GM",
      ":click Answer",
      ":dice 4,3",
      ':form pool:"Malice Shroud"',
    );
    const scene = await table.play(":as Ann", "/cortex scene");
    for (const text of [publicText, scene.text]) {
      expect(text).toMatch(/Burned d8 · Lurker/);
      expect(text).not.toMatch(/Malice|Shroud|4 \+ 3|3 \+ 4/);
    }
    expect(await table.refusal("/cortex roll pool:2d8 against:Lurker dispel:Shr")).not.toContain(
      "Shroud",
    );
  });
});

test("a scene goes from a summoning, through a contest of three exchanges, to someone being taken out", async () => {
  const table = cortexTable();
  await table.play(`
    /campaign settings edition:cortex
    :as Bob
    /character create name:Moss
    :as Ann
    /character create name:Wren tradition:shaman ratings:"Dynamic d8, skill Conjuring d10"
    :dice 8,7,2,2,2
    /cortex roll pool:"Shaman Dynamic Conjuring 2d8" summon:beasts slots:Drain difficulty:12 best:total
    :click Take Drain
    :as Bob
    :dice 6,1,3
    /cortex roll pool:3d8 against:Wren complication:Mauled
    :as GM
    :click Buy the hitch
    :form name:Mauled
    :as Ann
    :click Answer
    :dice 6,5,2
    :form pool:"Spirit of beasts, Shaman, Conjuring"
    :as Bob
    :click Answer
    :dice 7,5,2
    :form pool:"Drain 2d8"
    :as Ann
    :click Answer
    :dice 8,8,2
    :form`);
  expect(table.pool()).toBe("Spirit of beasts d10 + Shaman d8 + Conjuring d10");
  expect([table.standing(), table.held("Moss")]).toEqual([["Wren", 16], { Mauled: 6 }]);
  await table.play(":as Bob", ":click Answer", ":dice 2,2,2", ":form");
  expect([table.held(), table.held("Moss")]).toEqual([
    { "Spirit of beasts": 10, Drain: 8 },
    { Mauled: "out" },
  ]);
  expect(await table.refusal("/cortex roll pool:2d8")).toContain("taken out");
});
