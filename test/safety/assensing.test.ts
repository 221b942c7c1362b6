import { clickables } from "../../src/terminal/buttons";
import { group, MARA, PERCEIVE, seen, tableWith, VOSS } from "../astral/table";

/** Two enemies who differ only in what a row has not earned must look the same at that row. */

const PLAIN = {
  magic: 7,
  essence: 5,
  body: 3,
  focus: 7,
  force: 7,
  ward: 7,
  masking: false,
  physical: 1,
};
const VIEWERS = {
  sr3: { sheet: VOSS, more: "bonus:2", face: 11, compares: 3, exact: 5 },
  sr5: { sheet: MARA, more: "", face: 5, compares: 3, exact: 4 },
};
const TARGETS = ["Suit", "Gust", "Vault", "here"];
const VIEWS = ["/campaign log", "/campaign stats", "/campaign pending", "/status", "/clock show"];

async function shown(edition, successes, changes) {
  const { magic, essence, body, focus, force, ward, masking, physical } = { ...PLAIN, ...changes };
  const { sheet, more, face } = VIEWERS[edition];
  const ratings = `magic ${magic}, essence ${essence}, body ${body}, willpower 3, grade 9`;
  const table = await tableWith(
    sheet,
    PERCEIVE,
    seen("Suit", edition, ratings, masking ? "powers:Masking" : ""),
    `:as GM
    /character damage as:Suit track:physical boxes:${physical}
    ${focus ? `/character focus as:Suit name:Ring rating:${focus} helps:other` : ""}
    /spirit add kind:spirit type:air force:${force} name:Gust hidden:true
    /spirit reveal spirit:Gust stats:false
    /ward raise name:Vault force:${ward} weeks:${ward}
    :as Max`,
  );
  const mask = masking && edition === "sr5" ? ` / ${group(9, magic + 9, 5)}` : "";
  const lines = TARGETS.map(
    (target) =>
      `:dice ${group(successes, 6, face)}${target === "Suit" ? mask : ""}\n/assense target:${target} ${more}`,
  );
  const seenByMax = [];
  for (const line of [...lines, ...VIEWS]) {
    const { messages } = await table.play(line);
    for (const { message, rolls } of messages)
      seenByMax.push([message.embeds, clickables(message).map(({ label }) => label), rolls]);
  }
  return seenByMax;
}

describe.each(Object.keys(VIEWERS))("in %s", (edition) => {
  const { compares, exact } = VIEWERS[edition];

  test.each([
    [
      "which side of yours a number is on",
      { magic: 2, essence: 1, focus: 1, force: 1, ward: 1 },
      compares,
    ],
    ["an exact number", { magic: 9, essence: 4, focus: 8, force: 9, ward: 9 }, exact],
  ])("%s shows at its row, and not before", async (_what, changes, row) => {
    for (const successes of [0, 1, row - 1])
      expect(await shown(edition, successes, changes)).toEqual(await shown(edition, successes, {}));
    expect(await shown(edition, row, changes)).not.toEqual(await shown(edition, row, {}));
  });

  test("no row tells an attribute", async () => {
    expect(await shown(edition, 6, { body: 9 })).toEqual(await shown(edition, 6, {}));
  });

  test("a mask that holds cannot be told from a mundane", async () => {
    expect(await shown(edition, 5, { masking: true, focus: 0 })).toEqual(
      await shown(edition, 5, { magic: 0, focus: 0 }),
    );
  });
});
