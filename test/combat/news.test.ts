import { inSam } from "../parasite/setup";
import { wordsOf } from "../support/scenario";
import { arena, sheet } from "./table";

const ASIDE = ":in table/mine\n:private Ann";

describe.each(["sr3", "sr5"])("a combat's channel in %s", (edition) => {
  async function fight(...lines) {
    const table = await arena(
      ":as Ben",
      sheet("Tank", edition),
      "/character edit rerolls:never",
      "/combat defend how:none",
      ":as Ann",
      sheet("Razor", edition, "magic 6, sorcery 6, spellcasting 6, edge 3, karma pool 3"),
      "/character damage track:physical boxes:2",
      ":as GM",
      sheet("Guard", edition, "", "npc:true"),
      sheet("Sniper", edition, "", "npc:true"),
      '/combat start who:"Razor, Tank, Guard"',
      "/combat join who:Sniper hidden:true",
      ...lines,
    );
    /** What everyone in the combat's channel is sent. */
    async function heard(...said) {
      const { messages } = await table.play(...said);
      return messages
        .filter(({ channelId, audience }) => channelId === table.combat().channelId && !audience)
        .map(({ message }) => wordsOf(message))
        .join("\n");
    }
    const log = async (more = "") =>
      (await table.play(":as Ben", ":in table", `/campaign log ${more}`)).text;
    return { ...table, heard, log };
  }
  const shot = (target) =>
    `/attack target:${target} pool:4 damage:${edition === "sr5" ? "5P" : "9L"}`;
  const FLUBS = edition === "sr5" ? "1,2,2,2,2,2,2,2 / 2,2,2,2" : "1,2,2,2";

  test.each([
    ["/character heal boxes:2", "Razor: Physical 2 → 0"],
    ['/character set ratings:"body 9"', "Razor: Body 4 → 9"],
    ['/character set ratings:"pistols 9"', "Razor: Pistols set to 9"],
    ["/combat form to:astral", "Razor: Astral"],
    ["/character bonus name:Lucky amount:2 to:body", "Razor: The sheet is changed"],
  ])("is told of %s in a private thread, and logs it", async (line, news) => {
    const table = await fight(":as Ann", ASIDE);
    expect(await table.heard(line)).toContain(news);
    expect(await table.log("character:Razor")).toContain(news);
    expect(await table.log()).not.toContain(line);
  });

  test("calls on the player whose character is wounded", async () => {
    const table = await fight(":as Ann", ASIDE);
    const { messages } = await table.play(`:dice 5,5,1,2 / ${FLUBS}`, shot("Tank"));
    const news = messages.find(({ channelId }) => channelId === table.combat().channelId);
    expect(wordsOf(news.message)).toContain(`Tank: Physical 0 → ${table.wounds("Tank")[1]}`);
    expect(news.message.content).toContain(table.who("Tank").ownerId);
  });

  test("is told of an effect, but not its name", async () => {
    const drain = edition === "sr5" ? "F-2" : "(L)";
    const table = await fight(
      ":as Ann",
      `/character spell name:Ironhide category:manipulation type:physical drain:${drain}`,
      ASIDE,
      `:dice ${edition === "sr5" ? "5,5,5,5,5,5,5,5,5,5,5,5" : "11,11,11,11,11,11"}`,
    );
    const heard = await table.heard('/cast spell:Ironhide force:2 target:Tank effect:"body +2"');
    expect(heard).toContain("Tank: An effect begins");
    expect(heard).not.toContain("Ironhide");
    expect(await table.heard("/spell drop")).toContain("Tank: An effect ends");
  });

  test("learns of a seen fighter only its wounds in a word, and nothing of a hidden one", async () => {
    const table = await fight(":in plots");
    expect(await table.heard('/character set as:Guard ratings:"willpower 9"')).toBe("");
    const heard = await table.heard("/character damage as:Guard track:physical boxes:7");
    expect(heard).toContain("Guard: Badly hurt");
    expect(heard).not.toMatch(/\d/);
    expect(await table.heard("/character damage as:Sniper track:physical boxes:7")).toBe("");
    expect(await table.log()).not.toContain("Sniper");
  });

  test("is told once of what is done in it, and nothing of a roll that changes nobody", async () => {
    const table = await fight(":as Ann");
    expect(await table.heard("/character heal boxes:1")).not.toContain("outside the fight");
    expect(await table.heard(ASIDE, "/roll pool:4")).toBe("");
  });

  test("is told once of what a hidden attacker does", async () => {
    const table = await fight(`:dice 5,5,1,2 / ${FLUBS}`);
    const heard = await table.heard(`${shot("Tank")} as:Sniper`);
    expect(heard.match(/Physical 0 →/g)).toHaveLength(1);
    expect(heard).not.toContain("Sniper");
  });

  test("is told nothing of someone who has left", async () => {
    const table = await fight(":as Ann", "/combat leave", ASIDE);
    expect(await table.heard("/character heal boxes:2")).toBe("");
  });

  test("is told of an undo", async () => {
    const table = await fight(":as Ann", ASIDE, "/character heal boxes:2");
    expect(await table.heard("/undo")).toContain("Razor: Physical 0 → 2");
    expect(await table.log()).toContain("Razor: Physical 0 → 2");
  });

  test("is told of a reroll", async () => {
    const table = await fight(":as Ben", '/character set ratings:"edge 2, karma pool 2"');
    await table.play('/character edit rerolls:"after a setback"', ":as Ann", ":in yard");
    await table.play(`:dice 5,2,2,2 / ${FLUBS}`, shot("Tank"), ":as Ben");
    const [, before] = table.wounds("Tank");
    const [faces, reroll] =
      edition === "sr5" ? ["5,5,5,5,5,5,5,5", "Second Chance"] : ["11,11,11,11", "Reroll"];
    const heard = await table.heard(`:dice ${faces}`, `:click ${reroll}`);
    expect([before > 0, table.wounds("Tank")[1]]).toEqual([true, 0]);
    expect(heard).toContain("played again");
  });

  test("is told that a fighter is deleted", async () => {
    const table = await fight(":in plots", "/character delete name:Tank");
    expect(await table.heard(":click Delete")).toContain("Tank is gone");
  });
});

test("a combat is told what befalls the host of a Parasite that is in it", async () => {
  const table = await inSam(
    "willpower 3, body 3, quickness 3, strength 3, intelligence 3, reaction 3",
  );
  await table.play("/combat start who:Pip", ":as Sam", ":in yard");
  const { publicText } = await table.play("/character damage track:stun boxes:3");
  expect(publicText).toContain("touches Sam\nSam: Stun 0 → 3");
});
