import { hits } from "../support/scenario";
import { dead, labels, living, waveOf } from "./support";

const NECROMANCER = [":as Cy", "/character create name:Crow conjuring:6 charisma:6 magic:6"];

test("an initiate's wave kills another, her elemental goes berserk, and a day later she is raised", async () => {
  const table = await living(
    ...NECROMANCER,
    ":as Bob",
    '/character set ratings:"grade 1, magic 4, int 3, sorcery 4, conjuring 3"',
    "/character damage track:physical boxes:5",
    ":as Ann",
    `:dice ${hits(2, 6)} / ${hits(6, 6)}`,
    "/summon elemental force:3 element:fire",
    ":as GM",
    ":click Advance",
  );
  const [{ name: elemental }] = table.spirits();

  const death = await table.play(":as Ann", "/character damage track:physical boxes:14");
  expect(death.buttons).toEqual(["Shockwave", "Hand of God", "Waive"]);
  expect(table.spirit(elemental).state).toBe("bound");

  await table.play(
    ":dice 11,5,5,4,4,3,3,2,1,1 / 8,2,1",
    '/shockwave dice:10 targets:"Brick 3m" release:true',
  );
  expect(table.character("Brick")).toMatchObject({ physical: 15, diedAt: table.game().now });
  await table.play(":as Bob", ":click Shockwave");
  expect(waveOf(table, "Brick")).toMatchObject({ power: 2, level: "Light", radius: 5 });
  await table.play(":click Waive");

  const loose = await table.play(":as GM", ":dice 5,4,1", ":click Flee or go berserk");
  expect(loose.rolls).toMatchObject([{ target: 6, successes: 0 }]);
  expect(table.spirit(elemental)).toMatchObject({
    state: "uncontrolled",
    details: { loose: "berserk" },
  });

  await table.play("/clock advance by:1d", ":as Cy", `:dice ${hits(2, 6)}`);
  const seance = await table.play("/summon ghost name:Mara vessel:body");
  // 10 - Essence 6, + 3 for 24 hours dead, - 3 for her own intact body.
  expect(seance.rolls[0].target).toBe(4);
  await table.play(":click Force 2");
  expect(table.spirit("Mara's Ghost")).toMatchObject({
    force: 2,
    masterId: table.character("Crow").id,
    deceasedId: table.character("Mara").id,
  });
});

describe("a ghost that is raised while the wave waits", () => {
  const raised = async () => {
    const table = await dead(...NECROMANCER);
    await table.play(
      ":as Cy",
      `:dice ${hits(2, 6)} / ${hits(6, 6)}`,
      "/summon ghost name:Mara vessel:item force:2",
    );
    return table;
  };

  test("rules out the Hand of God", async () => {
    expect(await (await raised()).refusal(":as Ann", ":click Hand of God")).toContain("too late");
  });

  test("is a spirit to the wave, and resists with its whole rating", async () => {
    const table = await raised();
    await table.play(":as GM", `/ghost raise spirit:"Mara's Ghost" by:1`);
    const blast = await table.play(
      ":dice 3 / 1,1,1",
      `/shockwave dice:1 targets:"Mara's Ghost 1m" release:true`,
    );
    expect(labels(blast)).toEqual(["Shockwave", "Resistance"]);
    expect(table.spirit("Mara's Ghost").physical).toBe(1);
  });

  test("is asked whether it stays, once its own master is dead", async () => {
    const table = await raised();
    const left = await table.play("/character die", ":as GM", ":click Leave or stay");
    expect(left.messages).toHaveLength(2);
    expect(left.text).not.toContain("stays, uncontrolled");
  });
});
