import { z } from "zod";
import type { Parts } from "../../../dice/parts";
import type { Sr5Roll } from "../../../dice/roll";
import { boxesLeft } from "../../../dice/sr5";
import { type Injury, injure, type Track } from "../../../rules/harm/wounds";
import type { Play } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import type { DebtKind } from "../../../rules/rolls/debts";
import { type Character, isShaman } from "../../../rules/sheet/character";
import { ratingLabel } from "../../../rules/sheet/ratings";
import { traditionOf } from "../../../rules/sheet/tradition";
import { rollHits } from "./tests";

const LEAST_DRAIN = 2;

export interface Sr5Drain extends Injury {
  roll: Sr5Roll;
}

/** Goes by all of the spirit's hits, not its net hits. */
export function drainValue(spiritHits: number): number {
  return Math.max(LEAST_DRAIN, 2 * spiritHits);
}

export function drainTrack(force: number, magic: number): Track {
  return force > magic ? "physical" : "stun";
}

export function drainRatings(mage: Character): readonly [string, string] {
  return traditionOf(mage)?.drain ?? ["willpower", isShaman(mage) ? "charisma" : "logic"];
}

/** A resistance test, so wounds take nothing from it. */
export function sr5DrainPool(play: Play, mage: Character): Parts {
  const [first, second] = drainRatings(mage);
  const { [first]: one = 0, [second]: other = 0 } = play.ratings(mage, [
    ...new Set([first, second]),
  ]);
  if (first === second) return { [`Twice ${ratingLabel(first)}`]: one + other };
  return { [ratingLabel(first)]: one, [ratingLabel(second)]: other };
}

export const spiritDrainDebt: DebtKind<{ force: number; spiritHits: number }> = {
  name: "spirit-drain",
  data: z.object({ force: tally, spiritHits: tally }),
};

export function resistSpiritDrain(
  play: Play,
  mage: Character,
  force: number,
  spiritHits: number,
  use?: "none",
): Sr5Drain {
  const track = drainTrack(force, play.ratings(mage, ["magic"]).magic);
  const roll = play.ledger.covering(() =>
    rollHits(play, {
      label: "Drain",
      by: mage,
      pool: sr5DrainPool(play, mage),
      use,
      resists: { boxes: drainValue(spiritHits), track, harm: "Drain" },
    }),
  );
  // The Drain on the tape stands, even if the sheet changed while a question was open.
  return { ...injure(play, mage, roll.resists?.track ?? track, boxesLeft(roll)), roll };
}
