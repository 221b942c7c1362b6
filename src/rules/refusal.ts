/** A request that cannot be carried out. Its message names the cause and the way out. */
export class Refusal extends Error {}

/** A refusal of what was typed, which leaves an open question open so that it can be typed again. */
export class Typo extends Refusal {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}
