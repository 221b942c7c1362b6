import type { Character } from "./character";
import type { Play } from "./play";
import { nameOf } from "./secrets";
import type { Spirit, SpiritKind } from "./spirit";

export const SPIRIT_CLASSES = ["Major", "Minor"] as const;
export type SpiritClass = (typeof SPIRIT_CLASSES)[number];

/** Individual spirits have no limit, and SR5 spirits have their own. */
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
    ({ kind, state }) => CLASSES[kind] === spiritClass && state === "bound",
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
  if (!spiritClass) return;
  const { charisma } = play.ratings(master, ["charisma"]);
  if (placesTaken(spirits, spiritClass) < charisma) return;
  play.forbid(
    `the ${spiritClass} spirit limit`,
    `${nameOf(master)} is at the limit of ${spiritClass} spirits, which is Charisma (${charisma}). ` +
      "Let one go with /spirit release.",
  );
}
