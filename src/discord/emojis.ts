import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { REST } from "discord.js";
import {
  type APIApplicationEmoji,
  type RESTGetAPIApplicationEmojisResult,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import type { Face } from "../cards/dice/faces";
import { FACES, faceName } from "../cards/dice/faces";
import { loggable } from "./errors";

/** Leaves most of Discord's 50 requests a second to the game. */
const BETWEEN_UPLOADS_MS = 50;
/** Before each try. After the last, what is missing waits for the next start. */
const PAUSES_MS = [0, 2_000, 60_000, 600_000, 3_600_000];

/** In a process of its own, which takes the drawing library's 25 MB with it when it ends. */
async function paintFaces(): Promise<Record<string, string>> {
  const painter = join(__dirname, "face-painter.js");
  const { stdout } = await promisify(execFile)(process.execPath, [painter], {
    maxBuffer: Infinity,
  });
  return JSON.parse(stdout);
}

/** The dice's pictures, as the application's own emojis. Nothing waits for them. */
export class DiceEmojis {
  /** Each emoji's markdown, by the name of its die face. The map fills as emojis are found or uploaded. */
  readonly markdown = new Map<string, string>();

  constructor(
    private readonly rest: REST,
    private readonly log: Logger,
  ) {}

  /** Of several processes only one `uploads`, and the others look again until it is done. It never throws. */
  async gather(applicationId: string, { uploads }: { uploads: boolean }): Promise<void> {
    const route = Routes.applicationEmojis(applicationId);
    for (const pause of PAUSES_MS) {
      await sleep(pause, null, { ref: false });
      try {
        const { items } = (await this.rest.get(route)) as RESTGetAPIApplicationEmojisResult;
        for (const emoji of items) this.keep(emoji);
        const wanted = uploads ? this.missing() : [];
        const pictures = wanted.length > 0 ? await paintFaces() : {};
        for (const face of wanted) {
          const image = `data:image/png;base64,${pictures[faceName(face)]}`;
          const body = { name: faceName(face), image };
          this.keep((await this.rest.post(route, { body })) as APIApplicationEmoji);
          await sleep(BETWEEN_UPLOADS_MS, null, { ref: false });
        }
        if (this.missing().length === 0) return;
      } catch (error) {
        this.log.warn(
          loggable(error),
          "Some dice are shown as text until their pictures are uploaded",
        );
      }
    }
  }

  private keep({ id, name }: APIApplicationEmoji): void {
    this.markdown.set(name, `<:${name}:${id}>`);
  }

  missing(): Face[] {
    return FACES.filter((face) => !this.markdown.has(faceName(face)));
  }
}
