import { stillHiddenOffer, unhideSpiritsOf } from "../../src/game/secrecy/reveal";
import { nameOf } from "../../src/rules/secrets";
import { offer } from "../../src/table/define/offer";
import { characterOf } from "../parties";

/** The rest of a reveal that was too large for one transaction. */
export const stillHidden = offer(stillHiddenOffer, {
  prompt: (open) => `More of ${nameOf(characterOf(open))}'s spirits are still hidden`,
  goesOnBy: "reveal",
  buttons: {
    reveal: {
      label: "Reveal them",
      run(pressed) {
        const master = characterOf(pressed);
        unhideSpiritsOf(pressed.game, master);
        return { title: `More of ${nameOf(master)}'s spirits are revealed`, tone: "plain" };
      },
    },
  },
});
