import type { Card, Shortcut } from "../../cards/card";
import { channel, member, role } from "../../cards/markup";
import { MENU_ENTRIES } from "../../cards/message/controls";
import type { Game } from "../../game/game";
import { requireGm } from "../../game/rights";
import { WELCOME } from "../../game/roster/newcomer";
import type { Edition } from "../../rules/edition";
import { EDITION_NAMES, familyOf } from "../../rules/edition";
import { LIMITS } from "../../rules/limits";
import type { Invocation } from "../../rules/records/open-question";
import { clickable, refuse } from "../../rules/refusal";
import { WrongEdition } from "../../rules/sheet/character";
import { clean, clip, fold, listOf, optionName } from "../../text/words";
import type { Given, Upload } from "../request";
import { NeedsAnswer } from "../run/tape";
import { type Command, type Context, isSlow, namedOptions, optionsByName } from "./command";
import { declarationOf } from "./offer";

export type CommandInvocation = Extract<Invocation, { kind: "command" }>;

export function findCommand(commands: Map<string, Command>, name: string): Command {
  return (
    commands.get(name) ??
    refuse(
      `There is no command /${clip(clean(name), LIMITS.name)}. ${clickable("/help")} lists them.`,
    )
  );
}

/** Checks the options' names, tidies their text and loads any files, so that the rest can be synchronous. */
export async function readTask(
  command: Command,
  name: string,
  given: Given,
): Promise<CommandInvocation> {
  const declared = optionsByName(command);
  const options: CommandInvocation["options"] = {};
  for (const [key, value] of Object.entries(given)) {
    const option = declared.get(key);
    if (!option) {
      const known =
        declared.size > 0 ? `It takes ${listOf([...declared.keys()])}.` : "It takes none.";
      refuse(`${clickable(`/${name}`)} has no option “${clip(clean(key), LIMITS.name)}”. ${known}`);
    }
    if (typeof value === "object") options[key] = await option.load?.(await download(value));
    else if (typeof value !== "string") options[key] = value;
    else {
      const text = clean(value);
      if (text !== "") options[key] = text;
    }
  }
  const missing = [...declared].flatMap(([key, { required }]) =>
    required && options[key] === undefined ? key : [],
  );
  if (missing.length > 0)
    refuse(`${clickable(`/${name}`)} needs ${listOf(missing.map((key) => `${key}:`))}`);
  return { kind: "command", name, options };
}

async function download({ name, size, read }: Upload): Promise<{ name: string; data: Buffer }> {
  if (size > LIMITS.uploadBytes)
    refuse(`That file is too large: the limit is ${LIMITS.uploadBytes / 1e6} MB.`);
  return { name: clean(name), data: await read() };
}

const MENTIONS: Partial<Record<string, (id: string) => string>> = { user: member, role, channel };

/** The command as it could be typed again. With its declaration, a member's id shows as their name. */
export function typedForm({ name, options }: CommandInvocation, command?: Command): string {
  const declared = command && optionsByName(command);
  const pairs = Object.entries(options).map(([key, value]) => {
    const mention = MENTIONS[declared?.get(key)?.type ?? ""];
    if (mention && /^\d+$/.test(String(value))) return `${key}:${mention(String(value))}`;
    const text = typeof value === "object" ? "(a file)" : String(value);
    return `${key}:${/\s/.test(text) ? `"${text}"` : text}`;
  });
  return [`/${name}`, ...pairs].join(" ");
}

/** What was typed freely, and so could be a name. */
export function textsOf(command: Command, { options }: CommandInvocation): string[] {
  return namedOptions(command)
    .filter(([name, { type, choices }]) => type === "string" && !choices && name in options)
    .map(([name]) => String(options[name]));
}

/** Asked before any file is fetched, and again in the transaction. */
export function requireRights(
  context: Context,
  command: Command,
  name: string,
  given: Record<string, unknown>,
): void {
  if (command.gmOnly) requireGm(context.game, `use ${clickable(`/${name}`)}`);
  command.requireRights?.(context, given);
}

export function runCommand(
  context: Context,
  command: Command,
  task: CommandInvocation,
  prepared?: unknown,
): Card {
  const { game } = context;
  requireRights(context, command, task.name, task.options);
  game.concealIf(command.secret || isSlow(command, task.options));
  game.meetsSeen = command.meetsSeen ?? false;
  try {
    const values: Record<string, unknown> = {};
    for (const [key, option] of Object.entries(command.options)) {
      const name = optionName(key);
      values[key] = option.read(task.options[name], game, name);
    }
    const given = task.options as Shortcut["options"];
    const card = command.run({ ...context, given, prepared }, values);
    return "page" in task.options ? { ...card, replaces: true } : card;
  } catch (stop) {
    throw withPointer(context, task.name, stop);
  }
}

/** Adds the commands of the right edition to a refusal for the wrong one, or to a welcome that would make a sheet of it. */
function withPointer({ game, catalogue }: Context, name: string, stop: unknown): unknown {
  const pointer = (edition: Edition) => {
    const others = catalogue
      .counterparts?.(name, familyOf(edition))
      ?.map((other) => clickable(`/${other}`));
    if (!others) return "";
    const rules = EDITION_NAMES[edition];
    return others.length > 0
      ? `In ${rules}, use ${listOf(others, "or")}.`
      : `${clickable("/help")} lists the commands for ${rules}.`;
  };
  if (stop instanceof WrongEdition)
    stop.message = `${pointer(stop.edition)} ${stop.message}`.trim();
  if (
    stop instanceof NeedsAnswer &&
    stop.prompt.key.startsWith(WELCOME) &&
    pointer(game.campaign.edition)
  )
    stop.prompt.text += ` This command belongs to an edition that the campaign does not use. ${pointer(game.campaign.edition)}`;
  return stop;
}

export function runButton(
  { game, catalogue }: Context,
  task: Extract<Invocation, { kind: "offer" }>,
  offerId: number | null,
): Card {
  const offer =
    game.offers.find(offerId) ?? refuse("What this was about ended while the question was open.");
  const { buttons, meetsSeen = false } = declarationOf(catalogue.offers, offer);
  const button = buttons[task.button];
  game.meetsSeen = meetsSeen;
  if (!button || button.when?.({ game, offer }) === false)
    refuse("That choice is no longer on offer.");
  game.concealIf(offer.hidden);
  for (const id of [offer.characterId, offer.rivalId]) if (id) game.involved.characterId.add(id);
  if (offer.spiritId) game.involved.spiritId.add(offer.spiritId);
  if (!button.keepsOffer) game.offers.remove({ id: offer.id });
  return button.run({ game, offer, picked: task.picked, filled: task.filled });
}

/** Suggestions that start with what is typed come first, then those that contain it. */
export function suggestions(game: Game, command: Command, name: string, typed: string): string[] {
  if (command.gmOnly && !game.member.isGm) return [];
  const wanted = fold(typed);
  const option = optionsByName(command).get(name);
  const [starting, holding]: [string[], string[]] = [[], []];
  for (const candidate of new Set(option?.suggest?.(game) ?? option?.choices)) {
    const at = fold(candidate).indexOf(wanted);
    if (at >= 0) (at === 0 ? starting : holding).push(candidate);
  }
  return [...starting, ...holding].slice(0, MENU_ENTRIES);
}
