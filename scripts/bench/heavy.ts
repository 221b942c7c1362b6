import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { LIMITS } from "../../src/rules/limits";
import type { Speaker } from "../standin";
import { StandIn, until } from "../standin";
import { Bot, CLI } from "../standin/bot";
import type { Shown } from "../standin/rest";
import type { Figure } from "./measure";
import { atMost, inScratchFolder, LONGEST_HOLD_MS } from "./measure";
import { padJournal, repeatRow } from "./padding";

/** While one guild gives the bot its heaviest work, how long does a roll in another guild wait? */

const LOADING = 128;
const RUNNERS = 50;
const SHOT = { pool: "pistols", damage: "4L", when: "phase" };

interface Stage {
  discord: StandIn;
  database: string;
  gm: Speaker;
  ann: Speaker;
  /** Gives a command, and waits for its whole answer, whose title must match. */
  finish(
    speaker: Speaker,
    name: string,
    values: Parameters<StandIn["command"]>[2],
    title: RegExp,
  ): Promise<Shown>;
}

/** Each sets the stage, and gives the work that is to be timed. */
const JOBS: Record<string, (stage: Stage) => Promise<() => Promise<unknown>>> = {
  async "a 47 KB file that unpacks to 16 million objects is refused"({ gm, finish }) {
    const data = gzipSync(`[${"{},".repeat(16_000_000)}{}]`);
    return () => finish(gm, "campaign import", { file: { name: "a.gz", data } }, /can't be done/);
  },
  async "a log of 56,000 rolls is exported and imported"({ gm, database, finish }) {
    padJournal(database, 56_000);
    return async () => {
      const [file] = (await finish(gm, "campaign export", {}, /Here is/)).files;
      await finish(gm, "campaign import", file && { file }, /is imported/);
    };
  },
  async "a member is erased from 100,000 entries"({ ann, database, finish }) {
    padJournal(database, 100_000);
    return () => finish(ann, "privacy delete", { confirm: true }, /You are erased/);
  },
  async "six log files of 100,000 entries are asked for at once"({ ann, database, finish }) {
    padJournal(database, 100_000);
    return () =>
      Promise.all(
        Array.from({ length: 6 }, () => finish(ann, "campaign log", { file: true }, /The log/)),
      );
  },
  async "30 of the largest odds are asked for at once"({ gm, finish }) {
    await finish(
      gm,
      "character create",
      { name: "Titan", conjuring: 30, charisma: 30, magic: 30, ratings: "body 4" },
      /joins/,
    );
    const order = { force: 4, target: "human", "host-charisma": 30, extra: "parasites" };
    return () =>
      Promise.all(
        Array.from({ length: 30 }, () =>
          finish(gm, "odds summon parasite", order, /best|can't be done/),
        ),
      );
  },
  async "the master of 2,000 spirits dies"({ gm, database, finish }) {
    await finish(gm, "spirit add", { kind: "elemental", force: 3, master: "Abby" }, /joins/);
    repeatRow(database, "spirits", LIMITS.spirits - 1, { name: "'Elemental ' || i" });
    return () => finish(gm, "character die", { as: "Abby" }, /dies/);
  },
  async "the master of 2,000 hidden spirits is revealed"({ gm, database, finish }) {
    await finish(gm, "character create", { name: "Boss", npc: true, charisma: 6 }, /joins/);
    await finish(gm, "spirit add", { kind: "elemental", force: 3, master: "Boss" }, /joins/);
    repeatRow(database, "spirits", LIMITS.spirits - 1, { name: "'Elemental ' || i" });
    return () => finish(gm, "character reveal", { name: "Boss" }, /Boss/);
  },
  async "100,000 secret rolls wait for the GM"({ gm, ann, database, finish }) {
    await finish(ann, "roll", { pool: "6", secret: true }, /rolls/);
    padJournal(database, 100_000, { hidden: "1" });
    return async () => {
      for (let roll = 0; roll < 300; roll++)
        await finish(ann, "roll", { pool: "6", blind: true }, /blind/);
      await finish(gm, "clock show", {}, /It is/);
    };
  },
};

function timed(what: string, setUp: (typeof JOBS)[string]): Promise<Figure> {
  return inScratchFolder(async (cwd) => {
    const discord = await StandIn.start({ guilds: 2 });
    const bot = await Bot.serving(discord, {
      cwd,
      command: [process.execPath, "--max-old-space-size=512", CLI, "serve"],
    });
    const finish: Stage["finish"] = async (speaker, name, values, title) => {
      const sent = await discord.command(speaker, name, values);
      if (!sent.response) throw new Error(`/${name} missed Discord's deadline\n${bot.output}`);
      const message = await until(
        () => (sent.message && !(sent.message.flags & LOADING) ? sent.message : null),
        300_000,
      );
      if (!title.test(message.embeds[0]?.title ?? ""))
        throw new Error(`/${name}: ${JSON.stringify(message.embeds)}\n${bot.output}`);
      return message;
    };
    try {
      const [gm, ann] = [discord.speaker("GM", { admin: true }), discord.speaker("Ann")];
      const stranger = discord.speaker("Zed", { guild: 1 });
      await finish(ann, "character create", { name: "Abby", charisma: 6 }, /joins/);
      await finish(ann, "roll", { pool: "6", tn: 4 }, /./);
      const work = await setUp({
        discord,
        database: join(cwd, "data", "spiritbinder.db"),
        gm,
        ann,
        finish,
      });
      await discord.command(stranger, "roll", { pool: "6" });

      let [slowest, isOver] = [0, false];
      const rolling = async () => {
        for (; !isOver; await sleep(5))
          slowest = Math.max(slowest, (await discord.command(stranger, "roll", { pool: "6" })).ms);
      };
      await Promise.all([
        rolling(),
        sleep(20)
          .then(work)
          .finally(() => {
            isOver = true;
          }),
      ]);
      return atMost(`Another guild's slowest reply while ${what}`, slowest, LONGEST_HOLD_MS, "ms");
    } finally {
      await bot.stop();
      discord.close();
    }
  });
}

export async function heavyFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [what, setUp] of Object.entries(JOBS)) figures.push(await timed(what, setUp));
  return figures;
}

