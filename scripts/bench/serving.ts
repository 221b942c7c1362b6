import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { clickables } from "../../src/terminal/buttons";
import { type Sent, type Speaker, StandIn } from "../standin";
import { Bot, type Launch } from "../standin/bot";
import { atMost, type Figure, inScratchFolder, percentile, ratio } from "./measure";
import { padJournal, spreadDeadline } from "./padding";

const WARM_UP_VISITS = 200;
const VISITS = 1_000;
const BURST = 1_000;
const DEADLINES = 10_000;

/** Times the floor. They are wide, since they are only there to catch a blunder: no player feels a millisecond. */
const GUARDS = { roll: 4, mix: 6, memory: 1.6 };

/** What each guild's player has typed before anything is timed. */
const CAST: [command: string, values: Record<string, string | number>][] = [
  ["character create", { name: "Guard", ratings: "body 6, willpower 3, armor 3/3" }],
  [
    "character create",
    { name: "Abby", conjuring: 8, charisma: 12, magic: 6, ratings: "pistols 5" },
  ],
  ["character weapon", { name: "Predator", damage: "9M", skill: "pistols" }],
  [
    "spirit add",
    { kind: "nature", type: "city", force: 5, name: "Alley", master: "Abby", services: 3 },
  ],
];

/** A bot and its own stand-in, with the same cast in each guild. */
class Contender {
  readonly times: number[] = [];
  readonly rollTimes: number[] = [];

  private constructor(
    private readonly discord: StandIn,
    private readonly bot: Bot,
    private readonly players: Speaker[],
  ) {}

  static async start(guilds: number, launch: Launch): Promise<Contender> {
    const discord = await StandIn.start({ guilds });
    const players = Array.from({ length: guilds }, (_, guild) =>
      discord.speaker("Abby", { guild }),
    );
    const contender = new Contender(discord, await Bot.serving(discord, launch), players);
    for (const player of players) {
      for (const [command, values] of CAST) await discord.command(player, command, values);
      discord.forget();
    }
    return contender;
  }

