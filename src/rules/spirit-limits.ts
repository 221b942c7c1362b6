import { isBound } from "../editions/sr5/rules/spirit";
import { type Character, familyOf } from "./character";
import type { Play } from "./play";
import { nameOf } from "./secrets";
import { isFree, type Spirit, type SpiritKind } from "./spirit";

export const SPIRIT_CLASSES = ["Major", "Minor"] as const;
export type SpiritClass = (typeof SPIRIT_CLASSES)[number];

/** Individual spirits have no limit, and SR5 spirits have their own. A free spirit is Major. */
const CLASSES: Partial<Record<SpiritKind, SpiritClass>> = {
  parasite: "Major",
  elemental: "Major",
  nature: "Major",
  advisor: "Major",
  ghost: "Major",
  watcher: "Minor",
};

/** How many places of a limit these spirits of one master take. A Parasite group takes one. */
export function placesTaken(spirits: readonly Spirit[], spiritClass: SpiritClass): number {
  const counted = spirits.filter(
    (spirit) =>
      spirit.state === "bound" && (isFree(spirit) ? "Major" : CLASSES[spirit.kind]) === spiritClass,
  );
  return new Set(counted.map(({ id, groupNumber }) => groupNumber ?? `alone ${id}`)).size;
}

export function requireRoomFor(
  play: Play,
  master: Character,
  spirits: readonly Spirit[],
  kind: SpiritKind,
): void {
  const spiritClass = CLASSES[kind];
  if (spiritClass) requirePlace(play, master, spirits, spiritClass);
}

/** For one more bound spirit: an SR5 one, or a free one with a master of any edition. */
export function requireBindingRoom(
  play: Play,
  master: Character,
  spirits: readonly Spirit[],
): void {
  const bound = spirits.filter(isBound).length;
  // Anyone has Charisma enough for the first, so the sheet need not say how much.
  if (bound === 0 && master.ratings.charisma === undefined) return;
  if (familyOf(master.edition) === "classic") requirePlace(play, master, spirits, "Major");
  else requireBelowCharisma(play, master, bound, "bound");
}

function requirePlace(
  play: Play,
  master: Character,
  spirits: readonly Spirit[],
  spiritClass: SpiritClass,
): void {
  requireBelowCharisma(play, master, placesTaken(spirits, spiritClass), spiritClass);
}

function requireBelowCharisma(play: Play, master: Character, taken: number, sort: string): void {
  const { charisma } = play.ratings(master, ["charisma"]);
  if (taken < charisma) return;
  play.forbid(
    `the ${sort} spirit limit`,
    `${nameOf(master)} is at the limit of ${sort} spirits, which is Charisma (${charisma}). ` +
      "Let one go with /spirit release.",
  );
}
