import { parseArgs } from "node:util";
import pino from "pino";
import { catalogue } from "../commands";
import { forget } from "../commands/forget";
import { type DiceSource, liveDice, seededDice } from "./dice/source";
import { Refusal, refuse } from "./rules/refusal";
import { PLAY_DATABASE, readSettings, type Settings } from "./settings";
import { backUp, requireDatabase, restore } from "./store/db/backup";
import { openStore } from "./store/db/store";
import { rulebook } from "./subjects";
import { Table } from "./table/table";
import { play } from "./terminal/play";
import { ScriptedDice } from "./terminal/scripted-dice";
import { Session } from "./terminal/session";
import { count } from "./text/words";

const USAGE = `Usage: spiritbinder [command]

  setup          connect to Discord: asks for the token, writes .env, prints the invite link
  serve          run the Discord bot
  play           use the same commands in a terminal, typed or piped in
    --db FILE      where to keep the game (${PLAY_DATABASE}; :memory: keeps nothing)
    --seed TEXT    dice that fall the same way every time
    --json         one line of JSON for each message
  backup FILE    copy the bot's database, even while it runs
  restore FILE   put such a copy back, while the bot is stopped
  forget ID      erase a member from every server, as /privacy delete does

With no command it serves if DISCORD_TOKEN is set, and plays otherwise.`;

const OFFLINE =
  "Spiritbinder is not on Discord, because DISCORD_TOKEN is not set. To get there, run `npx spiritbinder setup`.";

const UNWRITTEN_LOG_BYTES = 1_000_000;

const FLAGS = {
  db: { type: "string" },
  seed: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

/** Opens a table for the length of `use`. Logs go to standard error, which leaves `--json` its stream. */
async function withTable<T>(
  settings: Settings,
  path: string,
  dice: DiceSource,
  use: (table: Table, log: pino.Logger) => Promise<T>,
  { rationed = false } = {},
): Promise<T> {
  const stream = pino.destination({ dest: 2, sync: true, maxLength: UNWRITTEN_LOG_BYTES });
  // A log on a full disk must not stop the bot.
  stream.on("error", () => {});
  const log = pino({ level: settings.LOG_LEVEL, base: null }, stream);
  const store = openStore(path);
  const table = new Table({ store, catalogue, rulebook, dice, log, rationed });
  try {
    return await use(table, log);
  } finally {
    table.outbox.sweep();
    store.close();
  }
}

async function main(): Promise<number> {
  const { values: flags, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  if (flags.help || positionals[0] === "help") {
    console.log(USAGE);
    return 0;
  }
  const settings = readSettings();
  const [command = settings.DISCORD_TOKEN ? "serve" : "play", ...extra] = positionals;
  const argument = ["backup", "restore", "forget"].includes(command) ? extra.shift() : undefined;
  if (extra.length > 0) refuse(`${command} does not take “${extra.join(" ")}”.\n\n${USAGE}`);
  if (command !== "play" && Object.keys(flags).length > 0)
    refuse(`Only play takes --${Object.keys(flags)[0]}.\n\n${USAGE}`);

  // The Discord door is loaded only when it is used, since its libraries are slow to load.
  switch (command) {
    case "setup": {
      const { setup } = await import("./discord/setup.js");
      await setup(settings);
      return 0;
    }
    case "serve": {
      const token = settings.DISCORD_TOKEN ?? refuse(OFFLINE);
      const { serve } = await import("./discord/serve.js");
      await withTable(
        settings,
        settings.DATABASE_PATH,
        liveDice,
        (table, log) => serve(table, { ...settings, token }, log),
        { rationed: true },
        // A login or a request cannot be called off, and either would keep the process alive.
      ).finally(() => setImmediate(() => process.exit()));
      return 0;
    }
    case "play": {
      if (positionals.length === 0) console.error(`${OFFLINE}\nUntil then, you can play here.\n`);
      const dice = new ScriptedDice(flags.seed === undefined ? liveDice : seededDice(flags.seed));
      const { refused } = await withTable(
        settings,
        flags.db || PLAY_DATABASE,
        dice.source,
        async (table) => {
          await table.recover(() => true);
          return play(new Session(table, dice), { json: flags.json ?? false });
        },
      );
      return refused ? 1 : 0;
    }
    case "backup":
      backUp(settings.DATABASE_PATH, argument || refuse("Say where to: spiritbinder backup FILE"));
      console.log(`${settings.DATABASE_PATH} is backed up to ${argument}.`);
      return 0;
    case "restore": {
      const kept = restore(
        settings.DATABASE_PATH,
        argument || refuse("Say from where: spiritbinder restore FILE"),
      );
      console.log(
        `${argument} is restored.${kept ? ` The database that it replaces is kept as ${kept}.` : ""}`,
      );
      return 0;
    }
    case "forget": {
      requireDatabase(settings.DATABASE_PATH);
      const servers = await withTable(settings, settings.DATABASE_PATH, liveDice, (table) =>
        forget(table, argument ?? ""),
      );
      console.log(`${argument} is erased from ${count(servers, "server")}.`);
      return 0;
    }
    default:
      return refuse(`There is no command “${command}”.\n\n${USAGE}`);
  }
}

main().then(
  (status) => {
    process.exitCode = status;
  },
  (error: NodeJS.ErrnoException) => {
    // An error with a code comes from the system, SQLite or the arguments, and its message says enough.
    console.error(error instanceof Refusal || error.code ? error.message : error);
    process.exitCode = 1;
  },
);
