import { decode } from "whatwg-encoding";
import { refuse } from "../rules/refusal";
import { readBlock } from "./block/read";
import { chummerCharacter, readChummer } from "./chummer/character";
import { isGenerated, readGenerated } from "./generator/character";
import { parseJson } from "./json";
import { isPacked, unpack } from "./lzma";
import type { FileSheet } from "./sheet";
import { parseXml } from "./xml";

/** Reads a character file, going by what it holds and not by its name. */
export function readSheet(data: Uint8Array): FileSheet {
  const bytes = isPacked(data) ? unpack(data) : data;
  const text = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), "UTF-8").trim();
  if (text === "") refuse("That file is empty, so it is not a character.");
  if (text.startsWith("<")) {
    const character = chummerCharacter(parseXml(text));
    if (character) return readChummer(character);
  } else if (text.startsWith("{") || text.startsWith("[")) {
    const tree = parseJson(text);
    if (isGenerated(tree)) return readGenerated(tree);
    const character = chummerCharacter(tree);
    if (character) return readChummer(character);
  }
  const block = /^[<{]/.test(text) ? undefined : readBlock(text);
  return (
    block ??
    refuse(
      "That file is not a character. Attach a .chum5, .chum5lz or exported .json from Chummer5a, " +
        "the .json saved by criticalfault's SR2/SR3 character generator, or a stat block as text, with its attributes.",
    )
  );
}
