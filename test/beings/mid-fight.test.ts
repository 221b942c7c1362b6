import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { spellsSlot } from "../../src/rules/magic/spells";
import { scenario } from "../support/scenario";
import { scratchFolder } from "../support/standin";

const SAVED = join(__dirname, "..", "fixtures", "0.2.3-mid-fight");

async function fromDatabase() {
  const path = join(scratchFolder(), "campaign.db");
  copyFileSync(join(SAVED, "campaign.db"), path);
  return scenario({ path });
}

async function fromExport() {
  const table = scenario();
  await table.play(`/campaign import file:"${join(SAVED, "export.json")}"`);
  return table;
}

describe.each([
  ["database", fromDatabase],
  ["export", fromExport],
])("a %s that 0.2.3 saved in mid-fight", (_kind, open) => {
  test("plays on from its open question, with one place for the possessed body", async () => {
    const table = await open();
    await table.play(":as Ann", ":dice 1,1,1,1", ":click Use no pool", ":as GM");
    expect(table.character("Razor").physical).toBe(6);
    const up = [];
    for (let phase = 0; phase < 4; phase++) up.push((await table.play("/combat next")).title);
    expect(up).toEqual(["Wren is up", "Brick is up", "Flea is up", "Razor is up"]);
    const { text } = await table.play("/combat show");
    expect(text).toMatch(/Flea · Physical 3\/10/);
    expect(text).toContain("Wren · perceiving");
    expect(text).not.toContain("Worm");
  });

  test("keeps the element and the healing that each spell has played with", async () => {
    const spells = spellsSlot.of((await open()).character("Wren"));
    expect(spells.map(({ name, element, heals }) => [name, element, heals])).toEqual([
      ["Lightning Arc", "electric", null],
      ["Thunder Arc", null, null],
      ["Heal", null, "wounds"],
      ["Flamethrower", "fire", null],
    ]);
  });
});
