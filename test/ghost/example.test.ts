import { scenario } from "../support/scenario";
import { expectRatings, resisted } from "../support/state";
import { shown, spiritRating } from "./setup";

test("Jack comes at Force 2, stays at rating 3, rises to +3, and is free after the howitzer", async () => {
  const table = scenario();
  const seance = await table.play(`
    :as Jan
    /character create name:Jan edition:sr1 tradition:hermetic conjuring:6 charisma:5 magic:6
    :dice 1,2,4,5 / 1,1,4,4,4,4,4 / 9,7,4,4,4
    /summon ghost name:Jack vessel:body essence:6 dead-for:13h remains:intact hold:2 force:2 ratings:"body 2, quickness 3, strength 2, willpower 5, charisma 5, intelligence 5, magic 6"`);
  expect(seance.rolls.map(({ label, target, successes }) => [label, target, successes])).toEqual([
    ["Conjuring", 4, 2],
    ["Drain", 2, 5],
    ["Sanity", 4, 5],
  ]);
  expect(resisted(table, "Drain")).toEqual({ code: "2D2", level: "Moderate", track: "stun" });
  expect(resisted(table, "Sanity")).toMatchObject({ code: "4D1", level: null });
  expect(seance.text).toContain("Body 1 · Quickness 0 · Strength 1 · Armor 1");
  expect(table.character("Jan")).toMatchObject({ stun: 3, physical: 0 });

  const expectMind = (value) =>
    expectRatings(table, "Jack", {
      intelligence: value,
      willpower: value,
      charisma: value,
      magic: value,
    });
  const quickness = (points) => table.play(`/ghost quickness spirit:Jack points:${points}`);
  await quickness(1);
  expectMind(1);
  await quickness(0);
  expectMind(2);

  const dismissal = await table.play(
    ":as GM",
    ":dice 1,10",
    "/ghost dismiss spirit:Jack stays:true",
  );
  expect(dismissal.rolls).toMatchObject([{ target: 4, successes: 1 }]);
  expect([table.spirit("Jack").state, spiritRating(table)]).toEqual(["free", [2, 1]]);
  expectMind(3);
  await quickness(1);
  expectMind(2);

  await table.play("/clock advance by:2w", "/ghost raise spirit:Jack to:3");
  await quickness(0);
  expectMind(5);
  await quickness(1);
  expectMind(4);

  const howitzer = await table.play(":dice 1,2,3,4,6", "/ghost wound spirit:Jack");
  expect(howitzer.rolls).toMatchObject([{ target: 4, successes: 2 }]);
  expect(await shown(table)).toMatch(
    /free · in astral space[\s\S]*Spirit Rating 5 \(Force 2 \+3\)/,
  );
});
