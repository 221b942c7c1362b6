import { ASK, errand, FOUND, HEAR, judge, RETURN, services, withAdvisor } from "./setup";

const FADE = ":as GM\n/clock advance by:24h";

test("a bystander's question costs a service too", async () => {
  const table = await withAdvisor();
  const said = await table.play(":as Bob", '/advisor ask question:"Is this thing on?"');
  expect(said.buttons).toEqual(["Judge", "Already known", "Impossible"]);
  expect(services(table)).toBe(2);
});

test("only the GM judges, by command or by the button on the question", async () => {
  const table = await withAdvisor();
  expect(await table.refusal(ASK, "/advisor judge tn:2")).toContain("Only the GM");
  expect(await table.refusal(":click Judge")).toContain("the GM");
  const judged = await table.play(":as GM", ":click Judge", ":form tn:4 answer:Butler");
  expect(judged.private).toBe(true);
  expect(judged.roll("Answer").target).toBe(4);
});

test("judging with no ruling asks for one, and two rulings are refused", async () => {
  const table = await withAdvisor();
  expect(await table.refusal(ASK, ":as GM", "/advisor judge tn:3 known:true")).toContain(
    "only one",
  );
  const asked = await table.play("/advisor judge answer:Butler");
  expect(asked.publicText).toBe("");
  expect((await table.play(":click Judge", ":form tn:Known")).publicText).toContain("Butler");
});

test.each([
  ["known:true answer:Two", "It says: Two"],
  ["impossible:true", "cannot find that out"],
])(
  "a question ruled %s is answered at once, with no dice, for a service",
  async (ruling, heard) => {
    const table = await withAdvisor();
    const judged = await table.play(ASK, ":as GM", `/advisor judge ${ruling}`);
    expect(judged.publicText).toContain(heard);
    expect(judged.rolls).toEqual([]);
    expect(services(table)).toBe(2);
    expect(table.game().offers.where()).toEqual([]);
  },
);

test("questions during a search are ignored, and cost nothing", async () => {
  const table = await withAdvisor();
  await table.play(ASK, FOUND, ":as Bob", "/advisor ask question:Really?");
  expect(errand(table)).toEqual({ question: "Who did it?", stage: "searching" });
  expect(services(table)).toBe(2);
});

test("released from a question, it takes another, and the service stays spent", async () => {
  const table = await withAdvisor();
  expect(await table.refusal(ASK, FOUND, ":as Bob", "/advisor release")).toContain("its master");
  await table.play(":as Ann", "/advisor release");
  expect(table.game().timers.where()).toEqual([]);
  await table.play(ASK);
  expect(errand(table).stage).toBe("asked");
  expect(services(table)).toBe(1);
});

test("a clarification costs nothing, and someone other than the conjurer can give it", async () => {
  const table = await withAdvisor();
  const asked = await table.play(ASK, FOUND, '/advisor clarify question:"Did what?"');
  expect(asked.publicText).toContain("Did what?");
  const said = await table.play(
    ":as Bob",
    "/character create name:Brick",
    ":click Clarify",
    ":form reply:Murder",
  );
  expect(said.publicText).toContain("Murder");
  expect(services(table)).toBe(2);
});

test("with nobody there to clarify, it decides with Intelligence of Force + 3", async () => {
  const table = await withAdvisor();
  const said = await table.play(ASK, FOUND, "/advisor clarify question:Which?", ":click Nobody");
  expect(said.text).toContain("Intelligence 8");
});

test("the GM can write the answer when it returns", async () => {
  const table = await withAdvisor();
  const back = await table.play(ASK, judge("4,1,1,1,1", "tn:3"), RETURN);
  expect(back.buttons).toContain("Write the answer");
  const written = await table.play(":click Write", ":form answer:Butler");
  expect(written.publicText).toBe("");
  expect((await table.play(HEAR)).text).toContain("Butler");
});

test("at its return the GM alone is shown its words, and the table hears them once someone comes", async () => {
  const table = await withAdvisor();
  const back = await table.play(ASK, FOUND, RETURN);
  expect(back.text).toContain("It will say “Butler”");
  expect(back.publicText).not.toContain("Butler");
  expect((await table.play(":click Rewrite", ":form answer:Maid", HEAR)).text).toContain("Maid");
});

