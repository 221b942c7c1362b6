import { highestFirst, showing, talliedText, testedFace } from "../../cards/dice/faces";
import type { Telling } from "../../cards/dice/parts";
import { explained } from "../../cards/dice/parts";
import { bold } from "../../cards/markup";
import { type ClassicDice, poolSize } from "../../dice/classic";
import { total } from "../../dice/parts";
import { codeText, stageDown } from "../../dice/staging";
import { capitalize, count, diceCount } from "../../text/words";

export function tellClassic(roll: ClassicDice): Telling {
  const { resists } = roll;
  return {
    tag: resists && codeText(resists),
    setup: classicSetup(roll),
    faces: classicFaces(roll),
    result: resultText(roll) + botchText(roll),
  };
}

function classicFaces({ target, dice: fallen }: ClassicDice): string {
  const dice = highestFirst(fallen);
  // In an open test only the highest die counts.
  const counted = target === null ? 1 : dice.filter((die) => die >= target).length;
  return showing(
    dice.map((die, at) => testedFace(die, at < counted && die > 1)),
    target === null ? dice.join(" ") : talliedText(dice.slice(0, counted), dice.slice(counted)),
  );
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
