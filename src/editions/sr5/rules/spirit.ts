import { planeSlot } from "../../../rules/magic/planes";
import { currentForce, isFree, isFreeSpirit, type Spirit } from "../../../rules/magic/spirit";
import { freeOf } from "../free-state";
import type { Sr5State } from "../state";
import { sr5Slot } from "../state";
import { attributesOf, skillsOf } from "./stat-block";

/** An SR5 spirit put on the roster with a master and no term is bound; a nature spirit never is. */
export function sr5Of({ details, kind, state, expiresAt }: Spirit): Sr5State {
  const bindable = kind === "spirit" ? expiresAt === null : kind !== "nature";
  return sr5Slot.of({ details }) ?? { bound: state === "bound" && bindable, edgeSpent: 0 };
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
  return spirit.kind === "spirit" || isFreeSpirit(spirit);
}

export function edgeRating(spirit: Spirit): number {
  return isFree(spirit) ? freeOf(spirit).edge : Math.ceil(spirit.force / 2);
}

export function edgeLeft(spirit: Spirit): number {
  return Math.max(0, edgeRating(spirit) - sr5Of(spirit).edgeSpent);
}

/** Gives every rating of the spirit that a pool may name. */
export function sr5Ratings(spirit: Spirit): Record<string, number> {
  const force = currentForce(spirit);
  // A spirit's type makes no difference to its attributes on the astral plane.
  const isAllForce =
    spirit.kind === "spirit" && !isFree(spirit) && planeSlot.of(spirit) === "astral";
  return {
    ...attributesOf(spirit),
    ...(isAllForce && { intuition: force, logic: force }),
    magic: force,
    essence: force,
    edge: edgeRating(spirit),
    ...skillsOf(spirit),
  };
}

/** What net hits take from a spirit when it is banished. */
export interface BanishingLoss {
  services: number;
  edge: number;
  /** Nothing holds it here any more. */
  gone: boolean;
}

/** Services go first, and then a free spirit's unspent Edge. */
export function banishedBy(netHits: number, spirit: Spirit): BanishingLoss {
  const owed = spirit.services ?? 0;
  const unspent = isFreeSpirit(spirit) ? edgeLeft(spirit) : 0;
  const services = Math.min(owed, netHits);
  return {
    services,
    edge: Math.min(unspent, netHits - services),
    gone: netHits >= hitsToBanish(spirit),
  };
}

/** A spirit that has neither services nor Edge to lose counts as owing 1. */
export function hitsToBanish(spirit: Spirit): number {
  return Math.max(1, (spirit.services ?? 0) + (isFreeSpirit(spirit) ? edgeLeft(spirit) : 0));
}
