import { CAMPAIGN_START, DAY } from "../../src/text/time";
import { hits } from "../support/scenario";
import { cinder, dead, labels, RICH, stranger } from "./support";

describe("spells, wards, foci and bystanders", () => {
  test.each([
    ["spell", 4, 1, "physical", "Light · Force 3 for a turn"],
    ["ward", 4, 2, "physical", "Moderate · Force 2 for a turn"],
    ["focus", 4, 4, "physical", "Serious · Force 1 for a turn"],
    ["spell", 3, 4, "physical", "Serious · ends"],
    ["ward", 3, 4, "physical", "Serious · Force 0 for a turn"],
    ["spell", 4, 6, "stun", "Deadly · destroyed"],
    ["ward", 4, 6, "physical", "Deadly · destroyed"],
    ["focus", 4, 6, "physical", "Deadly · destroyed"],
    ["ward", 4, 6, "stun", "immune to Stun"],
    ["focus", 4, 6, "stun", "immune to Stun"],
    ["bystander", 4, 4, "stun", "Serious Stun · 6 boxes"],
    ["spirit", 4, 2, "physical", "Moderate Physical · Physical 3/10"],
  ])("a %s of %i under %i net successes of %s: %s", async (kind, rating, net, damage, outcome) => {
    const table = await dead();
    const blast = await table.play(
      stranger(`name:Thing kind:${kind} rating:${rating} distance:2m`),
      `:dice ${hits(net, 6)} / ${hits(0, rating)}`,
      `/shockwave dice:6 damage:${damage} release:true`,
    );
    expect(blast.text).toContain(`Thing: ${outcome}`);
  });

  test("dispelling takes dice from a spell's resistance, and leaves its TN alone", async () => {
    const table = await dead();
    const blast = await table.play(
      stranger("name:Armor kind:spell rating:4 distance:2m"),
      ":dice 4,3 / 1",
      '/shockwave dice:2 dispel:"Armor 3" release:true',
    );
    expect(blast.text).toContain("Armor: Light");
  });

  test("a ward that the wave destroys still shields at its Force before the blast", async () => {
    const table = await dead();
    const blast = await table.play(
      stranger("name:Door kind:ward rating:2 distance:2m"),
      stranger("name:Guard kind:bystander rating:1 distance:3m wards:2"),
      `:dice ${hits(6, 6)} / 1,1 / 1`,
      "/shockwave dice:6 release:true",
    );
    expect(blast.text).toContain("Door: Deadly · destroyed");
    expect(blast.rolls[2].target).toBe(4);
  });

  test("a focus on someone's sheet resists with its rating, and is ruined there", async () => {
    const table = await dead(":as Bob", "/character focus name:Knife rating:2");
    await table.play(
      `:dice ${hits(6, 6)} / 1,1`,
      `/shockwave dice:6 targets:"Brick’s knife 3m" release:true`,
    );
    expect(table.character("Brick")).toMatchObject({ physical: 0, foci: [{ ruined: true }] });
  });
});

describe("spirits", () => {
  const DEADLY = '/shockwave dice:5 level:3 targets:"Cinder 1m" release:true';

  test("a spirit whose track fills is banished if the wave leads by its Force", async () => {
    const table = await dead(RICH, cinder());
    const blast = await table.play(`:dice ${hits(4, 5)} / 6,6,1 / 6,1,1`, DEADLY);
    expect(labels(blast)).toEqual(["Shockwave", "Resistance", "Banishment"]);

    expect(table.spirits()).toEqual([]);
  });

  test("with a smaller lead it is disrupted for 28 - Force days, and returns unhurt", async () => {
    const table = await dead(RICH, cinder());
    await table.play(`:dice ${hits(4, 5)} / 1,1,1 / 6,6,1`, DEADLY);
    expect(table.spirit("Cinder").disruptedUntil).toBe(CAMPAIGN_START + 25 * DAY);
    expect(
      await table.refusal(":as GM", "/spirit damage spirit:Cinder track:stun boxes:1"),
    ).toContain("disrupted");
    await table.play('/clock set to:"1 Mar 2060"');
    expect(table.spirit("Cinder").disruptedUntil).toBe(table.game().now + 25 * DAY);
    await table.play("/clock advance by:25d");
    expect(table.spirit("Cinder")).toMatchObject({ disruptedUntil: null, physical: 0 });
  });

  test("a disruption lasts at least a day", async () => {
    const table = await dead(RICH, cinder(30));
    await table.play(`:dice 31,1,1,1,1 / ${hits(0, 30)}`, DEADLY);
    expect(table.spirit("Cinder").disruptedUntil).toBe(CAMPAIGN_START + DAY);
  });

  test("the test against banishment ignores bought Power and wards, and adds what was bought for it", async () => {
    const table = await dead(RICH, cinder());
    const blast = await table.play(
      `:dice ${hits(6, 6)} / 1,1,1 / 1,1,1`,
      '/shockwave dice:6 power:4 targets:"Cinder 1m ward 1" banish:"Cinder 2" release:true',
    );
    expect([blast.roll("Resistance").target, blast.roll("Banishment").target]).toEqual([9, 8]);
  });

  test("defense counts against banishment", async () => {
    const table = await dead(RICH, cinder());
    await table.play(`:dice ${hits(3, 5)} / 6 / 1,1,1 / 1,1,1`, `${DEADLY} defense:"Cinder 1"`);
    expect(table.spirit("Cinder").disruptedUntil).not.toBeNull();
  });

  test("a lesser wound that fills the track calls for the test too", async () => {
    const table = await dead(cinder(), ":as GM", "/spirit damage spirit:Cinder track:stun boxes:9");
    const blast = await table.play(
      ":dice 3 / 1,1,1",
      '/shockwave dice:1 damage:stun targets:"Cinder 1m" release:true',
    );
    expect(labels(blast)).toContain("Banishment");
  });

  test("Deadly damage disrupts an SR5 spirit, though its track is longer", async () => {
    const table = await dead(RICH, ":as GM", "/spirit add kind:spirit force:6 name:Cinder");
    const blast = await table.play(`:dice ${hits(1, 5)} / ${hits(0, 6)}`, DEADLY);
    expect(labels(blast)).toEqual(["Shockwave", "Resistance", "Banishment"]);
    expect(table.spirit("Cinder").disruptedUntil).not.toBeNull();
  });

  test("a disrupted Parasite loses its host", async () => {
    const table = await dead(
      RICH,
      `:dice ${hits(1, 6)} / ${hits(6, 6)} / 11,11 / 1 / ${hits(6, 6)}`,
      "/summon parasite force:2 target:rabbit",
    );
    const [{ name }] = table.spirits();
    await table.play(
      ":dice 5 / 1,1 / 1,1",
      `/shockwave dice:1 level:3 targets:"${name} 1m" banish:"${name} 1" release:true`,
    );
    expect(table.spirit(name).details.parasite).toMatchObject({ stranger: null, grip: "none" });
    expect(
      await table.refusal(":as GM", `/parasite possess spirit:"${name}" target:rat`),
    ).toContain("disrupted");
  });
});
