import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { type StandIn, until } from ".";
import { TOKEN } from "./gateway";

const DIST = join(dirname(require.resolve("spiritbinder/package.json")), "dist");
export const CLI = join(DIST, "src", "cli.js");

export interface Launch {
  /** The working folder, which holds its `.env` and its data. */
  cwd: string;
  /** A program and its arguments. */
  command?: string[];
  env?: Record<string, string>;
}

/** A bot in a process of its own, which talks to the stand-in and to nothing else. */
export class Bot {
  readonly process: ChildProcess;
  /** Its exit status, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  /** All that it has printed. */
  output = "";

  constructor(standIn: StandIn, { cwd, command = [process.execPath, CLI, "serve"], env }: Launch) {
    const [program = "", ...args] = command;
    const settings = {
      PATH: process.env.PATH,
      DISCORD_TOKEN: TOKEN,
      ...env,
      DISCORD_API_URL: `${standIn.origin}/api`,
    };
    this.process = spawn(program, args, { cwd, env: settings });
    this.exited = once(this.process, "close").then(([status]) => status);
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream?.on("data", (chunk) => {
        this.output += chunk;
      });
    }
  }

  static async serving(standIn: StandIn, launch: Launch): Promise<Bot> {
    const bot = new Bot(standIn, launch);
    await until(() => bot.output.includes("Serving as") || bot.process.exitCode !== null, 50_000);
    if (bot.process.exitCode !== null) throw new Error(`The bot did not start:\n${bot.output}`);
    return bot;
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    this.process.kill(signal);
    return this.exited;
  }
}
