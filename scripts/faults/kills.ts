import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { MessageFlags } from "discord-api-types/v10";
import { highestFirst } from "../../src/cards/faces";
import { type Sent, StandIn, until } from "../standin";
import { Bot } from "../standin/bot";
import type { Shown } from "../standin/rest";

const PLAYERS = 8;

/** What must never happen, counted. */
export interface Wrongs {
  appliedTwice: number;
  rolledAgain: number;
  neverShown: number;
  shownUnapplied: number;
  privateWentPublic: number;
}

export interface KillReport {
  applied: number;
  /** Public results only. This is allowed, and the delivery rule keeps it rare. */
  shownTwice: number;
  wrongs: Wrongs;
}

/** Kills the bot at random moments under load, then compares what it stored with what was shown. */
export async function killUnderLoad(cwd: string, kills: number): Promise<KillReport> {
  const discord = await StandIn.start({ guilds: 2 });
  const players = Array.from({ length: PLAYERS }, (_, n) =>
    discord.speaker(`player${n}`, { guild: n % 2, admin: true }),
  );
  const labels = new Map<string, { secret: boolean }>();
  let bot = await Bot.serving(discord, { cwd });

  try {
    for (let kill = 0; kill < kills; kill++) {
      const answered: Sent[] = [];
      let running = true;
      for (const player of players) {
        void (async () => {
          while (running) {
            const [label, secret] = [`Test${labels.size}x`, Math.random() < 0.3];
            labels.set(label, { secret });
            answered.push(
              await discord.command(player, "roll", { pool: "9", tn: 4, label, secret }),
            );
          }
        })();
      }
      await until(() => answered.length > PLAYERS);
      await sleep(Math.random() * 300);
      running = false;
      await bot.stop("SIGKILL");
      // Half the time the bot is away for longer than Discord waits for a first response.
      if (kill % 2 === 1) discord.expireUnanswered();
      bot = await Bot.serving(discord, { cwd });
      for (const { payload } of answered.slice(-PLAYERS)) discord.repeat(payload);
    }

    const db = new Database(join(cwd, "data", "spiritbinder.db"));
    // A private result whose reply expired waits for its member's next interaction.
    for (let round = 0; round < 200 && db.prepare("SELECT 1 FROM outbox").get(); round++) {
      await Promise.all(players.map((player) => discord.command(player, "clock show")));
      await sleep(100);
    }
    const stored = db
      .prepare<[], string>("SELECT roll FROM rolls")
      .pluck()
      .all()
      .map((roll) => JSON.parse(roll));
    db.close();
    return compare(labels, stored, discord.rest.shown);
  } finally {
    await bot.stop();
    discord.close();
  }
}

function compare(
  labels: Map<string, { secret: boolean }>,
  stored: { label: string; dice: number[] }[],
  shown: Shown[],
): KillReport {
  const dice = new Map(stored.map((roll) => [roll.label, highestFirst(roll.dice).join(" ")]));
  const sightings = shown.flatMap(({ embeds, flags }) => {
    const text = embeds[0]?.description?.replace(/<:[a-z]+_(\d+):\d+>/g, "$1 ") ?? "";
    const [, label = "", shownDice] = /(Test\d+x):(.*)→/.exec(text) ?? [];
    const faces = shownDice?.match(/\d+/g)?.join(" ");
    return faces ? [{ label, faces, isPublic: !(flags & MessageFlags.Ephemeral) }] : [];
  });
  const seen = new Set(sightings.map(({ label }) => label));
  const inPublic = sightings.filter(({ isPublic }) => isPublic).map(({ label }) => label);
  return {
    applied: stored.length,
    shownTwice: inPublic.length - new Set(inPublic).size,
    wrongs: {
      appliedTwice: stored.length - dice.size,
      rolledAgain: sightings.filter(
        ({ label, faces }) => dice.has(label) && dice.get(label) !== faces,
      ).length,
      neverShown: [...dice.keys()].filter((label) => !seen.has(label)).length,
      shownUnapplied: [...seen].filter((label) => !dice.has(label)).length,
      privateWentPublic: inPublic.filter((label) => labels.get(label)?.secret).length,
    },
  };
}
