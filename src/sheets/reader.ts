import { Refusal } from "../rules/refusal";
import { readSheet } from "./read";
import type { FileSheet } from "./sheet";

/** The process that `loadSheet` starts for one file. */

export type ReaderReply = { sheet: FileSheet } | { refusal: string } | { error: unknown };

function verdictOn(data: Uint8Array): ReaderReply {
  try {
    return { sheet: readSheet(data) };
  } catch (error) {
    return error instanceof Refusal ? { refusal: error.message } : { error };
  }
}

// It listens until it is ended, or until the bot is, so that its exit always means that it failed.
process.on("message", (data: Uint8Array) => process.send?.(verdictOn(data)));
