import type { ShadowrunFamily } from "../../../rules/edition";
import { shadowrunFamilyOf } from "../../../rules/edition";
import { classOf, ELEMENTS } from "../../../rules/magic/domains";
import { currentForce } from "../../../rules/magic/spirit";
import { isSpirit } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import { currentRating } from "../../../rules/sheet/character";
import { powersOf } from "../../../rules/sheet/powers";
import { fold } from "../../../text/words";
import type { Combatant } from "../../combat/state";

/** A power is used by a spirit, or by a character such as a critter, who has no Force. */

const IN_PLACE_OF_FORCE: Record<ShadowrunFamily, string> = { classic: "essence", sr5: "magic" };

/** The rating that someone's powers go by. */
export function potencyRating(user: Combatant): string {
  return isSpirit(user) ? "force" : IN_PLACE_OF_FORCE[shadowrunFamilyOf(user.edition)];
}

export function potencyOf(user: Combatant): number {
  if (isSpirit(user)) return currentForce(user);
  return Math.floor(currentRating(user, potencyRating(user)) ?? 0);
}

/** A critter's element is in the brackets of a power, as in Elemental Attack (Fire). */
function elementOnSheet(critter: Character): string | null {
  const details = powersOf(critter)
    .filter(({ name }) => /^(Elemental Attack|Energy Aura|Engulf)$/.test(name))
    .map(({ detail }) => fold(detail ?? ""))
    .join();
  return [...ELEMENTS, "electric", "acid"].find((element) => details.includes(element)) ?? null;
}

export function elementOfUser(user: Combatant): string | null {
  if (!isSpirit(user)) return elementOnSheet(user);
  return user.kind === "nature" && classOf(user.type) === "waters" ? "water" : user.type;
}
