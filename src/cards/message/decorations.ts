/** What a door can add to a card at the moment that it is drawn. Nothing that is stored depends on it. */
export interface Decorations {
  /** The markdown that shows a die's face, by the face's name. */
  emojis: ReadonlyMap<string, string>;
  /** Discord's id for each command that can be run, by its full name. */
  commandIds: ReadonlyMap<string, string>;
  memberName(id: string): string | undefined;
}

export const UNTRIMMED: Decorations = {
  emojis: new Map(),
  commandIds: new Map(),
  memberName: () => undefined,
};
