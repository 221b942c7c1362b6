import { setFlagsFromString } from "node:v8";

/**
 * Most of a request's code runs once, and V8 would wait for thousands of requests to optimize it.
 * The flag's name goes by Node's major version, and any other version runs as it is.
 */
const OPTIMIZE_SOONER: Record<number, string> = {
  20: "--interrupt-budget=5000",
  22: "--invocation-count-for-turbofan=250",
};

const sooner = OPTIMIZE_SOONER[Number.parseInt(process.versions.node, 10)];
if (sooner) setFlagsFromString(sooner);

// Left alone, the heap grows to four times what is live before it is collected. The space for new objects is
// left alone: holding it small saves 30 MB, but slows heavy work until it can hold the bot past 250 ms.
setFlagsFromString("--heap-growing-percent=30");
