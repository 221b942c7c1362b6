import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { Refusal } from "../../src/rules/refusal";
import { loadSheet } from "../../src/sheets/load";
import { scenario, snapshot } from "../support/scenario";
import {
  attributes,
  chummer,
  generated,
  importing,
  packed,
  read,
  spirit,
  withSpirits,
} from "./fixtures";

const nested = (open, close) => open.repeat(50_000) + close.repeat(50_000);

/** 60 MB of zeros as LZMA, deflated to fit here. Packing them in each run would take too long. */
const BOMB = inflateSync(
  Buffer.from(
    "eNqLZWBgYfgPBQwM+X///1+8/b+7nYdokWVi4I5JGs8Wt7H/fPdErumy/lErG0bvjXUnu7p89Rfz3qxf9rhHWTD4QaTE0dKuR+U/tk2p58k6cK/EM+XRy5jgTSw3vrvwrI7nzXV7+fRwWcf2aeFrtvk+zJTN/+3dIZDjdLrDPoah/4LfejWNKYXytv0qDwvmLVeOf6NxuvXi1BlddVoTP6mXfpc8wDbDd8bfG+uvTuA/ohr84+tEM0PWpRve5R8s8HXnuThRcNXaBNld5zaqS8REtr1MC4rY97JsTeSTp9GsHD+P31r753eQdslZuWgFp593g21/aKZwWjec1sq5v9X6w5G9evGr+O2805wmCPP9F5j8o7Ai8gf32f9TNdz4V/6pufd7loFe2IH+1s/NjQdSR60etXrU6lGrR60etXrU6lGrR60etXrU6lGrR60etXrU6lGrR60etXrU6lGrR60etXrU6lGrR60etXrU6lGrR60etXrU6hFrtUl9Xf9W8///T/5nYAAAnmXoLw==",
    "base64",
  ),
);

test.each([
  ["is empty", "", /empty/],
  ["is a picture", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), /not a character/],
  ["is other XML", "<settings><name>Mine</name></settings>", /not a character/],
  ["is other JSON", '{"name": "Wren", "attributes": {}}', /not a character/],
  ["is a character with nothing in it", "<character></character>", /not a character/],
  ["is of another edition", chummer({ gameedition: "SR4" }), /character for SR4/],
  ["has broken XML", chummer({ notes: "<b>" }), /XML is broken at line/],
  ["has broken JSON", '{"street_name": Moss}', /JSON is broken/],
  ["is XML cut short", chummer().slice(0, -200), /cut short/],
  ["is cut short in a portrait", chummer({ mugshot: "x".repeat(99) }).slice(0, -50), /cut short/],
  ["is JSON cut short", generated().slice(0, -20), /cut short/],
  ["is LZMA cut short", packed(chummer()).subarray(0, 200), /cut short/],
  ["nests its XML absurdly", chummer({ notes: nested("<a>", "</a>") }), /nests more than 100/],
  ["nests its JSON absurdly", `{"notes": ${nested("[", "]")}}`, /nests more than 100/],
  ["has too many tags", chummer({ notes: "<a/>".repeat(500_001) }), /500,000 tags/],
  ["has too much text", chummer({ notes: "x".repeat(10_000_001) }), /10 MB besides its portraits/],
  [
    "defines an entity",
    `<!DOCTYPE character [<!ENTITY a "b">]><character>&a;</character>`,
    /entities/,
  ],
  ["unpacks past the limit", BOMB, /unpacks past the limit of 50 MB/],
  ["is over the upload limit", Buffer.alloc(25_000_001), /limit is 25 MB/],
  [
    "has a rating past the bot's limit",
    chummer({ attributes: attributes({ CHA: 31 }) }),
    /Charisma.*30/,
  ],
  ["has too many spirits", withSpirits(...Array(101).fill(spirit(""))), /spirits.*100/],
  ["has no name", chummer({ name: "", alias: "" }), /no name.*name:/],
])("a file that %s is refused with the cause, and changes nothing", async (_, content, cause) => {
  const table = scenario();
  await table.play("/character create name:Wren edition:sr5 charisma:1");
  const before = snapshot(table.store);
  expect(await table.refusal(importing(content))).toMatch(cause);
  expect(snapshot(table.store)).toEqual(before);
});

test("a header that asks for a 4 GB window does not get one", () => {
  const greedy = packed(chummer()).fill(0xff, 1, 5);
  expect(read(greedy)).toEqual(read(chummer()));
});

test("a damaged file is read or refused, and never crashes the reader", () => {
  const files = [withSpirits(spirit("Ember")), generated(), packed(chummer())].map((file) =>
    Buffer.from(file),
  );
  const damage = fc.tuple(
    fc.constantFrom(...files),
    fc.nat(),
    fc.nat(40),
    fc.uint8Array({ maxLength: 4 }),
  );
  fc.assert(
    fc.property(damage, ([file, place, lost, noise]) => {
      const at = place % file.length;
      try {
        const sheet = read(Buffer.concat([file.subarray(0, at), noise, file.subarray(at + lost)]));
        expect(Object.values(sheet.ratings).every(Number.isFinite)).toBe(true);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 9, numRuns: 300 },
  );
});

test("a file that outgrows its reader's memory is refused, and the next is read", async () => {
  const bloated = Buffer.from(chummer({ alias: "&amp;".repeat(1_900_000) }));
  await expect(loadSheet(bloated, { megabytes: 32, seconds: 50 })).rejects.toThrow(
    "32 MB of memory",
  );
  expect((await loadSheet(Buffer.from(chummer()))).name).toBe("Wren");
});

test("a file that passes that limit in one leap does not take the bot with it", async () => {
  const huge = Buffer.from(chummer({ alias: `ő${"x".repeat(9_500_000)}&amp;` }));
  await expect(loadSheet(huge, { megabytes: 12, seconds: 50 })).rejects.toThrow("12 MB of memory");
});

test("a file that outlasts its reader's time is refused", async () => {
  await expect(loadSheet(BOMB, { megabytes: 384, seconds: 0 })).rejects.toThrow("0 seconds");
});

test("portraits count toward no limit on text, and tags in comments toward none on depth", () => {
  const file = chummer({
    mugshots: { mugshot: "x".repeat(11_000_000) },
    notes: `<!-- ${"<br>".repeat(200)} --><![CDATA[${"<br>".repeat(200)}]]>`,
  });
  expect(read(file)).toEqual(read(chummer()));
});

test("a name of many megabytes is cut, and does not use up the reader's memory", async () => {
  const file = Buffer.from(generated({ street_name: "x ".repeat(2_000_000) }));
  expect((await loadSheet(file, { megabytes: 48, seconds: 50 })).name).toHaveLength(80);
});
