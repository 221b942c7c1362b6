import { settingsLines } from "../src/cards/campaign/settings";
import type { Aside, Card, Line } from "../src/cards/card";
import { bold, facts, quote } from "../src/cards/markup";
import { noticeCard, noticeLines } from "../src/cards/news/notices";
import { ratingText } from "../src/cards/roster/sheet-pages";
import { spiritLine } from "../src/cards/roster/spirit";
import { trackLines } from "../src/cards/roster/wounds";
import type { Game } from "../src/game/game";
import { columnOf } from "../src/game/roster/pins";
import { spiritSheetOf } from "../src/game/roster/sheets";
import { noticesOf, tellsOf } from "../src/game/secrecy/notices";
import { type Reversal, type Undoing, undoNewest } from "../src/game/undo/undo";
import { trackSizes } from "../src/rules/harm/wounds";
import type { Spirit } from "../src/rules/magic/spirit";
import type { RowChange } from "../src/rules/records/changes";
import { about, canSee, nameOf } from "../src/rules/secrets";
import type { Character } from "../src/rules/sheet/character";
import { command } from "../src/table/define/command";
import { closeLapsed } from "../src/table/define/offer";
import { mention, optional } from "../src/table/define/option";
import { tellFights } from "../src/table/deliver/fight-news";
import { awaitedOffer, awaitedQuestion, shownAgain } from "../src/table/questions/waiting";
import { momentText } from "../src/text/time";
import { count } from "../src/text/words";

const MOST_LISTED = 8;
const MOST_SHOWN_AGAIN = 3;

export const undo = command({
  name: "undo",
  description:
    "Take back this channel's newest action: the GM any, a player their own if no dice fell",
  options: { channel: optional(mention("channel", "Another channel's newest action")) },
  run(context, { channel = context.game.channelId }) {
    const undone = undoNewest(context.game, channel, () =>
      closeLapsed(context.catalogue.offers, context.game),
    );
    const reopened = [
      ...undone.offers.map((offer) => awaitedOffer(context, offer)).filter(({ owed }) => owed),
      ...undone.questions.map(awaitedQuestion),
      // The first button of an optional one may have gone grey when it was pressed.
      ...undone.offers
        .filter(({ optional }) => optional && undone.first.typed.startsWith("["))
        .map((offer) => awaitedOffer(context, offer)),
    ];
    // The secret ones are counted apart, so that they never crowd out an open one.
    const asides = [false, true].flatMap((secret) =>
      reopened.filter(({ hidden }) => hidden === secret).slice(0, MOST_SHOWN_AGAIN),
    );
    return {
      ...undoneCard(context.game, undone),
      asides: [...asides.map(shownAgain), ...retractions(context.game, undone)],
    };
  },
});

function asChanges<Row>(reversals: Reversal<Row>[]): RowChange<Row>[] {
  return reversals.map(({ was, now }) => ({ before: was, now }));
}

/** Whoever was told what a secret action did to them is told that it did not, and so is each combat that it touched. */
function retractions(game: Game, undone: Undoing): Aside[] {
  const roster = asChanges<Character | Spirit>([...undone.characters, ...undone.spirits]);
  const told = (undone.wasTold ? noticesOf(game, roster, []) : [])
    .map((notice) => ({ ...notice, channelId: notice.character.channelId }))
    .map((notice) => ({ notice, lines: noticeLines(notice, game.departures) }))
    .filter(({ lines }) => lines.length > 0);
  const [effects, fighters] = [asChanges(undone.effects), asChanges(undone.fighters)];
  const fights = tellFights(game, () => ({ roster, effects, fighters }), {
    isPrivate: game.secret,
    isTold: (who, channelId) => told.some(({ notice }) => tellsOf(notice, who, channelId)),
    note: "An action was undone.",
  });
  fights.log();
  const owners = told.map(({ notice, lines }): Aside => {
    const card = noticeCard(notice, lines, `What befell ${notice.character.name} is undone`);
    return { to: "everyone", channelId: notice.channelId, card };
  });
  return [...owners, ...fights.asides];
}

function undoneCard(game: Game, undone: Undoing): Card {
  const { first, last, dice, campaignWas } = undone;
  const isKnown = canSee(game.member, { hidden: last.hidden, knownTo: last.memberId });
  const isQuestion = last.status === "asked";
  const settingsWere = settingsLines(campaignWas);
  return {
    title: isQuestion || !isKnown ? "Undone: an open question" : `Undone: ${last.outcome}`,
    tone: "plain",
    lines: [
      (game.secret || !first.hidden) && quote(`${first.memberName}: ${first.typed}`),
      undone.timeWas !== game.now && `The clock is back at ${bold(momentText(game.now))}.`,
      ...settingsLines(game.campaign).filter((line) => !settingsWere.includes(line)),
      ...restored(game, undone.characters, sheetLines),
      ...restored(game, undone.spirits, (spirit: Spirit) => [
        spiritLine(spiritSheetOf(game, spirit)),
      ]),
    ],
    notes: [
      `The log keeps what was undone${dice === "none" ? "" : about({ hidden: dice === "hidden" }, ", and its dice")}.`,
    ],
  };
}

/** How each row stands now. The hidden ones are counted apart, and left out for a player. */
function restored<Row extends Character | Spirit>(
  game: Game,
  reversals: Reversal<Row>[],
  tell: (now: Row, was: Row | undefined) => Line[],
): Line[] {
  const all = reversals.flatMap(({ was, now }) => {
    const row = now ?? was;
    if (!row) return [];
    const hidden = row.hidden || game.sight.isConfined(columnOf(row), row.id);
    return canSee(game.member, { hidden }) ? [{ row, was, hidden, isGone: !now }] : [];
  });
  return [false, true].flatMap((hidden) => {
    const some = all.filter((one) => one.hidden === hidden);
    const lines = some
      .slice(0, MOST_LISTED)
      .flatMap(({ row, was, isGone }) =>
        isGone ? [`${bold(nameOf(row))} is off the roster again.`] : tell(row, was),
      );
    const more = some.length - MOST_LISTED;
    return [...lines, more > 0 && `And ${count(more, "other")}.`].map(
      (line) => typeof line === "string" && about({ hidden }, line),
    );
  });
}

function sheetLines(now: Character, was: Character | undefined): Line[] {
  const ratings = Object.keys(now.ratings).filter(
    (rating) => was && ratingText(was, rating) !== ratingText(now, rating),
  );
  const hurtChanged = was && (was.stun !== now.stun || was.physical !== now.physical);
  const news = facts(
    !was && "is back",
    was && was.diedAt !== null && now.diedAt === null && "lives",
    ...ratings.map((rating) => ratingText(now, rating)),
  );
  if (!news && !hurtChanged) return [];
  return [
    `${bold(nameOf(now))} ${news}`.trim(),
    ...(hurtChanged ? trackLines(now, trackSizes(now)) : []),
  ];
}