test.each(["/spirit release spirit:Advisor", "/spirit edit spirit:Advisor state:uncontrolled"])(
  "Karma comes back if the Advisor is lost before its search begins: %s",
  async (loss) => {
    const table = await withAdvisor({ ratings: "karma 7" });
    await table.play("/advisor ask question:Who? karma:true");
    expect(table.character("Mira").ratings.karma).toBe(2);
    await table.play(":as GM", loss);
    expect(table.character("Mira").ratings.karma).toBe(7);
  },
);

test("a conjurer who is listening hears the answer once it is written, however long that takes", async () => {
  const table = await withAdvisor();
  await table.play(ASK, judge("4,1,1,1,1", "tn:3"), RETURN, HEAR);
  expect(errand(table).stage).toBe("speaking");
  expect((await table.play(FADE, "/advisor judge answer:Butler")).publicText).toContain("Butler");
  expect(services(table)).toBe(2);
});

test("it waits 24 hours at the reflector, where hearing it costs nothing more", async () => {
  const table = await withAdvisor();
  await table.play(ASK, FOUND, RETURN, '/clock advance by:"23h 59m"');
  expect((await table.play(":as Ann", "/advisor listen")).text).toContain("Butler");
  expect(services(table)).toBe(2);
});

test.each([":click Ask again", '/advisor ask question:"who did it"'])(
  "after 24 hours it still knows the answer, and gives it at once for another service: %s",
  async (again) => {
    const table = await withAdvisor();
    expect(await table.refusal(ASK, FOUND, RETURN, FADE, HEAR)).toContain("out of date");
    const said = await table.play(again);
    expect(said.text).toContain("Butler");
    expect(services(table)).toBe(1);
    expect(table.game().offers.where()).toEqual([]);
  },
);

test("asked in other words, the unheard answer is ready in the GM's form", async () => {
  const table = await withAdvisor();
  await table.play(ASK, FOUND, RETURN, FADE, ":as Ann", "/advisor ask question:Well?", ":as GM");
  expect(JSON.stringify((await table.play(":click Already known")).form)).toContain("Butler");
});

test("a new question to a waiting Advisor brings out the answer that it holds first", async () => {
  const table = await withAdvisor();
  const said = await table.play(ASK, FOUND, RETURN, ":as Ann", "/advisor ask question:Why?");
  expect(said.text).toMatch(/Butler[\s\S]*Why\?/);
  expect(services(table)).toBe(1);
});

test.each([HEAR, FADE])(
  "it departs once its last question is done with, and not before: %j",
  async (end) => {
    const table = await withAdvisor({ services: 1 });
    await table.play(ASK, FOUND, RETURN);
    expect(services(table)).toBe(0);
    await table.play(end);
    expect(table.spirits()).toEqual([]);
  },
);

test("not even the GM's leave sends off an Advisor in the middle of a question", async () => {
  const table = await withAdvisor({ services: 2 });
  expect(await table.refusal(ASK, ":as GM", "/spirit service spirit:Advisor")).toContain(
    "nothing else",
  );
  expect(await table.refusal(":click Allow")).toContain("busy");
});

test.each([
  "/spirit release spirit:Advisor",
  "/spirit damage spirit:Advisor boxes:10",
  "/character delete\n:click Delete",
])("a search that is cut short leaves nothing waiting: %j", async (ending) => {
  const table = await withAdvisor();
  await table.play(ASK, FOUND, ":as Ann", ending);
  const waiting = [...table.game().timers.where(), ...table.game().offers.where()];
  expect(waiting.filter(({ kind }) => kind.startsWith("advisor"))).toEqual([]);
});

test("among several Advisors, your own and then an idle one is the obvious one", async () => {
  const table = await withAdvisor();
  await table.play(":as Bob", "/character create name:Brick charisma:3");
  await table.play("/spirit add kind:advisor force:2 services:2 name:Echo master:Brick");
  await table.play("/advisor ask question:Why?", ":as Cy", "/advisor ask question:How?");
  expect([errand(table, "Echo").question, errand(table).question]).toEqual(["Why?", "How?"]);
  expect(await table.refusal(":as GM", "/advisor judge tn:4")).toContain("Advisor or Echo");
});
