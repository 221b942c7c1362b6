/** A request that cannot be carried out. Its message names the cause and the way out. */
export class Refusal extends Error {}

/** A refusal of what was typed, which leaves an open question open so that it can be typed again. */
export class Typo extends Refusal {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/**
 * One of our commands in a sentence, marked so that a card can make a link of it. Input cannot hold the mark,
 * so a name that looks like a command stays text.
 */
export function clickable(command: string): string {
  return `\uFDD9${command}`;
}

/** Reads something that may be refused, for a caller that can do without it. */
export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
