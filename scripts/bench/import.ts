import { randomBytes, randomUUID } from "node:crypto";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { offlineTable } from "../offline-table";
import { atMost, type Figure, LONGEST_HOLD_MS, percentile } from "./measure";
import { packed } from "./packed";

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

const CASES: [file: string, make: (bytes: number) => Buffer][] = [
  [".chum5 with a portrait", (bytes) => character(portrait(bytes))],
  [".chum5 full of gear", (bytes) => character(gear(bytes))],
  [".chum5lz with a portrait", (bytes) => packed(character(portrait(bytes)))],
];

async function importOnce(data: Buffer) {
  const { store, session } = offlineTable();
  const file = { name: "sheet", size: data.length, read: async () => data };
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const start = performance.now();
  const reply = await session.table.handle({
    ...session.caller(),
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

/** The median time, with the longest that any run held the process. */
async function timed(data: Buffer) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await importOnce(data));
  return {
    milliseconds: percentile(
      runs.map((run) => run.milliseconds),
      0.5,
    ),
    longestStall: Math.max(...runs.map((run) => run.longestStall)),
    imported: runs.every((run) => run.imported),
  };
}

export async function importFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const stalls: number[] = [];
  for (const [file, make] of CASES) {
    const [usual, tenfold] = [await timed(make(3e6)), await timed(make(30e6))];
    if (!usual.imported) throw new Error(`A 3 MB ${file} was refused`);
    const outcome = tenfold.imported ? "imported" : "refused";
    figures.push(
      atMost(`Import of a 3 MB ${file}`, usual.milliseconds, 1_000, "ms"),
      atMost(`The same at 30 MB, ${outcome}`, tenfold.milliseconds, 10_000, "ms"),
    );
    stalls.push(usual.longestStall, tenfold.longestStall);
  }
  return [
    ...figures,
    atMost(
      "Longest that these imports hold the process",
      Math.max(...stalls),
      LONGEST_HOLD_MS,
      "ms",
    ),
  ];
}
