import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/standin";
import { cortexTable } from "./table";

// What release 0.1.0 wrote for the story beside these files. Never write them again.
const FIXTURES = join(__dirname, "../fixtures/0.1.0-cortex");

async function fromDatabase() {
  const path = join(scratchFolder(), "campaign.db");
  copyFileSync(join(FIXTURES, "campaign.db"), path);
  return cortexTable({ path });
}

async function fromExport() {
  const table = cortexTable();
  await table.play(`/campaign import file:"${join(FIXTURES, "export.json")}"`);
  return table;
}

test.each([
  ["a database", fromDatabase],
  ["an export", fromExport],
])(
  "the contests, offers and questions that 0.1.0 left open in %s can be answered",
  async (_, open) => {
    const table = await open();
    // This button repeated "Best total", and is no longer offered.
    await table.play(":as Ann", ":in alley", ":click Best effect: 7");
    await table.play(":as Cy", ":in street", ":dice 8", ":click Reroll the 8");
    expect(table.game().questions.where()).toEqual([]);
    expect([table.held("Kit"), table.sheet("Kit").points]).toEqual([{ Marked: 8 }, 1]);

    await table.play(":as Ann", ":in table", ":click Answer", ":dice 6,6,2", ":form pool:3d8");
    expect(table.standing()).toEqual(["Wren", 12]);
    await table.play(":as Bob", ":click Give in");
    expect([table.held("Moss"), table.sheet("Moss").points]).toEqual([{ Burned: 8 }, 3]);

    await table.play(":as Cy", ":click Ask a question", ":form question:Who?");
    await table.play(":as GM", ":click Answer as the GM", ":form answer:Moss", ":click Approve");
    expect([table.sheet("Kit").points, table.game().offers.where()]).toEqual([2, []]);
  },
);
