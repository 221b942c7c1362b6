import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { drainRatings } from "../src/editions/sr5/rules/drain";
import { scenario } from "./support/scenario";
import { scratchFolder } from "./support/standin";

// Each folder holds what one release wrote for the same story, with a scene for what was new in it.
// Never write those files again.
const FIXTURES = join(__dirname, "fixtures");
const RELEASES = readdirSync(FIXTURES).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

const countIn = (db, table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();

/** A fight in a channel with its own clock, a standing order, and a question with its pins and debts. */
async function expectTheStreet(table) {
  const status = await table.play(":as GM", ":in street", "/status");
  expect(status.text).toMatch(/13:00/);
  expect(status.text).toContain("The van is round the corner.");
  expect((await table.play("/combat show")).title).toBe("Razor is up");
  expect((await table.play("/character show as:Oak")).text).toMatch(/Concealment.*from Alley/);
  await table.play(":as Oak", ":dice 1,1,1,1,1,1 / 9,9,1,1,1,1", ":click Reroll 6", ":click Keep");
  expect(table.character("Oak").luckSpent).toBe(1);
  expect((await table.play(":as GM", "/combat next")).title).toBe("Oak is up");
}

/** A ward, a spirit type of the table's own, and a fight with a condition, a plan and an entry with no sheet. */
async function expectTheDocks(table) {
  const order = await table.play(":as GM", ":in docks", "/combat show");
  expect(order.text).toMatch(/Hound · partial cover[\s\S]*Bomb/);
  expect(table.store.db.prepare("SELECT count(*) FROM plans").pluck().get()).toBe(1);
  expect((await table.play("/ward remove ward:Vault")).title).toContain("Vault");
  expect((await table.play("/spirit type name:Smog like:air remove:true")).text).toMatch(/smog/i);
}

/** Sheets, spirits, secrets, the log, open buttons and timers all go on where the story left off. */
async function expectTheStory(table, release) {
  const shown = async (...lines) => (await table.play(...lines)).text;

  expect(await shown("/campaign settings")).toMatch(/Seattle Nights[\s\S]*19:00/);
  expect(await shown("/character show as:Abby")).toMatch(/Karma Pool 1 · Nuyen 7,000/);
  expect(await shown("/character show as:Wren")).toMatch(/Deliberate d8[\s\S]*Lucky coin/);
  expect(await shown("/spirit show spirit:Jack")).toContain("Spirit Rating 5 (Force 2 +3)");
  expect(await shown("/spirit show spirit:Ember")).toMatch(/Edge 2[\s\S]*Fear[\s\S]*a safe/);
  expect(await shown("/spirit show spirit:Wisp")).toContain("gone for ever");
  expect(await shown("/campaign log spirit:Jack")).toContain("10 ✗ 1 → 1 success");
  expect(await shown(":as Abby", "/spirit list")).not.toMatch(/Grue|Zork|gone for ever/);

  expect(await shown(":as Sam", ":dice 5,6", ":click Reroll 2")).toContain("Sam gets 2 successes");
  expect(await shown(":as Abby", ":dice 4,4 / 1 / 4,4,4,4,4,4,4", ":click Next turn")).toMatch(
    /Final Drain 2D2/,
  );
  await table.play(":as Mara", "/shockwave");
  expect(await shown(":click Release", ":as Jan", ":form willpower:4")).toMatch(
    /Jan[\s\S]*Background count 2/,
  );
  expect(await shown(":as GM", "/clock advance by:3d")).toContain("It is now 3 Jan 2050, 12:00");
  expect(await shown(":as Jan", ":click Hear the answer")).toContain("The troll with the hat.");
  if (release !== "0.1.0") await expectTheStreet(table);
  if (release >= "0.3.0") await expectTheDocks(table);
}

test.each(RELEASES)("a database that release %s wrote opens whole", async (release) => {
  const path = join(scratchFolder(), "campaign.db");
  copyFileSync(join(FIXTURES, release, "campaign.db"), path);
  const written = new Database(path);
  const names = written
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .pluck()
    .all()
    .filter((name) => !["outbox", "departures", "jobs", "sqlite_sequence"].includes(name));
  const counts = names.map((name) => countIn(written, name));
  written.close();

  const table = scenario({ path });
  expect(counts).not.toContain(0);
  expect(names.map((name) => countIn(table.store.db, name))).toEqual(counts);
  await expectTheStory(table, release);
});

test.each(RELEASES)("an export that release %s wrote imports whole", async (release) => {
  const path = join(FIXTURES, release, "export.json");
  const table = scenario();
  await table.play(`/campaign import file:"${path}"`);
  for (const [name, rows] of Object.entries(JSON.parse(readFileSync(path, "utf8")).tables)) {
    // The import is itself an entry in the journal.
    expect([name, countIn(table.store.db, name)]).toEqual([
      name,
      rows.length + Number(name === "journal"),
    ]);
  }
  await expectTheStory(table, release);
});

describe("a sheet that release 0.1.0 imported with Intuition for Drain keeps it", () => {
  const IMPORTED = { name: "Dax", ratings: [], foci: [], spirits: [] };
  const drainOf = (table) => drainRatings(table.game().characters.where({ edition: "sr5" })[0]);
  const cases = test.each([
    [null, true, "intuition"],
    [null, false, "logic"],
    ["shaman", true, "charisma"],
  ]);

  cases("in a database, tradition %s and intuitive %s give %s", (tradition, intuitive, rating) => {
    const path = join(scratchFolder(), "campaign.db");
    copyFileSync(join(FIXTURES, "0.1.0", "campaign.db"), path);
    const written = new Database(path);
    written
      .prepare(
        "UPDATE characters SET tradition = ?, details = json_set(details, '$.imported', json(?)) WHERE edition = 'sr5'",
      )
      .run(tradition, JSON.stringify({ ...IMPORTED, intuitive }));
    written.close();
    expect(drainOf(scenario({ path }))).toEqual(["willpower", rating]);
  });

  cases(
    "in an export, tradition %s and intuitive %s give %s",
    async (tradition, intuitive, rating) => {
      const path = join(scratchFolder(), "export.json");
      const file = JSON.parse(readFileSync(join(FIXTURES, "0.1.0", "export.json"), "utf8"));
      for (const sheet of file.tables.characters.filter(({ edition }) => edition === "sr5"))
        Object.assign(sheet, {
          tradition,
          details: { ...sheet.details, imported: { ...IMPORTED, intuitive } },
        });
      writeFileSync(path, JSON.stringify(file));
      const table = scenario();
      await table.play(`/campaign import file:"${path}"`);
      expect(drainOf(table)).toEqual(["willpower", rating]);
    },
  );
});

test("a secret roll that release 0.1.0 was holding for the GM comes in the digest", async () => {
  const path = join(scratchFolder(), "campaign.db");
  copyFileSync(join(FIXTURES, "0.1.0", "campaign.db"), path);
  const written = new Database(path);
  const entryId = written.prepare("SELECT min(entry_id) FROM rolls").pluck().get();
  written.exec(`UPDATE journal SET hidden = 1, status = 'done', typed = '/roll pool:2 secret:true' WHERE id = ${entryId};
    DELETE FROM outbox;
    INSERT INTO outbox (campaign_id, guild_id, channel_id, route, audience, nonce, content)
      VALUES (1, '1', '1', 'held', 'gm', '', '{"custom_id":"reveal:${entryId}"}')`);
  written.close();
  expect((await scenario({ path }).play("/clock show")).buttons).toEqual(["Reveal"]);
});
