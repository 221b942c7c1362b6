import { sheet } from "../combat/table";
import { dice } from "../sr5/table";
import { stage } from "./table";

describe.each(["sr3", "sr5"])("who is willing in %s", (edition) => {
  const drain = edition === "sr5" ? "F-2" : "(L)";
  const casting = dice([3, edition === "sr5" ? 12 : 6]);
  const cast = (more) => `${casting}\n/cast spell:Trick force:3 ${more}`;
  const party = (category = "manipulation") =>
    stage(
      sheet("Guard", edition, "", "npc:true"),
      "/character reveal name:Guard stats:false",
      ":as Ann",
      sheet("Razor", edition),
      ":as Ben",
      sheet("Hex", edition, "magic 6, sorcery 6, spellcasting 6", "tradition:hermetic"),
      "/character spell name:Manabolt",
      `/character spell name:Trick category:${category} type:mana duration:sustained drain:${drain}`,
    );
  const resists = ({ text }) => text.includes("Resistance");

  test.each(["Guard", "Razor", "Hex"])("%s cannot be called willing for damage", async (name) => {
    const table = await party();
    const bolt = `/cast spell:Manabolt force:2 target:${name} willing:true as:Hex`;
    expect(await table.refusal(bolt)).toContain("always resisted");
    expect(await table.refusal(":as GM", bolt)).toContain("always resisted");
  });

  test.each([
    ["the caster", "target:Hex", "Hex"],
    ["a friend, for a spell that only helps", 'target:Razor effect:"body +2, tn -1"', "Razor"],
  ])("%s is willing unasked, and the card says so", async (_, more, name) => {
    const outcome = await (await party()).play(cast(more));
    expect(resists(outcome)).toBe(false);
    expect(outcome.publicText).toContain(`${name} is willing.`);
  });

  test.each([
    ["an enemy, though the spell helps", 'target:Guard effect:"body +2"'],
    ["a friend, if it also hinders", 'target:Razor effect:"body +2, dice -1"'],
    ["a friend, if nothing says that it helps", "target:Razor"],
  ])("%s resists", async (_, more) => {
    const outcome = await (await party()).play(cast(more));
    expect(resists(outcome)).toBe(true);
    expect(outcome.text).not.toContain("is willing");
  });

  test("a health spell is resisted only if it harms", async () => {
    const on = async (effect) =>
      resists(await (await party("health")).play(cast(`target:Guard effect:"${effect}"`)));
    expect([await on("body -2"), await on("body +2")]).toEqual([true, false]);
  });

  test.each([
    ["Razor", "Ann", "Willing", false],
    ["Razor", "Ann", "Resist", true],
    ["Guard", "GM", "Willing", false],
    ["Guard", "GM", "Resist", true],
  ])("for %s, %s is asked, and answers %s", async (name, member, answer, isResisted) => {
    const table = await party();
    expect((await table.play(cast(`target:${name} willing:true`))).rolls).toEqual([]);
    await table.say(":click Willing").catch(() => null);
    expect(table.game().questions.count()).toBe(1);
    const outcome = await table.play(`:as ${member}`, casting, `:click ${answer}`);
    expect(outcome.roll("Drain")).toBeDefined();
    expect(resists(outcome)).toBe(isResisted);
  });

  test("the odds suppose that the target agrees, and ask nobody", async () => {
    const table = await party();
    const odds = async (more) =>
      (await table.play(`/odds cast spell:Trick force:3 target:Razor ${more}`)).text;
    expect(await odds("willing:true")).not.toBe(await odds(""));
    expect(table.game().questions.count()).toBe(0);
  });

  test("the GM can call anyone willing", async () => {
    const outcome = await (await party()).play(":as GM", cast("target:Razor willing:true as:Hex"));
    expect(resists(outcome)).toBe(false);
    expect(outcome.publicText).toContain("Razor is willing.");
  });
});
