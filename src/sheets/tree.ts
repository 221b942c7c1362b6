import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";
import { clean } from "../text/words";

/** Ways into parsed XML or JSON, where anything may be absent, single, repeated or of the wrong type. */

/** A part of the tree that is parsed only once something looks into it. */
export class Unopened {
  private parsed: unknown;

  constructor(
    readonly source: string,
    private readonly parse: (source: string) => unknown,
  ) {}

  open(): unknown {
    this.parsed ??= this.parse(this.source);
    return this.parsed;
  }
}

/** Everything at a path such as "spirits/spirit". */
export function all(node: unknown, path: string): unknown[] {
  return path
    .split("/")
    .reduce<unknown[]>((nodes, key) => nodes.flatMap((one) => childOf(one, key) ?? []), [node]);
}

export function has(node: unknown, path: string): boolean {
  return all(node, path).length > 0;
}

/** The first value at a path, as one clean line. Empty if there is none. */
export function textAt(node: unknown, path: string): string {
  let value = node;
  for (const key of path.split("/")) {
    value = childOf(value, key);
    if (Array.isArray(value)) [value] = value;
  }
  value = opened(value);
  if (typeof value !== "string" && typeof value !== "number") return "";
  if (value === Infinity || value === -Infinity)
    refuse("That file has a number too large to read.");
  return clean(String(value).trim().slice(0, LIMITS.text)).replace(/\s+/g, " ");
}

/** Everything under one key, at any depth. An unopened part is searched only if it has the `clue`. */
export function everywhere(node: unknown, key: string, clue: RegExp): unknown[] {
  const found: unknown[] = [];
  const search = (part: unknown, name: string): void => {
    if (part instanceof Unopened && !clue.test(part.source)) return;
    const branch = opened(part);
    if (Array.isArray(branch)) for (const one of branch) search(one, name);
    else if (isBranch(branch)) {
      if (name === key) found.push(branch);
      for (const [inner, child] of Object.entries(branch)) search(child, inner);
    }
  };
  search(node, "");
  return found;
}

export function isBranch(node: unknown): node is Record<string, unknown> {
  return typeof node === "object" && node !== null;
}

function opened(node: unknown): unknown {
  return node instanceof Unopened ? node.open() : node;
}

function childOf(node: unknown, key: string): unknown {
  const branch = opened(node);
  return isBranch(branch) ? branch[key] : undefined;
}
