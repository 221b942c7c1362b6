import { CAMPAIGN_START, HOUR } from "../../src/text/time";
import { snapshot } from "../support/scenario";
import { cinder, dead, living, waveOf } from "./support";

const TABLES = ["offers", "wave_targets"];
const NOTHING = { offers: [], wave_targets: [] };

test("a death records its moment, and offers an initiate the wave or the Hand of God", async () => {
  const table = await living(":as GM", "/clock advance by:2h", ":as Ann");
  const death = await table.play("/character die");
  expect(table.character("Mara").diedAt).toBe(CAMPAIGN_START + 2 * HOUR);
  expect(death.messages).toHaveLength(1);
  expect(death.buttons).toEqual(["Shockwave", "Hand of God", "Waive"]);
  expect(await table.refusal("/character die")).toContain("Mara is dead");
});

test("the wave is offered at actual death, by overflow, and not at a Deadly wound", async () => {
  const table = await living();
  expect((await table.play("/character damage track:physical boxes:13")).buttons).toEqual([]);
  expect(await table.refusal("/shockwave")).toContain("Mara is alive");
  expect((await table.play("/character damage track:physical boxes:1")).buttons).toContain(
    "Shockwave",
  );
});

test("someone who is no initiate has no wave, and their spirits come loose at once", async () => {
  const table = await dead(cinder(), '/character set ratings:"grade 0"');
  expect(table.spirit("Cinder").state).toBe("uncontrolled");
  expect(await table.refusal("/shockwave")).toContain("Only an initiate");
});

test("an SR5 initiate has no wave", async () => {
  const table = await living('/character create name:Five edition:sr5 ratings:"grade 2"');
  expect((await table.play("/character die")).buttons).toEqual([]);
  expect(await table.refusal("/shockwave")).toContain("SR1 or SR3");
});

test("an initiate whose sheet lacked a Grade is asked for it by /shockwave", async () => {
  const table = await dead('/character set ratings:"grade none"');
  await table.play("/shockwave", ":form grade:1");
  expect(waveOf(table)).toMatchObject({ power: 4, level: "Light" });
});

test.each([":click Waive", "/shockwave release:true"])(
  "an initiate's spirits hold until %s, which ends the wave for good",
  async (line) => {
    const table = await dead(cinder());
    expect(table.spirit("Cinder").state).toBe("bound");
    expect((await table.play(line)).buttons).toContain("Flee or go berserk");
    expect(table.spirit("Cinder")).toMatchObject({ state: "uncontrolled", masterId: null });
    expect(await table.refusal("/shockwave")).toContain("released or waived already");
  },
);

test("a waived wave ruins no focus and leaves no plan behind", async () => {
  const table = await dead("/character focus name:Ring rating:4");
  await table.play('/shockwave dice:3 targets:"Brick 3m"', ":click Waive");
  expect(table.character("Mara").foci[0].ruined).toBe(false);
  expect(snapshot(table.store, TABLES)).toEqual(NOTHING);
});

test("a dead master's nature spirit vanishes", async () => {
  const table = await dead("/spirit add kind:nature type:city force:2 name:Alley master:Mara");
  await table.play(":click Waive");
  expect(table.spirit("Alley").details.loose).toBe("vanished");
  await table.play(":as GM", ":click Let it go");
  expect(table.spirits()).toEqual([]);
});

test("the Hand of God burns all Karma for a life, with no wave, and the spirits stay bound", async () => {
  const table = await living(cinder(), '/character set ratings:"karma 12"');
  await table.play(
    "/character damage track:physical boxes:20",
    "/shockwave dice:2",
    ":click Hand of God",
  );
  expect(table.character("Mara")).toMatchObject({
    diedAt: null,
    physical: 10,
    ratings: { karma: 0, "karma pool": 0 },
  });
  expect(table.spirit("Cinder").state).toBe("bound");
  expect(await table.refusal(":click Release")).toContain("out of date");
});

test("the Hand of God comes once, and the next death has its wave", async () => {
  const table = await dead();
  await table.play(":click Hand of God", "/character die");
  expect(await table.refusal(":click Hand of God")).toContain("once already");
  expect((await table.play("/shockwave")).buttons).toContain("Release");
});

test("only the dead magician's player and the GM have a say", async () => {
  const table = await dead();
  expect(await table.refusal(":as Bob", ":click Waive")).toContain("not yours");
  expect(await table.refusal("/shockwave as:Mara")).toContain("not your character");
  expect(await table.refusal("/character die as:Mara")).toContain("not your character");
});

test("the GM's /shockwave finds the wave that waits, and asks whose if there are several", async () => {
  const table = await dead(":as GM", "/character create name:Other");
  expect((await table.play(":as GM", "/shockwave")).title).toContain("Mara's");
  await table.play('/character set as:Brick ratings:"grade 1"', "/character die as:Brick");
  expect(await table.refusal("/shockwave")).toContain("Mara or Brick");
});

test("deleting the dead magician takes the wave away, and looses the spirits", async () => {
  const table = await dead(cinder());
  await table.play('/shockwave targets:"Brick 3m"', "/character delete", ":click Delete");
  await table.play(":as GM", ":dice 6,1,1", ":click Flee or go berserk");
  expect(snapshot(table.store, TABLES)).toEqual(NOTHING);
});

test("a wave that is claimed after the spirits have come loose has no Hand of God", async () => {
  const table = await dead('/character set ratings:"grade none"');
  expect((await table.play("/shockwave", ":form grade:1")).buttons).not.toContain("Hand of God");
});

const GHOST = `:dice 5,1,1,1,1,1 / 5,5,5
  /summon ghost name:Jack vessel:self essence:6 ratings:"willpower 3"`;
const PARASITE = `/character create name:Vex npc:true conjuring:2 charisma:6 magic:6
  /character damage as:Mara track:stun boxes:10
  :dice 5,1 / 5,5,5,5,5,5 / 5,5,5,5,5,5
  /summon parasite force:2 target:Mara`;

describe.each([
  ["Ghost", GHOST],
  ["Parasite", `:as GM\n${PARASITE}`],
])("a %s in a dying initiate", (_, lodger) => {
  test("is just as it was after the Hand of God", async () => {
    const table = await living(lodger);
    const before = table.spirits();
    expect(before).toMatchObject([{ hostId: table.character("Mara").id }]);
    await table.play(":as Ann", "/character die", ":click Hand of God");
    expect(table.spirits()).toEqual(before);
  });

  test("loses its living host once the wave is waived", async () => {
    const table = await dead(lodger);
    await table.play(":dice 1", ":click Waive");
    expect(table.spirits()).toMatchObject([{ hostId: null, state: "uncontrolled" }]);
  });
});

test("the Drain of a ghost that leaves a dying initiate is owed only if they are saved", async () => {
  const table = await dead(GHOST);
  await table.play(":as GM", "/ghost dismiss spirit:Jack stays:false");
  expect(await table.refusal(":click Resist Drain")).toContain("Mara is dead");
  const saved = await table.play(":click Hand of God", ":click Resist Drain");
  expect(saved.roll("Drain").dice).toHaveLength(6);
});
