import { advance, MARA, PROJECT, seen, tableWith, VAULT, VOSS } from "./table";

/** A whole job in each edition. No line gives a bonus, a target number or an effect by hand. */

test("SR3: a scouting trip, and then a break-in under Invisibility and Armor", async () => {
  const table = await tableWith(
    VOSS,
    ':as Sam\n/character create name:Kestrel ratings:"body 3, quickness 3, intelligence 4, willpower 4, essence 6, armor 3/1"',
    seen("Guard", "sr3", "body 3, quickness 3, intelligence 3, willpower 3, essence 5, pistols 4"),
    ":as GM\n/character weapon as:Guard name:Predator damage:9M skill:pistols",
    "/site set name:Lab background:0\n/site here name:Lab",
    VAULT(4),
    PROJECT,
    advance("2h"),
    ":as Max",
  );
  const place = await table.play(":dice 5,5,4,1", "/assense target:here");
  expect(place.publicText).toContain("Vault is a ward of Force lower than your Magic");
  // Two hours out have left Voss with Essence 4.
  const guard = await table.play(":dice 5,5,4,1", "/assense target:Guard");
  expect(guard.publicText).toMatch(
    /Guard is mundane[\s\S]*Implants[\s\S]*Essence higher than yours/,
  );

  await table.play(":dice 5,5,4,4,4 / 3,3,2,1", "/attack target:Vault");
  expect((await table.play(":dice 9,2,2,2,2", "/attack target:Vault")).title).toContain("destroys");
  await table.play("/combat form to:physical", advance("10m"), ":as Max");
  expect(table.character("Voss").lost).toEqual({});

  await table.play(":dice 7,7,2,2,2 / 9,9,9,9", "/cast spell:Armor force:4 target:Kestrel");
  const veil = await table.play(
    ":dice 9,7,7,2,1 / 9,9,9,9",
    "/cast spell:Invisibility force:4 target:Kestrel",
  );
  expect(veil.roll("Sorcery")).toMatchObject({ target: 6, successes: 3 });

  const shot = await table.play(
    ":as GM",
    ":dice 5,4,1 / 13,2,2,2 / 5,5,2",
    "/attack as:Guard target:Kestrel",
  );
  expect(shot.text).toContain("vs 12 (4 + 8 for Invisibility)");
  expect(shot.text).toContain("vs 2 (Power 9 - 7 armor)");
  expect(table.character("Kestrel").physical).toBe(1);
});

test("SR5: a scouting trip, and then a break-in under Invisibility and Armor", async () => {
  const body =
    "body 3, agility 4, reaction 3, strength 3, logic 3, intuition 3, willpower 3, charisma 3";
  const table = await tableWith(
    MARA,
    seen("Guard", "sr5", `${body}, essence 5, pistols 5`),
    ':as GM\n/character weapon as:Guard name:Predator damage:"8P AP-1" skill:pistols accuracy:5',
    VAULT(3),
    '/character set ratings:"magic 6, armor 9"',
    PROJECT,
    advance("2h"),
    ":as Max",
  );
  const place = await table.play(":dice 6,5,5,5,2,1", "/assense target:here");
  expect(place.publicText).toContain("Vault is a ward of Force 3");
  await table.play(":dice 6,5,3,3,2,2,2,1 / 6,4,4,3,2,1", "/ward pass ward:Vault");
  const guard = await table.play(":dice 6,5,5,3,2,1", "/assense target:Guard");
  expect(guard.publicText).toMatch(/Guard is mundane[\s\S]*Essence lower than yours/);
  expect((await table.play("/combat form to:physical")).text).toContain("2 hours out");

  const drain = "5,5,5,5,2,2,2,2,2,2";
  await table.play(`:dice 6,5,5,2,2,2,2,2,2 / ${drain}`, "/cast spell:Armor force:4 target:Mara");
  await table.play(
    `:dice 6,5,5,4,2,2,1 / ${drain}`,
    "/cast spell:Invisibility force:4 target:Mara",
  );
  // Sustaining both leaves 4 of her 8 dice.
  const crossing = await table.play(":dice 6,5,5,2 / 6,4,4,3,2,1", "/ward pass ward:Vault");
  expect(crossing.publicText).toContain("Armor and Invisibility come through too.");

  const shot = await table.play(
    ":as GM",
    ":dice 6,5,3,2,1,1 / 6,5,2 / 2,2,2 / 5,5,5,5,5,5,2,2,2,2,2,2,2,2",
    "/attack as:Guard target:Mara",
  );
  expect(shot.text).toMatch(/3 dice \(.*- 6 for Invisibility\)/);
  expect(
    shot.rolls.find(({ label }) => /resist/i.test(label) && !/Invis/.test(label)).dice,
  ).toHaveLength(14);
  expect(table.character("Mara")).toMatchObject({ stun: 4, physical: 0 });
});
