import { clean } from "../rules/words";

/** Ways into parsed XML or JSON, where anything may be absent, single, repeated or of the wrong type. */

/** Everything at a path such as "spirits/spirit". */
export function all(node: unknown, path: string): unknown[] {
  return path
    .split("/")
    .reduce<unknown[]>(
      (nodes, key) => nodes.flatMap((one) => (isBranch(one) ? (one[key] ?? []) : [])),
      [node],
    );
}

export function has(node: unknown, path: string): boolean {
  return all(node, path).length > 0;
}

/** The first value at a path, as one clean line. Empty if there is none. */
export function textAt(node: unknown, path: string): string {
  const [value] = all(node, path);
  if (typeof value !== "string" && typeof value !== "number") return "";
  return clean(String(value)).replace(/\s+/g, " ");
}

/** Everything under one key, at any depth. */
export function everywhere(node: unknown, key: string): unknown[] {
  if (!isBranch(node)) return [];
  return [...all(node, key), ...Object.values(node).flatMap((child) => everywhere(child, key))];
}

export function isBranch(node: unknown): node is Record<string, unknown> {
  return typeof node === "object" && node !== null;
}
