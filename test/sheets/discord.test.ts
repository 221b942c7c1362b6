import { until } from "../../scripts/standin";
import { wordsOf } from "../support/scenario";
import { server } from "../support/standin";
import { chummer, packed } from "./fixtures";

const EPHEMERAL = 64;

test("on Discord, an attached file is imported or refused in private", async () => {
  const { discord, serve } = await server();
  await serve();
  const ada = discord.speaker("ada");
  async function attach(data) {
    const file = { name: "wren.chum5lz", data };
    const { message } = await discord.command(ada, "character import", { file });
    // The reply is deferred, and filled in once the file is read.
    await until(() => message.embeds.length > 0);
    return message;
  }

  const refusal = await attach(packed(chummer()).subarray(0, 100));
  expect(wordsOf(refusal)).toContain("cut short");
  const card = await attach(packed(chummer()));
  expect(wordsOf(card)).toContain("Wren joins the campaign");
  expect([refusal.flags, card.flags]).toEqual([EPHEMERAL, EPHEMERAL]);
});
