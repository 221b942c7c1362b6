import { shapedFace, showing } from "../cards/dice/faces";
import type { Telling } from "../cards/dice/parts";
import { bold } from "../cards/markup";
import type { PlainDice } from "../dice/plain";
import type { Dice } from "../dice/roll";
import { tellClassic } from "./classic/telling";
import { tellCortex } from "./cortex/telling";
import { tellSr5 } from "./sr5/telling";

export function tellDice(dice: Dice): Telling {
  switch (dice.system) {
    case "classic":
      return tellClassic(dice);
    case "sr5":
      return tellSr5(dice);
    case "cortex":
      return tellCortex(dice);
    case "plain":
      return tellPlain(dice);
  }
}

function tellPlain({ dice, sides, modifier, subtracted = 0, total, stakes }: PlainDice): Telling {
  const signOf = (at: number) => (at < dice.length - subtracted ? "+" : "-");
  const terms: { sign: string; size: number; times: number }[] = [];
  for (const at of dice.keys()) {
    const [last, sign, size] = [terms.at(-1), signOf(at), sides?.[at] ?? 6];
    if (last?.sign === sign && last.size === size) last.times++;
    else terms.push({ sign, size, times: 1 });
  }
  const flat = modifier ? [`${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`] : [];
  const written = (parts: string[]) => parts.join(" ").replace(/^\+ /, "");
  const text = written(dice.map((die, at) => `${signOf(at)} ${die}`));
  const faces = dice.map((die, at) => shapedFace(die, sides?.[at]));
  return {
    setup: `${written([...terms.map(({ sign, size, times }) => `${sign} ${times}d${size}`), ...flat])}, ${stakes}`,
    // Pictures have no signs.
    faces: written([subtracted > 0 ? text : showing(faces, text), ...flat].filter(Boolean)),
    result: bold(total),
  };
}
