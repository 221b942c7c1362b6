import { catalogue } from "../commands";
import { counterparts, EXAMPLES } from "../commands/editions";
import { FACES, faceName } from "../src/cards/dice/faces";
import { ago, bold, code, member, pictured, quote, small, toPlain } from "../src/cards/markup";
import { draw, NOBODY } from "../src/cards/message/message";
import { clickable } from "../src/rules/refusal";
import { EVERYONE } from "../src/rules/secrets";
import { command, runnable } from "../src/table/define/command";
import { choice, optional, suggesting, text } from "../src/table/define/option";
import { registration } from "../src/table/define/registration";
import { fieldsOf } from "../src/terminal/form";
import { markdownNodes } from "./support/discord-limits";
import { scenario, snapshot } from "./support/scenario";

const DECORATIONS = {
  emojis: new Map(FACES.map(faceName).map((name) => [name, `<:${name}:1234567890123456789>`])),
  commandIds: new Map([
    ["character set", "7"],
    ["undo", "8"],
  ]),
  memberName: (id) => (id === "1" ? "*Ann*" : undefined),
};

function trimmedTable() {
  const table = scenario();
  const caller = table.session.caller.bind(table.session);
  table.session.caller = (channelId) => ({ ...caller(channelId), decorations: DECORATIONS });
  return table;
}

const drawn = (...lines) =>
  draw({ title: "Title", tone: "plain", lines }, EVERYONE, [], NOBODY, DECORATIONS);

describe("dice", () => {
  test.each([
    ["1,8,3,5,14", "/roll pool:5 tn:9", "burst_14 spent_8 miss_5 miss_3 one_1", "✓ 14 ✗ 8 5 3 1"],
    ["2,5,1,6", "/roll pool:4 threshold:1", "hit_6 hit_5 miss_2 one_1", "✓ 6 5 ✗ 2 1"],
    ["2,4", "/roll pool:2", "hit_4 miss_2", "4 2"],
  ])("%s in %s are sorted, as pictures and as text", async (dice, line, faces, words) => {
    const pictured = await trimmedTable().play(`:dice ${dice}`, line);
    expect(pictured.text.match(/(?<=<:)\w+/g).join(" ")).toBe(faces);
    expect(pictured.rolls[0].dice.join()).toBe(dice);
    expect((await scenario().play(`:dice ${dice}`, line)).text).toContain(`: ${words} →`);
  });

  test("a line with a face that has no picture stays text", async () => {
    expect((await trimmedTable().play(":dice 31,2", "/roll pool:2 tn:4")).text).toContain(
      "✓ 31 ✗ 2",
    );
  });

  test("nothing that the log keeps holds a picture", async () => {
    const table = trimmedTable();
    await table.play(":as Ann", "/roll pool:3 tn:4 blind:true");
    const stored = JSON.stringify(snapshot(table.store, ["journal", "rolls"]));
    expect(stored).toMatch(/[✓✗]/);
    expect(stored).not.toMatch(/<:|[\uFDD6-\uFDD8]/);
  });
});

test.each([
  [code("/character set ratings:x"), "</character set:7> `ratings:x`"],
  [code("/character"), "`/character`"],
  [
    `Use ${clickable("/undo")} or ${clickable("/character set")} now, not “a /undo”.`,
    "Use </undo:8> or </character set:7> now, not “a /undo”.",
  ],
  ["/undo </undo:8>", "/undo \\</undo:8>"],
  [`${member("1")} ${member("2")}`, "\\*Ann\\* <@2>"],
])(
  "our own commands become links and members names, and users' text stays text: %#",
  (line, shown) => {
    expect(drawn(line).message.embeds[0].description).toBe(shown);
  },
);

test("links are given up before a card's words are", () => {
  const { message, files } = drawn(...Array(100).fill(`${"x".repeat(32)}${code("/undo")}`));
  expect([message.embeds[0].description.split("`/undo`").length - 1, files]).toEqual([100, []]);
});

test("a command that a member typed never becomes a link, in a note, a refusal or a question", async () => {
  const table = trimmedTable();
  const shown = ({ messages }) => messages[0].message.embeds[0].description;
  await table.play(
    '/character create name:"Al /undo" ratings:"body 3"',
    '/character bonus name:Luck to:body amount:1 when:"/undo"',
  );
  const note = shown(await table.play("/roll pool:body tn:4"));
  const question = shown(await table.play("/roll pool:willpower tn:4"));
  const refusal = shown(await table.say("/character use name:Nobody"));
  for (const text of [note, question, refusal]) {
    expect(text).toContain("/undo");
    expect(text).not.toContain("</undo:8>");
  }
});

test("a command that a refusal names is a link", async () => {
  const table = trimmedTable();
  await table.play("/character create name:Al");
  const { text } = await table.say("/character bonus name:Luck to:impact amount:1");
  expect(text).toContain("</character set:7>");
});

