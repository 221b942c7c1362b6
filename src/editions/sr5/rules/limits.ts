import { familyOf } from "../../../rules/edition";
import type { Spirit } from "../../../rules/magic/spirit";
import type { PlacesTaken } from "../../../rules/magic/spirit-limits";
import { placesTaken, requirePlace } from "../../../rules/magic/spirit-limits";
import type { Play } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import { currentRating } from "../../../rules/sheet/character";
import { isBound } from "./spirit";

/** Watchers and allies do not count. */
export function boundPlaces(
  play: Play,
  master: Character,
  spirits: readonly Spirit[],
): PlacesTaken {
  const counts = (spirit: Spirit) =>
    isBound(spirit) && (spirit.kind === "spirit" || play.rulesOf(spirit).limit === "Major");
  return {
    sort: "bound",
    taken: spirits.filter(counts).length,
    charisma: currentRating(master, "charisma"),
  };
}

/** Checks that there is room for one more bound spirit: an SR5 one, or a free one with a master of any edition. */
export function requireBindingRoom(
  play: Play,
  master: Character,
  spirits: readonly Spirit[],
): void {
  const bound = boundPlaces(play, master, spirits);
  // Anyone has Charisma enough for the first, so the sheet need not say how much.
  if (bound.taken === 0 && bound.charisma === undefined) return;
  const isClassic = familyOf(master.edition) === "classic";
  requirePlace(play, master, isClassic ? placesTaken(play, master, spirits, "Major") : bound);
}
