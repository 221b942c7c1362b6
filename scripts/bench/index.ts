import { cpus } from "node:os";
import { crowdedStatus, newTurn } from "./crowds";
import { heavyFigures } from "./heavy";
import { importFigures } from "./import";
import type { Figure } from "./measure";
import { oddsFigures } from "./odds";
import { besideFloor, withLongJournal } from "./serving";
import { costOfAnAction, tenYears } from "./table";

/** `npm run bench` runs them all, and `npm run bench -- clock storage` only those. */
const BENCHMARKS: Record<string, () => Promise<Figure[]>> = {
  "one-guild": () => besideFloor(1),
  "many-guilds": () => besideFloor(2_500),
  journal: withLongJournal,
  storage: costOfAnAction,
  clock: tenYears,
  combat: newTurn,
  status: crowdedStatus,
  odds: oddsFigures,
  import: importFigures,
  heavy: heavyFigures,
};

async function main(): Promise<void> {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
  console.log(
    `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n\n| | Measured | Target |\n|---|---|---|`,
  );
  for (const name of names) {
    const benchmark = BENCHMARKS[name];
    if (!benchmark)
      throw new Error(
        `There is no benchmark “${name}”. There are: ${Object.keys(BENCHMARKS).join(", ")}.`,
      );
    // One part that breaks does not cost the figures of the rest.
    const figures = await benchmark().catch((error) => {
      console.error(error);
      return [{ what: name, measured: "not measured,", target: "", met: false }];
    });
    for (const { what, measured, target, met } of figures) {
      console.log(`| ${what} | ${measured}${met ? "" : " MISSED"} | ${target} |`);
      if (!met) process.exitCode = 1;
    }
  }
}

void main();
