import { MENU_ENTRIES } from "../../src/cards/message/controls";
import { dieText, namedDieText } from "../../src/dice/cortex";
import { nameOf } from "../../src/rules/secrets";
import type { Asset } from "../../src/store/tables/assets";
import { freeAssetName } from "../../src/subjects/cortex/actions/assets";
import {
  buyHitches,
  complicationsOn,
  hitchDie,
  seizeOpportunity,
  takeDrain,
} from "../../src/subjects/cortex/actions/consequences";
import type { Hitches } from "../../src/subjects/cortex/actions/offers";
import { drainOffer, hitchOffer, opportunityOffer } from "../../src/subjects/cortex/actions/offers";
import {
  boughtHitchCard,
  complicationCard,
  opportunityCard,
} from "../../src/subjects/cortex/cards/consequences";
import type { Button, Open } from "../../src/table/define/offer";
import { offer } from "../../src/table/define/offer";
import { count } from "../../src/text/words";
import { characterOf } from "../parties";

function borne(open: Open<unknown>): Asset[] {
  return complicationsOn(open.game, characterOf(open), open.offer.channelId).slice(0, MENU_ENTRIES);
}

/** A menu of the bearer's complications, if they have any. */
function stepping<Data>(way: "up" | "down"): Pick<Button<Data>, "when" | "menu"> {
  return {
    when: (open) => borne(open).length > 0,
    menu: (open) => ({
      entries: borne(open).map((die) => ({
        value: die.name,
        label: `Step ${way} ${namedDieText(die)}`,
      })),
    }),
  };
}

const hitch = offer(hitchOffer, {
  prompt(open) {
    const { hitches, botch } = open.offer.data;
    return `${nameOf(characterOf(open))} rolled ${botch ? "a botch" : count(hitches, "hitch", "hitches")}`;
  },
  buttons: {
    buy: {
      label: ({ offer: { data } }) =>
        `${data.botch ? "Botch" : data.hitches > 1 ? "Buy the hitches" : "Buy the hitch"}: ${dieText(hitchDie(data))} complication (GM)`,
      form: (open) => ({
        title: `A complication for ${nameOf(characterOf(open))}`,
        fields: [{ key: "name", label: "What goes wrong?", hint: "Winded", optional: true }],
      }),
      run({ game, offer: open, filled }) {
        const name =
          filled.name || freeAssetName(game, characterOf({ game, offer: open }), "Complication");
        return boughtHitchCard(buyHitches(game, open, name));
      },
    },
    worsen: {
      label: "GM: or step a complication up",
      ...stepping<Hitches>("up"),
      run: ({ game, offer: open, picked: [name = ""] }) =>
        boughtHitchCard(buyHitches(game, open, name, { stepUp: true })),
    },
  },
});

const opportunity = offer(opportunityOffer, {
  prompt: (open) => `The GM's hitch lets ${nameOf(characterOf(open))} step a complication down`,
  lapses: (open) => borne(open).length === 0,
  buttons: {
    ease: {
      label: "The GM's hitch: step a complication down for an Edge Point",
      ...stepping<{ hitches: number }>("down"),
      run: ({ game, offer: open, picked: [name = ""] }) =>
        opportunityCard(seizeOpportunity(game, open, name)),
    },
  },
});

const drain = offer(drainOffer, {
  meetsSeen: true,
  prompt: (open) =>
    `${nameOf(characterOf(open))} has Drain ${dieText(open.offer.data.effect)} to take`,
  buttons: {
    take: {
      label: (open) =>
        `Take Drain ${dieText(open.offer.data.effect)} (${nameOf(characterOf(open))})`,
      run: (pressed) =>
        complicationCard(characterOf(pressed), takeDrain(pressed.game, pressed.offer)),
    },
  },
});

export const consequenceOffers = [hitch, opportunity, drain];
