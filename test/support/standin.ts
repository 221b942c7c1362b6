import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { StandIn } from "../../scripts/standin";
import { Bot } from "../../scripts/standin/bot";

const cleanups = [];

afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "spiritbinder-test-"));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A stand-in for Discord and a folder, in which the built bot can be run. All of it goes when the test ends. */
export async function server({ guilds = 1 } = {}) {
  const discord = await StandIn.start({ guilds });
  const folder = scratchFolder();
  cleanups.push(() => discord.close());
  const tracked = (bot) => {
    cleanups.push(() => bot.stop("SIGKILL"));
    return bot;
  };
  return {
    discord,
    folder,
    database: join(folder, "data", "spiritbinder.db"),
    /** Starts the bot and waits until it is serving. */
    serve: async (launch = {}) => tracked(await Bot.serving(discord, { cwd: folder, ...launch })),
    /** Starts it without waiting. */
    launch: (launch = {}) => tracked(new Bot(discord, { cwd: folder, ...launch })),
  };
}
