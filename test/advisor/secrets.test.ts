import { ASK, HEAR, judge, RETURN, withAdvisor } from "./setup";

const TRUTH = "5,5,1,1,1";
const LIE = "1,1,1,1,1 / 1,1";

const LOOK = `:as Ann
  /spirit show spirit:Advisor
  /spirit list
  /clock show
  /character show
  /campaign pending
  /roll pool:3 tn:4
  /campaign log
  /campaign stats
  /privacy export`;

/** Every message that reaches a player, whole, and every row that is not marked hidden. */
async function playerView(...scripts) {
  const table = await withAdvisor({ ratings: "charisma 1" });
  const seen = [];
  let speaker = "";
  for (const line of scripts.flatMap((script) => script.split("\n")).map((one) => one.trim())) {
    if (line.startsWith(":as")) speaker = line;
    if (line.startsWith("/roll")) await table.play(":dice 1,4,5");
    const { messages } = await table.play(line);
    const open = messages.filter(({ audience }) => audience === null || speaker !== ":as GM");
    const rows = (sql) => table.store.db.prepare(sql).all();
    seen.push({
      messages: open.map(({ message, rolls, files }) => ({
        message,
        rolls,
        files: files.map(({ data }) => String(data)),
      })),
      journal: rows("SELECT id, typed, outcome, status, gm_text FROM journal WHERE NOT hidden"),
      rolls: rows("SELECT entry_id, roll FROM rolls WHERE NOT hidden"),
      rows: ["spirits", "characters", "offers", "timers"].map((name) =>
        rows(`SELECT * FROM ${name} WHERE NOT hidden`),
      ),
    });
  }
  return seen;
}

test.each([
  ["written at the judging", "tn:3 answer:Butler", [RETURN, LOOK, HEAR]],
  [
    "written once it is back",
    "tn:3",
    [RETURN, LOOK, HEAR, LOOK, ":as GM\n/advisor judge answer:Butler"],
  ],
  ["asked for again", "tn:3 answer:Butler", [RETURN, RETURN, LOOK, ":click Ask again"]],
])("a lie and a true answer look the same to a player: %s", async (_, ruling, rest) => {
  const [truth, lie] = await Promise.all(
    [TRUTH, LIE].map((dice) => playerView(ASK, judge(dice, ruling), LOOK, ...rest, LOOK)),
  );
  expect(JSON.stringify(truth)).toContain("Butler");
  expect(lie).toEqual(truth);
});

test("until it returns, nothing that a player sees depends on the TN, the dice or the outcome", async () => {
  const easy = await playerView(ASK, judge(TRUTH, "tn:2 answer:Butler"), LOOK);
  const hopeless = await playerView(ASK, judge("1,1,1,1,1 / 6,6", "tn:19"), LOOK);
  expect(hopeless).toEqual(easy);
});

test("the GM is told of a lie at the judging, in private, and can rewrite the answer", async () => {
  const table = await withAdvisor({ ratings: "charisma 1" });
  const judged = await table.play(ASK, judge(LIE));
  expect(judged).toMatchObject({ private: true, title: "Advisor finds nothing, and will lie" });
  const heard = await table.play(":click Rewrite", ":form answer:Maid", RETURN, HEAR);
  expect(heard.text).toContain("It says: Maid");
});

test("the GM sees the return on the clock, in private", async () => {
  const table = await withAdvisor();
  const clock = await table.play(ASK, judge(TRUTH), "/clock show");
  expect(clock.private).toBe(true);
  expect(clock.text).toContain("4 Jan 2050, 12:00 Advisor returns");
});

test("judged from another channel, the Advisor still speaks where it was asked", async () => {
  const table = await withAdvisor();
  const asked = await table.play(ASK);
  const judged = await table.play(":in screen", judge(TRUTH));
  const told = judged.messages.find(({ audience }) => audience === null);
  expect(told.channelId).toBe(asked.messages[0].channelId);
});

test("a hidden Advisor's questions never reach the players", async () => {
  const table = await withAdvisor();
  await table.play(":as GM", "/character create name:Villain npc:true charisma:3");
  await table.play("/spirit add kind:advisor force:5 services:2 name:Mirror master:Villain");
  const lines = [
    "/advisor ask question:Where?",
    "/advisor judge tn:2 answer:Here",
    "/advisor clarify question:Who?",
  ];
  for (const line of lines) expect((await table.play(line)).publicText).toBe("");
  expect((await table.play(RETURN)).publicText).not.toMatch(/Mirror|reflector|unseen/);
  expect((await table.play(":click Hear")).publicText).toBe("");
});
