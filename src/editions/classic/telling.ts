import { bold } from "../../cards/markup";
import type { Telling } from "../../cards/parts";
import { explained } from "../../cards/parts";
import { type ClassicDice, poolSize } from "../../dice/classic";
import { total } from "../../dice/parts";
import { codeText, stageDown } from "../../dice/staging";
import { capitalize, count, diceCount } from "../../rules/words";

export function tellClassic(roll: ClassicDice): Telling {
  const { target, resists } = roll;
  const dice = target === null ? roll.dice.toSorted((a, b) => b - a) : roll.dice;
  return {
    tag: resists && codeText(resists),
    setup: classicSetup(roll),
    faces: dice.map((die) => (target !== null && die >= target ? bold(die) : die)).join(" "),
    result: resultText(roll) + botchText(roll),
  };
}

export function botchText({ botch }: ClassicDice): string {
  return botch ? `, ${bold("all ones: a botch")} for the GM to rule on` : "";
}

type Setup = Pick<ClassicDice, "pool" | "tn" | "target" | "kept">;

/** Such as "3 dice (Conjuring 5 - 2 held) vs 2". */
export function classicSetup(test: Setup): string {
  const pool = test.kept === undefined ? explained(test.pool) : "";
  return `${diceCount(poolSize(test.pool))}${pool}${targetText(test)}`;
}

function targetText({ target, tn }: Setup): string {
  if (target === null || !tn) return ", open test";
  const isPlain = Object.keys(tn).length === 1 && total(tn) === target;
  if (isPlain) return ` vs ${target}`;
  const sum = explained(tn);
  return total(tn) < target && sum
    ? ` vs ${target}${sum.slice(0, -1)}, at least 2)`
    : ` vs ${target}${sum}`;
}

function resultText({ target, dice, successes, resists }: ClassicDice): string {
  if (target === null) return dice.length > 0 ? `highest ${Math.max(...dice)}` : "nothing rolled";
  const tally = successes === 0 ? "no successes" : count(successes, "success", "successes");
  if (!resists) return tally;
  const level = stageDown(resists, successes);
  if (!level) return `${tally}, no ${resists.harm}`;
  return `${tally}, ${bold(`${level} ${resists.track ? capitalize(resists.track) : resists.harm}`)}`;
}
