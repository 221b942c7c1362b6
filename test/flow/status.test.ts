import { party } from "./party";

describe("/status", () => {
  test("has the time, the note, wounds, luck, spirits, what is owed and what is next", async () => {
    const table = await party(":in docks", '/status note:"The van is still running"', ":as Ben");
    await table.play(
      "/character damage track:stun boxes:2",
      '/character spend on:"going first"',
      "/spirit service spirit:Alley task:Watch",
    );
    await table.play(":dice 1,2", "/roll pool:2 damage:6M");
    const { text, buttons, publicText } = await table.play("/status");
    expect(text).toMatch(
      /1 Jan 2050, 12:00.*van is still.*Oak · Stun 2\/10 · Karma Pool 2\/3.*Alley.*Watch.*Hex.*Moderate damage.*18:00/s,
    );
    expect([publicText, buttons]).toEqual([
      "",
      expect.arrayContaining(["What is waiting", "My sheet", "What happened here"]),
    ]);
    expect((await table.play(":in lab", "/status")).text).not.toContain("van");
  });

  test("shows a player nothing hidden or private, and of someone seen only their wounds in a word", async () => {
    const table = await party(
      '/character create name:Viper npc:true\n/character create name:Guard npc:true ratings:"karma pool 7"',
      "/character damage as:Guard track:stun boxes:4\n/character reveal name:Guard stats:false",
      "/spirit add kind:watcher force:1 name:Spy master:Oak hidden:true lasts:1m",
      ":in den\n:private Eve\n:as Eve\n/character create name:Moth\n:in lab",
    );
    const { text } = await table.play(":as Ben", "/status");
    expect(text).toContain("Guard · hurt");
    expect(text).not.toMatch(/Viper|Spy|Moth|7\/7|4\/10/);
    expect((await table.play(":as GM", "/status")).text).toMatch(/Spy.*Moth.*Viper.*Stun 4\/10/s);
  });

  test("only the GM writes the note, and the log can be narrowed to the channel", async () => {
    const table = await party("/status note:Remember", "/status note:none");
    expect(await table.refusal(":as Dee", "/status note:Mine")).toContain("Only the GM");
    expect((await table.play("/status")).text).not.toContain("Remember");
    const { text } = await table.play(":click What happened here");
    expect([text.includes("/roll"), text.includes("/character create")]).toEqual([true, false]);
  });
});
