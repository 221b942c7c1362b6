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
  let value = node;
  for (const key of path.split("/")) {
    value = isBranch(value) ? value[key] : undefined;
    if (Array.isArray(value)) [value] = value;
  }
  if (typeof value !== "string" && typeof value !== "number") return "";
  return clean(String(value)).replace(/\s+/g, " ");
}

/** Everything under one key, at any depth. */
export function everywhere(node: unknown, key: string, found: unknown[] = []): unknown[] {
  if (!isBranch(node)) return found;
  if (key in node) for (const one of all(node, key)) found.push(one);
  for (const child of Object.values(node)) everywhere(child, key, found);
  return found;
}

function isBranch(node: unknown): node is Record<string, unknown> {
  return typeof node === "object" && node !== null;
}
