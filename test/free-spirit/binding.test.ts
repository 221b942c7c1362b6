import { dice, withMara } from "../sr5/table";
import { binding, COPY, emberEdge, expectServes, freedom, shown, withEmber } from "./table";

const CALL = "/free-spirit call spirit:Ember";
const BIND = "/free-spirit bind spirit:Ember";
const vessel = (hold) => `/free-spirit vessel spirit:Ember hold:${hold} name:"a taxi"`;
const sam = (more = "") => `
  :as Sam
  /character create name:Sam edition:sr5 ${more} ratings:"willpower 5, logic 3, intuition 3"
  :as GM
  /free-spirit copy make spirit:Ember holder:Sam
  :as Sam`;
const FREE = { state: "free", masterId: null, services: null };

describe("calling", () => {
  test("and binding need a copy", async () => {
    const table = await withEmber();
    expect(await table.refusal(CALL)).toContain("holds no copy");
    expect(await table.refusal(BIND)).toContain("holds no copy");
  });

  test("takes no roll, and gives no services", async () => {
    const table = await withEmber("", COPY);
    expect(await table.play(CALL)).toMatchObject({ rolls: [], buttons: ["Bind"] });
    expect(table.spirit("Ember")).toMatchObject(FREE);
  });

  test("makes a possessing spirit abandon its vessel", async () => {
    const table = await withEmber("", COPY, vessel("possessing"));
    expect(freedom(table).vessel.name).toBe("a taxi");
    await table.play(CALL);
    expect(freedom(table).vessel).toBeNull();
  });

  test("is not reopened by an undo once its caller has died in another channel", async () => {
    const table = await withEmber("", COPY, vessel("inhabiting"));
    await table.play(CALL, ":as GM");
    await table.play(":click The summoner has moved", ":in alley", "/character die as:Mara");
    expect(await table.refusal(":in table", "/undo")).toContain("depends on this one");
    const undone = await table.play(":in alley", "/undo", ":in table", "/undo");
    expect(undone.buttons).toContain("It arrives");
  });

  test("makes an inhabiting spirit travel, unless the summoner moves first", async () => {
    const table = await withEmber("", COPY, vessel("inhabiting"));
    expect((await table.play(CALL)).buttons).toContain("It arrives");
    expect(
      await table.refusal(":as GM", ":click The summoner has moved", ":as Mara", BIND),
    ).toContain("has to travel");
    await table.play(CALL, ":as GM", ":click It arrives", ":as Mara", binding(1));
    expectServes(table, "Mara", 1);
    expect(freedom(table).vessel).toEqual({ name: "a taxi", hold: "inhabiting" });
    expect(await shown(table)).toContain("cannot project");
  });
});

