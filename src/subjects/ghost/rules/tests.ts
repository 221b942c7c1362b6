import { targetNumber } from "../../../dice/classic";
import type { ClassicRoll } from "../../../dice/roll";
import { type DamageCode, shiftLevel, stageDown, type WoundLevel } from "../../../dice/staging";
import { rollTest } from "../../../editions/classic/rules/tests";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import type { Play, Roller } from "../../../rules/play";
import { WOUNDS } from "../../../rules/rolls/modifiers";
import { type Circumstances, essenceTn, timePenalty, VESSEL_LEVELS } from "./conjure";

/** The tests that a ghost makes itself, all against 10 - Essence. */

export interface Sanity {
  roll: ClassicRoll;
  insanity: WoundLevel | null;
}

function sanityCode({ vessel, essence, deadFor }: Circumstances): DamageCode {
  return {
    power: targetNumber(essenceTn(essence)),
    level: VESSEL_LEVELS[vessel],
    staging: Math.max(1, Math.ceil(timePenalty(deadFor) / 4)),
  };
}

/** Rolled with the Willpower that it had in life. `bonus` is the GM's, for insanity in life. */
export function testSanity(
  play: Play,
  by: Roller,
  calling: Circumstances,
  { willpower, bonus }: { willpower: number; bonus: number },
): Sanity {
  const code = sanityCode(calling);
  const roll = rollTest(play, {
    label: "Sanity",
    by,
    pool: { Willpower: willpower },
    tn: { ...essenceTn(calling.essence), "for insanity in life": -bonus },
    resists: { ...code, harm: "insanity" },
  });
  return { roll, insanity: stageDown(code, roll.successes) };
}

/** Any success heals one level. */
export function mendSanity(
  play: Play,
  by: Spirit,
  level: WoundLevel,
  { charisma, essence }: { charisma: number; essence: number },
): Sanity {
  const pool = { Charisma: charisma };
  const tn = essenceTn(essence);
  const roll = rollTest(play, { label: "Healing", by, pool, tn });
  return { roll, insanity: roll.successes > 0 ? shiftLevel(level, -1) : level };
}

/** The test uses the whole Spirit Rating, including the points in Quickness. */
export function testSurvival(play: Play, label: string, by: Spirit, essence: number): ClassicRoll {
  const pool = { "Spirit Rating": currentForce(by) };
  return rollTest(play, { label, by, pool, tn: essenceTn(essence), ignores: [WOUNDS] });
}
