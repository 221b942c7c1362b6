import type { Card } from "../src/cards/card";
import { clocksLine, comingLine } from "../src/cards/clock";
import { channel, facts } from "../src/cards/markup";
import { ratingsForm, readRatings } from "../src/game/beings/missing-ratings";
import { advanceOffer } from "../src/game/conjuring/ritual";
import type { Game } from "../src/game/game";
import { setRatings } from "../src/game/roster/characters";
import {
  advanceClock,
  catchUp,
  comingUp,
  joinClock,
  nextMoment,
  ratingsOffer,
  redate,
} from "../src/game/time/clock";
import { otherClocks, ownClock, splitClock } from "../src/game/time/clocks";
import { clickable, refuse } from "../src/rules/refusal";
import { nameOf } from "../src/rules/secrets";
import { ratingLabel } from "../src/rules/sheet/ratings";
import { command, type Group } from "../src/table/define/command";
import { offer } from "../src/table/define/offer";
import { flag, mention, optional, parsed, shortText, suggesting } from "../src/table/define/option";
import { parseDuration } from "../src/text/duration";
import {
  durationText,
  HOUR,
  momentText,
  nextTimeOfDay,
  parseMoment,
  shortMomentText,
  timeOfDayText,
} from "../src/text/time";
import { fold, listOf } from "../src/text/words";

const LISTED = 20;

function destination(game: Game, typed: string): number {
  const word = fold(typed).replace(/^(to|until) /, "");
  if (word === "next") return nextMoment(game);
  const { sunrise, sunset } = game.campaign;
  const marks = new Map(
    Object.entries({ dawn: sunrise, sunrise, dusk: sunset, sunset, noon: 12 * HOUR, midnight: 0 }),
  );
  const mark = marks.get(word);
  if (mark !== undefined) return nextTimeOfDay(game.now, mark);
  return (
    game.now +
    (parseDuration(typed) || refuse("Give a length of time that is more than zero, such as 90m."))
  );
}

function advanceCard(game: Game, wanted: number): Card {
  const { from, to, rest } = advanceClock(game, wanted);
  return {
    title: `It is now ${momentText(to)}`,
    tone: rest ? "waiting" : "plain",
    lines: [facts(`${durationText(to - from)} later`, rest && "the clock stops here for now")],
    offers: [rest],
  };
}

const show = command({
  name: "show",
  description: "The game time, and what is coming",
  options: {},
  run({ game }) {
    const coming = comingUp(game, LISTED + 1);
    const { sunrise, sunset } = game.campaign;
    const others = otherClocks(game);
    return {
      title: `It is ${momentText(game.now)}`,
      tone: "plain",
      private: [...coming, ...others].some(({ hidden }) => hidden),
      lines: [
        clocksLine(!!ownClock(game, game.channelId), others),
        ...coming.slice(0, LISTED).map((one) => comingLine(one, game.now)),
      ],
      notes: [
        coming.length === 0 && "Nothing is on the clock.",
        coming.length > LISTED && `These are the next ${LISTED}; more follow.`,
        facts(`Sunrise ${timeOfDayText(sunrise)}`, `sunset ${timeOfDayText(sunset)}`),
      ],
    };
  },
});

const advance = command({
  name: "advance",
  description: "Let game time pass",
  gmOnly: true,
  options: {
    by: suggesting(shortText("Such as 90m, 1d 4h, dawn, dusk or next"), () => [
      "next",
      "dawn",
      "dusk",
      "10m",
      "1h",
      "8h",
      "1d",
      "1w",
    ]),
    here: flag("Only for this channel, which then has its own time until /clock join"),
  },
  run({ game }, { by, here }) {
    if (here) splitClock(game);
    return advanceCard(game, destination(game, by));
  },
});

const join = command({
  name: "join",
  description: "Put a channel back on the campaign's clock; whichever clock is behind catches up",
  gmOnly: true,
  options: { channel: optional(mention("channel", "Which channel, if not this one")) },
  run({ game }, { channel: channelId = game.channelId }) {
    joinClock(game, channelId);
    game.concealIf(game.sight.venuesApart().some((venue) => venue.channelId === channelId));
    return {
      title: `The clocks are joined at ${momentText(game.campaign.clock)}`,
      tone: "plain",
      lines: [`${channel(channelId)} goes by the campaign's time again.`],
    };
  },
});

const set = command({
  name: "set",
  description:
    "Change the date without letting time pass; spirits and wards keep the time that they have left",
  gmOnly: true,
  options: {
    to: parsed(shortText("Such as 14 Mar 2061 21:30, or 21:30"), (typed, game) =>
      parseMoment(typed, game.now),
    ),
  },
  run({ game }, { to }) {
    redate(game, to);
    return {
      title: `The clock now reads ${momentText(to)}`,
      tone: "plain",
      notes: [`No time has passed. To let it pass, use ${clickable("/clock advance")}.`],
    };
  },
});

export const clock: Group = {
  name: "clock",
  description: "The campaign's game time",
  subcommands: [show, advance, join, set],
};

export const clockOffers = [
  offer(advanceOffer, {
    prompt: ({ offer: { data } }) => `The clock can move on to ${momentText(data.to)}`,
    buttons: {
      go: {
        label: ({ game, offer: { data } }) => `Advance to ${shortMomentText(data.to, game.now)}`,
        run: ({ game, offer: { data } }) => advanceCard(game, data.to),
      },
    },
  }),
  offer(ratingsOffer, {
    prompt: ({ game, offer: { characterId, data } }) =>
      `To recover, ${nameOf(game.characters.get(characterId))} needs ${listOf(data.ratings.map(ratingLabel))} on the sheet`,
    buttons: {
      fill: {
        label: "Fill in the sheet",
        style: "primary",
        form: ({ offer: { data } }) => ratingsForm(data.ratings),
        run({ game, offer: { characterId, data }, filled }) {
          const character = setRatings(
            game,
            game.characters.get(characterId),
            Object.entries(readRatings(data.ratings, filled)),
          );
          catchUp(game);
          return { title: `${nameOf(character)} catches up with the clock`, tone: "plain" };
        },
      },
    },
  }),
];
