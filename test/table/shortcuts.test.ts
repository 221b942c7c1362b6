import { catalogue } from "../../commands";
import { command } from "../../src/table/define/command";
import { flag, optional, text } from "../../src/table/define/option";
import { scenario, snapshot } from "../support/scenario";

/** Puts up a button that creates a character. */
const propose = command({
  name: "propose",
  description: "Suggest a character",
  options: { name: optional(text("Name")), ratings: optional(text("Ratings")), once: flag("Once") },
  run: (_, { once, ...options }) => ({
    title: "A suggestion",
    tone: "plain",
    shortcuts: [{ label: "Create", command: "character create", options, once }],
  }),
});

const start = () =>
  scenario({ commands: { ...catalogue, commands: [...catalogue.commands, propose] } });

test("a shortcut too long for a button's id still runs its command", async () => {
  const table = start();
  const name = "Ж".repeat(80);
  await table.play(`/propose name:${name} ratings:"charisma 5, willpower 6"`, ":click Create");
  expect(table.character(name).ratings).toEqual({ charisma: 5, willpower: 6 });
});

test("a doubled click runs a once-only shortcut once", async () => {
  const table = start();
  await table.play("/propose name:Abby once:true", ":click Create");
  expect(await table.refusal(":click Create")).toContain("out of date");
});

test("a refusal leaves a once-only shortcut to be tried again", async () => {
  const table = start();
  await table.play("/propose name:Abby once:true", "/spirit add kind:watcher force:1 name:Abby");
  expect(await table.refusal(":click Create")).toContain("is taken");
  await table.play("/spirit edit spirit:Abby name:Eyes", ":click Create");
  expect(table.character("Abby")).toBeDefined();
});

test("a required option that a stored shortcut lacks is asked for by form", async () => {
  const table = start();
  await table.play("/propose ratings:cha5 once:true", ":click Create", ":form name:Abby");
  expect(table.character("Abby").ratings).toEqual({ charisma: 5 });
});

test("stored shortcuts leave no journal entry, and only a member's newest 50 are kept", async () => {
  const table = start();
  for (let n = 1; n <= 52; n++) await table.play(`/propose name:N${n} once:true`);
  const { journal, shortcuts } = snapshot(table.store, ["journal", "shortcuts"]);
  expect(journal).toEqual([]);
  expect(shortcuts).toHaveLength(50);
  expect(shortcuts[0].options).toContain('"N3"');
});

test("a view that stores a shortcut is answered once, though it is delivered twice", async () => {
  const table = scenario();
  await table.play("/spirit add kind:watcher force:1 lasts:1h");
  const input = { kind: "command", name: "status", options: {} };
  const request = { ...table.session.caller(), id: "1", token: null, input };
  expect((await table.table.handle(request)).messages[0].id).not.toBeNull();
  expect((await table.table.handle(request)).messages).toEqual([]);
});
