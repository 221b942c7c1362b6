import type { Face } from "../../cards/dice/faces";
import { highestFirst, showing, talliedText, testedFace } from "../../cards/dice/faces";
import type { Telling } from "../../cards/dice/parts";
import { explained } from "../../cards/dice/parts";
import { bold } from "../../cards/markup";
import { poolSize } from "../../dice/classic";
import { boxesLeft, hitsOn, isCritical, type Sr5Dice } from "../../dice/sr5";
import { capitalize, count, diceCount } from "../../text/words";

export function hitsText(hits: number): string {
  return hits === 0 ? "no hits" : count(hits, "hit");
}

function glitchText(roll: Sr5Dice): string | false {
  return roll.glitch && (isCritical(roll) ? "critical glitch" : "glitch");
}

export function tellSr5(roll: Sr5Dice): Telling {
  const { pool, threshold, resists, edge } = roll;
  const [name, limit] = Object.entries(roll.limit ?? {})[0] ?? [];
  const terms = [
    diceCount(poolSize(pool)) + explained(pool),
    edge === "push" && "Push the Limit",
    limit !== undefined && `limit ${limit}${name ? ` (${name})` : ""}`,
    threshold && `threshold ${threshold}`,
  ];
  return {
    tag: resists && `${resists.boxes}${resists.track === "stun" ? "S" : "P"}`,
    setup: terms.filter(Boolean).join(", "),
    faces: sr5Faces(roll),
    result: resultText(roll),
  };
}

function sr5Faces({ dice: fallen, edge }: Sr5Dice): string {
  const dice = highestFirst(fallen);
  const faces = dice
    .flatMap(throwsOf)
    .map(
      (value): Face =>
        value === 6 && edge === "push"
          ? { look: "burst", value }
          : testedFace(value, hitsOn(value) > 0),
    );
  const hits = dice.filter((die) => hitsOn(die) > 0);
  return showing(
    faces,
    talliedText(
      hits.map((die) => throwsOf(die).join("+")),
      dice.slice(hits.length),
    ),
  );
}

/** An exploded die is spelled out, since each of its throws may be a hit. */
function throwsOf(die: number): number[] {
  return [...Array<number>(Math.floor(die / 6)).fill(6), die % 6].filter(Boolean);
}

function resultText(roll: Sr5Dice): string {
  const { hits, successes, resists, edge } = roll;
  const [glitch, boxes] = [glitchText(roll), boxesLeft(roll)];
  const tally = hitsText(successes) + (edge === "second chance" && hits > 0 ? " in all" : "");
  const harm =
    resists && (boxes > 0 ? bold(`${boxes} ${capitalize(resists.track)}`) : `no ${resists.harm}`);
  return [
    hits > successes ? `${tally} (${hits} before the limit)` : tally,
    harm,
    glitch && bold(glitch),
  ]
    .filter(Boolean)
    .join(", ");
}