  /** Two rolls, an autocomplete, a summoning and its click, an attack, a power, the status and a release. */
  async visit(n: number): Promise<void> {
    const { discord } = this;
    const player = this.player(n);
    const timed = (sent: Sent) => {
      if (!sent.response) throw new Error(`No answer came:\n${this.bot.output}`);
      this.times.push(sent.ms);
      return sent.message;
    };
    const played = async (command: string, values = {}) => {
      const sent = await discord.command(player, command, values);
      // A refusal is quick, and would flatter the figures.
      if (/can't be done/.test(timed(sent)?.embeds[0]?.title ?? ""))
        throw new Error(`/${command}: ${sent.message?.embeds[0]?.description}`);
      if (command === "roll") this.rollTimes.push(sent.ms);
      return sent.message;
    };
    await played("roll", { pool: "conjuring+2", tn: 4 });
    timed(await discord.autocomplete(player, "summon parasite", { force: 2, target: "ra" }));
    const order = { force: 2, target: "rat", "host-asleep": true, name: "Pip" };
    const asked = await played("summon parasite", order);
    if (asked && clickables(asked).length > 0)
      timed(await discord.click(player, asked, "1 Parasite"));
    await played("attack", { target: "Guard" });
    await played("spirit power", { spirit: "Alley", power: "Fear", target: "Guard" });
    await played("roll", { pool: "12", tn: 5 });
    await played("status");
    timed(await discord.command(player, "spirit release", { spirit: "Pip" }));

    // Untimed, so that the next visit finds the same table.
    const gm = { ...player, admin: true };
    for (const as of ["Guard", "Abby"]) await discord.command(gm, "character heal", { as });
    await discord.command(gm, "spirit edit", { spirit: "Alley", services: 3 });
    discord.forget();
  }

  /** Gives each guild a deadline, and in the last one's thread a fight that waits on a player. */
  async openDeadline(): Promise<void> {
    const { discord, players } = this;
    for (const player of players)
      await discord.command({ ...player, admin: true, id: "1" }, "campaign pace", {
        style: "live",
        deadline: "48h",
      });
    const idler = discord.speaker("Idler", { guild: players.length - 1, inThread: true });
    await discord.command(idler, "character create", { name: "Idler", ratings: "reaction 4" });
    await discord.command({ ...idler, admin: true, id: "1" }, "combat start", { who: "Idler" });
  }

  /** The wait of the last to be answered, or Infinity if any missed Discord's deadline. */
  async burst(): Promise<number> {
    const rolls = Array.from({ length: BURST }, (_, n) =>
      this.discord.command(this.player(n), "roll", { pool: "12", tn: 5 }),
    );
    return Math.max(
      ...(await Promise.all(rolls)).map(({ response, ms }) =>
        response ? ms : Number.POSITIVE_INFINITY,
      ),
    );
  }

  residentMegabytes(): number {
    return (
      Number(
        execFileSync("ps", ["-o", "rss=", "-p", String(this.bot.process.pid)], {
          encoding: "utf8",
        }),
      ) / 1024
    );
  }

  async stop(): Promise<void> {
    await this.bot.stop();
    this.discord.close();
  }

  private player(n: number): Speaker {
    return this.players[(n * 7) % this.players.length] as Speaker;
  }
}

/** Visits alternate between the two, so that whatever else the machine does falls on both. */
async function race(
  ours: Contender,
  theirs: Contender,
  visits: number,
  judge: () => Promise<Figure[]>,
): Promise<Figure[]> {
  try {
    for (let n = 0; n < WARM_UP_VISITS + visits; n++) {
      for (const contender of [ours, theirs]) {
        if (n === WARM_UP_VISITS) contender.times.length = contender.rollTimes.length = 0;
        await contender.visit(n);
      }
    }
    return await judge();
  } finally {
    await Promise.all([ours.stop(), theirs.stop()]);
  }
}

export function besideFloor(guilds: number): Promise<Figure[]> {
  return inScratchFolder(async (cwd) => {
    const ours = await Contender.start(guilds, { cwd });
    const floor = await Contender.start(guilds, {
      cwd,
      command: [process.execPath, join(__dirname, "floor-bot.js")],
    });
    const where = guilds === 1 ? "1 guild" : `${guilds.toLocaleString("en")} guilds`;
    const reply = (what: string, of: "times" | "rollTimes", share: number, most?: number) =>
      ratio(
        `${what}, ${where}`,
        percentile(ours[of], share),
        percentile(floor[of], share),
        "ms",
        most,
      );
    return race(ours, floor, VISITS, async () => [
      reply("Median reply to /roll", "rollTimes", 0.5, GUARDS.roll),
      reply("Median reply to the whole mix", "times", 0.5, GUARDS.mix),
      reply("99th-percentile reply", "times", 0.99),
      ratio(
        `Memory, ${where}`,
        ours.residentMegabytes(),
        floor.residentMegabytes(),
        "MB",
        GUARDS.memory,
      ),
      atMost(`Slowest reply in a burst of 1,000, ${where}`, await ours.burst(), 3_000, "ms"),
    ]);
  });
}

export function withLongJournal(): Promise<Figure[]> {
  return inScratchFolder(async (cwd) => {
    const withRows = async (rows: number) => {
      const path = join(cwd, `${rows}.db`);
      const contender = await Contender.start(1, { cwd, env: { DATABASE_PATH: path } });
      await contender.visit(0);
      padJournal(path, rows);
      return contender;
    };
    const [long, short] = [await withRows(1_000_000), await withRows(1_000)];
    return race(long, short, VISITS / 4, async () => [
      ratio(
        "Median reply, 1,000,000 journal rows against 1,000",
        percentile(long.times, 0.5),
        percentile(short.times, 0.5),
        "ms",
        1.5,
      ),
    ]);
  });
}

export function withOpenDeadlines(): Promise<Figure[]> {
  return inScratchFolder(async (cwd) => {
    const withOpen = async (deadlines: number) => {
      const path = join(cwd, `${deadlines}.db`);
      const contender = await Contender.start(2, { cwd, env: { DATABASE_PATH: path } });
      await contender.openDeadline();
      if (deadlines > 1) spreadDeadline(path, deadlines);
      return contender;
    };
    const [many, one] = [await withOpen(DEADLINES), await withOpen(1)];
    const reply = (what: string, share: number, most?: number) =>
      ratio(
        `${what}, 10,000 open deadlines against 1`,
        percentile(many.times, share),
        percentile(one.times, share),
        "ms",
        most,
      );
    return race(many, one, VISITS / 4, async () => [
      reply("Median reply", 0.5, 1.1),
      reply("99th-percentile reply", 0.99),
    ]);
  });
}
