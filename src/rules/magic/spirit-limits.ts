import type { Play } from "../play";
import { clickable } from "../refusal";
import { nameOf } from "../secrets";
import type { Character } from "../sheet/character";
import { currentRating } from "../sheet/character";
import type { Spirit } from "./spirit";

export const SPIRIT_CLASSES = ["Major", "Minor"] as const;
export type SpiritClass = (typeof SPIRIT_CLASSES)[number];

/** How much of one limit a master has used. */
export interface PlacesTaken {
  sort: string;
  taken: number;
  /** Undefined if the sheet does not say. */
  charisma: number | undefined;
}

/** A group that was summoned together takes one place. */
export function placesTaken(
  play: Play,
  master: Character,
  spirits: readonly Spirit[],
  sort: SpiritClass,
): PlacesTaken {
  const counted = spirits.filter(
    (spirit) => spirit.state === "bound" && play.rulesOf(spirit).limit === sort,
  );
  const taken = new Set(counted.map(({ id, groupNumber }) => groupNumber ?? `alone ${id}`)).size;
  return { sort, taken, charisma: currentRating(master, "charisma") };
}

export function requirePlace(play: Play, master: Character, { sort, taken }: PlacesTaken): void {
  const { charisma } = play.ratings(master, ["charisma"]);
  if (taken < charisma) return;
  play.forbid(
    `the ${sort} spirit limit`,
    `${nameOf(master)} is at the limit of ${sort} spirits, which is Charisma (${charisma}). ` +
      `Let one go with ${clickable("/spirit release")}.`,
  );
}
