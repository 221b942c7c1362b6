import { stillHiddenOffer, unhideSpiritsOf } from "../../src/game/reveal";
import { nameOf } from "../../src/rules/secrets";
import type { Open } from "../../src/table/offer";
import { offer } from "../../src/table/offer";

const masterOf = ({ game, offer }: Open<null>) => game.characters.get(offer.characterId);

/** The rest of a reveal that was too large for one transaction. */
export const stillHidden = offer(stillHiddenOffer, {
  prompt: (open) => `More of ${nameOf(masterOf(open))}'s spirits are still hidden`,
  goesOnBy: "reveal",
  buttons: {
    reveal: {
      label: "Reveal them",
      run(pressed) {
        const master = masterOf(pressed);
        unhideSpiritsOf(pressed.game, master);
        return { title: `More of ${nameOf(master)}'s spirits are revealed`, tone: "plain" };
      },
    },
  },
});
