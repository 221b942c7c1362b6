import { drawFace } from "../cards/dice/draw-face";
import { FACES, faceName } from "../cards/dice/faces";

/** Run as a program: prints every face's PNG in base64, by its name. */
async function main(): Promise<void> {
  const pictures: Record<string, string> = {};
  for (const face of FACES) pictures[faceName(face)] = (await drawFace(face)).toString("base64");
  console.log(JSON.stringify(pictures));
}

void main();
