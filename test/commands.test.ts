import { catalogue } from "../commands";
import { registration } from "../src/table/define/registration";
import { commandProblems } from "./support/discord-limits";
import { scenario } from "./support/scenario";

test("every command is within Discord's limits for registration", () => {
  expect(registration(catalogue.commands).flatMap(commandProblems)).toEqual([]);
});

test("no two kinds of offer share a name", () => {
  const names = catalogue.offers.map(({ kind }) => kind.name);
  expect([...new Set(names)]).toEqual(names);
});

test("/help lists every command, and explains each one's options", async () => {
  const table = scenario();
  const overview = await table.play("/help");
  for (const { name } of catalogue.commands) expect(overview.text).toContain(`/${name}`);
  for (const [name, { options }] of table.table.commands) {
    const help = await table.play(`/help command:"${name}"`);
    for (const { description } of Object.values(options)) expect(help.text).toContain(description);
  }
});
