import { parentPort, workerData } from "node:worker_threads";
import { Refusal } from "../rules/refusal";
import { readSheet } from "./read";
import type { FileSheet } from "./sheet";

/** The thread that `loadSheet` starts for one file. */

export type WorkerReply = { sheet: FileSheet } | { refusal: string };

function verdictOn(data: Uint8Array): WorkerReply {
  try {
    return { sheet: readSheet(data) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

parentPort?.postMessage(verdictOn(workerData));
