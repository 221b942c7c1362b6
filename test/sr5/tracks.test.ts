import { trackSizes } from "../../src/rules/harm/wounds";
import { standing } from "../support/state";
import { dice, withMara } from "./table";

const hurt = (track, boxes) => `/character damage track:${track} boxes:${boxes}`;

test("tracks are 8 + half of Willpower for Stun and half of Body for Physical, rounded up", async () => {
  expect(trackSizes((await withMara()).character("Mara"))).toEqual({ stun: 11, physical: 10 });
});

test("every 3 boxes of each track cost a die, but not on a resistance test", async () => {
  const table = await withMara();
  await table.play(hurt("stun", 5), hurt("physical", 7));
  expect((await table.play("/roll pool:8")).rolls[0].dice).toHaveLength(5);
  expect((await table.play("/roll pool:8 resistance:true")).rolls[0].dice).toHaveLength(8);
  expect((await table.play("/character show")).text).toContain("Wounds take 3 dice");
});

test("Stun overflows into Physical two for one", async () => {
  const table = await withMara();
  await table.play(hurt("stun", 16));
  expect(standing(table, "Mara")).toBe("unconscious");
  expect(table.character("Mara")).toMatchObject({ stun: 11, physical: 2 });
});

test("Physical overflow above Body is death", async () => {
  const table = await withMara();
  await table.play(hurt("physical", 13));
  expect(standing(table, "Mara")).toBe("unconscious");
  await table.play(hurt("physical", 1));
  expect(standing(table, "Mara")).toBe("dead");
});

test("Body and Willpower are asked for only once a track could be full", async () => {
  const table = await withMara("body none, willpower none");
  await table.play(hurt("stun", 8));
  expect((await table.play("/character show")).text).toMatch(/Stun 8\/\?[\s\S]*Physical 0\/\?/);
  expect((await table.play(hurt("stun", 1))).text).toContain("needs Mara's Willpower.");
  await table.play(":click Fill in", ":form willpower:2");
  expect(standing(table, "Mara")).toBe("unconscious");
});

test("each hit against damage removes a box, and a click takes the rest", async () => {
  const table = await withMara();
  await table.play(dice([3, 9]), "/roll pool:body+6 damage:8P", ":click Take 5 Physical");
  expect(table.character("Mara").physical).toBe(5);
});
