import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { crowdedStatus, newTurn } from "./crowds";
import { heavyFigures, longRun } from "./heavy";
import { importFigures } from "./import";
import type { Figure } from "./measure";
import { oddsFigures } from "./odds";
import { afterAQuietMinute } from "./quiet";
import { besideFloor, withLongJournal, withOpenDeadlines } from "./serving";
import { costOfAnAction, tenYears } from "./table";

const PARTS: Record<string, () => Promise<Figure[]>> = {
  "one-guild": () => besideFloor(1),
  "many-guilds": () => besideFloor(2_500),
  quiet: afterAQuietMinute,
  journal: withLongJournal,
  deadlines: withOpenDeadlines,
  heavy: heavyFigures,
  run: longRun,
  storage: costOfAnAction,
  clock: tenYears,
  combat: newTurn,
  status: crowdedStatus,
  odds: oddsFigures,
  import: importFigures,
};

const ONE_PART = "--part";

async function runPart(name: string): Promise<void> {
  for (const { what, measured, target, met } of (await PARTS[name]?.()) ?? []) {
    console.log(`| ${what} | ${measured}${met ? "" : " MISSED"} | ${target} |`);
    if (!met) process.exitCode = 1;
  }
}

/** Each in a process of its own, so that one that breaks does not cost the figures of the rest. */
function runParts(names: string[]): void {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown)
    throw new Error(
      `There is no benchmark “${unknown}”. There are: ${Object.keys(PARTS).join(", ")}.`,
    );
  console.log(
    `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n\n| | Measured | Target |\n|---|---|---|`,
  );
  for (const name of names) {
    const { status } = spawnSync(process.execPath, [__filename, ONE_PART, name], {
      stdio: "inherit",
    });
    if (status !== 0) process.exitCode = 1;
  }
}

// `npm run bench` runs them all, and `npm run bench -- clock storage` only those.
const names = process.argv.slice(2);
if (names[0] === ONE_PART) void runPart(names[1] ?? "");
else runParts(names.length > 0 ? names : Object.keys(PARTS));
