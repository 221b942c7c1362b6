import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DEADLINE } from "../../src/rules/records/campaign";
import { StandIn, until } from "../standin";
import { CLI } from "../standin/bot";
import { HURRY, hurried } from "./hurried-clock";
import { Ordeal, SHARDS, shardOfGuild } from "./kills";
import { BY_POST, GUARDS } from "./stories";
import { compare, type Wrongs } from "./verdict";
import type { FightByPost } from "./witness";

const HURRIED_BOT = join(dirname(CLI), "..", "scripts", "faults", "hurried-bot.js");
/** Longer than a whole deadline. */
const OUTAGE_MS = (1.2 * DEADLINE.least * 1_000) / HURRY;
const LONGEST_AIM_MS = 15_000;

const isWaiting = ({ open, turn }: FightByPost) => open > 0 && turn === 1;
const isInRun = ({ attacks, open }: FightByPost) => attacks > 0 && attacks < GUARDS && open === 0;

/** The moments at which a shard is killed, in turn. */
const AIMS = [
  { at: isWaiting, isOutage: true },
  { at: isInRun, isOutage: false },
  { at: ({ defaults, turn }: FightByPost) => defaults > 0 && turn === 1, isOutage: false },
];

/** Counts the kills that left the bot down for longer than a running deadline, and those that cut a run short. */
async function killRepeatedly(ordeal: Ordeal, shard: number, kills: number) {
  const counts = { outages: 0, runsCutShort: 0 };
  const fights = () => ordeal.witness.fights().filter((one) => shardOfGuild(one.guildId) === shard);
  for (let kill = 0; kill < kills; kill++) {
    const { at, isOutage } = AIMS[kill % AIMS.length] as (typeof AIMS)[number];
    await until(() => fights().some(at), LONGEST_AIM_MS).catch(() => {});
    // Later rounds spread over the deadline, so that some come after its reminder.
    if (isOutage && kill > 0) await sleep(Math.random() * OUTAGE_MS);
    await ordeal.stop(shard, "SIGKILL");
    if (isOutage) await sleep(OUTAGE_MS);
    if (isOutage && fights().some(isWaiting)) counts.outages++;
    if (fights().some(isInRun)) counts.runsCutShort++;
    await ordeal.start(shard);
  }
  return counts;
}

/** Holds each default against the moment at which Discord was given its reminder. */
function firedEarly({ witness, showings }: Ordeal, epoch: number): string[] {
  return witness
    .firedDeadlines()
    .filter(({ since, length, firedAt, reminders }) => {
      const shown = showings.find(({ nonce }) => JSON.parse(reminders).includes(nonce));
      const remindedAt = shown ? Math.floor(hurried(epoch, shown.at) / 1_000) : Infinity;
      return firedAt < Math.max(since + length, remindedAt + length / 4);
    })
    .map((fired) => JSON.stringify(fired));
}

/** Kills two shards during runs and deadlines, on a clock that runs fast, and then counts what each fight played. */
export async function killByPost(cwd: string, kills: number, partiesEach = 3) {
  const discord = await StandIn.start({ guilds: 0 });
  const epoch = Date.now();
  const ordeal = new Ordeal(discord, cwd, [process.execPath, HURRIED_BOT, String(epoch)]);
  const { witness } = ordeal;
  try {
    await Promise.all(SHARDS.map((shard) => ordeal.start(shard)));
    let isOver = false;
    const killing = Promise.all(
      SHARDS.map((shard) => killRepeatedly(ordeal, shard, kills / SHARDS.length)),
    ).finally(() => {
      isOver = true;
    });
    const playing = Array.from({ length: partiesEach * SHARDS.length }, async () => {
      while (!isOver) await ordeal.play(BY_POST);
    });
    const [killed] = await Promise.all([killing, ...playing]);
    await Promise.all(SHARDS.map((shard) => ordeal.stop(shard, "SIGTERM")));

    const { wrongs, played, applied } = compare(ordeal, ordeal.showings);
    const [fights, fired] = [witness.fights(), witness.firedDeadlines()];
    const told = (wrong: (fight: FightByPost) => boolean) =>
      fights.filter(wrong).map((fight) => JSON.stringify(fight));
    const found: Wrongs = {
      ...wrongs,
      firedTwice: told(({ attacks, defaults }) => attacks > GUARDS || defaults > 1),
      lost: told(({ attacks, defaults, turn }) => attacks < GUARDS || defaults < 1 || turn < 2),
      firedEarly: firedEarly(ordeal, epoch),
      remindedTwice: fired.map(({ reminders }) => reminders).filter((all) => all.includes(",")),
      damaged: witness.damage(),
      errorsLogged: ordeal.logged,
    };
    return {
      wrongs: found,
      played,
      applied,
      fights: fights.length,
      defaults: fired.length,
      outages: killed.reduce((sum, { outages }) => sum + outages, 0),
      runsCutShort: killed.reduce((sum, { runsCutShort }) => sum + runsCutShort, 0),
    };
  } finally {
    await Promise.all(SHARDS.map((shard) => ordeal.stop(shard, "SIGKILL")));
    witness.close();
    discord.close();
  }
}
