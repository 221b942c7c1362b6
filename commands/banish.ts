import { CONJURER_RATINGS } from "../src/editions/classic/rules/conjuring";
import { SR5_MAGICIAN } from "../src/game/roster/newcomer";
import { LIMITS } from "../src/rules/limits";
import { refuse } from "../src/rules/refusal";
import { nameOf } from "../src/rules/secrets";
import {
  contestBetween,
  contestOffer,
  endContest,
  fightRound,
  requireSameTerms,
  sidesOf,
} from "../src/subjects/banishing/actions/contest";
import {
  brokenOffCard,
  roundCard,
  standingCard,
  turnText,
} from "../src/subjects/banishing/cards/contest";
import { fightOver, splitTurn } from "../src/subjects/parasite/actions/split";
import { fightCard } from "../src/subjects/parasite/cards/fight";
import { banishSpirit } from "../src/subjects/sr5-spirit/actions/banish";
import { banishmentCard } from "../src/subjects/sr5-spirit/cards/conjure";
import { command } from "../src/table/define/command";
import { offer } from "../src/table/define/offer";
import { integer, optional } from "../src/table/define/option";
import { byFamily } from "./edition-option";
import { actingInEdition, anySpirit } from "./options";
import { effortOf, refuseEdge, sr5Modifiers } from "./sr5/options";

export const banishOptions = {
  spirit: anySpirit("Which spirit"),
  ...sr5Modifiers,
  as: actingInEdition({
    classic: { edition: "sr3", ratings: CONJURER_RATINGS },
    sr5: { edition: "sr5", ratings: ["banishing", ...SR5_MAGICIAN], tradition: "hermetic" },
  }),
};

const hostDice = optional(
  integer(
    "If a Parasite is trying to possess you: how many Conjuring dice to banish with; all if left out",
    1,
    LIMITS.rating,
  ),
);

export const banish = command({
  name: "banish",
  description: "Drive a spirit out: round by round in SR1 and SR3, or a test at a time in SR5",
  meetsSeen: true,
  options: { dice: hostDice, ...banishOptions },
  run({ game }, { as: mage, spirit, dice, edge, ...effort }) {
    return byFamily(mage.edition, {
      sr5() {
        if (dice) refuse("dice: is for an SR1 or SR3 host. Leave it out.");
        return banishmentCard(banishSpirit(game, mage, spirit, effortOf({ ...effort, edge })));
      },
      classic() {
        refuseEdge(edge);
        const fight = fightOver(game, mage, spirit);
        game.concealIf(!!fight && (mage.hidden || spirit.hidden));
        if (fight)
          return fightCard(splitTurn(game, fight, mage, { ...effort, dice }), nameOf(mage));
        if (dice)
          refuse("dice: is for a host that is fighting this Parasite for its body. Leave it out.");
        const contest = contestBetween(game, mage, spirit);
        if (contest) {
          requireSameTerms(contest, effort);
          return standingCard(sidesOf(game, contest), contest);
        }
        return roundCard(fightRound(game, mage, spirit, effort));
      },
    });
  },
});

const contest = offer(contestOffer, {
  prompt({ game, offer: open }) {
    const sides = sidesOf(game, open);
    const banishing = `${nameOf(sides.banisher)} is banishing ${nameOf(sides.spirit)}`;
    return `${banishing}. ${turnText(sides, open)}`;
  },
  endedBy: "stop",
  meetsSeen: true,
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
