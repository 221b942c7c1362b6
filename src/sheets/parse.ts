import { XMLParser, XMLValidator } from "fast-xml-parser";
import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";

/** Text into a tree. Whatever would cost far more than a character does is refused first. */

function tooDeep(): never {
  refuse(`That file nests more than ${LIMITS.fileDepth} levels deep, which no character does.`);
}

function requireFewParts(parts: number): void {
  if (parts <= LIMITS.fileParts) return;
  refuse(
    `That file is too large for a character: the limit is ${LIMITS.fileParts.toLocaleString("en")} tags or values.`,
  );
}

export function parseXml(text: string): unknown {
  if (/<!ENTITY/i.test(text)) refuse("That file defines XML entities, which no character does.");
  let tags = 0;
  for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", at + 1)) requireFewParts(++tags);

  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    if (!/<\/character>\s*$/.test(text.slice(-100)) && /<character[\s>]/.test(text))
      refuse("That file is cut short: it does not end with </character>. Save it again.");
    refuse(`That file is not a character: its XML is broken at line ${verdict.err.line}.`);
  }
  try {
    return new XMLParser({
      parseTagValue: false,
      // Spares it spelling out the path of every tag.
      jPath: false,
      // Without this, a letter written as &#233; stays so.
      htmlEntities: true,
      maxNestedTags: LIMITS.fileDepth,
      // Portraits are most of a file.
      stopNodes: ["*.mugshot"],
    }).parse(text);
  } catch (error) {
    if (/nested/.test(String(error))) tooDeep();
    return refuse("That file is not a character: it has XML that Chummer5a does not write.");
  }
}

export function parseJson(text: string): unknown {
  let [depth, values, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === "\\" ? 1 : 0;
    else if (mark === "}" || mark === "]") depth--;
    else if (mark === "{" || mark === "[" || mark === ",") {
      if (mark !== "," && ++depth > LIMITS.fileDepth) tooDeep();
      requireFewParts(++values);
    }
  }
  if (depth > 0) refuse("That file is cut short: its JSON is never closed. Save it again.");
  try {
    return JSON.parse(text);
  } catch {
    return refuse("That file is not a character: its JSON is broken. Save it again.");
  }
}
