import { inScratchFolder } from "../bench/measure";
import { killUnderLoad } from "./kills";

const KILLS = 100;

async function main(): Promise<void> {
  const { wrongs, ...counts } = await inScratchFolder((folder) => killUnderLoad(folder, KILLS));
  console.table({ kills: KILLS, ...counts, ...wrongs });
  if (Object.values(wrongs).some(Boolean)) process.exitCode = 1;
}

void main();
