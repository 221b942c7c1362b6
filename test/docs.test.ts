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

/** The anchors that GitHub makes of a page's headings. */
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*?)\r?$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each([...pages, "CHANGELOG.md"])(
  "every link in %s leads to a file or heading that exists",
  (page) => {
    const links = [...read(page).matchAll(/\]\((?!https?:)([^)]+)/g)].map(([, link]) => link);
    const missing = links.filter((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(missing).toEqual([]);
  },
);

test("the README links every page of the manual", () => {
  expect(pages.slice(1).filter((page) => !read("README.md").includes(`](${page}`))).toEqual([]);
});

test("the command reference is what the declarations say; `npm run reference` writes it anew", () => {
  expect(read("docs/commands.md").replaceAll("\r", "")).toBe(referencePage());
});
