import { isFreeSpirit } from "../../src/rules/magic/spirit";
import { hits, scenario } from "../support/scenario";

/** Each kind of spirit, in each state, against each edition's magician and each way to be undone. */

const KINDS = [
  "elemental type:fire",
  "nature type:forest",
  "parasite",
  "advisor",
  "ghost",
  "watcher",
  "individual",
  "spirit type:fire",
];

const STATES = {
  bound: ["/spirit edit spirit:Foe master:Boss services:1"],
  uncontrolled: [],
  "set loose": ["/spirit edit spirit:Foe state:free"],
  "declared free": ["/free-spirit declare spirit:Foe karma:7"],
};

const MAGICIANS = `
  /character create name:Boss magic:1 charisma:3
  /character create name:Old edition:sr1 conjuring:6 charisma:6 magic:6
  /character create name:Mid edition:sr3 conjuring:6 charisma:6 magic:6 ratings:"grade 3, wil 6, int 6, sorcery 6"
  /character create name:New edition:sr5 tradition:hermetic magic:6 charisma:6 ratings:"banishing 6, wil 6, log 6, int 6, body 6, essence 6"`;

const contest = (who) => [`:dice ${hits(6, 6)} / 1,1`, `/banish spirit:Foe as:${who}`];

const UNDOINGS = {
  "an SR1 banishing": contest("Old"),
  "an SR3 banishing": contest("Mid"),
  "an SR5 banishing": [`:dice ${"5,".repeat(11)}5`, "/banish spirit:Foe as:New edge:none"],
  "a full Physical track": [":dice 1,1", "/spirit damage spirit:Foe boxes:12"],
  "a full Stun track": ["/spirit damage spirit:Foe track:stun boxes:10"],
  "a Shockwave": [
    "/character die as:Mid",
    ":dice 9,9,9,9,9,9 / 1,1 / 1,1",
    '/shockwave dice:6 targets:"Foe 1m" release:true',
  ],
};

const CASES = KINDS.flatMap((kind) => Object.keys(STATES).map((state) => [kind, state]));

/** A ghost and a Parasite are set loose by their own text, and stay what they were. */
const isImmortal = (kind, state) =>
  state === "declared free" || (state === "set loose" && !["ghost", "parasite"].includes(kind));

/** Damage only sends an SR3 spirit home, unless it is Physical on the astral plane. A beaten Watcher ends. */
const isSentHome = (kind, undoing) =>
  undoing.endsWith("track") &&
  !["ghost", "parasite", "watcher", "spirit type:fire"].includes(kind) &&
  !(kind === "advisor" && undoing.includes("Physical"));

async function facing(kind, state) {
  const table = scenario();
  await table.play(MAGICIANS, `/spirit add kind:${kind} force:2 name:Foe`, ...STATES[state]);
  if (kind === "ghost") await table.play('/ghost set spirit:Foe ratings:"essence 6"');
  return table;
}

test.each(CASES)(
  "a %s that is %s is only disrupted if it is a free spirit or damage sends it home, and is otherwise gone",
  async (kind, state) => {
    const table = await facing(kind, state);
    const survives = isImmortal(kind, state);
    expect(isFreeSpirit(table.spirit("Foe"))).toBe(survives);

    for (const [undoing, lines] of Object.entries(UNDOINGS)) {
      await table.play(...lines);
      const foe = table.spirit("Foe");
      // Stun only knocks a Ghost out.
      const isKnockedOut = kind === "ghost" && undoing.includes("Stun") && !survives;
      expect([undoing, foe && foe.disruptedUntil !== null]).toEqual([
        undoing,
        isKnockedOut ? false : survives || isSentHome(kind, undoing) || undefined,
      ]);
      if (state === "declared free") expect(foe.details.free.karma).toBe(7);
      await table.play("/undo");
    }
  },
);

test.each(CASES)(
  "a %s that is %s takes its wounds into either edition's dice",
  async (kind, state) => {
    const table = await facing(kind, state);
    await table.play("/spirit damage spirit:Foe track:stun boxes:6");
    expect((await table.play("/roll pool:4 tn:4 as:Foe")).rolls[0].target).toBe(7);
    expect((await table.play("/roll pool:4 threshold:1 as:Foe")).rolls[0].dice).toHaveLength(2);
  },
);

test.each(["parasite", "ghost"])(
  "a %s that is set loose still resists its own edition's damage",
  async (kind) => {
    const table = await facing(kind, "set loose");
    await table.play(":dice 1,1", "/roll pool:force damage:6M as:Foe", ":click Take as Stun");
    expect(table.spirit("Foe").stun).toBe(3);
  },
);

test("a spirit that goes free is never felled by its new tracks", async () => {
  const table = scenario();
  await table.play(
    "/spirit add kind:spirit type:earth force:6 name:Foe",
    "/spirit damage spirit:Foe boxes:12",
    "/free-spirit declare spirit:Foe",
  );
  expect(table.spirit("Foe")).toMatchObject({ physical: 10, disruptedUntil: null });
});

describe("a ghost", () => {
  const JAN = "/character create name:Jan edition:sr1 conjuring:2 charisma:2 magic:6";
  const jack = (vessel) => [
    JAN,
    ":dice 9,9",
    `/summon ghost name:Jack vessel:${vessel} essence:6 force:2 ratings:"body 3, strength 2, willpower 2"`,
  ];
  const STAYS = [":dice 9,1", "/ghost dismiss spirit:Jack stays:true"];

  test("that stayed is destroyed at Force 0, and its summoner then pays the Drain", async () => {
    const table = scenario();
    const { rolls } = await table.play(
      ...jack("self"),
      ...STAYS,
      ":dice 9,9,9,9 / 1,1,2",
      ":click Banish",
    );
    expect([table.spirits(), rolls.at(-1).label]).toEqual([[], "Drain"]);
  });

  test("buys Spirit Rating with Karma, and nothing past its life", async () => {
    const table = scenario();
    await table.play(...jack("body"), ...STAYS, "/free-spirit declare spirit:Jack karma:100");
    expect((await table.play("/free-spirit improve spirit:Jack raise:force")).text).toContain(
      "Body 2",
    );
    await table.refusal("/free-spirit improve spirit:Jack raise:willpower");
    expect(table.spirit("Jack")).toMatchObject({ force: 4, details: { free: { karma: 60 } } });
  });

  test("has its corpse's armor as successes against damage", async () => {
    const table = scenario();
    await table.play(
      ...jack("body"),
      ":dice 9,1",
      "/roll as:Jack pool:body damage:6M",
      ":click Take as Physical",
    );
    expect(table.spirit("Jack").physical).toBe(1);
  });

  test("conjures by the edition that it had in life", async () => {
    const table = scenario();
    const { rolls } = await table.play(
      '/character create name:Mara edition:sr5 tradition:hermetic magic:6 ratings:"summoning 6, wil 2, log 5, essence 6"',
      "/character die",
      JAN,
      ":dice 9,9",
      "/summon ghost name:Mara vessel:item force:2",
      "/summon spirit force:1 type:air as:Mara",
    );
    expect(rolls.map(({ dice, target }) => [dice.length, target])).toEqual([
      [4, 5],
      [1, 5],
      [4, 5],
    ]);
  });
});

test("an SR5 host fights a Parasite with its Banishing", async () => {
  const table = scenario();
  const { roll } = await table.play(
    '/character create name:Host edition:sr5 charisma:3 ratings:"banishing 4"',
    "/spirit add kind:parasite force:3 name:Worm",
    "/parasite possess spirit:Worm target:Host",
  );
  expect(roll("Host's resistance").dice).toHaveLength(7);
});
