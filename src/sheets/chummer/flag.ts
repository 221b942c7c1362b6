import { textAt } from "../tree";

/** Old files write `True`, and new ones sometimes a number above 0. */
export function isOn(node: unknown, path: string): boolean {
  const text = textAt(node, path);
  return text.toLowerCase() === "true" || Number(text) > 0;
}

/** Reads a flag that is on unless the file says otherwise. */
export function isOff(node: unknown, path: string): boolean {
  return textAt(node, path) !== "" && !isOn(node, path);
}

/** An export is in its user's language, with the English beside it. */
export function english(node: unknown, path: string): string {
  return textAt(node, `${path}_english`) || textAt(node, path);
}
