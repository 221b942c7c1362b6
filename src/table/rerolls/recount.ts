import type { Dice, Roll } from "../../dice/roll";
import type { DiceSource } from "../../dice/source";
import type { Tape } from "../../rules/records/open-question";
import { summarise } from "../deliver/post";

/**
 * Counts a taped roll again, for a test whose pool or target may have changed. Its dice keep their faces: a pool
 * that has grown rolls only its new dice, and one that has shrunk drops its last.
 */
export function recount(
  tape: Tape,
  old: Roll,
  cast: (source: DiceSource) => Dice,
  source: DiceSource,
): Roll {
  const { key, label, by, hidden, seen, after } = old;
  const faces = [...old.dice, ...(tape.spare?.[key] ?? [])];
  const fits = (size: number, at: number) =>
    at < faces.length && size === (("sides" in old && old.sides?.[at]) || 6);
  const dice = cast((thrown) => {
    const sides = thrown.sides.filter((size, at) => !fits(size, at));
    const fresh = sides.length > 0 ? source({ ...thrown, sides }) : [];
    return thrown.sides.map((size, at) => (fits(size, at) ? faces[at] : fresh.shift()) ?? 1);
  });
  const roll: Roll = { ...dice, key, label, by, hidden, seen, after };

  const spare = faces.slice(dice.dice.length);
  if (faces.length > old.dice.length || spare.length > 0)
    tape.spare = { ...tape.spare, [key]: spare };
  tape.stale = tape.stale?.filter((other) => other !== key);
  const at = tape.rolls.indexOf(old);
  if (at >= tape.shown || JSON.stringify(summarise(roll)) === JSON.stringify(summarise(old))) {
    tape.rolls[at] = roll;
    return roll;
  }
  // Its new count has yet to be shown and logged.
  roll.reused = Math.min(faces.length, roll.dice.length);
  tape.rolls.splice(at, 1);
  tape.shown--;
  tape.rolls.push(roll);
  return roll;
}
