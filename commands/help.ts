import type { Card, Line } from "../src/cards/card";
import { bold, code, facts, section, small } from "../src/cards/markup";
import type { Edition } from "../src/rules/edition";
import { EDITION_NAMES, familyOf } from "../src/rules/edition";
import { clickable } from "../src/rules/refusal";
import type { Command, Group } from "../src/table/define/command";
import { command, isGroup, namedOptions, runnable } from "../src/table/define/command";
import { optional, shortText } from "../src/table/define/option";
import { matching, pick } from "../src/text/names";
import { EXAMPLES, serves } from "./editions";
import { lookUp } from "./rules/library";

type HelpEntry = Command | Group;
type HelpTopic = [name: string, entry: HelpEntry];

function topicsOf(entries: HelpEntry[]): HelpTopic[] {
  return [
    ...entries.filter(isGroup).map((group): HelpTopic => [group.name, group]),
    ...runnable(entries),
  ];
}

export const help = command({
  name: "help",
  description: "What I can do, or how one command works",
  options: {
    command: optional(shortText("Such as summon, or summon watcher")),
  },
  run({ catalogue, game }, { command: typed }) {
    const { edition } = game.campaign;
    if (!typed) return overview(catalogue.commands, edition);
    const [topics, wanted] = [topicsOf(catalogue.commands), typed.replace(/^\//, "")];
    const label = ([topic]: HelpTopic) => topic;
    const rule = lookUp(game, wanted);
    const ruleName = rule?.isPartial === false ? rule.topics[0]?.name : undefined;
    const toRules = ruleName
      ? {
          notes: [`${clickable("/rules")} explains ${ruleName}.`],
          shortcuts: [{ label: "Explain the rule", command: "rules", options: { topic: wanted } }],
        }
      : undefined;
    const commands = matching(topics, wanted, label);
    if (toRules && commands.length !== 1)
      return {
        title: `${ruleName} is a topic of the rules`,
        tone: "plain",
        private: true,
        lines: [
          `Give ${code(`/rules topic:${ruleName}`)} to read about it.`,
          ...byEdition(commands, edition),
        ],
        shortcuts: toRules.shortcuts,
      };
    const [name, entry] = pick(topics, wanted, { label, noun: "command" });
    const lines = isGroup(entry)
      ? [entry.description, ...byEdition([...runnable(entry.subcommands, `${name} `)], edition)]
      : [`${code(`/${name}`)} ${describe(entry)}`, ...optionLines(entry)];
    return { title: `/${name}`, tone: "plain", private: true, lines, ...toRules };
  },
});

function describe(entry: HelpEntry): string {
  return `${!isGroup(entry) && entry.gmOnly ? "GM: " : ""}${entry.description}`;
}

/** What the overview files each command under. Any other keeps track of things. */
const SHELVES: Record<string, string[]> = {
  Conjure: ["summon", "banish", "odds"],
  Spirits: ["spirit", "parasite", "advisor", "ghost", "free-spirit"],
  Astral: ["assense", "ward"],
  Play: [
    "rules",
    "cortex",
    "roll",
    "cast",
    "spell",
    "combat",
    "attack",
    "condition",
    "first-aid",
    "shockwave",
  ],
};

function overview(commands: HelpEntry[], edition: Edition): Card {
  const isOwn = (name: string) => serves(name, familyOf(edition));
  const names = commands.map(({ name }) => name);
  const shelved = Object.values(SHELVES).flat();
  const shelves = { ...SHELVES, "Keep track": names.filter((name) => !shelved.includes(name)) };
  const kinds = [...runnable(commands).keys()].filter((name) => name.startsWith("summon "));
  const linksTo = (shelf: string[]) =>
    shelf
      .flatMap((name) => (name === "summon" ? kinds : [name]))
      .filter(isOwn)
      .map((name) => code(`/${name}`));
  const entries = commands
    .filter(({ name }) => name !== "help" && isOwn(name))
    .map((entry) => ({ value: entry.name, label: `/${entry.name}`, hint: describe(entry) }));
  return {
    title: `Spiritbinder referees this ${EDITION_NAMES[edition]} campaign, and remembers`,
    tone: "plain",
    private: true,
    lines: [
      `Try ${code(EXAMPLES[edition])}. If you have no character, one short form makes one.`,
      ...Object.entries(shelves).map(([heading, shelf]) => section(heading, linksTo(shelf))),
      othersLine(names.filter((name) => !isOwn(name))),
    ],
    notes: [
      `${clickable("/rules")} explains any spirit, power, spell or rule.`,
      `The GM sets the edition with ${clickable("/campaign settings")}.`,
    ],
    shortcuts: [
      {
        label: "Tell me more of…",
        command: "help",
        options: {},
        asks: ["command"],
        menu: { entries },
      },
    ],
  };
}

function othersLine(names: string[]): Line {
  return (
    names.length > 0 && small(`For other editions: ${facts(...names.map((name) => `/${name}`))}`)
  );
}

/** The edition's own commands, each with what it does, and then the others by name alone. */
function byEdition(topics: HelpTopic[], edition: Edition): Line[] {
  const isOwn = ([name]: HelpTopic) => serves(name, familyOf(edition));
  // Of a group that is all another edition's, the reader has asked by name.
  const own = topics.some(isOwn) ? topics.filter(isOwn) : topics;
  return [
    ...own.map(([name, entry]) => `${code(`/${name}`)} ${describe(entry)}`),
    othersLine(topics.filter((topic) => !own.includes(topic)).map(([name]) => name)),
  ];
}

function optionLines(command: Command): string[] {
  return namedOptions(command).map(
    ([option, { description, required, choices }]) =>
      `${code(option)} ${facts(description, choices?.join(", "), required && bold("required"))}`,
  );
}
