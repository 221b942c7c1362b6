import { changeForm } from "../../src/game/beings/forms";
import { unhide } from "../../src/game/secrecy/reveal";
import { refuse } from "../../src/rules/refusal";
import { isUnseen, nameOf } from "../../src/rules/secrets";
import { secondAuraOffer } from "../../src/subjects/astral/actions/assense";
import { lastHourOffer } from "../../src/subjects/astral/actions/projection";
import {
  hiddenWardCalled,
  hiddenWardOffer,
  showWard,
} from "../../src/subjects/astral/actions/raise";
import { offer } from "../../src/table/define/offer";
import { characterOf, spiritOf } from "../parties";

const SHOW = "Show the players";

const secondAura = offer(secondAuraOffer, {
  prompt: (open) =>
    `An assensing has found ${nameOf(spiritOf(open))} in ${nameOf(characterOf(open))}`,
  lapses: (open) => !isUnseen(spiritOf(open)),
  buttons: {
    show: {
      label: SHOW,
      style: "primary",
      run(pressed) {
        const [spirit, host] = [
          unhide(pressed.game, spiritOf(pressed), false),
          characterOf(pressed),
        ];
        return { title: `The second aura in ${nameOf(host)} is ${nameOf(spirit)}`, tone: "grim" };
      },
    },
  },
});

const hiddenWard = offer(hiddenWardOffer, {
  prompt: ({ offer }) => `The ward ${offer.data.name} is hidden from the players`,
  lapses: ({ game, offer }) => !hiddenWardCalled(game, offer.data.name),
  buttons: {
    show: {
      label: SHOW,
      run({ game, offer }) {
        const ward = hiddenWardCalled(game, offer.data.name) ?? refuse("That ward is gone.");
        return { title: `There is a ward: ${nameOf(showWard(game, ward))}`, tone: "plain" };
      },
    },
  },
});

const lastHour = offer(lastHourOffer, {
  prompt: (open) => `${nameOf(characterOf(open))} must return to the body within the hour, or die`,
  buttons: {
    back: {
      label: "Return to the body",
      style: "primary",
      run(pressed) {
        changeForm(pressed.game, characterOf(pressed), "physical");
        return { title: `${nameOf(characterOf(pressed))} is back in the body`, tone: "good" };
      },
    },
  },
});

export const astralOffers = [secondAura, hiddenWard, lastHour];
