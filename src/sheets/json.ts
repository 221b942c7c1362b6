import { refuse } from "../rules/refusal";
import { requireModestFile } from "./bounds";

export function parseJson(text: string): unknown {
  let [depth, values, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === "\\" ? 1 : 0;
    else if (mark === "}" || mark === "]") depth--;
    else if (mark === "{" || mark === "[") requireModestFile(++depth, ++values);
    else if (mark === ",") requireModestFile(depth, ++values);
  }
  if (depth > 0) refuse("That file is cut short: its JSON is never closed. Save it again.");
  try {
    return JSON.parse(text);
  } catch {
    return refuse("That file is not a character: its JSON is broken. Save it again.");
  }
}
