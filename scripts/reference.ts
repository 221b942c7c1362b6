import { readFileSync, writeFileSync } from "node:fs";
import { catalogue } from "../commands";
import { type Command, isGroup, namedOptions, runnable } from "../src/table/define/command";
import type { Option } from "../src/table/define/option";
import { TABLE_PAGES, withTables } from "./tables";

const HEAD = `# Command reference

<!-- Written by \`npm run reference\` from the declarations in commands/. -->

An option marked \\* is required. \`/help\` gives the same in Discord.`;

const TAKES = {
  string: "text",
  integer: "a number",
  boolean: "true or false",
  user: "a member",
  role: "a role",
  channel: "a channel",
  attachment: "a file",
};

function takes({ type, choices, range, longest }: Option<unknown>): string {
  if (longest) return `text, up to ${longest.toLocaleString("en")} characters`;
  return (
    choices?.join(", ") ?? range?.map((end) => end.toLocaleString("en")).join(" to ") ?? TAKES[type]
  );
}

function section(name: string, command: Command, heading: string): string {
  const rows = namedOptions(command).map(
    ([key, option]) =>
      `| \`${key}\`${option.required ? "\\*" : ""} | ${takes(option)} | ${option.description.replaceAll("|", "\\|")} |`,
  );
  const table = rows.length > 0 ? ["", "| Option | Takes | Means |", "|---|---|---|", ...rows] : [];
  return [
    `${heading} /${name}`,
    "",
    `${command.description}.${command.gmOnly ? " For the GM only." : ""}`,
    ...table,
  ].join("\n");
}

export function referencePage(): string {
  const contents = catalogue.commands.map(({ name }) => `[/${name}](#${name})`).join(" · ");
  const sections = catalogue.commands.flatMap((entry) => {
    if (!isGroup(entry)) return [section(entry.name, entry, "##")];
    const subcommands = [...runnable([entry])].map(([name, command]) =>
      section(name, command, "###"),
    );
    return [`## /${entry.name}\n\n${entry.description}.`, ...subcommands];
  });
  return `${[HEAD, contents, ...sections].join("\n\n")}\n`;
}

if (require.main === module) {
  writeFileSync("docs/commands.md", referencePage());
  for (const page of TABLE_PAGES)
    writeFileSync(page, withTables(readFileSync(page, "utf8").replaceAll("\r", "")));
}
