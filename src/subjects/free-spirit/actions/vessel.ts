import type { Free } from "../../../editions/sr5/free-state";
import { freeOf, freeSlot } from "../../../editions/sr5/free-state";
import type { Presence } from "../../../game/beings/presence";
import type { Game, Reactions } from "../../../game/game";
import { setDetailsOf } from "../../../game/roster/who";
import { planeSlot } from "../../../rules/magic/planes";
import type { Spirit } from "../../../rules/magic/spirit";
import { isSpirit } from "../../../rules/play";
import { ASTRAL_PROJECTION, isAnchored } from "../rules/powers";

export type FreeVessel = NonNullable<Free["vessel"]>;

/** What the GM has recorded, or else where its own kind's rules have put it. */
export function vesselOf(game: Game, spirit: Spirit): FreeVessel | null {
  return freeOf(spirit).vessel ?? game.play.rulesOf(spirit).vessel?.(game, spirit) ?? null;
}

export function setVessel(game: Game, spirit: Spirit, vessel: FreeVessel | null): Spirit {
  if (!vessel) game.happened({ kind: "drawn-out", spirit });
  return setDetailsOf(game, spirit, freeSlot.holding({ ...freeOf(spirit), vessel }));
}

/** Draws it out of any vessel that it merely possesses, and gives that vessel. */
export function drawOut(game: Game, spirit: Spirit): FreeVessel | null {
  const vessel = vesselOf(game, spirit);
  if (vessel?.hold !== "possessing") return null;
  setVessel(game, spirit, null);
  return vessel;
}

/** A free spirit serves its master with no way to harm them, and is held by a vessel that it inhabits. */
export function freePresence(spirit: Spirit, own: Presence): Presence {
  const form = isAnchored(freeOf(spirit))
    ? `inhabits its vessel, and can leave that only by ${ASTRAL_PROJECTION}.`
    : undefined;
  return { ...own, spares: spirit.masterId, bars: { form, ...own.bars } };
}

export const vesselReactions: Reactions = {
  "changed-plane"(game, { who }) {
    if (isSpirit(who) && planeSlot.of(who) === "astral") drawOut(game, who);
  },
};
