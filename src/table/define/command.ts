import type { Card, Shortcut } from "../../cards/card";
import type { Game } from "../../game/game";
import type { Family } from "../../rules/edition";
import { memoized } from "../../rules/memo";
import { optionName } from "../../text/words";
import type { SafeDefault } from "../deadlines/defaults";
import type { Weight } from "../jobs/lanes";
import type { Caller } from "../request";
import type { RunRules } from "../run/runs";
import type { OfferDeclaration } from "./offer";
import type { Options, Values } from "./option";

export interface Context {
  game: Game;
  catalogue: Catalogue;
  /** Who made this request, and where. On a replay that is who answered, not `game.member`. */
  caller: Caller;
}

/** Where a command does long work before its action, while other requests are answered. */
export interface JobContext {
  /** The campaign as it stands, with no dice and no entry in the journal. */
  context: Context;
  /** Runs the steps to their end, a few in each transaction. */
  inSlices<T>(steps: Iterator<void, T>): Promise<T>;
  /** `tidyUp` runs once the action is over, however it went. */
  afterwards(tidyUp: () => void): void;
}

/** A slash command or subcommand. Registration, parsing, autocomplete and help all come from this. */
export interface Command<Of extends Options = Options, Prepared = unknown> {
  name: string;
  description: string;
  /** Read in this order. */
  options: Of;
  gmOnly?: boolean;
  /** Its options are secret, so it replies privately. Any public news goes in the card's `asides`. */
  secret?: boolean;
  /** Its cards keep a seen character's or spirit's numbers back, so it may name one in the open. */
  meetsSeen?: boolean;
  /** The lane in which these options have to wait their turn, if they make for heavy work. By default, only a file does. */
  weight?(given: Record<string, unknown>): Weight | undefined;
  /** It is never refused for an allowance, and is run again at the next start if the bot is killed meanwhile. */
  mustFinish?: boolean;
  /** Refuses a member who may not give it, before any file is fetched. */
  requireRights?(context: Context, given: Record<string, unknown>): void;
  /** Long work that comes before the action, for a command with a `weight`. */
  prepare?(jobContext: JobContext, given: Record<string, unknown>): Promise<Prepared>;
  /** `given` is the options as they were typed, for a shortcut that passes them on. */
  run(
    context: Context & { given: Shortcut["options"]; prepared: Prepared | undefined },
    options: Values<Of>,
  ): Card;
}

export interface Group {
  name: string;
  description: string;
  subcommands: (Command | Group)[];
}

/** Everything that the table can be asked to do. */
export interface Catalogue {
  commands: (Command | Group)[];
  offers: OfferDeclaration[];
  runs?: RunRules;
  defaults?: SafeDefault[];
  /** The commands that do this one's job for a sheet of that family, if this one does not. */
  counterparts?(command: string, family: Family): string[] | undefined;
}

export function command<Of extends Options, Prepared>(declaration: Command<Of, Prepared>): Command {
  return declaration as Command;
}

export function isGroup(entry: Command | Group): entry is Group {
  return "subcommands" in entry;
}

/** Every command that can be run, by its full name. */
export function runnable(entries: (Command | Group)[], prefix = ""): Map<string, Command> {
  return new Map(
    entries.flatMap((entry): [string, Command][] =>
      isGroup(entry)
        ? [...runnable(entry.subcommands, `${prefix}${entry.name} `)]
        : [[prefix + entry.name, entry]],
    ),
  );
}

/** A command's options by the names that users type, the required ones first as Discord wants. */
export function namedOptions({ options }: Command): [string, Options[string]][] {
  return Object.entries(options)
    .map(([key, option]): [string, Options[string]] => [optionName(key), option])
    .sort(([, a], [, b]) => Number(b.required) - Number(a.required));
}

export const optionsByName = memoized(
  (command: Command): ReadonlyMap<string, Options[string]> => new Map(namedOptions(command)),
);

export function weightOf(
  command: Command | undefined,
  given: Record<string, unknown>,
): Weight | undefined {
  const hasFile = Object.values(given).some((value) => typeof value === "object");
  return command?.weight?.(given) ?? (hasFile ? "sheet" : undefined);
}

/** Whether a file goes in or out, so that the reply may be late. It is then always private. */
export function isSlow(command: Command | undefined, given: Record<string, unknown>): boolean {
  const weight = weightOf(command, given);
  return weight === "archive" || weight === "sheet";
}
