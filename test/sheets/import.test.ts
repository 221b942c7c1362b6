import { command } from "../../src/table/define/command";
import { attachment } from "../../src/table/define/option";
import { scenario } from "../support/scenario";
import {
  attributes,
  chummer,
  fileOf,
  generated,
  importing,
  packed,
  spirit,
  withSpirits,
} from "./fixtures";

describe("/character import", () => {
  test("makes the member's active sheet, and tells them privately what was read", async () => {
    const table = scenario();
    const said = await table.play(":as Ada", importing(packed(chummer({ totaless: undefined }))));
    expect(said).toMatchObject({ title: "Wren joins the campaign", private: true, publicText: "" });
    expect(said.text).toContain("Summoning 5");
    expect(said.text).toContain("Missing from the file Essence");
    expect((await table.play("/character show")).publicText).toContain("Charisma 4");
  });

  test("gives a sheet whose focus and skill are rolled", async () => {
    const foci = [{ Name: "Spirit Focus lvl 2", Rating: 2, Bound: "Yes", Extra: "rabbit" }];
    const said = await scenario().play(
      importing(generated({ foci })),
      "/summon parasite force:1 target:rabbit",
    );
    expect(said.roll("Conjuring").dice).toHaveLength(7);
  });

  test.each([
    ["WIL + LOG", 11],
    ["WIL + CHA", 10],
    ["WIL + INT", 9],
  ])("gives a sheet that resists Drain with %s, and asks nothing", async (traditiondrain, dice) => {
    const said = await scenario().play(
      importing(chummer({ traditiondrain, attributes: attributes({ EDG: 0 }) })),
      "/summon spirit force:1 type:air",
    );
    expect([said.roll("Summoning").dice.length, said.roll("Drain").dice.length]).toEqual([
      11,
      dice,
    ]);
  });

  test("can be undone, spirits and all", async () => {
    const table = scenario();
    await table.play(":as Ada", importing(withSpirits(spirit("Ember"))), "/undo");
    expect([table.game().characters.count(), table.spirits()]).toEqual([0, []]);
  });

  test("leaves an unknown totem's bonuses for the player to enter, and quotes them", async () => {
    const magicalTotem = { name: "Moth", advantages: "+2 dice for spirits by night" };
    expect((await scenario().play(importing(generated({ magicalTotem })))).text).toContain(
      "by night",
    );
  });

  test("hides the GM's NPC with its spirits, and is not for players", async () => {
    const table = scenario();
    await table.play(importing(withSpirits(spirit("Ember")), "npc:true"));
    expect([table.character("Wren").hidden, table.spirit("Ember").hidden]).toEqual([true, true]);
    expect(await table.refusal(":as Ada", importing(generated(), "npc:true"))).toContain(
      "Only the GM",
    );
  });

  test("neither touches nor gives away a hidden NPC of the same name", async () => {
    const table = scenario();
    await table.play(importing(chummer(), "npc:true"), ":as Ada");
    expect((await table.play(importing(chummer({ karma: 1 })))).title).toBe(
      "Wren joins the campaign",
    );
    expect(table.game().characters.where({ hidden: true })[0].ratings.karma).toBe(7);
  });

  test("never overwrites another player's character, and name: is the way out", async () => {
    const table = scenario();
    await table.play(":as Ada", importing(chummer()), ":as Bo");
    expect(await table.refusal(importing(chummer({ karma: 1 })))).toContain("give name:");
    expect(await table.refusal(importing(chummer({ karma: 1 }), "as:Wren"))).toContain(
      "not your character",
    );
    await table.play(importing(chummer({ karma: 1 }), "name:Finch"));
    expect(["Wren", "Finch"].map((name) => table.character(name).ratings.karma)).toEqual([7, 1]);
  });

  test("does not turn a sheet into one of another family", async () => {
    const refusal = await scenario().refusal("/character create name:Wren", importing(chummer()));
    expect(refusal).toContain("Wren's sheet is SR3, and that file is SR5");
  });

  test("lets other requests be answered while the file is read", async () => {
    const table = scenario();
    const order = [];
    const slow = table.say(importing(chummer())).then(() => order.push("import"));
    await new Promise((resolve) => setImmediate(resolve));
    await table.say("/roll pool:3").then(() => order.push("roll"));
    await slow;
    expect(order).toEqual(["roll", "import"]);
  });
});

