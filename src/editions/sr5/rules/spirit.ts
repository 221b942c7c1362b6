import { currentForce, isFree, type Spirit } from "../../../rules/spirit";
import {
  addBoxes,
  CLASSIC_TRACKS,
  SR5_STUN_A_BOX,
  sr5TrackSize,
  type Track,
  type Wounds,
} from "../../../rules/wounds";
import { type Free, NEWLY_FREE } from "../free-state";
import type { Sr5State } from "../state";

const SHARED = ["body", "reaction", "strength", "willpower", "charisma"];
const SR5_ATTRIBUTES = [...SHARED, "agility", "logic", "intuition"];
const CLASSIC_ATTRIBUTES = [...SHARED, "quickness", "intelligence"];

/** An SR5 spirit put on the roster with a master and no term is bound; a nature spirit never is. */
export function sr5Of({ details, kind, state, expiresAt }: Spirit): Sr5State {
  const bindable = kind === "spirit" ? expiresAt === null : kind !== "nature";
  return details.sr5 ?? { bound: state === "bound" && bindable, edgeSpent: 0 };
}

/** One that went free by its own kind's rule starts as one that the GM declared free. */
export function freeOf({ details }: Spirit): Free {
  return details.free ?? NEWLY_FREE;
}

/** Bound in SR5's sense, which leaves out a spirit that is only summoned. */
export function isBound(spirit: Spirit): boolean {
  if (spirit.state !== "bound") return false;
  return (
    isFree(spirit) || (spirit.kind === "spirit" ? sr5Of(spirit).bound : spirit.kind !== "nature")
  );
}

/** A Ghost or a Parasite goes free by a text of its own, and needs no SR5 numbers until an SR5 rule uses them. */
export function hasSr5Numbers(spirit: Spirit): boolean {
  if (spirit.kind === "spirit" || spirit.details.free) return true;
  const isOwnText = spirit.kind === "ghost" || spirit.kind === "parasite";
  return isFree(spirit) && (!isOwnText || sr5Of(spirit).edgeSpent > 0);
}

export function edgeRating(spirit: Spirit): number {
  return isFree(spirit) ? freeOf(spirit).edge : Math.ceil(spirit.force / 2);
}

export function edgeLeft(spirit: Spirit): number {
  return Math.max(0, edgeRating(spirit) - sr5Of(spirit).edgeSpent);
}

/** Each is its Force, and whatever a free spirit has bought on top. */
export function attributesOf(spirit: Spirit, force = currentForce(spirit)): Record<string, number> {
  const names = spirit.kind === "spirit" ? SR5_ATTRIBUTES : CLASSIC_ATTRIBUTES;
  const { raised } = freeOf(spirit);
  return Object.fromEntries(names.map((name) => [name, force + (raised[name] ?? 0)]));
}

/** Null for a spirit whose own kind still gives it its attributes. */
export function sr5Attributes(spirit: Spirit): Record<string, number> | null {
  return spirit.kind === "spirit" || spirit.details.free ? attributesOf(spirit) : null;
}

/** All that a pool may name. */
export function sr5Ratings(spirit: Spirit): Record<string, number> | null {
  const attributes = sr5Attributes(spirit);
  const { skills } = freeOf(spirit);
  const force = currentForce(spirit);
  return (
    attributes && {
      ...attributes,
      magic: force,
      essence: force,
      edge: edgeRating(spirit),
      ...skills,
    }
  );
}

export function spiritTracks(spirit: Spirit): Wounds {
  if (spirit.kind !== "spirit") return CLASSIC_TRACKS;
  const { body, willpower } = attributesOf(spirit, spirit.force);
  return { stun: sr5TrackSize(willpower), physical: sr5TrackSize(body) };
}

/** What net hits take from a spirit when it is banished. */
export interface Banished {
  services: number;
  edge: number;
  /** Nothing holds it here any more. */
  gone: boolean;
}

/** Services go first, and then a free spirit's unspent Edge. */
export function banishedBy(netHits: number, spirit: Spirit): Banished {
  const owed = spirit.services ?? 0;
  const unspent = isFree(spirit) ? edgeLeft(spirit) : 0;
  const services = Math.min(owed, netHits);
  return {
    services,
    edge: Math.min(unspent, netHits - services),
    gone: netHits >= hitsToBanish(spirit),
  };
}

/** One that has neither services nor Edge to lose counts as owing 1. */
export function hitsToBanish(spirit: Spirit): number {
  return Math.max(1, (spirit.services ?? 0) + (isFree(spirit) ? edgeLeft(spirit) : 0));
}

/** A spirit's wounds after these boxes, on the tracks of its own edition. */
export function spiritWounds(spirit: Spirit, track: Track, boxes: number): Wounds {
  const stunABox = spirit.kind === "spirit" ? SR5_STUN_A_BOX : 1;
  return addBoxes(spirit, spiritTracks(spirit), track, boxes, stunABox);
}
