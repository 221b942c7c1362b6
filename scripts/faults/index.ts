import { spawnSync } from "node:child_process";
import { inScratchFolder } from "../bench/measure";
import { killUnderLoad } from "./kills";

const KILLS = Number(process.env.KILLS ?? 300);
const RANDOM_PLAY = ["test/random-player", "test/campaign/random-play", "test/campaign/planted"];

async function main(): Promise<void> {
  const { wrongs, played, ...counts } = await inScratchFolder((folder) =>
    killUnderLoad(folder, KILLS),
  );
  const found = Object.entries(wrongs);
  console.table(played);
  console.table({
    kills: KILLS,
    ...counts,
    ...Object.fromEntries(found.map(([wrong, { length }]) => [wrong, length])),
  });
  for (const [wrong, cases] of found)
    for (const one of cases.slice(0, 5)) console.error(`${wrong}: ${one}`);
  const { status } = spawnSync(
    process.execPath,
    [require.resolve("jest/bin/jest"), ...RANDOM_PLAY],
    {
      stdio: "inherit",
      env: { RUNS: "50", ...process.env },
    },
  );
  if (status !== 0 || found.some(([, cases]) => cases.length > 0)) process.exitCode = 1;
}

void main();
