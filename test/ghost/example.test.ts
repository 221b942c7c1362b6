import { scenario } from "../support/scenario";
import { shown } from "./setup";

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
  expect(seance.text).toMatch(/Drain 2D2.*Moderate Stun[\s\S]*Sanity 4D1.*no insanity/);
  expect(seance.text).toContain("Body 1 · Quickness 0 · Strength 1 · Armor 1");
  expect(table.character("Jan")).toMatchObject({ stun: 3, physical: 0 });

  const mind = (value) =>
    `Intelligence ${value} · Willpower ${value} · Charisma ${value} · Magic ${value}`;
  const quickness = async (points) =>
    (await table.play(`/ghost quickness spirit:Jack points:${points}`)).text;
  expect(await quickness(1)).toContain(mind(1));
  expect(await quickness(0)).toContain(mind(2));

  const dismissal = await table.play(
    ":as GM",
    ":dice 1,10",
    "/ghost dismiss spirit:Jack stays:true",
  );
  expect(dismissal.rolls).toMatchObject([{ target: 4, successes: 1 }]);
  expect(await shown(table)).toMatch(/free[\s\S]*Spirit Rating 3 \(Force 2 \+1\)/);
  expect(await shown(table)).toContain(mind(3));
  expect(await quickness(1)).toContain(mind(2));

  await table.play("/clock advance by:2w", "/ghost raise spirit:Jack to:3");
  expect(await quickness(0)).toContain(mind(5));
  expect(await quickness(1)).toContain(mind(4));

  const howitzer = await table.play(":dice 1,2,3,4,6", "/ghost wound spirit:Jack");
  expect(howitzer.rolls).toMatchObject([{ target: 4, successes: 2 }]);
  expect(await shown(table)).toMatch(
    /free · in astral space[\s\S]*Spirit Rating 5 \(Force 2 \+3\)/,
  );
});
