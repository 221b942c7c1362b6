import { scenario } from "../support/scenario";

test("the GM sets the edition, the sun and the six house rules, and anyone can read them", async () => {
  const table = scenario();
  await table.play(
    "/campaign settings edition:sr5 sunrise:7am sunset:19:30 drain-wounds:off extended-drop:false",
    '/campaign settings freedom-dice:on advisor-variation:true magic-loss:yes shockwave-halving:"Bonus points, radius"',
  );
  expect(table.game().campaign).toMatchObject({
    edition: "sr5",
    sunrise: 7 * 3600,
    sunset: 19.5 * 3600,
    houseRules: {
      drainWounds: false,
      extendedDrop: false,
      freedomDice: true,
      advisorVariation: true,
      magicLoss: true,
      shockwaveHalving: ["radius", "bonus-points"],
    },
  });
  const shown = await table.play(":as Ann", "/campaign settings");
  expect(shown.text).toContain("SR5 · Sunrise 07:00 · sunset 19:30");
  expect(await table.refusal("/campaign settings edition:sr1")).toContain("Only the GM");
});

test.each(["off", "true", "radius, range"])(
  "shockwave-halving:%s is not guessed at",
  async (typed) => {
    const reason = await scenario().refusal(`/campaign settings shockwave-halving:"${typed}"`);
    expect(reason).toContain("Name the halvings to lift");
  },
);

test("once GMs are named, Manage Server can only change who they are and sees no secrets", async () => {
  const table = scenario();
  await table.play("/character create name:Viper npc:true", "/campaign gm member:Ann");
  expect(await table.refusal("/clock advance by:1h")).toContain("Only the GM");
  expect((await table.play("/character list")).text).not.toContain("Viper");
  await table.play("/campaign gm role:storytellers", ":as Bob +storytellers");
  expect((await table.play("/character list")).text).toContain("Viper");
  expect(await table.refusal(":as Cy", "/campaign gm member:Cy")).toContain("Manage Server");
});

test("when the last named GM is removed, Manage Server is the GM again", async () => {
  const table = scenario();
  await table.play("/campaign gm member:Ann", "/campaign gm member:Ann remove:true");
  expect(table.game().member.isGm).toBe(true);
});
