import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";
import { figure } from "../text/words";

export function tooLarge(limit: string): never {
  refuse(`That file is too large for a character: the limit is ${limit}.`);
}

/** Called as a file is skimmed, so that one which would cost far more than a character is never parsed. */
export function requireModestFile(depth: number, parts: number): void {
  if (depth > LIMITS.fileDepth)
    refuse(`That file nests more than ${LIMITS.fileDepth} levels deep, which no character does.`);
  if (parts > LIMITS.fileParts) tooLarge(`${figure(LIMITS.fileParts)} tags or values`);
}
