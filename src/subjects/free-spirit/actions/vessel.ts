import type { Free } from "../../../editions/sr5/free-state";
import { freeOf, freeSlot } from "../../../editions/sr5/free-state";
import type { Game } from "../../../game/game";
import { setDetails } from "../../../game/spirits";
import type { Spirit } from "../../../rules/spirit";

export type FreeVessel = NonNullable<Free["vessel"]>;

/** What the GM has recorded, or else where its own kind's rules have put it. */
export function vesselOf(game: Game, spirit: Spirit): FreeVessel | null {
  return freeOf(spirit).vessel ?? game.play.rulesOf(spirit).vessel?.(game, spirit) ?? null;
}

export function setVessel(game: Game, spirit: Spirit, vessel: FreeVessel | null): Spirit {
  if (!vessel) game.happened({ kind: "drawn-out", spirit });
  return setDetails(game, spirit, freeSlot.holding({ ...freeOf(spirit), vessel }));
}

/** Draws it out of any vessel that it merely possesses, and gives that vessel. */
export function drawOut(game: Game, spirit: Spirit): FreeVessel | null {
  const vessel = vesselOf(game, spirit);
  if (vessel?.hold !== "possessing") return null;
  setVessel(game, spirit, null);
  return vessel;
}
