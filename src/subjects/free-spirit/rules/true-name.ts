import type { Sr5Roll } from "../../../dice/roll";
import { isMundane, LIMIT_RATINGS, limitOf, skillPool } from "../../../editions/sr5/rules/pools";
import type { Effort } from "../../../editions/sr5/rules/tests";
import { rollHits, type Sr5Test } from "../../../editions/sr5/rules/tests";
import type { Play } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";

export const ROUTES = ["imprint", "quest", "design"] as const;
export type Route = (typeof ROUTES)[number];

/** What tells a questor which metaplane to go to. */
export const CLUES = ["obvious", "spirit", "signature"] as const;
export type Clue = (typeof CLUES)[number];

const ASSENSING_THRESHOLDS = { imprint: 3, design: 5, spirit: 2, signature: 5 };

export function assense(
  play: Play,
  seeker: Character,
  what: keyof typeof ASSENSING_THRESHOLDS,
  { bonus, edge }: Effort,
): { roll: Sr5Roll; succeeds: boolean } {
  if (isMundane(seeker, "assensing") && play.ratings(seeker, ["magic"]).magic === 0)
    play.forbid(
      "the need to be Awakened",
      `Only the Awakened can assense, and ${nameOf(seeker)} has no Magic.`,
    );
  const threshold = ASSENSING_THRESHOLDS[what];
  const roll = rollHits(play, {
    label: "Assensing",
    by: seeker,
    pool: skillPool(play, seeker, ["assensing", "intuition"], bonus),
    limit: () => limitOf(play, seeker, "astral"),
    threshold,
    use: edge,
  });
  return { roll, succeeds: roll.successes >= threshold };
}

export function requireInitiate(play: Play, seeker: Character): void {
  if (play.ratings(seeker, ["grade"]).grade > 0) return;
  play.forbid(
    "the need to be an initiate",
    `Only an initiate can quest on the metaplanes, and ${nameOf(seeker)} has no grade.`,
  );
}

/** Designing a formula takes twice the hits of translating a true name. */
export function formulaThreshold(force: number, isDesign: boolean): number {
  return force * (isDesign ? 10 : 5);
}

/** One day's test. `aid` is the Force of the spirit that gives Aid Study. */
export function arcanaTest(play: Play, scholar: Character, aid: number, effort: Effort): Sr5Test {
  play.ratings(scholar, ["arcana", ...LIMIT_RATINGS.mental]);
  return {
    label: "Arcana",
    by: scholar,
    pool: { ...skillPool(play, scholar, ["arcana", "logic"], effort.bonus), "Aid Study": aid },
    limit: limitOf(play, scholar, "mental"),
    use: effort.edge,
  };
}
