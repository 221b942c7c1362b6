import type { Card } from "../../src/cards/card";
import type { Game } from "../../src/game/game";
import { actFor } from "../../src/game/rights";
import { LIMITS, refuseAbove } from "../../src/rules/limits";
import { isCharacter } from "../../src/rules/play";
import type { Form } from "../../src/rules/question";
import { nameOf } from "../../src/rules/secrets";
import { isPlayers } from "../../src/subjects/cortex/actions/consequences";
import type {
  Challenge,
  ContestEnding,
  StandingTotal,
} from "../../src/subjects/cortex/actions/contest";
import {
  answerChallenge,
  challengeOffer,
  contestants,
  giveIn,
  stakesIn,
  withdraw,
} from "../../src/subjects/cortex/actions/contest";
import { asCharacter, complicationsHere } from "../../src/subjects/cortex/actions/prepare";
import {
  contestPrompt,
  exchangeCard,
  standingTitle,
  withdrawalCard,
} from "../../src/subjects/cortex/cards/contest";
import { totalOf } from "../../src/subjects/cortex/rules/keep";
import { leavesSomething } from "../../src/subjects/cortex/rules/metamagic";
import { readMetamagics, readNames } from "../../src/subjects/cortex/rules/notation";
import type { Open } from "../../src/table/define/offer";
import { offer } from "../../src/table/define/offer";
import { listOf } from "../../src/text/words";

function sides({ game, offer: open }: Open<Challenge>) {
  return contestants(game, open);
}

/** The card of an exchange. When a hidden side has made it secret, a player on the other side is still told. */
export function toldExchange(game: Game, exchange: StandingTotal | ContestEnding): Card {
  const card = exchangeCard(exchange);
  const concernsPlayer =
    "winner" in exchange
      ? [exchange.winner.by, exchange.loser].some(isPlayers)
      : !exchange.offer.hidden;
  return game.secret && concernsPlayer ? { ...card, asides: [{ to: "everyone", card }] } : card;
}

function answerForm(open: Open<Challenge>): Form {
  const { side, beaten } = open.offer.data;
  const openings = complicationsHere(open.game, asCharacter(sides(open).leader));
  return {
    title: `Answer a total of ${totalOf(side.keep)}`,
    fields: [
      {
        key: "pool",
        label: "Pool",
        hint:
          openings.length > 0
            ? `You may add ${listOf(openings.map(({ name }) => name))}`
            : "d8 2d6 Sorcery Mentor",
        value: beaten?.typed,
      },
      {
        key: "metamagic",
        label: "Metamagic",
        hint: "Masking",
        value: beaten?.metamagics.filter(leavesSomething).join(", "),
        optional: true,
      },
      { key: "slots", label: "Further effect dice", hint: "Drain", optional: true },
      {
        key: "complication",
        label: "The complication, if you win",
        hint: beaten?.complication ?? side.complication,
        optional: true,
      },
    ],
  };
}

export const contestButtons = offer(challengeOffer, {
  prompt(open) {
    const { leader, rival } = sides(open);
    const title = standingTitle(leader, totalOf(open.offer.data.side.keep), rival);
    return contestPrompt(title, stakesIn(open.game, open.offer));
  },
  lapses: (open) =>
    Object.values(sides(open)).some((one) => isCharacter(one) && one.diedAt !== null),
  endedBy: "withdraw",
  meetsSeen: true,
  buttons: {
    answer: {
      label: "Answer",
      style: "primary",
      form: answerForm,
      run(pressed) {
        const { game, filled } = pressed;
        const { rival } = sides(pressed);
        if (isCharacter(rival)) actFor(game, rival);
        refuseAbove(
          LIMITS.name,
          filled.complication?.length ?? 0,
          "The length of the complication's name",
        );
        const input = {
          pool: filled.pool ?? "",
          metamagic: filled.metamagic ? readMetamagics(filled.metamagic) : [],
          slots: readNames(filled.slots ?? ""),
          complication: filled.complication || undefined,
        };
        return toldExchange(game, answerChallenge(game, pressed.offer, input));
      },
    },
    yield: {
      label: "Give in",
      run: ({ game, offer: open }) => toldExchange(game, giveIn(game, open)),
    },
    // Once both have rolled, only the GM can let them off the stake.
    withdraw: {
      label: ({ offer: open }) => (open.data.beaten ? "Call it off" : "Withdraw"),
      for: (open) => (open.offer.data.beaten ? [] : [asCharacter(sides(open).leader)]),
      run({ game, offer: open }) {
        const outcome = withdraw(game, open);
        return withdrawalCard(
          open.data.beaten ? "The contest is called off" : `${nameOf(outcome.by)} withdraws`,
          outcome,
        );
      },
    },
  },
});
