import type { Attachment } from "../../cards/card";
import type { Game } from "../../game/game";
import { LIMITS } from "../../rules/limits";
import { refuse } from "../../rules/refusal";
import { pick } from "../../text/names";
import { clip, figure, fold, requireLegible } from "../../text/words";

type OptionType = "string" | "integer" | "boolean" | "user" | "role" | "channel" | "attachment";

/** One option of a command: what Discord is told about it, and how its value is read. */
export interface Option<Value> {
  type: OptionType;
  description: string;
  required: boolean;
  choices?: readonly string[];
  range?: [least: number, most: number];
  /** The longest text allowed, in characters. */
  longest?: number;
  /** Everything that could be typed here. The table narrows it to what has been typed so far. */
  suggest?(game: Game): readonly string[];
  /** Turns a file into plain JSON, before the transaction opens. */
  load?(file: Attachment): Promise<unknown>;
  /** `given` is undefined only if the option is not required. */
  read(given: unknown, game: Game, name: string): Value;
}

export type Options = Record<string, Option<unknown>>;
export type Values<Of extends Options> = { [Key in keyof Of]: ReturnType<Of[Key]["read"]> };

export function optional<Value>(option: Option<Value>): Option<Value | undefined> {
  return orElse(undefined, option);
}

export function orElse<Value, const Fallback>(
  fallback: Fallback,
  option: Option<Value>,
): Option<Value | Fallback> {
  return {
    ...option,
    required: false,
    read: (given, game, name) => (given === undefined ? fallback : option.read(given, game, name)),
  };
}

/** An option whose value is read further, such as text into a duration. */
export function parsed<From, To>(
  option: Option<From>,
  parse: (value: From, game: Game) => To,
): Option<To> {
  return { ...option, read: (given, game, name) => parse(option.read(given, game, name), game) };
}

export function suggesting<Value>(
  option: Option<Value>,
  suggest: (game: Game) => readonly string[],
): Option<Value> {
  return { ...option, suggest };
}

export function text(description: string, longest: number = LIMITS.text): Option<string> {
  return {
    type: "string",
    description,
    required: true,
    longest,
    read(given, _game, name) {
      const value = String(given);
      requireLegible(value, name);
      if (value.length > longest) {
        refuse(`${name} has ${figure(value.length)} characters; the limit is ${figure(longest)}.`);
      }
      return value;
    },
  };
}

/** A name: one line, of at most 80 characters. */
export function shortText(description: string): Option<string> {
  return parsed(text(description, LIMITS.name), (value) => value.replace(/\s+/g, " "));
}

export function integer(description: string, least: number, most: number): Option<number> {
  return {
    type: "integer",
    description,
    required: true,
    range: [least, most],
    read: (given, _game, name) => readInteger(String(given), name, least, most),
  };
}

export function readInteger(typed: string, name: string, least: number, most: number): number {
  const folded = fold(typed);
  const value = /^[+-]? ?\d+$/.test(folded) ? Number(folded.replace(" ", "")) : Number.NaN;
  if (value >= least && value <= most) return value + 0;
  return refuse(
    `${name} must be a whole number from ${least} to ${figure(most)}, and “${clip(typed, 40)}” is not.`,
  );
}

export function yesOrNo(description: string): Option<boolean> {
  return {
    type: "boolean",
    description,
    required: true,
    read: (given, _game, name) => readYesOrNo(String(given), name),
  };
}

export function isYes(typed: string): boolean {
  return /^(true|yes|y|on)$/.test(fold(typed));
}

export function readYesOrNo(typed: string, name: string): boolean {
  if (isYes(typed)) return true;
  if (/^(false|no|n|off)$/.test(fold(typed))) return false;
  return refuse(`${name} must be true or false, and “${clip(typed, 40)}” is neither.`);
}

/** False unless given. */
export function flag(description: string): Option<boolean> {
  return orElse(false, yesOrNo(description));
}

export function choice<const Choice extends string>(
  description: string,
  choices: readonly Choice[],
): Option<Choice> {
  return {
    type: "string",
    description,
    required: true,
    choices,
    read: (given, _game, name) => readChoice(String(given), name, choices),
  };
}

export function readChoice<Choice extends string>(
  typed: string,
  name: string,
  choices: readonly Choice[],
): Choice {
  const squeezed = (words: string) => fold(words).replace(/[ _-]/g, "");
  return (
    choices.find((option) => squeezed(option) === squeezed(typed)) ??
    pick(choices, clip(typed, LIMITS.name), { label: String, noun: name })
  );
}

/** Gives the id of a member, a role or a channel. */
export function mention(type: "user" | "role" | "channel", description: string): Option<string> {
  return { type, description, required: true, read: (given) => String(given) };
}

/** A command with an attachment always replies privately, since its reply is deferred before it runs. */
export function attachment<Loaded>(
  description: string,
  load: (file: Attachment) => Promise<Loaded>,
): Option<Loaded> {
  return {
    type: "attachment",
    description,
    required: true,
    load,
    read: (given) => given as Loaded,
  };
}
