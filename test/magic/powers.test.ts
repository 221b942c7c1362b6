import { OPTIONAL_POWERS } from "../../src/editions/sr5/rules/powers";
import { DOMAINS, ELEMENTS, SR5_TYPES } from "../../src/rules/magic/domains";
import { powersOfUser, rulesOfPower } from "../../src/subjects/power/rules/lookup";
import { dice } from "../sr5/table";
import { power, servant, sr3Table, sr5Table, withNatureSpirit, withSr5Spirit } from "./table";

const namesOf = (table, name = "Ash") =>
  powersOfUser(table.game().play, table.spirit(name)).map((one) => one.name);
describe("who has which power", () => {
  test("each of the 18 SR3 spirits has its own, and Materialization", async () => {
    const table = await sr3Table();
    const initials = {};
    for (const type of [...ELEMENTS, ...DOMAINS]) {
      await table.play(
        `/spirit add kind:${ELEMENTS.includes(type) ? "elemental" : "nature"} type:${type} force:3 name:${type}`,
      );
      expect(namesOf(table, type).at(-1)).toBe("Materialization");
      initials[type] = namesOf(table, type)
        .slice(0, -1)
        .map((name) => name.slice(0, 4))
        .join(" ");
    }
    expect(initials).toEqual({
      air: "Engu Move Noxi Psyc",
      earth: "Engu Move",
      fire: "Engu Flam Guar Inna",
      water: "Engu Move",
      city: "Acci Conc Conf Fear Guar Sear",
      field: "Acci Conc Guar Sear",
      hearth: "Acci Conc Conf Guar Sear",
      desert: "Conc Guar Move Sear",
      forest: "Acci Conc Conf Fear Guar",
      mountain: "Acci Conc Guar Move Sear",
      prairie: "Acci Conc Guar Move Sear",
      mist: "Acci Conc Conf Guar Move",
      storm: "Conc Conf Fear Inna",
      wind: "Acci Conf Guar Move Sear",
      lake: "Acci Engu Fear Guar Move Sear",
      river: "Acci Conc Engu Fear Guar Move Sear",
      sea: "Acci Conc Conf Engu Fear Guar Move Sear",
      swamp: "Acci Bind Conc Conf Engu Fear Guar Move Sear",
    });
  });

  test.each(SR5_TYPES)(
    "every power that an SR5 %s spirit has or may have has a rule",
    async (type) => {
      const all = OPTIONAL_POWERS[type]
        .map((name) => name.replace("Skill", "Skill (Blades)"))
        .join(", ");
      const table = await sr5Table(servant("spirit", type, `force:21 powers:"${all}"`));
      const unruled = namesOf(table).filter(
        (name) => !rulesOfPower(name, "sr5") && !name.startsWith("Skill"),
      );
      expect(unruled).toEqual(["Astral Form", "Sapience"]);
    },
  );

  test("a power that it lacks is refused, and costs nothing", async () => {
    const table = await withNatureSpirit("field");
    expect(await table.refusal(power("Fear"))).toContain("no power called");
    expect(table.services()).toBe(3);
  });

  test("picking one from the spirit's card asks for the target, and uses it", async () => {
    const table = await withNatureSpirit(
      "city",
      "/spirit show spirit:Ash",
      ":click Confusion",
      ":click Guard",
    );
    expect([table.under("Guard"), table.services()]).toEqual([["Confusion"], 2]);
  });
});

describe("optional powers", () => {
  const summon = (more) =>
    `${dice([4, 10], [0, 6], [8, 8])}\n/summon spirit type:fire force:6 name:Ash ${more}`;

  test("are one for each 3 full Force, named at the summoning", async () => {
    const table = await sr5Table();
    expect(await table.refusal('/summon spirit type:fire force:5 powers:"fear, guard"')).toContain(
      "it has 1",
    );
    await table.play(summon('powers:"FEAR and noxious"'));
    expect(namesOf(table)).toEqual(expect.arrayContaining(["Fear", "Noxious Breath"]));
  });

  test("can be picked on the finished card, and a player cannot change them later", async () => {
    const table = await sr5Table("/character give name:Mara to:Ann", ":as Ann", summon(""));
    expect(table.services()).toBe(4);
    await table.play(":click Fear", ":click Search");
    expect(namesOf(table)).toEqual(expect.arrayContaining(["Fear", "Search"]));
    expect(await table.refusal("/spirit edit spirit:Ash powers:Guard")).toContain(
      "cannot be changed",
    );
  });

  test("leave the Bind button its name, though a power begins with it", async () => {
    const table = await sr5Table(summon("").replace("fire", "water"));
    expect((await table.play(":click Bind")).rolls[0].label).toBe("Binding");
  });

  test("Skill gives that skill at Force", async () => {
    const table = await withSr5Spirit("guardian", "Skill: blades");
    expect((await table.play("/roll as:Ash pool:blades+agility")).rolls[0].dice).toHaveLength(10);
  });
});

test("the spirit that is up has its powers on the combat's card", async () => {
  const table = await withNatureSpirit(
    "city",
    '/combat start who:"Ash, Guard"',
    ":click Confusion",
    ":click Guard",
  );
  expect([table.under("Guard"), table.fighter("Ash").phase]).toEqual([["Confusion"], "acting"]);
});

test("a free spirit keeps its type's powers, uses those that it gains, and owes no service for them", async () => {
  const table = await sr5Table(
    "/spirit add kind:free type:fire force:4 name:Ash",
    "/free-spirit power spirit:Ash power:Fear",
  );
  await table.play(dice([2, 8], [0, 8]), power("Fear"), dice([2, 8], [0, 8]), power("Confusion"));
  expect([table.under("Guard"), table.services()]).toEqual([["Fear", "Confusion"], null]);
});
