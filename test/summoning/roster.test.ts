import { BRICK, dice, setups, withCinder, withMara } from "./tables";

async function withServant(options = "kind:elemental type:earth services:3") {
  const table = await withMara();
  await table.play(`/spirit add ${options} force:4 name:Clod master:Mara`);
  return table;
}

describe("stat blocks", () => {
  test.each([
    ["air", "wind", "Body 3 · Quickness 8 · Strength 2 · Reaction 7"],
    ["earth", "desert", "Body 9 · Quickness 3 · Strength 9 · Reaction 3"],
    ["fire", "hearth", "Body 6 · Quickness 7 · Strength 3 · Reaction 6"],
    ["water", "swamp", "Body 7 · Quickness 5 · Strength 5 · Reaction 4"],
  ])(
    "at Force 5, %s elementals and %s spirits have %s, and a mind of 5",
    async (element, domain, body) => {
      const table = await withMara();
      for (const options of [`kind:elemental type:${element}`, `kind:nature type:${domain}`]) {
        const { text } = await table.play(`/spirit add ${options} force:5 master:Mara`);
        expect(text).toContain(`${body} · Charisma 5 · Intelligence 5 · Willpower 5`);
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
    const { text } = await table.play(
      dice([3, 6], [0, 4]),
      "/banish spirit:Cinder",
      "/spirit show spirit:Cinder",
    );
    expect(text).toContain("Body 2 · Quickness 3 · Strength 1 · Reaction 2 · Charisma 1");
  });
});

describe("services", () => {
  const SERVICE = "/spirit service spirit:Clod";

  test("a spirit departs when its last service is used", async () => {
    const table = await withServant();
    expect((await table.play(`${SERVICE} task:"Dig in"`)).text).toMatch(/Dig in\n2 services left/);
    expect(await table.refusal(`${SERVICE} count:3`)).toContain("owes 2 services");
    expect((await table.play(`${SERVICE} count:2`)).title).toBe(
      "Clod performs 2 services and departs",
    );
    expect(table.spirits()).toEqual([]);
  });

  test("one whose services are not counted serves and stays", async () => {
    const table = await withServant("kind:watcher");
    expect((await table.play(SERVICE)).text).toContain("No count is kept");
    expect(table.spirits()).toHaveLength(1);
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
    const said = await table.play("/spirit damage spirit:Clod track:stun boxes:9");
    expect(said.text).toContain("Stun 9/10");
    await table.play("/spirit heal spirit:Clod track:stun boxes:4");
    expect(table.spirit("Clod")).toMatchObject({ stun: 5, physical: 0 });
    expect(await table.refusal("/spirit heal spirit:Clod")).toContain("no Physical damage");
  });

  test.each(["stun", "physical"])("a full %s track destroys it", async (track) => {
    const table = await withServant();
    const said = await table.play(`/spirit damage spirit:Clod track:${track} boxes:10`);
    expect(said.title).toBe("Clod is destroyed");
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
