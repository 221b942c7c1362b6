import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { Character, Focus } from "../../../rules/sheet/character";
import { importedSlot } from "../../../rules/sheet/imported";
import { fold } from "../../../text/words";

/**
 * The sheet's foci once a file is read. The file gives ratings, and takes away only what an earlier
 * file brought. What was settled here stays: a focus's type, its ruin, and its being switched on or off.
 */
export function mergeFoci({ foci, details }: Character, filed: Focus[]): Focus[] {
  const wasActive = new Map(
    importedSlot.of({ details })?.foci.map(([name, active]) => [fold(name), active]),
  );
  const namesake = (among: Focus[], { name }: Focus) =>
    among.find((other) => fold(other.name) === fold(name));

  const updated = filed.map((focus) => {
    const old = namesake(foci, focus);
    if (!old) return focus;
    if (old.ruined) return old;
    const { use, type } = old.use === "other" ? focus : old;
    const active = wasActive.get(fold(focus.name)) === focus.active ? old.active : focus.active;
    return { ...focus, use, type, active, rating: focus.rating || old.rating };
  });
  const byHand = foci.filter((old) => !namesake(filed, old) && !wasActive.has(fold(old.name)));
  refuseAbove(LIMITS.foci, updated.length + byHand.length, "The number of foci on this sheet");
  return [...updated, ...byHand];
}
