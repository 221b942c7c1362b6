import { wordsOf } from "../support/scenario";
import { server } from "../support/standin";

const EPHEMERAL = 64;

test("on Discord the chart arrives in private, and after a restart its button summons in public", async () => {
  const { discord, serve } = await server();
  const first = await serve();
  const mara = discord.speaker("mara");
  await discord.command(mara, "character create", {
    name: "Mara",
    conjuring: 4,
    charisma: 6,
    magic: 6,
  });
  const { message } = await discord.command(mara, "odds summon elemental", {
    force: 2,
    element: "air",
  });
  expect(message).toMatchObject({ flags: EPHEMERAL, attachments: [{ filename: "odds.png" }] });

  await first.stop();
  await serve();
  const summoned = await discord.click(mara, message, "Summon");
  expect(summoned.message.flags).toBe(0);
  expect(wordsOf(summoned.message)).toContain("Drain 2L");
});
