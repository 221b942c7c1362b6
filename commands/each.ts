import type { Card, Line } from "../src/cards/card";
import { bold } from "../src/cards/markup";
import type { Game } from "../src/game/game";
import { everyName } from "../src/game/roster/lookup";
import { refuseAbove } from "../src/rules/limits";
import { MOST_FIGHTERS } from "../src/subjects/combat/actions/combat";
import type { Command, Context } from "../src/table/define/command";
import { command } from "../src/table/define/command";
import { runCommand } from "../src/table/define/invocation";
import type { Options } from "../src/table/define/option";
import { someOf } from "../src/text/names";
import { groupsAmong, namesIn } from "./combat/groups";

/** Gives a command for each of a group, and shows it all on one card. */

export type Given = Record<string, string | number | boolean | undefined>;

interface GroupTerms {
  /** The options that say whom it is for. */
  whom: string[];
  /** Completes the card's title, after their names. */
  deed: string;
  /** Whether each one's title says enough, as when the rest is a whole sheet. */
  isBrief?: boolean;
}

const LIST_LENGTH = 1_000;

/** Declares the same options, and leaves the reading to the command that is wrapped. `lists` take several names. */
export function unread(options: Options, lists: string[]): Options {
  const entries = Object.entries(options).map(([key, option]) => {
    const { suggest } = option;
    const asList = lists.includes(key) && {
      longest: Math.max(option.longest ?? 0, LIST_LENGTH),
      suggest(game: Game) {
        const names = suggest?.(game) ?? [];
        return [...names, ...(game.member.isGm ? [...groupsAmong(names), "party"] : [])];
      },
    };
    return [key, { ...option, ...asList, read: () => undefined }];
  });
  return Object.fromEntries(entries);
}

/** Runs a wrapped command with these options. */
export function give(context: Context, name: string, inner: Command, options: Given): Card {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return runCommand(context, inner, { kind: "command", name, options: Object.fromEntries(given) });
}

/** The names in an option, if it has several or a group's. */
export function groupIn(game: Game, typed: Given[string]): string[] | undefined {
  if (typed === undefined) return undefined;
  const names = namesIn(game, String(typed), everyName(game));
  refuseAbove(MOST_FIGHTERS, names.length, "The number of names");
  return names.length === 0 || (names.length === 1 && names[0] === typed) ? undefined : names;
}

/** A card of the order is headed by whoever is up, and has its news on its first line. */
function briefOf({ title, tone, lines = [] }: Card): Line {
  return (tone === "waiting" && lines[0]) || title;
}

export function together(title: string, cards: Card[], isBrief = false): Card {
  const [only, ...others] = cards;
  if (only && others.length === 0) return only;
  return {
    title,
    tone: cards.every(({ tone }) => tone === only?.tone) ? (only?.tone ?? "plain") : "plain",
    lines: cards.flatMap((card) =>
      isBrief ? [briefOf(card)] : [bold(card.title), ...(card.lines ?? [])],
    ),
    notes: isBrief ? [] : [...new Set(cards.flatMap(({ notes = [] }) => notes))],
    calls: cards.flatMap(({ calls = [] }) => calls),
    asides: cards.flatMap(({ asides = [] }) => asides),
    private: cards.some((card) => card.private),
  };
}

/** Runs `act` for each name, as if nobody had acted before. */
export function forEachOf<One>(
  game: Game,
  names: One[],
  act: (name: One, at: number) => Card,
): Card[] {
  return names.map((name, at) => {
    game.actorId = null;
    return act(name, at);
  });
}

export function forGroups(name: string, inner: Command, terms: GroupTerms): Command {
  return command({
    ...inner,
    options: unread(inner.options, terms.whom),
    run(context) {
      const { game, given } = context;
      const key = terms.whom.find((one) => given[one] !== undefined);
      const names = key === undefined ? undefined : groupIn(game, given[key]);
      if (key === undefined || !names) return give(context, name, inner, given);
      const cards = forEachOf(game, names, (one) =>
        give(context, name, inner, { ...given, [key]: one }),
      );
      return together(`${someOf(names)} ${terms.deed}`, cards, terms.isBrief);
    },
  });
}

const onSheets = (deed: string, ...whom: string[]): GroupTerms => ({ whom, deed, isBrief: true });

/** The commands that take a group, by name. Those that can be planned take one too. */
export const GROUP_TERMS: Record<string, GroupTerms> = {
  roll: { whom: ["as"], deed: "roll" },
  assense: { whom: ["as"], deed: "assense" },
  "combat defend": onSheets("say how they defend", "as"),
  "combat form": onSheets("change form", "as"),
  "combat edge": onSheets("spend Edge", "as"),
  "combat move": onSheets("move in the order", "who"),
  "character set": onSheets("are changed", "as"),
  "character edit": onSheets("are changed", "as"),
  "character give": onSheets("have a new player", "name", "as"),
  "character reveal": onSheets("are shown to the players", "name", "as"),
  "character damage": { whom: ["as"], deed: "take damage" },
  "character heal": { whom: ["as"], deed: "are healed" },
  "character rest": { whom: ["as"], deed: "rest" },
  "character focus": onSheets("are changed", "as"),
  "character circle": onSheets("are changed", "as"),
  "character library": onSheets("are changed", "as"),
  "character spend": { whom: ["as"], deed: "spend points" },
  "character refresh": onSheets("are refreshed", "as"),
  "spirit damage": { whom: ["spirit"], deed: "take damage" },
  "spirit heal": { whom: ["spirit"], deed: "are healed" },
  "spirit reveal": onSheets("are shown to the players", "spirit"),
  "spirit done": onSheets("are done", "spirit"),
};
