import { setFlagsFromString } from "node:v8";

/** V8's defaults suit a program that keeps much of what it makes, and spends its time in a few loops. */

const SMALL_HEAP = [
  // Or it grows to four times what is live before it is collected.
  "--heap-growing-percent=30",
  // Or the space for new objects grows to 32 MB, though a request is done with its own at once.
  "--semi-space-growth-factor=1",
];

/**
 * By Node's major version, since V8 renames its flags; any other runs as it is. The last of each has code
 * optimized sooner: most of ours runs once in a request, and would wait for thousands of them.
 */
const FLAGS: Record<number, string[]> = {
  20: [...SMALL_HEAP, "--interrupt-budget=5000"],
  22: [...SMALL_HEAP, "--invocation-count-for-turbofan=250"],
};

for (const flag of FLAGS[Number.parseInt(process.versions.node, 10)] ?? [])
  setFlagsFromString(flag);
