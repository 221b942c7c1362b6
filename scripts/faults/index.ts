import { spawnSync } from "node:child_process";
import { inScratchFolder } from "../bench/measure";
import { killUnderLoad } from "./kills";

const KILLS = 100;
const RANDOM_PLAY = ["test/random-player", "test/campaign/random-play", "test/campaign/planted"];

async function main(): Promise<void> {
  const { wrongs, ...counts } = await inScratchFolder((folder) => killUnderLoad(folder, KILLS));
  console.table({ kills: KILLS, ...counts, ...wrongs });
  const { status } = spawnSync(
    process.execPath,
    [require.resolve("jest/bin/jest"), ...RANDOM_PLAY],
    {
      stdio: "inherit",
      env: { RUNS: "50", ...process.env },
    },
  );
  if (status !== 0 || Object.values(wrongs).some(Boolean)) process.exitCode = 1;
}

void main();
