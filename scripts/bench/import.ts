import { randomBytes, randomUUID } from "node:crypto";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { offlineTable } from "../offline-table";
import { percentile } from "./measure";
import { packed } from "./packed";

/** Times `/character import` on large files. Run it alone with `node dist/scripts/bench/import.js`. */

export interface ImportFigure {
  file: string;
  /** Unpacked. */
  megabytes: number;
  /** The median of the runs. */
  milliseconds: number;
  /** The longest that any other request would have waited. */
  longestStall: number;
  /** False if it was refused. */
  imported: boolean;
}

const RUNS = 3;

const portrait = (bytes: number) =>
  `<mugshots><mugshot>${randomBytes(bytes * 0.75).toString("base64")}</mugshot></mugshots>`;

function gear(bytes: number): string {
  const item =
    "<gear><name>Rope</name><category>Survival Gear</category><rating>0</rating><qty>1</qty>" +
    "<equipped>True</equipped><notes /></gear>\r\n";
  return `<gears>${item.repeat(bytes / item.length)}</gears>`;
}

function character(filling: string): Buffer {
  const attribute = "<attribute><name>CHA</name><totalvalue>4</totalvalue></attribute>";
  return Buffer.from(
    `<character><alias>Wren</alias><attributes>${attribute}</attributes>${filling}</character>`,
  );
}

const CASES: [file: string, megabytes: number[], make: (bytes: number) => Buffer][] = [
  [".chum5, a portrait", [3, 24, 30], (bytes) => character(portrait(bytes))],
  [".chum5, all tags", [3, 9, 24], (bytes) => character(gear(bytes))],
  [".chum5lz, a portrait", [3, 30], (bytes) => packed(character(portrait(bytes)))],
];

async function importOnce(data: Buffer) {
  const { store, session } = offlineTable();
  const file = { name: "sheet", size: data.length, read: async () => data };
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const start = performance.now();
  const reply = await session.table.handle({
    ...session.visit(),
    id: randomUUID(),
    token: null,
    input: { kind: "command", name: "character import", options: { file } },
  });
  const milliseconds = Math.round(performance.now() - start);
  // The monitor sees a stall only once it is over.
  await new Promise((resolve) => setTimeout(resolve, 5));
  stalls.disable();
  store.close();
  const answer = reply.kind === "messages" ? reply.messages[0] : undefined;
  return {
    milliseconds,
    longestStall: Math.round(stalls.max / 1e6),
    imported: answer?.refused === false,
  };
}

export async function measureImports(): Promise<ImportFigure[]> {
  const figures: ImportFigure[] = [];
  for (const [file, sizes, make] of CASES) {
    for (const megabytes of sizes) {
      const data = make(megabytes * 1e6);
      const runs = [];
      while (runs.length < RUNS) runs.push(await importOnce(data));
      figures.push({
        file,
        megabytes,
        milliseconds: percentile(
          runs.map((run) => run.milliseconds),
          0.5,
        ),
        longestStall: Math.max(...runs.map((run) => run.longestStall)),
        imported: runs.every((run) => run.imported),
      });
    }
  }
  return figures;
}

if (require.main === module) void measureImports().then(console.table);
