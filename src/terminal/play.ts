import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import type { Attachment } from "../cards/card";
import type { Outgoing } from "../table/request";
import { complete } from "./complete";
import { Painter } from "./draw";
import { nameFrom } from "./ids";
import type { Session } from "./session";

const GREETING = `Spiritbinder at a terminal. You are the GM. Tab completes, and Ctrl-D leaves.
Try:  /summon parasite force:2 target:rabbit
Then :click LABEL presses a button and :form key:value fills in a form. /help lists the commands.
`;

/** Reads lines to their end. Gives whether any of them was refused. */
export async function play(
  session: Session,
  { json }: { json: boolean },
): Promise<{ refused: boolean }> {
  const { stdin, stdout } = process;
  const interactive = Boolean(stdin.isTTY) && !json;
  const painter = new Painter(Boolean(stdout.isTTY) && stdout.hasColors());
  const lines = createInterface({
    input: stdin,
    crlfDelay: Number.POSITIVE_INFINITY,
    ...(interactive && { output: stdout, completer: (line: string) => complete(session, line) }),
  });
  let open = true;
  lines.once("close", () => {
    open = false;
  });
  // A reader such as `head` may leave early, and then nothing more is played.
  let heard = true;
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    heard = false;
    stdin.destroy();
    lines.close();
  });
  const prompt = () => {
    lines.setPrompt(`${session.speaker} #${session.channel}> `);
    if (interactive && open) lines.prompt();
  };

  if (interactive) stdout.write(`${GREETING}\n`);
  prompt();
  let [number, refused] = [0, false];
  for await (const line of lines) {
    if (!heard) break;
    number++;
    if (!interactive && !json && /^\s*[^\s#]/.test(line)) stdout.write(`> ${line.trim()}\n`);
    const { messages, form, ranOutAt } = await session.say(line);
    for (const outgoing of messages) {
      const files = outgoing.files.map(save);
      refused ||= outgoing.refused;
      stdout.write(
        `${json ? jsonLine(number, outgoing, files) : painter.message(outgoing.message, remarks(session, outgoing, files))}\n`,
      );
    }
    if (form && !json) stdout.write(`${painter.form(form)}\n`);
    if (ranOutAt && !json)
      stdout.write(`Your :dice ran out at ${ranOutAt}; from there I rolled.\n\n`);
    prompt();
  }
  return { refused: refused && !interactive };
}

function jsonLine(
  line: number,
  { audience, refused, message, rolls }: Outgoing,
  files: string[],
): string {
  return JSON.stringify({
    line,
    private: audience !== null,
    refused,
    message,
    rolls,
    ...(files.length > 0 && { files }),
  });
}

function remarks(session: Session, { audience, channelId }: Outgoing, files: string[]): string[] {
  return [
    ...(audience === null ? [] : [`only ${session.speaker} sees this`]),
    ...(channelId === session.caller().channelIds[0] || audience !== null
      ? []
      : [`in #${nameFrom(channelId)}`]),
    ...files.map((path) => `attached: ${path}`),
  ];
}

/** Each attachment gets a new private folder, so that none overwrites a file of the user's. */
function save({ name, data }: Attachment): string {
  const path = join(mkdtempSync(join(tmpdir(), "spiritbinder-")), basename(name));
  writeFileSync(path, data);
  return path;
}
