import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { catalogue } from "../commands";
import { FACES, faceName } from "../src/cards/dice/faces";
import { IN_MEMORY } from "../src/store/db/store";
import { runnable } from "../src/table/define/command";
import { offlineTable } from "./offline-table";
import { emojiStyles, messageHtml } from "./pictures/html";

/**
 * Draws the cards of a play script as Discord shows them. Cards above a `# picture` line are left out.
 * Usage: pictures [SCRIPT] [PNG] [WIDTH] [light]. CHROMIUM names the browser.
 */
const [
  script = "docs/pictures/summoning.play",
  png = "docs/pictures/summoning.png",
  width = "720",
  theme,
] = process.argv.slice(2);

async function playedHtml(): Promise<string> {
  const { session } = offlineTable(IN_MEMORY, {
    emojis: new Map(FACES.map(faceName).map((name) => [name, `<:${name}:1>`])),
    commandIds: new Map([...runnable(catalogue.commands).keys()].map((name) => [name, "1"])),
  });
  let cards: string[] = [];
  for (const line of readFileSync(script, "utf8").split("\n")) {
    if (line.trim() === "# picture") cards = [];
    const { messages } = await session.say(line);
    cards.push(
      ...messages.map((outgoing, index) =>
        messageHtml(outgoing, session.speaker, index === 0 ? line : ""),
      ),
    );
  }
  return `${await emojiStyles()}<body style="margin:0"><discord-messages ${theme === "light" ? "light-theme" : ""}>${cards.join("")}</discord-messages></body>`;
}

async function main(): Promise<void> {
  const components = buildSync({
    stdin: { contents: 'import "@skyra/discord-components-core";', resolveDir: __dirname },
    bundle: true,
    write: false,
  });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  });
  try {
    const page = await browser.newPage({
      viewport: { width: Number(width), height: 100 },
      deviceScaleFactor: 2,
      offline: true,
    });
    await page.setContent(await playedHtml());
    await page.addScriptTag({ content: components.outputFiles[0]?.text });
    await page.locator("discord-messages").screenshot({ path: png });
  } finally {
    await browser.close();
  }
}

void main();