test("any command with a file asks and answers privately, and loads the file once", async () => {
  const load = jest.fn(async ({ data }) => ({ text: String(data) }));
  const reading = command({
    name: "read",
    description: "Read a file",
    options: { file: attachment("The file", load) },
    run({ game }, { file }) {
      game.play.ask({ name: "sure", prompt: "Sure?", buttons: [{ label: "Yes", answer: true }] });
      return { title: file.text, tone: "plain" };
    },
  });
  const table = scenario({ commands: { commands: [reading], offers: [] } });
  const asked = await table.play(":as Ada", `/read file:"${fileOf("Dear diary")}"`);
  expect(asked).toMatchObject({ private: true, publicText: "" });
  expect(await table.play(":click Yes")).toMatchObject({ title: "Dear diary", publicText: "" });
  expect(load).toHaveBeenCalledTimes(1);
});

describe("importing a character again", () => {
  test("updates its ratings, shows the differences, and keeps wounds and what was set by hand", async () => {
    const table = scenario();
    await table.play(
      importing(chummer()),
      "/character damage track:stun boxes:3",
      '/character set ratings:"pistols 4"',
    );
    const said = await table.play(
      importing(chummer({ attributes: attributes({ CHA: 5 }), karma: 2, totaless: "" })),
    );
    expect(said.title).toBe("Wren's sheet is updated");
    expect(said.text).toContain("Changes Charisma 4 → 5 · Karma 7 → 2\n");
    expect(table.game().characters.where()).toMatchObject([
      { stun: 3, ratings: { charisma: 5, pistols: 4, essence: 5.7 } },
    ]);
  });

  test("shows a change of tradition in words", async () => {
    const said = await scenario().play(
      importing(chummer()),
      "/character edit tradition:shaman",
      importing(chummer()),
    );
    expect(said.text).toContain("Tradition shaman → hermetic");
  });

  test("says so if nothing differs", async () => {
    const said = await scenario().play(importing(chummer()), importing(chummer()));
    expect(said.title).toBe("Wren's sheet is unchanged");
  });

  test("takes off a skill that the file no longer has", async () => {
    const skills = [{ name: "Stealth", rating: 3 }];
    const said = await scenario().play(importing(generated({ skills })), importing(generated()));
    expect(said.text).toContain("Stealth 3 → none");
  });

  test("finds a character that was renamed here, or that as: names", async () => {
    const table = scenario();
    await table.play(
      importing(chummer()),
      "/character edit name:Finch",
      importing(chummer({ karma: 1 })),
    );
    await table.play(importing(chummer({ alias: "Lark", karma: 1, nuyen: 5 }), "as:Finch"));
    expect(table.game().characters.where()).toMatchObject([
      { name: "Finch", ratings: { karma: 1, nuyen: 5 } },
    ]);
  });

  test("does not take one New Runner for another that has since been named", async () => {
    const table = scenario();
    const file = generated({ street_name: "New Runner" });
    await table.play(importing(file), "/character edit name:Moss", importing(file));
    expect(table.game().characters.count()).toBe(2);
  });

  test("keeps a totem's bonuses until the totem changes", async () => {
    const table = scenario();
    await table.play(
      importing(generated()),
      "/character edit totem:forest +2",
      importing(generated()),
    );
    expect(table.character("Moss").totemBonuses).toEqual({ forest: 2 });
    await table.play(importing(generated({ magicalTotem: { name: "Rat" } })));
    expect(table.character("Moss").totemBonuses).toEqual({ city: 2 });
  });

  test("gives foci their new ratings, and keeps what was settled here", async () => {
    const table = scenario();
    const focus = (Name, Rating) => ({ Name, Rating, Bound: "Yes" });
    await table.play(
      importing(
        generated({ foci: [focus("Spirit Focus lvl 1", 1), focus("Power Focus lvl 1", 1)] }),
      ),
      '/character focus name:"Spirit Focus" helps:forest active:false',
      "/character focus name:Charm rating:1",
      importing(generated({ foci: [focus("Spirit Focus lvl 3", 3)] })),
    );
    expect(table.character("Moss").foci).toMatchObject([
      { name: "Spirit Focus", rating: 3, type: "forest", active: false },
      { name: "Charm" },
    ]);
  });
});
