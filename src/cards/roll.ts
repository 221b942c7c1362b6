import type { PlainDice } from "../dice/plain";
import { type Dice, type Roll, withEarlier } from "../dice/roll";
import { about } from "../rules/secrets";
import type { DiceLine } from "./card";
import { type Telling, tellClassic } from "./classic-dice";
import { bold } from "./markup";

function tellPlain({ dice, total, stakes }: PlainDice): Telling {
  return { setup: `${dice.length}d6, ${stakes}`, faces: dice.join(" + "), result: bold(total) };
}

function tell(dice: Dice): Telling {
  switch (dice.system) {
    case "classic":
      return tellClassic(dice);
    case "plain":
      return tellPlain(dice);
  }
}

/** A test with any rerolls of it, fully explained. `heading` stands in for its label. */
export function rollLine(roll: Roll, heading?: string): DiceLine {
  const rolls = withEarlier(roll);
  const told = rolls.map((one, index) => {
    const { tag, setup, faces, result } = tell(one);
    const label = (index === 0 && heading) || one.label;
    const head = bold(tag && index === 0 ? `${label} ${tag}` : label);
    return {
      text: about(one, `${head} ${setup}${faces ? `: ${faces}` : ""} → ${result}`),
      brief: about(one, `${head} → ${result}`),
    };
  });
  return { rolls, text: told.map(({ text }) => text).join("\n"), brief: told.at(-1)?.brief ?? "" };
}

/** The same, headed by who rolled, for where several take part. */
export function namedRollLine(roll: Roll): DiceLine {
  return rollLine(roll, `${roll.by}: ${withEarlier(roll)[0]?.label}`);
}

/** A line that a card too full may leave to its attachment. */
export function dispensable(line: DiceLine): DiceLine {
  return { ...line, brief: "" };
}
