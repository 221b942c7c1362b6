import { brokenOffCard, roundCard, standingCard, turnText } from "../src/cards/banishing/contest";
import { fightCard } from "../src/cards/parasite/fight";
import {
  contestBetween,
  contestOffer,
  endContest,
  fightRound,
  sidesOf,
} from "../src/game/banishing/contest";
import { fightOver, splitTurn } from "../src/game/parasite/split";
import { LIMITS } from "../src/rules/limits";
import { refuse } from "../src/rules/refusal";
import { nameOf } from "../src/rules/secrets";
import { command } from "../src/table/command";
import { offer } from "../src/table/offer";
import { integer, optional } from "../src/table/option";
import { actingAs, anySpirit, modifiers } from "./options";

export const banishOptions = {
  spirit: anySpirit("Which spirit"),
  ...modifiers,
  as: actingAs({ edition: "sr3", ratings: ["conjuring", "charisma", "magic"] }),
};

const hostDice = optional(
  integer(
    "A Parasite's host in mid-fight: Conjuring dice for banishing; all if left out",
    1,
    LIMITS.rating,
  ),
);

export const banish = command({
  name: "banish",
  description: "Set your Magic against a spirit's Force, round by round",
  options: { dice: hostDice, ...banishOptions },
  run({ game }, { as: mage, spirit, dice, ...effort }) {
    const fight = fightOver(game, mage, spirit);
    if (fight) return fightCard(splitTurn(game, fight, mage, { ...effort, dice }), nameOf(mage));
    if (dice)
      refuse("dice: is for a host that is fighting this Parasite for its body. Leave it out.");
    const contest = contestBetween(game, mage, spirit);
    if (contest) return standingCard(sidesOf(game, contest), contest);
    return roundCard(fightRound(game, mage, spirit, effort));
  },
});

const contest = offer(contestOffer, {
  prompt({ game, offer: open }) {
    const sides = sidesOf(game, open);
    const banishing = `${nameOf(sides.banisher)} is banishing ${nameOf(sides.spirit)}`;
    return `${banishing}. ${turnText(sides, open)}`;
  },
  endedBy: "stop",
  buttons: {
    next: {
      label: "Continue",
      style: "primary",
      run({ game, offer: open }) {
        const { banisher, spirit } = sidesOf(game, open);
        return roundCard(fightRound(game, banisher, spirit, open.data));
      },
    },
    stop: {
      label: "Break off",
      // Only a round's winner may let go, so after a tie that leaves the GM.
      for: ({ game, offer: { data, waitsOnId } }) =>
        data.winner ? [game.characters.find(waitsOnId)] : [],
      run({ game, offer: open }) {
        const sides = sidesOf(game, open);
        const { winner } = open.data;
        endContest(game, sides.banisher, sides.spirit, "broken off");
        return brokenOffCard(sides, winner ? nameOf(sides[winner]) : "The GM");
      },
    },
  },
});

export const banishOffers = [contest];
