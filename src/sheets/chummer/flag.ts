import { textAt } from "../tree";

/** Old files write `True`, and new ones sometimes a number above 0. */
export function isOn(node: unknown, path: string): boolean {
  const text = textAt(node, path);
  return text.toLowerCase() === "true" || Number(text) > 0;
}
