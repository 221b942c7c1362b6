import { expectRatings } from "../support/state";
import { BRICK, dice, setups, withCinder, withMara } from "./tables";

async function withServant(options = "kind:elemental type:earth services:3") {
  const table = await withMara();
  await table.play(`/spirit add ${options} force:4 name:Clod master:Mara`);
  return table;
}

describe("stat blocks", () => {
  test.each([
    [
      ["elemental type:air", "nature type:wind"],
      [3, 8, 2, 7],
    ],
    [
      ["elemental type:earth", "nature type:desert"],
      [9, 3, 9, 3],
    ],
    [
      ["elemental type:fire", "nature type:hearth"],
      [6, 7, 3, 6],
    ],
    [["elemental type:water"], [7, 5, 5, 6]],
    [["nature type:swamp"], [7, 5, 5, 4]],
  ])(
    "at Force 5, %j have Body, Quickness, Strength and Reaction %j, and a mind of 5",
    async (kinds, [body, quickness, strength, reaction]) => {
      const table = await withMara();
      const mind = { charisma: 5, intelligence: 5, willpower: 5 };
      for (const kind of kinds) {
        await table.play(`/spirit add kind:${kind} force:5 master:Mara`);
        expectRatings(table, table.spirits().at(-1).name, {
          body,
          quickness,
          strength,
          reaction,
          ...mind,
        });
      }
    },
  );

  test.each([
    ["elemental", "Fire Elemental", "fire"],
    ["nature", "forest spirit", "forest"],
    ["nature", "Spirit of the Sea", "sea"],
  ])("a hand-added %s of the type “%s” has its physical attributes", async (kind, typed, type) => {
    const table = await withMara();
    const said = await table.play(
      ":as GM",
      `/spirit add kind:${kind} force:4 name:It type:"${typed}"`,
    );
    expect(table.spirit("It").type).toBe(type);
    expect(said.text).toContain("Strength");
  });

  test("attributes follow current Force, and none is below 1", async () => {
    const table = await withCinder();
    await table.play(dice([3, 6], [0, 4]), "/banish spirit:Cinder");
    expectRatings(table, "Cinder", {
      body: 2,
      quickness: 3,
      strength: 1,
      reaction: 2,
      charisma: 1,
    });
  });
});

describe("services", () => {
  const SERVICE = "/spirit service spirit:Clod";

  test("a spirit departs when its last service is done", async () => {
    const table = await withServant();
    expect((await table.play(`${SERVICE} task:"Dig in"`)).text).toContain("Dig in");
    expect(table.spirit("Clod").services).toBe(2);
    expect(await table.refusal(`${SERVICE} count:3`)).toContain("owes 2 services");
    await table.play(`${SERVICE} count:2`, ":click Done");
    expect(table.spirits()).toEqual([]);
  });

  test("one whose services are not counted serves and stays", async () => {
    const table = await withServant("kind:watcher");
    await table.play(SERVICE);
    expect(table.spirits()).toMatchObject([{ services: null, state: "bound" }]);
  });

  test("only its master or the GM can use them, and an uncontrolled spirit serves nobody", async () => {
    const table = await withServant();
    expect(await table.refusal(BRICK, SERVICE)).toContain("Only its master or the GM");
    await table.play(":as GM", "/spirit edit spirit:Clod state:uncontrolled");
    expect(await table.refusal(SERVICE)).toContain("serves nobody");
  });
});

describe("damage", () => {
  test("boxes go on the spirit's tracks, and can be healed", async () => {
    const table = await withServant();
    await table.play("/spirit damage spirit:Clod track:stun boxes:9");
    expect(table.spirit("Clod").stun).toBe(9);
    await table.play("/spirit heal spirit:Clod track:stun boxes:4");
    expect(table.spirit("Clod")).toMatchObject({ stun: 5, physical: 0 });
    expect(await table.refusal("/spirit heal spirit:Clod")).toContain("no Physical damage");
  });

  test.each(["stun", "physical"])(
    "a full %s track disrupts it, and it stays bound",
    async (track) => {
      const table = await withServant();
      await table.play(`/spirit damage spirit:Clod track:${track} boxes:10`);
      expect(table.spirit("Clod")).toMatchObject({
        state: "bound",
        disruptedUntil: expect.any(Number),
      });
    },
  );

  test("a full Physical track destroys it on the astral plane", async () => {
    const table = await withServant();
    await table.play("/combat form as:Clod to:astral", "/spirit damage spirit:Clod boxes:10");
    expect(table.spirits()).toEqual([]);
  });
});

describe("rolling as a spirit", () => {
  test("its pool may name Force and its attributes, and its wounds raise the TN", async () => {
    const table = await withServant();
    await table.play("/spirit damage spirit:Clod boxes:3");
    expect(setups(await table.play("/roll pool:str+force+1 tn:4 as:Clod"))).toEqual([
      ["Roll", 13, 6],
    ]);
  });

  test("damage that it fails to resist can be taken with a click", async () => {
    const table = await withServant();
    await table.play(dice([2, 8]), "/roll pool:body damage:6S as:Clod", ":click Take as Physical");
    expect(table.spirit("Clod").physical).toBe(3);
  });

  test("a rating that it lacks is refused with those that it has", async () => {
    const table = await withServant("kind:parasite");
    expect(await table.refusal("/roll pool:body tn:4 as:Clod")).toContain(
      "Force, Intelligence, Willpower, Charisma or Reaction",
    );
  });

  test("only its master or the GM rolls for it, and a hidden one rolls in private", async () => {
    const table = await withServant();
    expect(await table.refusal(BRICK, "/roll pool:force tn:4 as:Clod")).toContain(
      "Only its master",
    );
    await table.play(":as GM", "/spirit add kind:elemental force:3 name:Spy hidden:true");
    expect((await table.play("/roll pool:force tn:4 as:Spy")).publicText).toBe("");
  });
});
