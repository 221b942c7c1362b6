import { namedOptions } from "../table/define/command";
import { clickables } from "./buttons";
import { DIRECTIVES, type Session } from "./session";

/** Readline's answer: the completions, and the end of the line that they replace. */
type Completion = [string[], string];

function starting(candidates: string[], typed: string): Completion {
  return [
    [...new Set(candidates)].filter((text) => text.toLowerCase().startsWith(typed.toLowerCase())),
    typed,
  ];
}

export function complete(session: Session, line: string): Completion {
  const label = /^:click\s+(.*)$/i.exec(line)?.[1];
  if (label !== undefined) {
    return starting(
      session
        .inSight()
        .slice(0, 3)
        .flatMap(({ message }) => clickables(message).map((button) => button.label)),
      label,
    );
  }

  const { table } = session;
  const [name, command] =
    [...table.commands].find(([full]) => line.toLowerCase().startsWith(`/${full} `)) ?? [];
  if (!name || !command) {
    const depth = line.split(" ").length;
    const paths = [...table.commands.keys()].map(
      (full) => `/${full.split(" ").slice(0, depth).join(" ")} `,
    );
    return starting([...paths, ...DIRECTIVES.map((directive) => `${directive} `)], line);
  }

  const [, option, value] = /\s([\w-]+):("[^"]*|[^\s"]*)$/.exec(line) ?? [];
  if (option && value !== undefined) {
    const values = table.suggest(session.caller(), name, option, value.replace(/^"/, ""));
    return starting(
      values.map((text) => (value.startsWith('"') ? `"${text}" ` : `${text} `)),
      value,
    );
  }
  const unused = namedOptions(command)
    .map(([key]) => `${key}:`)
    .filter((key) => !line.includes(` ${key}`));
  return starting(unused, /\S*$/.exec(line)?.[0] ?? "");
}
