import fc from "fast-check";
import { bold, quote } from "../src/cards/markup";
import { draw } from "../src/cards/message/message";
import { ANY_GM, EVERYONE, gmOnly, nameOf } from "../src/rules/secrets";
import { messageProblems } from "./support/discord-limits";
import { scenario } from "./support/scenario";

const NOBODY = { members: [], roles: [] };
const drawn = (card, viewer = EVERYONE) =>
  draw({ title: "Title", tone: "plain", ...card }, viewer, [], NOBODY);
const awkward = (maxLength) =>
  fc.string({
    unit: fc.constantFrom("*", "_", "\\", "`", "😀", "a", "\n", "@everyone", "# "),
    minLength: 1,
    maxLength,
    size: "max",
  });

test("no card can break Discord's size limits, and what does not fit is attached whole", () => {
  fc.assert(
    fc.property(awkward(400), fc.array(awkward(1500), { maxLength: 40 }), (title, lines) => {
      const { message, files } = drawn({ title, lines: lines.map(bold) });
      expect(messageProblems(message)).toEqual([]);
      const kept = files[0]
        ? String(files[0].data)
        : message.embeds[0].description?.replace(/\\(.)|\*\*/g, "$1");
      for (const line of lines) expect(kept).toContain(line);
    }),
    { seed: 2050, numRuns: 60 },
  );
});

test("the largest summonings, with the longest names, stay within Discord's limits", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.string(),
      fc.integer({ min: 1, max: 30 }),
      fc.nat(30),
      async (seed, force, charisma) => {
        const table = scenario({ seed });
        await table.play(
          `/character create name:${"*".repeat(80)} conjuring:30 charisma:30 magic:30 ratings:"body 30"`,
        );
        const said = await table.play(
          `/summon parasite force:${force} target:${"_".repeat(80)} host-is:person host-charisma:${charisma} host-willpower:9 bonus:70 extra:parasites`,
        );
        if (said.buttons.includes("Fight it out")) await table.play(":click Fight it out");
        await table.play("/spirit list", "/clock show", "/clock advance by:3d");
        expect(said.roll("Conjuring").dice).toHaveLength(100);
      },
    ),
    { seed: 2050, numRuns: 8 },
  );
});

test.each([
  ["**x**", "\\*\\*x\\*\\*"],
  ["@everyone", "\\@everyone"],
  ["<@123>", "\\<@123>"],
  ["[a](https://example.com)", "\\[a\\](https\\://example.com)"],
  ["HTTP://a.b/c discord.gg/abc www.a.b", "HTTP\\://a\\.b/c discord\\.gg/abc www\\.a.b"],
  [":skull: at 12:30, tn:4 and 1.5/2", "\\:skull: at 12:30, tn:4 and 1.5/2"],
  ["# big", "\\# big"],
  ["||a|| `b` ~~c~~ __d__", "\\|\\|a\\|\\| \\`b\\` \\~\\~c\\~\\~ \\_\\_d\\_\\_"],
  ["'; --", "'; --"],
  ["a\n  - b\n12. c\n> d", "a\n  \\- b\n12\\. c\n\\> d"],
  ["4 + 2 - 1 > 3. #5", "4 + 2 - 1 > 3. #5"],
])("the text %s stays text", (text, escaped) => {
  expect(drawn({ lines: [text] }).message.embeds[0].description).toBe(escaped);
});

test("each line of a quotation is set off, and cannot become a heading", () => {
  expect(drawn({ lines: [quote("one\n# two")] }).message.embeds[0].description).toBe(
    "> one\n> \\# two",
  );
});

test("a secret in a line reaches only the GM, in the card and in its attachment", () => {
  const card = {
    title: nameOf({ name: "Zork", hidden: true }),
    lines: Array(300).fill(`A long enough line ${gmOnly(bold("xyzzy"))}`),
  };
  const everything = (viewer) => {
    const { message, files } = drawn(card, viewer);
    return [JSON.stringify(message), String(files[0].data)];
  };
  for (const text of everything(EVERYONE)) expect(text).not.toMatch(/Zork|xyzzy/);
  for (const text of everything(ANY_GM)) expect(text).toMatch(/Zork[\s\S]*xyzzy/);
});

test("a name cannot smuggle in our own marks", async () => {
  const table = scenario();
  const said = await table.play("/character create name:\uFDD3<@1>\uFDD4\uFDD5x");
  expect(said.messages[0].message.embeds[0].title).toBe("\\<@1>x joins the campaign");
});
