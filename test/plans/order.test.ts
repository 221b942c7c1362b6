import { fighter, guards, skirmish, tableOf } from "./table";

describe("less to scroll", () => {
  test("Next says who is up, who follows and whose wounds changed, and a new turn has the whole order", async () => {
    const table = await skirmish();
    const { publicText } = await table.play(
      '/character damage as:"Guard 3" track:physical boxes:1\n/combat next',
    );
    expect(publicText.split("\n")).toEqual([
      "Hex is up",
      "Turn 1, pass 1",
      "▶ 7 Hex · pool 6/6",
      "Then Guard 1, Guard 2 and Guard 3.",
      "Guard 3: lightly hurt",
    ]);
    const turn = await table.play("/combat next\n/combat next\n/combat next\n/combat next");
    expect(turn.publicText.match(/^[▶▫] /gm)).toHaveLength(5);
  });

  test.each([
    ["falls", "/character damage as:Razor track:stun boxes:10"],
    ["is deleted", "/character delete name:Razor\n:click Delete"],
    [
      "falls in another channel",
      ":in aside\n/character damage as:Razor track:stun boxes:10\n:in table",
    ],
  ])("the order moves on by itself when whoever is up %s", async (_, fall) => {
    const table = await skirmish();
    expect((await table.play(fall)).publicText).toMatch(/Hex is up/);
    expect(table.up()).toBe("Hex");
  });

  test("one undo takes back a fall and the moving on", async () => {
    const table = await skirmish();
    await table.play("/character damage as:Razor track:stun boxes:10\n/undo");
    expect([table.up(), table.boxes("Razor")]).toEqual(["Razor", 0]);
  });
});

describe("an entry with no sheet", () => {
  test("waits for the GM at its score, in every turn, until it is taken out", async () => {
    const table = await skirmish();
    await table.play("/combat join who:Bomb score:8");
    expect((await table.play(":as Ann\n:click Next")).title).toBe("Bomb is up");
    expect(await table.refusal("/combat next")).toMatch(/Only the GM/);
    expect((await table.play("/status")).text).toMatch(/Bomb is up/);
    await table.play(
      ":as GM\n:click Next\n/combat next as:Guards when:phase\n:dice 1 / 1 / 3 / 2 / 1\n/combat next",
    );
    expect((await table.play("/combat next")).text).toMatch(/Bomb is up\nTurn 2/);
    expect((await table.play("/combat leave who:bomb")).title).toBe("Hex is up");
  });

  test("is the GM's to add, under a name of its own, and a hidden one holds nobody up", async () => {
    const table = await skirmish();
    expect(await table.refusal(":as Ann\n/combat join who:Bomb score:8")).toMatch(/Only the GM/);
    expect(await table.refusal(":as GM\n/combat join who:Hex score:8")).toMatch(/has a sheet/);
    expect((await table.play("/combat join who:Bomb score:8 hidden:true")).publicText).toBe("");
    expect((await table.play(":as Ann\n:click Next")).text).not.toMatch(/Bomb/);
    expect((await table.play(":as GM\n/status")).text).toMatch(/Bomb acts now, unseen, on 8/);
  });
});

describe("groups", () => {
  const troupe = () =>
    tableOf([
      `:as Ann\n${fighter("Razor", 8)}\n${fighter("Spare", 8)}\n/character use name:Razor`,
      `:as Bob\n${fighter("Hex", 6)}`,
      `:as GM\n${guards(3)}`,
    ]);

  test("the party is one character for each player, and rolls on one card", async () => {
    const table = await troupe();
    const { messages, rolls, text } = await table.play("/roll pool:intelligence tn:4 as:party");
    expect([messages.length, rolls.length, text.includes("Spare")]).toEqual([1, 2, false]);
    expect(await table.refusal(":as Ann\n/roll pool:intelligence as:party")).toMatch(
      /Hex is not your/,
    );
  });

  test("a hidden group acts in secret, and a player cannot name it", async () => {
    const table = await troupe();
    expect((await table.play("/character damage as:guards track:stun boxes:2")).publicText).toBe(
      "",
    );
    expect(["Guard 1", "Guard 2", "Guard 3"].map(table.boxes)).toEqual([2, 2, 2]);
    expect(await table.refusal(":as Ann\n/roll pool:3 as:Guards")).not.toMatch(/Guard 1/);
  });

  test("one command and one question delete a group, and one undo brings it back", async () => {
    const table = await troupe();
    await table.play("/character delete name:Guards\n:click Delete");
    expect(table.game().characters.count()).toBe(3);
    await table.play("/undo");
    expect(table.game().characters.count()).toBe(6);
  });

  test("a group that attacks at once takes its targets in turn", async () => {
    const table = await troupe();
    const { text } = await table.play("/attack as:Guards target:party");
    expect(
      [...text.matchAll(/^Guard \d \w+ (Razor|Hex)$/gm)].map(([, target]) => target).slice(0, 3),
    ).toEqual(["Razor", "Hex", "Razor"]);
  });

  test("a combat that starts with one side offers to add the other", async () => {
    const table = await troupe();
    await table.play("/combat start\n:click Add the opposition");
    expect((await table.play(":form who:Guards")).text).toMatch(/Guard 3 join/);
    await table.play("/combat end\n/combat start who:Guards");
    expect((await table.play(":click Add the party")).text).toMatch(/Razor and Hex join/);
    const both = await table.play('/combat end\n/combat start who:"party, Guards"');
    expect(both.buttons.filter((label) => label.startsWith("Add"))).toEqual([]);
  });
});
