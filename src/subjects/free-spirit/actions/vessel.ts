import type { Free } from "../../../editions/sr5/free-state";
import { freeOf } from "../../../editions/sr5/rules/spirit";
import type { Game } from "../../../game/game";
import { setDetails } from "../../../game/spirits";
import type { Spirit } from "../../../rules/spirit";
import { hostName, hostOf } from "../../parasite/actions/host";

export type Vessel = NonNullable<Free["vessel"]>;

/** What the GM has recorded, or else where its own kind's rules have put it. */
export function vesselOf(game: Game, spirit: Spirit): Vessel | null {
  const { vessel } = freeOf(spirit);
  if (vessel) return vessel;
  const { ghost } = spirit.details;
  if (ghost?.vessel)
    return { name: "its vessel", hold: ghost.anchored ? "inhabiting" : "possessing" };
  const host = hostOf(game, spirit);
  return host ? { name: hostName(host), hold: "possessing" } : null;
}

export function setVessel(game: Game, spirit: Spirit, vessel: Vessel | null): Spirit {
  if (!vessel) game.happened({ kind: "drawn-out", spirit });
  return setDetails(game, spirit, { free: { ...freeOf(spirit), vessel } });
}

/** Draws it out of any vessel that it merely possesses, and gives that vessel. */
export function drawOut(game: Game, spirit: Spirit): Vessel | null {
  const vessel = vesselOf(game, spirit);
  if (vessel?.hold !== "possessing") return null;
  setVessel(game, spirit, null);
  return vessel;
}
