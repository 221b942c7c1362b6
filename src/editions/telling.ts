import { bold } from "../cards/markup";
import type { Telling } from "../cards/parts";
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
      return {
        setup: `${dice.dice.length}d6, ${dice.stakes}`,
        faces: dice.dice.join(" + "),
        result: bold(dice.total),
      };
  }
}
