import { scenario } from "../support/scenario";

const RATINGS = "body 4, willpower 4, strength 3, intelligence 4, sorcery 6, grade 1, karma pool 2";
const MAGE = `:as Ann
  /character create name:Hex tradition:hermetic conjuring:4 charisma:4 magic:6 ratings:"${RATINGS}"`;
const SR5 =
  '/character create name:Dax edition:sr5 ratings:"body 4, willpower 4, logic 4, medicine 4"';
const CORTEX = '/character create name:Cleo edition:cortex ratings:"Magic d8, edge points 3"';
const WORK = `${CORTEX}\n/cortex ordeal kind:creation name:Thesis`;
const SOOT = `${MAGE}\n:as GM\n/spirit add kind:elemental type:fire force:2 name:Soot master:Hex services:3`;
const GHOST = `${MAGE}\n:as GM\n/spirit add kind:ghost force:2 name:Jack master:Hex\n:as Ann`;

test.each([
  ["stays:true", "/ghost dismiss spirit:Jack", GHOST],
  ["dice:3", "/shockwave suppress:true", `${MAGE}\n/character die`],
  [
    "rating:3",
    "/character focus name:Ring remove:true",
    `${MAGE}\n/character focus name:Ring rating:1`,
  ],
  [
    "amount:3",
    "/character bonus name:Cat remove:true",
    `${MAGE}\n/character bonus name:Cat to:drain amount:1`,
  ],
  ["area:true", "/character spell name:Heal remove:true", `${MAGE}\n/character spell name:Heal`],
  ["track:stun", "/character spell name:Heal", MAGE],
  ["force:3", "/character spell name:Heal", SR5],
  ["accuracy:5", "/character weapon name:Colt damage:9M skill:pistols", MAGE],
  ["doctor:true", "/character rest", `${MAGE}\n/character damage track:stun boxes:1`],
  [
    "track:stun",
    "/first-aid patient:Dax care:medicine",
    `${SR5}\n/character damage track:stun boxes:1`,
  ],
  ["group:true", "/spirit release spirit:Soot", SOOT],
  ["ap:-2", "/attack target:Soot with:will as:Hex", SOOT],
  [
    "as:Hex",
    "/combat join who:Soot",
    `${SOOT}\n/character set ratings:"reaction 3" as:Hex\n/combat start who:Hex`,
  ],
  ["die:d6", "/cortex trait name:Magic remove:true", CORTEX],
  ["die:d6", "/cortex asset name:Rope remove:true", `${CORTEX}\n/cortex asset name:Rope`],
  ["as:Cleo", "/cortex asset name:Fog scene:true", CORTEX],
  ["die:d8", "/cortex work event:destroyed", WORK],
  ["extra-total:1", "/cortex roll pool:2d8", CORTEX],
  ["extra-effect:1", "/cortex roll pool:3d8", CORTEX],
])("%s would do nothing in %s, so it is refused", async (option, line, setup) => {
  const table = scenario();
  await table.play(setup);
  expect((await table.say(`${line} ${option}`)).refused).toBe(true);
  expect((await table.say(line)).refused).toBe(false);
});

test("edge:none leaves out a Karma reroll too, for that action alone", async () => {
  const table = scenario();
  await table.play(MAGE, "/character edit rerolls:always");
  expect((await table.play(":dice 1,2", "/roll pool:2 tn:4 edge:none")).buttons).toEqual([]);
  expect((await table.play(":dice 1,2", "/roll pool:2 tn:4")).buttons).toContain("Reroll 2 dice");
});
