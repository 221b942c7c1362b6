import { BRICK, dice, setups, withMara } from "../summoning/tables";
import { offersOfKind } from "../support/state";

/** Brick's Force 3 Parasite reaches for Mara, who has Conjuring 6 and Charisma 4 and is called on. */
async function besieged(ratings = "") {
  const table = await withMara(ratings);
  const said = await table.play(
    BRICK,
    dice([1, 5], [3, 3]),
    "/summon parasite force:3 target:Mara",
    ":as Mara",
  );
  return { table, said };
}

const SPLIT = ":click Split dice\n:form dice:";

test("a host may divide Conjuring between banishing, which is rolled first, and the fight", async () => {
  const { table } = await besieged();
  const said = await table.play(dice([1, 4], [0, 3], [0, 2], [0, 6]), `${SPLIT}4`);
  expect(setups(said)).toEqual([
    ["Banishing", 4, 3],
    ["Spirit's resistance", 3, 6],
    ["Takeover", 2, 4],
    ["Host's resistance", 4 + 2, 2],
  ]);
  const next = await table.play(":click Next turn");
  expect(next.roll("Host's resistance").dice).toHaveLength(4 + 6);
});

test.each([
  ["", 6, 4],
  ["dice:1", 1, 9],
])(
  "/banish %s by the host plays the turn, with %i dice banishing and %i fighting",
  async (option, first, second) => {
    const { table } = await besieged();
    const said = await table.play(
      dice([0, first], [0, 3], [0, 3], [0, second]),
      `/banish spirit:Parasite ${option}`,
    );
    expect(said.rolls).toHaveLength(4);
    expect(table.game().offers.where()).toMatchObject([
      { kind: "parasite-fight", data: { turns: 1 } },
    ]);
  },
);

test("only the host divides, and no more dice than it has", async () => {
  const { table } = await besieged();
  expect(await table.refusal(`${SPLIT}7`)).toContain("from 1 to 6");
  expect(await table.refusal("/banish spirit:Parasite dice:7")).toContain("has Conjuring 6");
  expect(await table.refusal(":as Brick", ":click Split dice")).toContain("Only Mara's player");
  expect(await table.refusal("/banish spirit:Parasite dice:2")).toContain("is for a host");
});

test("a host with no Conjuring has nothing to divide", async () => {
  const { said } = await besieged("conjuring none");
  expect(said.buttons).toEqual(["Next turn", "Fight it out", "Give up"]);
});

test("a Parasite banished in mid-fight fights no more, and its conjurer owes the final Drain", async () => {
  const { table } = await besieged();
  const said = await table.play(dice([3, 6], [0, 3], [3, 3]), `${SPLIT}6`);

  expect(said.rolls.map(({ label }) => label)).toEqual([
    "Banishing",
    "Spirit's resistance",
    "Final Drain",
  ]);
  expect([table.spirits(), table.game().offers.where()]).toEqual([[], []]);
});

test("a host brought to Magic 0 passes out, and is taken", async () => {
  const { table } = await besieged("magic 2");
  const said = await table.play(dice([0, 6], [2, 3], [1, 2], [3, 3]), `${SPLIT}6`);
  expect(said.roll("Takeover")).toBeUndefined();
  expect(table.spirit("Parasite")).toMatchObject({
    hostId: table.character("Mara").id,
    details: { parasite: { grip: "control" } },
  });
});

test.each(["", "/parasite dormant spirit:Parasite"])(
  "a banished Parasite frees its host, even one that lay dormant (%s)",
  async (order) => {
    const { table } = await besieged("charisma 2");
    await table.play(dice([2, 3], [0, 8], [3, 3]), ":click Next turn", ":as Brick", order);
    await table.play(dice([3, 8], [0, 3]), "/banish spirit:Parasite");
    expect(table.spirits()).toEqual([]);
    await table.play(":as GM", "/clock advance by:1d");
    expect(table.character("Mara").lost).toEqual({});
  },
);

test("Force lost to banishing returns by the hour, and Force lost to the host by its own tests", async () => {
  const { table } = await besieged();
  await table.play(
    dice([1, 3], [0, 3], [0, 2], [1, 7]),
    `${SPLIT}3`,
    ":as GM",
    "/clock advance by:5h",
  );
  expect(table.spirit("Parasite")).toMatchObject({
    forceLost: 1,
    details: { parasite: { forceLostToHost: 1 } },
  });
});

test("a rematch ends the host's own contest with its Parasite, so that no die is used twice", async () => {
  const { table } = await besieged("charisma 2");
  await table.play(
    dice([2, 3], [0, 8], [3, 3]),
    ":click Next turn",
    ":as GM",
    "/clock advance by:12h",
  );
  await table.play(":as Mara", dice([0, 6], [0, 3]), "/banish spirit:Parasite");
  expect(offersOfKind(table, "banishing")).toHaveLength(1);
  await table.play(dice([0, 3], [0, 8]), ":click Rematch");
  expect(offersOfKind(table, "banishing")).toEqual([]);
});
