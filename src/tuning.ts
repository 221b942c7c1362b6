import { setFlagsFromString } from "node:v8";

/**
 * Most of a request's code runs once, with short loops, over rows of many shapes. So V8 is told to optimize it
 * sooner than after thousands of requests, not to copy out each loop's first turn, and to expect more shapes.
 */
const FOR_REQUESTS = ["--no-turbo-loop-peeling", "--max-valid-polymorphic-map-count=16"];

/** The only WebAssembly is the HTTP parser. It reads a few short lines, and optimizing it leaves megabytes behind. */
const FOR_MEMORY = ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up"];

/** By Node's major version, since flags come and go. Any other version runs as it is. */
const FLAGS: Record<number, string[]> = {
  20: ["--interrupt-budget=5000", ...FOR_REQUESTS, ...FOR_MEMORY],
  22: [
    "--invocation-count-for-turbofan=100",
    "--minimum-invocations-after-ic-update=20",
    ...FOR_REQUESTS,
    ...FOR_MEMORY,
  ],
};

for (const flag of FLAGS[Number.parseInt(process.versions.node, 10)] ?? [])
  setFlagsFromString(flag);

// Left alone, the heap grows to four times what is live before it is collected. The space for new objects is
// left alone: holding it small saves 30 MB, but slows heavy work until it can hold the bot past 250 ms.
setFlagsFromString("--heap-growing-percent=10");
