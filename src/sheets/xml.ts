import { XMLParser, XMLValidator } from "fast-xml-parser";
import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";
import { requireModestFile, tooLarge } from "./bounds";
import { isBranch, Unopened } from "./tree";

const PORTRAIT = "<mugshot>";
/** Where a tag opens or closes. Comments and the like are matched only to be passed over. */
const MARKS = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<[/?!]?|\/>/gs;

const OPTIONS = {
  parseTagValue: false,
  // Spares it spelling out the path of every tag.
  jPath: false,
  // Without this, a letter written as &#233; stays so.
  htmlEntities: true,
};
/** What is inside a stop node stays text, which is ten times quicker than parsing it. */
const fileParser = new XMLParser({ ...OPTIONS, stopNodes: ["character.*"] });
const partParser = new XMLParser({ ...OPTIONS, stopNodes: ["part.gear"] });

/** Most of a character is never read, so each part of it, and each piece of gear, is parsed on demand. */
export function parseXml(whole: string): unknown {
  const text = withoutPortraits(whole);
  if (/<!ENTITY/i.test(text)) refuse("That file defines XML entities, which no character does.");
  if (text.length > LIMITS.fileText) tooLarge(`${LIMITS.fileText / 1e6} MB besides its portraits`);
  requireModestTags(text);
  requireWellFormed(text);

  const { character } = parseWith(fileParser, text);
  if (isBranch(character))
    for (const tag of Object.keys(character)) character[tag] = deferred(character[tag]);
  return { character };
}

/** They are most of a file, and can be too long for a regular expression's stack. */
function withoutPortraits(text: string): string {
  const [start, ...rest] = text.split(PORTRAIT, LIMITS.fileParts + 2);
  const after = (piece: string) => (piece.includes("<") ? piece.slice(piece.indexOf("<")) : "");
  return [start, ...rest.map(after)].join(PORTRAIT);
}

function requireModestTags(text: string): void {
  let [depth, tags] = [0, 0];
  for (const [mark] of text.matchAll(MARKS)) {
    if (mark === "<") requireModestFile(++depth, ++tags);
    else if (mark === "</" || mark === "/>") depth--;
  }
}

function requireWellFormed(text: string): void {
  const verdict = XMLValidator.validate(text);
  if (verdict === true) return;
  if (!/<\/character>\s*$/.test(text.slice(-100)) && /<character[\s>]/.test(text))
    refuse("That file is cut short: it does not end with </character>. Save it again.");
  refuse(`That file is not a character: its XML is broken at line ${verdict.err.line}.`);
}

function deferred(xml: unknown): unknown {
  if (Array.isArray(xml)) return xml.map(deferred);
  return typeof xml === "string" && /[<&]/.test(xml) ? new Unopened(xml, parsePart) : xml;
}

function parsePart(xml: string): unknown {
  const { part } = parseWith(partParser, `<part>${xml}</part>`);
  return isBranch(part) ? { ...part, gear: deferred(part.gear) } : part;
}

function parseWith(parser: XMLParser, text: string): Record<string, unknown> {
  try {
    return parser.parse(text);
  } catch {
    return refuse("That file is not a character: it has XML that Chummer5a does not write.");
  }
}
