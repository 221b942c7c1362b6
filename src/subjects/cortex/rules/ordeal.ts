import { refuse } from "../../../rules/refusal";
import type { CortexSheet, Ordeal, OrdealOf, Trait } from "../state";
import { MOST_STEPS } from "./initiation";
import { named, ordealsOf, requirePoolName, withTrait } from "./sheet";

export function aspectsOf({ traits }: CortexSheet): Trait[] {
  return traits.filter(({ kind }) => kind === "aspect");
}

/** Five Ordeals reach d12, and so five Sacrifices of one kind stop at a d12 complication. */
export function requireOrdealRoom(who: string, sheet: CortexSheet): void {
  if (Math.max(sheet.ordeals.length, sheet.steps) >= MOST_STEPS)
    refuse(`${who} needs no more Ordeals: Initiation ends at d12, its fifth step.`);
}

/** Records an Ordeal. What it costs follows from the record, but for a Task's rewritten Aspect. */
export function endured(sheet: CortexSheet, ordeal: Ordeal): CortexSheet {
  const after = { ...sheet, ordeals: [...sheet.ordeals, ordeal] };
  if (ordeal.kind === "task") {
    const aspect = named(aspectsOf(sheet), ordeal.was);
    if (!aspect || named([aspect], ordeal.became))
      refuse(`A Task must change an Aspect, and “${ordeal.was}” would stay as it is.`);
    return withTrait(after, { ...aspect, name: ordeal.became }, aspect);
  }
  const isFollowedUp = ordeal.kind === "limit" || ordeal.kind === "creation";
  if (isFollowedUp && named(ordealsOf(sheet, ordeal.kind), ordeal.name))
    refuse(`“${ordeal.name}” has been an Ordeal already. Each needs something new.`);
  if (ordeal.kind === "creation" || ordeal.kind === "sacrifice") requirePoolName(ordeal.name);
  return after;
}

export function withOrdealChanged<Changed extends OrdealOf<"limit" | "creation">>(
  sheet: CortexSheet,
  changed: Changed,
): CortexSheet {
  const isIt = ({ kind, name }: Ordeal) => kind === changed.kind && name === changed.name;
  return { ...sheet, ordeals: sheet.ordeals.map((ordeal) => (isIt(ordeal) ? changed : ordeal)) };
}
