import type { Card } from "../src/cards/card";
import { bold, code, facts } from "../src/cards/markup";
import { pick } from "../src/rules/names";
import {
  type Command,
  command,
  type Group,
  isGroup,
  namedOptions,
  runnable,
} from "../src/table/command";
import { optional, shortText } from "../src/table/option";

type HelpEntry = Command | Group;

export const help = command({
  name: "help",
  description: "What I can do, or how one command works",
  options: { command: optional(shortText("Such as summon, or summon parasite")) },
  run({ catalogue }, { command: typed }) {
    if (!typed) return overview(catalogue.commands);
    const topics = [
      ...catalogue.commands
        .filter(isGroup)
        .map((group): [string, HelpEntry] => [group.name, group]),
      ...runnable(catalogue.commands),
    ];
    const [name, entry] = pick(topics, typed.replace(/^\//, ""), {
      label: ([topic]) => topic,
      noun: "command",
    });
    return {
      title: `/${name}`,
      tone: "plain",
      private: true,
      lines: [describe(entry), ...details(name, entry)],
    };
  },
});

function describe(entry: HelpEntry): string {
  return `${!isGroup(entry) && entry.gmOnly ? "GM: " : ""}${entry.description}`;
}

function overview(commands: HelpEntry[]): Card {
  return {
    title: "Spiritbinder referees conjuring, and remembers",
    tone: "plain",
    private: true,
    lines: [
      `Try ${code("/summon parasite force:2 target:rabbit")}. If you have no character, one short form makes one.`,
      ...commands.map((entry) => `${bold(`/${entry.name}`)} ${describe(entry)}`),
    ],
    notes: [`${code("/help command:summon")} tells more of one command.`],
  };
}

function details(name: string, entry: HelpEntry): string[] {
  if (isGroup(entry)) {
    return [...runnable(entry.subcommands, `/${name} `)].map(
      ([path, child]) => `${bold(path)} ${describe(child)}`,
    );
  }
  return namedOptions(entry).map(([option, { description, required, choices }]) => {
    return `${code(option)} ${facts(description, choices?.join(", "), required && bold("required"))}`;
  });
}
