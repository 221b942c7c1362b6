import type { Card, Shortcut } from "../cards/card";
import type { Game } from "../game/game";
import type { OfferDeclaration } from "./offer";
import { type Options, optionName, type Values } from "./option";
import type { Visit } from "./request";

export interface Context {
  game: Game;
  catalogue: Catalogue;
  /** Who made this request, and where. On a replay that is who answered, not `game.member`. */
  visit: Visit;
}

/** A slash command or subcommand. Registration, parsing, autocomplete and help all come from this. */
export interface Command<Of extends Options = Options> {
  name: string;
  description: string;
  /** Read in this order. */
  options: Of;
  gmOnly?: boolean;
  /** Its options are secret, so it replies privately. Any public news goes in the card's `asides`. */
  secret?: boolean;
  /** Whether these options may make a large `download`. Discord is then told to wait, and the reply is private. */
  slow?(given: Record<string, unknown>): boolean;
  /** `given` is the options as they were typed, for a shortcut that passes them on. */
  run(context: Context & { given: Shortcut["options"] }, options: Values<Of>): Card;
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
}

export function command<Of extends Options>(declaration: Command<Of>): Command {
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

/** Whether a file goes in or out, so that the reply may be late. It is then always private. */
export function isSlow(command: Command | undefined, given: Record<string, unknown>): boolean {
  const hasFile = Object.values(given).some((value) => typeof value === "object");
  return hasFile || command?.slow?.(given) === true;
}
