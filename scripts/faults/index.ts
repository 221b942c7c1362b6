import { spawnSync } from "node:child_process";
import { inScratchFolder } from "../bench/measure";
import { killByPost } from "./by-post";
import { killUnderLoad } from "./kills";
import type { Wrongs } from "./verdict";

const KILLS = Number(process.env.KILLS ?? 300);
const KILLS_BY_POST = Math.ceil(KILLS / 5);
const RANDOM_PLAY = ["test/random-player", "test/campaign/random-play", "test/campaign/planted"];

interface Outcome {
  wrongs: Wrongs;
  played: Record<string, number>;
}

/** Gives whether nothing went wrong. */
function report(kills: number, { wrongs, played, ...counts }: Outcome): boolean {
  const found = Object.entries(wrongs);
  console.table(played);
  console.table({
    kills,
    ...counts,
    ...Object.fromEntries(found.map(([wrong, { length }]) => [wrong, length])),
  });
  for (const [wrong, cases] of found)
    for (const one of cases.slice(0, 5)) console.error(`${wrong}: ${one}`);
  return found.every(([, cases]) => cases.length === 0);
}

async function main(): Promise<void> {
  const passes = [
    report(KILLS, await inScratchFolder((folder) => killUnderLoad(folder, KILLS))),
    report(KILLS_BY_POST, await inScratchFolder((folder) => killByPost(folder, KILLS_BY_POST))),
  ];
  const { status } = spawnSync(
    process.execPath,
    [require.resolve("jest/bin/jest"), ...RANDOM_PLAY],
    {
      stdio: "inherit",
      env: { RUNS: "50", ...process.env },
    },
  );
  if (status !== 0 || passes.includes(false)) process.exitCode = 1;
}

void main();