describe("markdown nodes", () => {
  test("pictures of dice are given up before a client would drop a card's end", () => {
    const dice = pictured(Array(20).fill("hit_6"), "twenty sixes");
    const short = { ...DECORATIONS, emojis: new Map([["hit_6", "<:a:1>"]]) };
    const described = (lines) =>
      draw(
        { title: "Title", tone: "plain", lines: Array(lines).fill(dice) },
        EVERYONE,
        [],
        NOBODY,
        short,
      ).message.embeds[0].description;
    expect(markdownNodes(described(9))).toBe(180);
    expect(described(11).match(/twenty sixes/g)).toHaveLength(11);
  });

  test.each([
    ["bold runs", (n) => bold(n)],
    ["small lines", (n) => small(`${n}`)],
    ["quotations", (n) => quote(`${n}`)],
    ["times", (n) => ago(n)],
    ["emojis that a member typed", (n) => `😀${n}`],
  ])("a short card of too many %s shows both ends, and attaches the whole", (_, line) => {
    const lines = Array.from({ length: 210 }, (_, n) => line(n));
    const { message, files } = drawn("First", ...lines, "Last");
    const { description } = message.embeds[0];
    expect(markdownNodes(description)).toBeLessThan(200);
    expect(description).toMatch(/^First\n.*more lines.*\nLast\n-# The attached/s);
    expect(String(files[0].data)).toContain(toPlain(lines.join("\n")));
  });

  test("one line of too many nodes leaves room for the rest", () => {
    const { message, files } = drawn("😀".repeat(500), "Last");
    expect(markdownNodes(message.embeds[0].description)).toBeLessThan(200);
    expect(message.embeds[0].description).toContain("\nLast\n");
    expect(String(files[0].data)).toContain("😀".repeat(500));
  });

  test("a log of large rolls shows every one of them", async () => {
    const table = trimmedTable();
    for (let n = 1; n <= 8; n++) await table.play(`/roll pool:"24 # try${n}" tn:2`);
    const { messages, text } = await table.play("/campaign log");
    expect(markdownNodes(messages[0].message.embeds[0].description)).toBeLessThan(200);
    expect(new Set(text.match(/try\d/g)).size).toBe(8);
  });
});

test("every text option tells Discord its length", () => {
  const leaves = (node) => node.options?.flatMap(leaves) ?? [node];
  const texts = registration(catalogue.commands)
    .flatMap(leaves)
    .filter(({ type, choices }) => type === 3 && !choices);
  expect(texts.length).toBeGreaterThan(100);
  expect(texts.filter(({ max_length }) => !max_length)).toEqual([]);
});

test("a page turns in place", async () => {
  const table = scenario();
  for (let n = 0; n < 30; n++) await table.play(`/site set name:Site${n} background:1`);
  const { messages } = await table.play("/site list", ":click Next page");
  expect(messages[0].route).toBe("update");
});

test("a shortcut asks by form for what it leaves open, with menus where there are suggestions", async () => {
  const order = command({
    name: "order",
    description: "Takes an order",
    options: {
      size: optional(choice("How large", ["small", "large"])),
      dish: optional(suggesting(text("What"), () => [..."abcdef"])),
    },
    run: (_, given) => ({
      title: `${given.size ?? "any"} ${given.dish ?? "thing"}`,
      tone: "plain",
      shortcuts: [
        { label: "Another", command: "order", options: {}, asks: ["size", "dish"] },
        {
          label: "Soups",
          command: "order",
          options: {},
          asks: ["dish"],
          menu: { entries: [{ value: "miso", label: "Miso" }] },
        },
      ],
    }),
  });
  const table = scenario({ commands: { commands: [order], offers: [] } });
  const { form } = await table.play("/order", ":click Another");
  expect(form.components.map(({ component }) => component.type)).toEqual([21, 3]);
  expect(fieldsOf(form)[0].choices).toEqual(["small", "large"]);
  expect((await table.play(":form dish:c")).title).toBe("any c");
  expect((await table.play(":click Miso")).title).toBe("any miso");
});

describe("editions", () => {
  test.each(Object.entries(EXAMPLES))(
    "/help in an %s campaign suggests a command that works there",
    async (edition, example) => {
      const table = scenario();
      expect((await table.play(`/campaign settings edition:${edition}`, "/help")).text).toContain(
        example,
      );
      expect((await table.play(example)).text).not.toContain("another edition");
    },
  );

  test.each([
    ["sr5", "/summon elemental force:2 element:fire", "use /summon spirit."],
    ["sr5", "/odds summon parasite force:2 target:rat", "use /odds summon spirit."],
    ["sr3", "/summon spirit force:2 type:air", "use /summon elemental or /summon nature."],
    ["cortex", "/summon watcher force:2", "use /cortex roll."],
    ["sr5", "/cortex roll pool:Sorcery", "use /roll."],
  ])(
    "in %s, %s points to the right command, with a sheet or without",
    async (edition, line, pointer) => {
      const table = scenario();
      expect((await table.play(`/campaign settings edition:${edition}`, line)).text).toContain(
        pointer,
      );
      expect(await table.refusal("/character create name:Mara", line)).toContain(pointer);
    },
  );

  test("every pointer leads to a command that exists", () => {
    const names = [...runnable(catalogue.commands).keys()];
    const pointed = names.flatMap((name) =>
      ["classic", "sr5", "cortex"].flatMap((family) => counterparts(name, family) ?? []),
    );
    expect(names).toEqual(expect.arrayContaining([...new Set(pointed)]));
  });
});
