import { generated, read, remarksOn } from "./fixtures";

describe("the generator's JSON", () => {
  test("adds the race's, cyberware's and magic's bonuses to an attribute", () => {
    const file = generated({
      raceBonuses: { Charisma: -2, Notes: "Thermographic vision" },
      cyberAttributeBonuses: { Charisma: "1" },
      magicalAttributeBonuses: { Charisma: 4 },
    });
    expect(read(file).ratings).toMatchObject({ charisma: 8, willpower: 6 });
  });

  test("keeps an attribute that the race takes below 0, and says so", () => {
    const file = generated({ raceBonuses: { Strength: -3 } });
    expect(read(file).ratings.strength).toBe(-1);
    expect(remarksOn(file)).toContain("Strength comes to -1");
  });

  test("gives a mundane no Magic, tradition or totem, whatever else the file says", () => {
    const sheet = read(generated({ magicalChoice: "None" }));
    expect(sheet).toMatchObject({ ratings: { magic: 0 }, tradition: null, totem: null });
  });

  test("gives the grade, the Karma Pool, the unspent Karma and the nuyen", () => {
    const { ratings } = read(
      generated({ initiateGrade: 2, karmaPool: 3, karma: 40, karmaSpent: 28 }),
    );
    expect(ratings).toMatchObject({ grade: 2, "karma pool": 3, karma: 12, nuyen: 9000 });
  });

  test("reads an SR2 sheet as SR3, and says so", () => {
    expect(read(generated({ edition: "SR2" })).edition).toBe("sr3");
    expect(remarksOn(generated({ edition: "SR2" }))).toContain("SR2 sheet, and it is read as SR3");
  });

  test.each([
    ["SR3", "Banishing", 4],
    ["SR3", "", 5],
    ["SR2", "Banishing", 5],
  ])("in %s, Conjuring 5 with the specialization %j is %i", (edition, specialization, rating) => {
    const skills = [{ name: "Conjuring", rating: "5", specialization }];
    expect(read(generated({ edition, skills })).ratings.conjuring).toBe(rating);
  });

  test("never takes a knowledge skill for an attribute or an active skill", () => {
    const skills = [
      { name: "Magic", rating: 2 },
      { name: "Conjuring", rating: 3, type: "Knowledge" },
    ];
    expect(read(generated({ skills })).ratings).toMatchObject({
      magic: 6,
      conjuring: 0,
      "conjuring knowledge": 3,
    });
    expect(remarksOn(generated({ skills }))).toContain("Left out: 1 unnamed or repeated skill");
  });

  test.each([
    [{ name: "Shaman" }, { name: "Owl" }, "shaman", "Owl"],
    [{ name: "Mage" }, false, "hermetic", null],
    [{ name: "Elementalist", conjures: "Elementals" }, false, "hermetic", null],
    [{ name: "Aztec Magic", totemList: "ANIMAL TOTEMS" }, { name: "Jaguar" }, "shaman", "Jaguar"],
    [{ name: "Psionicist" }, false, null, null],
    [false, false, null, null],
  ])(
    "reads the tradition %j and the totem %j",
    (magicalTradition, magicalTotem, tradition, totem) => {
      expect(read(generated({ magicalTradition, magicalTotem }))).toMatchObject({
        tradition,
        totem,
      });
    },
  );

  test("has a focus active only if it is bound, and a spirit focus help with its type", () => {
    const foci = [
      { Name: "Spirit Focus lvl 2", Rating: 2, Bound: "Yes", Extra: "Forest" },
      { Name: "Power Focus lvl 1", Force: 1, Bound: "No" },
      { Name: "Power Focus lvl 3", Rating: 3, Bound: "Yes" },
    ];
    expect(read(generated({ foci })).foci).toMatchObject([
      { name: "Spirit Focus (Forest)", rating: 2, active: true, use: "nature", type: "forest" },
      { name: "Power Focus", rating: 1, active: false, use: "power" },
      { name: "Power Focus 2", rating: 3, active: true },
    ]);
  });

  test("reads an ally as an individual spirit, without its true name", () => {
    const sheet = read(generated({ ally: { name: "Azhrael", force: 2 } }));
    expect(sheet.spirits).toMatchObject([{ kind: "individual", type: "ally", force: 2 }]);
    expect(JSON.stringify(sheet)).not.toContain("Azhrael");
  });

  test("prefers the real name to the street name that every new character has", () => {
    expect(read(generated({ name: "Ann" })).name).toBe("Moss");
    expect(read(generated({ name: "Ann", street_name: "New Runner" })).name).toBe("Ann");
  });
});

test("a number too large to read is refused as such", () => {
  expect(() => read(generated().replace("9000", "1e999"))).toThrow("a number too large");
});
