import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { Refusal } from "../rules/refusal";
import type { FileSheet } from "./sheet";
import type { WorkerReply } from "./worker";

/** A thread runs only compiled code, even when tests run this file from its source. */
const WORKER = join(
  dirname(require.resolve("spiritbinder/package.json")),
  "dist/src/sheets/worker.js",
);

/** What reading one file may use. */
const ALLOWANCE = { megabytes: 384, seconds: 30 };

let queue: Promise<unknown> = Promise.resolve();

/**
 * Reads a character file in a thread of its own, so that other requests are answered meanwhile.
 * Files take turns, so that many at once need no more memory than one.
 */
export function loadSheet(data: Uint8Array, allowance = ALLOWANCE): Promise<FileSheet> {
  const sheet = queue.then(() => readInThread(data, allowance));
  queue = sheet.catch(() => {});
  return sheet;
}

function readInThread(
  data: Uint8Array,
  { megabytes, seconds }: typeof ALLOWANCE,
): Promise<FileSheet> {
  const tooLarge = (need: string) =>
    new Refusal(`That file is too large for a character: reading it takes more than ${need}.`);
  const worker = new Worker(WORKER, {
    workerData: data,
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
  });
  let timer: NodeJS.Timeout;
  return new Promise<FileSheet>((resolve, reject) => {
    timer = setTimeout(() => reject(tooLarge(`${seconds} seconds`)), seconds * 1000);
    worker.once("message", (verdict: WorkerReply) =>
      "sheet" in verdict ? resolve(verdict.sheet) : reject(new Refusal(verdict.refusal)),
    );
    worker.on("error", (error: NodeJS.ErrnoException) =>
      reject(
        error.code === "ERR_WORKER_OUT_OF_MEMORY" ? tooLarge(`${megabytes} MB of memory`) : error,
      ),
    );
  }).finally(() => {
    clearTimeout(timer);
    return worker.terminate();
  });
}
