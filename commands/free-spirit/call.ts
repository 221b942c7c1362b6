import { spiritCard } from "../../src/cards/roster/spirit";
import { VESSEL_HOLDS } from "../../src/editions/sr5/free-state";
import { settle } from "../../src/game/events";
import { spiritSheetOf } from "../../src/game/roster/sheets";
import { nameOf } from "../../src/rules/secrets";
import { bindFree, requireNearby } from "../../src/subjects/free-spirit/actions/bind";
import {
  answerCall,
  arrive,
  arrivedOffer,
  awayCallOffer,
  call as callSpirit,
  travelOffer,
} from "../../src/subjects/free-spirit/actions/call";
import { revealReturn } from "../../src/subjects/free-spirit/actions/exile";
import { setVessel } from "../../src/subjects/free-spirit/actions/vessel";
import { calledCard, freeBindingCard } from "../../src/subjects/free-spirit/cards/bind";
import { command } from "../../src/table/define/command";
import { type Open, offer } from "../../src/table/define/offer";
import { choice, orElse, shortText } from "../../src/table/define/option";
import { partiesTo, spiritOf } from "../parties";
import { effort } from "../sr5/options";
import { freeSpirit, ofAnyEdition } from "./options";

export const call = command({
  name: "call",
  description: "Draw a free spirit to a copy of its formula",
  options: { spirit: freeSpirit, as: ofAnyEdition },
  run: ({ game }, { as, spirit }) => calledCard(callSpirit(game, as, spirit)),
});

export const bind = command({
  name: "bind",
  description: "Bind or rebind a free spirit with its formula, as even a mundane can",
  options: { spirit: freeSpirit, ...effort, as: ofAnyEdition },
  run({ game }, { as, spirit, ...effort }) {
    requireNearby(game, as, spirit);
    return freeBindingCard(bindFree(game, as, spirit, effort));
  },
});

export const vessel = command({
  name: "vessel",
  description: "Record the vessel that a free spirit is in, which decides how it answers a call",
  gmOnly: true,
  options: {
    spirit: freeSpirit,
    hold: choice("How it holds the vessel", [...VESSEL_HOLDS, "none"]),
    name: orElse("a vessel", shortText("What the vessel is, such as: a taxi driver")),
  },
  run({ game }, { spirit, hold, name }) {
    const title = `${nameOf(spirit)} ${hold === "none" ? "has no vessel" : `is ${hold} ${name}`}`;
    setVessel(game, spirit, hold === "none" ? null : { name, hold });
    settle(game);
    return spiritCard(spiritSheetOf(game, spirit), title);
  },
});

const isAway = (open: Open<null>) => spiritOf(open).disruptedUntil !== null;
const callerIsDead = (open: Open<null>) => partiesTo(open).character.diedAt !== null;

function callText(open: Open<null>): string {
  const { character, spirit } = partiesTo(open);
  return `${nameOf(character)} has called ${nameOf(spirit)}`;
}

/** Players see these buttons, so they are the same whether or not the spirit can come. */
const away = offer(awayCallOffer, {
  prompt: (open) => `${callText(open)}. Does anything answer?`,
  lapses: callerIsDead,
  buttons: {
    comes: {
      label: "It answers",
      run(pressed) {
        const { game } = pressed;
        const { character, spirit } = partiesTo(pressed);
        return calledCard(
          answerCall(game, character, isAway(pressed) ? revealReturn(game, spirit) : spirit),
        );
      },
    },
    silence: {
      label: "Nothing answers",
      run(pressed) {
        const { character } = partiesTo(pressed);
        return {
          title: `Nothing answers ${nameOf(character)}'s call`,
          tone: "plain",
          calls: [character.ownerId],
        };
      },
    },
  },
});

const travel = offer(travelOffer, {
  prompt: (open) => `${callText(open)}, which is on its way`,
  lapses: (open) => isAway(open) || callerIsDead(open),
  buttons: {
    arrives: {
      label: "It arrives",
      style: "primary",
      run(pressed) {
        const { character, spirit } = partiesTo(pressed);
        return {
          ...calledCard(arrive(pressed.game, character, spirit)),
          calls: [character.ownerId],
        };
      },
    },
    moved: {
      label: "The summoner has moved",
      run: (pressed) => ({
        title: `${nameOf(spiritOf(pressed))} is no longer drawn by the call`,
        tone: "plain",
      }),
    },
  },
});

const arrived = offer(arrivedOffer, {
  prompt: (open) => `${callText(open)}, and may bind it`,
  lapses: (open) => isAway(open) || callerIsDead(open),
  buttons: {
    bind: {
      label: "Bind",
      run(pressed) {
        const { character, spirit } = partiesTo(pressed);
        return freeBindingCard(bindFree(pressed.game, character, spirit, { bonus: 0 }));
      },
    },
  },
});

export const callOffers = [away, travel, arrived];
