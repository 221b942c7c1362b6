import { freeOf } from "../../src/editions/sr5/free-state";
import type { Game } from "../../src/game/game";
import { LIMITS, refuseAbove } from "../../src/rules/limits";
import { nameOf } from "../../src/rules/secrets";
import {
  gainPowers,
  improve as improveSpirit,
  powersOffer,
} from "../../src/subjects/free-spirit/actions/growth";
import { giveKarma, PASSAGES } from "../../src/subjects/free-spirit/actions/karma";
import { empoweredCard, giftCard, improvedCard } from "../../src/subjects/free-spirit/cards/growth";
import {
  KNOWN_POWERS,
  type PowerList,
  picksLeft,
  powersOnOffer,
} from "../../src/subjects/free-spirit/rules/powers";
import { command } from "../../src/table/define/command";
import { type Button, type Open, offer } from "../../src/table/define/offer";
import {
  choice,
  flag,
  integer,
  optional,
  orElse,
  readInteger,
  readYesOrNo,
  shortText,
  suggesting,
} from "../../src/table/define/option";
import { count } from "../../src/text/words";
import { rating } from "../options";
import { spiritOf } from "../parties";
import { freeSpirit, ofAnyEdition } from "./options";

const RAISES =
  "Force Edge Initiation Body Agility Reaction Strength Willpower Logic Intuition Charisma";

function askAmount(game: Game): number {
  return game.play.ask({
    name: "amount",
    title: "How much Karma?",
    prompt: "The spirit gains every point that you give. The ritual takes an hour for each point.",
    button: "Give Karma",
    form: { title: "A gift of Karma", fields: [{ key: "amount", label: "Karma" }] },
    read: ({ amount = "" }) => readInteger(amount, "Karma", 1, LIMITS.karma),
  });
}

export const karma = command({
  name: "karma",
  description: "Give a free spirit Karma from your sheet",
  options: {
    spirit: freeSpirit,
    amount: optional(integer("How much Karma", 1, LIMITS.karma)),
    by: orElse(
      "ritual",
      choice("How the Karma is given; by the ritual with its formula if left out", PASSAGES),
    ),
    as: ofAnyEdition,
  },
  run: ({ game }, { as, spirit, amount, by }) =>
    giftCard(giveKarma(game, as, spirit, amount ?? askAmount(game), by)),
});

export const improve = command({
  name: "improve",
  description: "Spend a free spirit's Karma on an attribute, a skill, an initiation or Force",
  gmOnly: true,
  options: {
    spirit: freeSpirit,
    raise: optional(
      suggesting(shortText("Force, Edge, Initiation, an attribute or any skill"), () =>
        RAISES.split(" "),
      ),
    ),
    to: optional(rating("The new rating; one more if left out")),
    from: optional(rating("For a skill that I do not know of yet: its rating so far")),
  },
  run: ({ game }, { spirit, ...improvement }) =>
    improvedCard(improveSpirit(game, spirit, improvement)),
});

export const power = command({
  name: "power",
  description: "Pick a new power that a free spirit has earned",
  gmOnly: true,
  options: {
    spirit: freeSpirit,
    power: suggesting(shortText("One from the lists, or your own"), () => KNOWN_POWERS),
    metamagic: flag("A power of your own is a metamagic"),
  },
  run: ({ game }, { spirit, power, metamagic }) =>
    empoweredCard(gainPowers(game, spirit, [power], metamagic)),
});

function menuOf(label: string, list: PowerList): Button<null> {
  const most = (open: Open<null>) => picksLeft(freeOf(spiritOf(open)), list);
  const powers = (open: Open<null>) => powersOnOffer(spiritOf(open), list);
  return {
    label,
    when: (open) => most(open) > 0 && powers(open).length > 0,
    menu: (open) => ({
      entries: powers(open).map((name) => ({ value: name, label: name })),
      most: most(open),
    }),
    run: (pressed) => empoweredCard(gainPowers(pressed.game, spiritOf(pressed), pressed.picked)),
  };
}

export const powers = offer(powersOffer, {
  prompt: (open) =>
    `${nameOf(spiritOf(open))} is due ${count(picksLeft(freeOf(spiritOf(open))), "new power")}`,
  buttons: {
    spirit: menuOf("GM: pick a spirit power…", "spirit"),
    unique: menuOf("GM: pick a unique power…", "unique"),
    metamagic: menuOf("GM: pick a metamagic…", "metamagic"),
    own: {
      label: "Another power",
      form: () => ({
        title: "A power of your own",
        fields: [
          { key: "power", label: "Power" },
          { key: "metamagic", label: "Is it a metamagic?", choices: ["no", "yes"], optional: true },
        ],
      }),
      run(pressed) {
        const { power = "", metamagic } = pressed.filled;
        refuseAbove(LIMITS.name, power.length, "The length of the power's name");
        const isMetamagic = readYesOrNo(metamagic || "no", "Metamagic");
        return empoweredCard(gainPowers(pressed.game, spiritOf(pressed), [power], isMetamagic));
      },
    },
  },
});
