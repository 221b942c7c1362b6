import { type Roll, withEarlier } from "../../dice/roll";
import { tellDice } from "../../editions/telling";
import { isOnlySeen } from "../../rules/secrets";
import { capitalize } from "../../text/words";
import type { DiceLine } from "../card";
import { bold, small } from "../markup";
import { outwardly } from "../roster/seen";

/**
 * A test with any rerolls of it: the dice and what they mean, then in small type where the pool and
 * TN came from. `heading` stands in for its label. The small line is left out if `after` had the same.
 */
export function rollLine(roll: Roll, heading?: string, after?: Roll): DiceLine {
  const rolls = withEarlier(roll);
  const told = rolls.map((one, index) => {
    const { tag, setup, faces, result } = tellDice(one);
    const label = (index === 0 && heading) || one.label;
    const head = bold(`${label}${tag && index === 0 ? ` ${tag}` : ""}:`);
    const explanation = after && tellDice(after).setup === setup ? "" : `\n${small(setup)}`;
    return {
      text: `${head} ${faces || "no dice"} → ${result}${explanation}`,
      brief: `${head} ${result}`,
    };
  });
  const outward = isOnlySeen(roll)
    ? `${bold(`${heading ?? rolls[0]?.label}:`)} ${upshot(roll)}`
    : "";
  return {
    rolls,
    text: outwardly(roll, told.map(({ text }) => text).join("\n"), outward),
    brief: outwardly(roll, told.at(-1)?.brief ?? "", outward),
  };
}

/** What an onlooker learns of a roll, without its dice. */
function upshot(roll: Roll): string {
  if (roll.system === "sr5")
    return tellDice({ ...roll, hits: Math.min(roll.hits, roll.successes), resists: undefined })
      .result;
  return tellDice(roll.system === "classic" ? { ...roll, resists: undefined } : roll).result;
}

/** Writes a roll's line with the roller's name in front, for a test in which several take part. */
export function namedRollLine(roll: Roll): DiceLine {
  return rollLine(roll, `${capitalize(roll.by)} · ${withEarlier(roll)[0]?.label}`);
}

/** A line that a card too full may leave to its attachment. */
export function dispensable(line: DiceLine): DiceLine {
  return { ...line, brief: "" };
}
