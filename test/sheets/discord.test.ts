import { wordsOf } from "../support/scenario";
import { server } from "../support/standin";
import { chummer, packed } from "./fixtures";

const EPHEMERAL = 64;

test("on Discord, an attached file is imported or refused in private", async () => {
  const { discord, serve } = await server();
  await serve();
  const ada = discord.speaker("ada");
  const attach = async (data) =>
    (await discord.command(ada, "character import", { file: { name: "wren.chum5lz", data } }))
      .message;

  const refusal = await attach(packed(chummer()).subarray(0, 100));
  expect(wordsOf(refusal)).toContain("cut short");
  const card = await attach(packed(chummer()));
  expect(wordsOf(card)).toContain("Wren joins the campaign");
  expect([refusal.flags, card.flags]).toEqual([EPHEMERAL, EPHEMERAL]);
});
