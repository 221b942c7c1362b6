import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { referencePage } from "../scripts/reference";
import { Painter } from "../src/terminal/draw";
import { scenario } from "./support/scenario";

const ROOT = join(__dirname, "..");
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

function transcriptOf(page) {
  const blocks = [...read(page).matchAll(/^```play\r?\n(.*?)^```/gms)].map(([, block]) => block);
  return blocks
    .join("")
    .split(/^> /m)
    .slice(1)
    .map((step) => step.split(/\r?\n/).filter((line) => line.trim() !== ""));
}

test.each(pages.filter((page) => transcriptOf(page).length > 0))(
  "the transcripts in %s are what the terminal prints",
  async (page) => {
    const table = scenario({ seed: "docs" });
    const painter = new Painter(false);
    for (const [typed, ...shown] of transcriptOf(page)) {
      const { messages, form, refused } = await table.say(typed);
      const printed = [
        ...messages.map(({ message }) => painter.message(message, [])),
        form ? painter.form(form) : "",
      ]
        .join("")
        .split("\n");
      let from = 0;
      for (const line of shown) {
        expect(printed.slice(from)).toContain(line);
        from = printed.indexOf(line, from) + 1;
      }
      if (refused && shown.length === 0)
        throw new Error(
          `${typed} is refused, and the page does not show it:\n${printed.join("\n")}`,
        );
    }
  },
);

test.each(pages)("every link in %s leads to a file that exists", (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => path);
  const missing = links.filter((path) => !existsSync(join(ROOT, dirname(page), path)));
  expect(missing).toEqual([]);
});

test("the command reference is what the declarations say; `npm run reference` writes it anew", () => {
  expect(read("docs/commands.md").replaceAll("\r", "")).toBe(referencePage());
});
