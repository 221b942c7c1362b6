import { fork } from "node:child_process";
import { dirname, join } from "node:path";
import { Refusal } from "../rules/refusal";
import type { ReaderReply } from "./reader";
import type { FileSheet } from "./sheet";

/** A process runs only compiled code, even when tests run this file from its source. */
const READER = join(
  dirname(require.resolve("spiritbinder/package.json")),
  "dist/src/sheets/reader.js",
);

/** What reading one file may use. */
const ALLOWANCE = { megabytes: 384, seconds: 30 };

/** How V8 ends a process whose heap is full, on Unix and on Windows, and how the system does. */
const OUT_OF_MEMORY: unknown[] = ["SIGABRT", "SIGTRAP", 134, "SIGKILL"];

let queue: Promise<unknown> = Promise.resolve();

/**
 * Reads a character file in a process of its own, so that other requests are answered meanwhile.
 * A thread would not do: one large allocation past its limit aborts the whole bot.
 * Files take turns, so that many at once need no more memory than one.
 */
export function loadSheet(data: Uint8Array, allowance = ALLOWANCE): Promise<FileSheet> {
  const sheet = queue.then(() => readApart(data, allowance));
  queue = sheet.catch(() => {});
  return sheet;
}

function readApart(data: Uint8Array, { megabytes, seconds }: typeof ALLOWANCE): Promise<FileSheet> {
  const tooLarge = (need: string) =>
    new Refusal(`That file is too large for a character: reading it takes more than ${need}.`);
  const reader = fork(READER, {
    execArgv: [`--max-old-space-size=${megabytes}`],
    env: {},
    serialization: "advanced",
    stdio: "ignore",
  });
  let timer: NodeJS.Timeout;
  return new Promise<FileSheet>((resolve, reject) => {
    timer = setTimeout(() => reject(tooLarge(`${seconds} seconds`)), seconds * 1000);
    reader.once("message", (verdict: ReaderReply) => {
      if ("sheet" in verdict) resolve(verdict.sheet);
      else reject("refusal" in verdict ? new Refusal(verdict.refusal) : verdict.error);
    });
    reader.on("error", reject);
    reader.once("exit", (status, signal) =>
      reject(
        OUT_OF_MEMORY.includes(signal ?? status)
          ? tooLarge(`${megabytes} MB of memory`)
          : new Error(`The sheet's reader ended with ${signal ?? status}`),
      ),
    );
    reader.send(data);
  }).finally(() => {
    clearTimeout(timer);
    reader.kill("SIGKILL");
  });
}
