/**
 * The one filter for secrets. A whole thing is tested with `canSee`. A secret inside a sentence is
 * wrapped by `gmOnly`, travels with the text, and is settled by `unveil` when a reader is known.
 */

export interface Viewer {
  /** Null for a whole channel. */
  id: string | null;
  isGm: boolean;
}

export const EVERYONE: Viewer = { id: null, isGm: false };
export const ANY_GM: Viewer = { id: null, isGm: true };

export interface Hideable {
  hidden: boolean;
  /** Hidden still, but for its name, its kind, its wounds in a word and its successes. */
  seen?: boolean;
  /** A member who is in on the secret. */
  knownTo?: string | null;
}

export function canSee(viewer: Viewer, thing: Hideable): boolean {
  return !thing.hidden || viewer.isGm || (viewer.id !== null && viewer.id === thing.knownTo);
}

/** The players know nothing of it, not even that it is there. */
export function isUnseen({ hidden, seen }: Hideable): boolean {
  return hidden && !seen;
}

export function isOnlySeen({ hidden, seen }: Hideable): boolean {
  return hidden && seen === true;
}

/** Whether the viewer can name it, if not read its numbers. */
export function knowsOf(viewer: Viewer, thing: Hideable): boolean {
  return !isUnseen(thing) || canSee(viewer, thing);
}

// Unicode sets U+FDD0 to U+FDEF aside for a program's own use; `unmarked` keeps them out of input.
export const VEILED = /\uFDD0([^\uFDD0\uFDD1]*)\uFDD1([^\uFDD0\uFDD2]*)\uFDD2/g;

export function unmarked(text: string): string {
  return text.replace(/[\uFDD0-\uFDEF]/g, "");
}

export function hasVeil(text: string): boolean {
  return text.includes("\uFDD0");
}

export function unveil(text: string, viewer: Viewer): string {
  return hasVeil(text) ? text.replace(VEILED, viewer.isGm ? "$1" : "$2") : text;
}

export function gmOnly(text: string, instead = ""): string {
  return `\uFDD0${unveil(text, ANY_GM)}\uFDD1${unveil(instead, EVERYONE)}\uFDD2`;
}

/** Text that is as secret as the thing that it describes. */
export function about(thing: Hideable, text: string): string {
  return thing.hidden ? gmOnly(text) : text;
}

/** Text that anyone may read who knows that the thing is there. */
export function onceSeen(thing: Hideable, text: string): string {
  return isUnseen(thing) ? gmOnly(text) : text;
}

/** A name for use in any text. Always use this, never `.name`, so that hidden names stay hidden. */
export function nameOf(thing: Hideable & { name: string }): string {
  return isUnseen(thing) ? gmOnly(thing.name, "Someone unseen") : thing.name;
}