/** The Captain is first, and the others have plans, so the Captain's attack sets them all off. */
export async function longRun(): Promise<Figure[]> {
  const setUp: (typeof JOBS)[string] = async ({ discord, gm, database, finish }) => {
    const create = (name: string, reaction: number, count?: number) =>
      finish(
        gm,
        "character create",
        {
          name,
          npc: true,
          ratings: `body 30, reaction ${reaction}, pistols 4, armor 20/20`,
          ...(count && { count }),
        },
        /./,
      );
    await create("Captain", 10);
    await create("Guard", 1, RUNNERS / 2 - 1);
    await create("Ganger", 1, RUNNERS / 2);
    for (const name of ["Captain", "Guards", "Gangers"])
      await finish(gm, "character reveal", { name }, /./);
    await finish(gm, "campaign pace", { style: "post" }, /by post/);
    await finish(gm, "combat start", { who: "Captain, Guards, Gangers" }, /Captain is up/);
    for (const [as, target] of [
      ["Guards", "Gangers"],
      ["Gangers", "Guards"],
    ] as const)
      await finish(gm, "attack", { as, target, ...SHOT }, /plan/);
    return async () => {
      await discord.command(gm, "attack", { as: "Captain", target: "Ganger 1", ...SHOT });
      const db = new Database(database, { readonly: true });
      const attacks = db
        .prepare("SELECT count(*) FROM rolls WHERE roll ->> 'label' = 'Attack'")
        .pluck();
      await until(() => attacks.get() === RUNNERS, 60_000).finally(() => db.close());
    };
  };
  return [await timed(`a run plays the plans of ${RUNNERS} fighters`, setUp)];
}