describe("binding", () => {
  test("is Binding + Willpower [Mental] against Force + Edge for Force hours, with net hits as services and no Drain", async () => {
    const table = await withEmber("willpower 6", COPY);
    const bound = await table.play(CALL, dice([9, 11], [2, 6]), ":click Bind");
    expect(bound.rolls.map(({ successes }) => successes)).toEqual([6, 2]);
    expect(bound.buttons).toEqual(["Advance to 16:00"]);
    expect(table.spirit("Ember")).toMatchObject({ state: "bound", services: 4 });
  });

  test("goes against the Edge attribute, however much is spent", async () => {
    const table = await withEmber("", COPY, "/roll pool:1 as:Ember edge:push");
    expect((await table.play(BIND)).roll("Spirit's resistance").dice).toHaveLength(6);
  });

  test("spends Force x 25 drams win or lose, and a tie loses", async () => {
    const table = await withEmber("reagents 150", COPY);
    await table.play(dice([2, 10], [2, 6]), BIND);
    expect(table.spirit("Ember")).toMatchObject(FREE);
    expect(await table.refusal(BIND)).toContain("Mara has 50");
  });

  test.each(["", "magic:0"])(
    "a mundane rolls Willpower - 1, and adds no Magic against a banishing: %s",
    async (magic) => {
      const table = await withEmber();
      await table.play(sam(magic), dice([2, 4], [0, 6]), BIND);
      expectServes(table, "Sam", 2);
      const { roll } = await table.play(":as Mara", "/banish spirit:Ember");
      expect(roll("Spirit's resistance").dice).toHaveLength(4);
    },
  );

  test("again adds services", async () => {
    const table = await withEmber("charisma 1", COPY);
    await table.play(binding(2), binding(3));
    expect(table.spirit("Ember").services).toBe(5);
  });

  test("a glitch gives the spirit a Combat Turn, but only in a rebinding", async () => {
    const table = await withEmber("", COPY);
    const glitch = `:dice 1,1,1,1,1,1,5,5,2,2 / 2,2,2,2,2,2\n${BIND}`;
    expect((await table.play(glitch)).text).not.toContain("Combat Turn");
    expect((await table.play(glitch)).text).toContain("1 Combat Turn");
    expect(table.spirit("Ember").services).toBe(4);
  });

  test("a critical glitch in a rebinding loses every service, and frees it", async () => {
    const table = await withEmber("", COPY);
    await table.play(binding(3), ":dice 1,1,1,1,1,1,2,2,2,2 / 2,2,2,2,2,2", BIND);
    expect(table.spirit("Ember")).toMatchObject(FREE);
  });

  test("a rival's win replaces the master, and a rival's critical glitch changes nothing", async () => {
    const table = await withEmber("", COPY);
    await table.play(binding(3), sam(), ":dice 1,1,1,1 / 2,2,2,2,2,2", BIND);
    expectServes(table, "Mara", 3);
    await table.play(dice([1, 4], [0, 6]), BIND);
    expectServes(table, "Sam", 1);
  });

  test("counts towards the master's limit, which for a classic sheet is that of Major spirits", async () => {
    const table = await withEmber(
      "charisma 1",
      COPY,
      "/spirit add kind:spirit force:1 master:Mara",
    );
    expect(await table.refusal(BIND)).toContain("limit of bound spirits");
    await table.play(sam("charisma:1").replace("sr5", "sr3"), dice([1, 4], [0, 6]), BIND);
    expect(await table.refusal("/spirit add kind:elemental force:1 master:Sam")).toContain(
      "limit of Major spirits",
    );
  });

  test.each([
    ["its last service", "/spirit service spirit:Ember\n:click Done"],
    ["its release", "/spirit release spirit:Ember"],
    ["its master's death", ":as GM\n/character die as:Mara"],
  ])("it is free again, and stays, after %s", async (_, line) => {
    const table = await withEmber("", COPY);
    const { buttons } = await table.play(binding(1), line);
    expect(buttons).not.toContain("Test freedom");
    expect(table.spirit("Ember")).toMatchObject(FREE);
  });

  test("a free spirit can do a service that it does not owe", async () => {
    const table = await withEmber();
    await table.play(":as GM", "/spirit service spirit:Ember");
    expect(table.spirit("Ember")).toMatchObject(FREE);
  });
});

test.each(["parasite", "ghost", "elemental", "nature", "advisor"])(
  "a %s that is free by its own rules has Edge 1, and is called, bound and freed like any other",
  async (kind) => {
    const table = await withMara();
    await table.play(
      ":as GM",
      `/spirit add kind:${kind} force:4 name:Ember`,
      "/spirit edit spirit:Ember state:free",
      COPY,
    );
    await table.play(":as Mara", CALL, dice([1, 10], [0, 5]), ":click Bind");
    expect(emberEdge(table)).toEqual([1, 1]);
    await table.play(":as Mara", "/spirit service spirit:Ember", ":click Done");
    expect(table.spirit("Ember")).toMatchObject(FREE);
  },
);

test("a call draws a free Parasite out of its host", async () => {
  const table = await withMara();
  await table.play(`
    :as Abby
    /character create name:Abby edition:sr1 conjuring:5 charisma:5 magic:6
    :dice 5,1,1 / 11,4,4,2,2 / 2,2 / 1 / 7,5,4,4,4,3,1
    /summon parasite force:2 target:rabbit hold:2 name:Ember
    :as GM
    /spirit edit spirit:Ember state:free`);
  expect(table.spirit("Ember").details.parasite.stranger.name).toBe("rabbit");
  await table.play(COPY, ":as Mara", CALL);
  expect(table.spirit("Ember").details.parasite).toMatchObject({ stranger: null, grip: "none" });
});
