import { mages } from "./table";

const CHALLENGE = ":dice 6,5,2\n/cortex roll pool:3d8 against:Moss complication:Burned";
const answerWith = (dice) => `:as Bob\n:click Answer\n:dice ${dice}\n:form pool:"Magic 2d8"`;

test("the challenger rolls at once, and the rival is called on to answer later", async () => {
  const table = await mages();
  const { text, buttons, messages } = await table.play(CHALLENGE);
  expect(text).toContain("Total 11 · Effect d8");
  expect(buttons).toEqual(["Answer", "Give in", "Withdraw"]);
  expect(messages[0].message.allowed_mentions.users).toEqual([table.character("Moss").ownerId]);
  expect(await table.refusal(":click Answer")).toContain("not yours");
});

test.each([
  [
    "beating the answer by 5 steps the effect up",
    "3,3,2",
    "Wren beats Moss",
    "Success · Total 11 · Effect d10",
  ],
  ["a tie fails", "6,5,2", "Moss holds off Wren", "Failure · Total 11"],
  [
    "the rival's margin steps their own effect up",
    "8,8,2",
    "Moss beats Wren",
    "Moss · Total 16 · Effect d10",
  ],
])("%s", async (_, dice, title, line) => {
  const table = await mages();
  const answered = await table.play(CHALLENGE, answerWith(dice));
  expect(answered.title).toBe(title);
  expect(answered.text).toContain(line);
  expect((await table.shown("Moss")).includes("Burned d10")).toBe(title === "Wren beats Moss");
});

test("a roll against the challenger answers the contest, once", async () => {
  const table = await mages();
  const { title } = await table.play(
    CHALLENGE,
    ":as Bob",
    ":dice 8,7",
    "/cortex roll pool:2d8 against:Wren",
  );
  expect(title).toBe("Moss beats Wren");
  expect(await table.refusal(":click Give in")).toContain("out of date");
});

test("giving in lets the effect stand, and withdrawing fails", async () => {
  const table = await mages();
  expect((await table.play(CHALLENGE, ":click Withdraw")).text).toContain("Failure");
  expect(await table.shown("Moss")).not.toContain("Burned");
  await table.play(CHALLENGE, ":as Bob", ":click Give in");
  expect(await table.shown("Moss")).toContain("Burned d8");
});

test("a challenger cannot roll again while the first roll waits", async () => {
  const table = await mages();
  expect(await table.refusal(CHALLENGE, CHALLENGE)).toContain("yet to answer");
});

test("the opponent's complication is a die for the pool, and one's own is for the difficulty", async () => {
  const table = await mages();
  await table.play(":as Bob", "/cortex asset name:Burned kind:complication die:d10");
  expect(await table.refusal("/cortex roll pool:Burned")).toContain("the opposition rolls it");
  const own = await table.play(
    ":dice 4 / 2,3,9",
    '/cortex roll pool:Magic difficulty:"2d6 burned"',
  );
  expect(own.text).toContain("Difficulty 12");
  const theirs = await table.play(
    ":as Ann",
    ":dice 4,9",
    '/cortex roll pool:"Magic Burned" against:Moss',
  );
  expect(theirs.text).toContain("Magic d8 + Burned d10");
});

test("a hidden challenger shows its total, and neither its name nor its traits", async () => {
  const table = await mages();
  const opened = await table.play(`
    :as GM
    /character create name:Lurker edition:cortex npc:true ratings:"Malice d8"
    /cortex asset name:Shroud
    :dice 6,5
    /cortex roll pool:"Malice d8" against:Moss label:Hex dispel:Shroud
  `);
  expect(opened.publicText).toBe("Someone unseen rolls 11 against Moss\n");
  const { publicText } = await table.play(answerWith("3,2,2"));
  expect(publicText).toContain("Someone unseen beats Moss");
  expect(publicText).not.toMatch(/Lurker|Malice|Hex|Shroud|6 \+ 5/);
});

test.each(["/character die", "/character delete\n:click Delete"])(
  "a contest closes when its rival is gone: %j",
  async (command) => {
    const table = await mages();
    await table.play(CHALLENGE, ":as Bob", command);
    expect(table.game().offers.where({ kind: "cortex contest" })).toEqual([]);
  },
);
