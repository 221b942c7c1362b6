import { setTimeout as sleep } from "node:timers/promises";
import { FACES } from "../../src/cards/dice/faces";
import { StandIn, until } from "../standin";
import { Bot } from "../standin/bot";
import { type Figure, inScratchFolder } from "./measure";

const QUIET_MS = 60_000;

/** Most commands come after a pause, and on the real network a new connection costs a TLS handshake. */
export function afterAQuietMinute(): Promise<Figure[]> {
  return inScratchFolder(async (cwd) => {
    const discord = await StandIn.start();
    const bot = await Bot.serving(discord, { cwd });
    const roll = async () => {
      const sent = await discord.command(discord.speaker("Abby"), "roll", { pool: "6", tn: 4 });
      if (!sent.response) throw new Error(`No answer came:\n${bot.output}`);
    };
    try {
      // Uploads would keep a connection in use.
      await until(() => discord.rest.emojis.length === FACES.length, 120_000);
      await roll();
      const before = discord.connections;
      await sleep(QUIET_MS);
      await roll();
      const opened = discord.connections - before;
      const what = "New connections for a reply after a quiet minute";
      return [{ what, measured: String(opened), target: "0", met: opened === 0 }];
    } finally {
      await bot.stop();
      discord.close();
    }
  });
}
