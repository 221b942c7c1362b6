import { type Aside, type Card, extended } from "../../cards/card";
import { namedRollLine } from "../../cards/dice/roll";
import { untrimmed } from "../../cards/markup";
import { entryButtonId } from "../../cards/message/ids";
import { bodyOf, diceLines } from "../../cards/message/message";
import type { Report } from "../../cards/news/news";
import { newsLines } from "../../cards/news/news";
import { looseRollLines } from "../../cards/question";
import type { Roll } from "../../dice/roll";
import type { Game } from "../../game/game";
import { ANY_GM, EVERYONE, hasVeil, isUnseen, unveil } from "../../rules/secrets";
import { ROSTER_COLUMNS } from "../../store/tables/pins";
import { someOf } from "../../text/names";
import { listOf } from "../../text/words";
import type { Context } from "../define/command";
import { declarationOf, newOffers, offerCard, waitsOn } from "../define/offer";
import { withShowButtons } from "../run/show-button";
import type { Post } from "./post";

/** An action that ran to its end. */
interface ActionResult {
  card: Card;
  rolls: Roll[];
  setAside: string[];
  /** In place of a secret card, for a player who has revised an action that someone else began. */
  receipt?: Card;
  /** Whether it wrote or rolled anything. */
  changed: boolean;
}

function wholeText(card: Card, viewer = ANY_GM): string {
  return untrimmed([unveil(card.title, viewer), ...bodyOf(card, viewer)].join("\n"));
}

function hasSecrets(card: Card): boolean {
  const texts = (card.lines ?? []).map((line) =>
    line && typeof line === "object" ? line.text : line,
  );
  const isVeiled = [card.title, ...texts, ...(card.notes ?? [])].some(
    (text) => text && hasVeil(text),
  );
  return isVeiled && wholeText(card) !== wholeText(card, EVERYONE);
}

interface Announcement {
  /** The whole card, if the GM has not been shown all of it. */
  gmText: string | null;
  /** Whether it goes into the GM's next digest. */
  isUntold: boolean;
}

/** Whether the action named someone whom not every reader of its channel has been shown. */
function namesConfined({ involved, sight }: Game): boolean {
  return ROSTER_COLUMNS.some((column) =>
    [...involved[column]].some((id) => sight.isConfined(column, id)),
  );
}

/** Decides who is shown what of a finished action. */
export function announce(context: Context, post: Post, result: ActionResult): Announcement {
  const { game } = context;
  const { isGm } = post.reader;
  // A mere view loses nothing by being private, and a button on it would show that there is a secret.
  const isPrivate =
    game.secret ||
    !!result.card.private ||
    (!result.changed && ((isGm && hasSecrets(result.card)) || namesConfined(game)));

  const fitsCard = ({ hidden, channelId }: Report) =>
    isPrivate ? isGm || !hidden : !hidden && channelId === game.channelId;
  const [newsOnCard, otherNews] = partition(game.reports, fitsCard);
  const [rollsOnCard, otherRolls] = partition(
    unplacedRolls(game, result),
    (roll) => !isUnseen(roll) || (isPrivate && isGm),
  );
  const whole = completed(game, result, rollsOnCard, newsOnCard);
  const card = isPrivate && isGm ? withShowButtons(context, whole) : whole;

  const announced = (isPrivate ? showPrivately : showOpenly)(game, post, { ...result, card });
  for (const aside of card.asides ?? []) postAside(post, aside, game.channelId);
  postNews(post, isPrivate ? game.reports : otherNews);
  // The GM who moved the clock is told all of it, in case some channel cannot be.
  const forGm = otherNews.filter(({ hidden }) => hidden || isGm);
  const lines = [...otherRolls.map(namedRollLine), ...newsLines(forGm)];
  if (lines.length > 0) post.toMember(null, { title: "The GM's report", tone: "grim", lines });
  if (result.changed) postOffers(context, post, card, isPrivate);
  return announced;
}

function partition<T>(items: T[], test: (item: T) => boolean): [T[], T[]] {
  return [items.filter(test), items.filter((item) => !test(item))];
}

function unplacedRolls(game: Game, { card, rolls }: ActionResult): Roll[] {
  const places = [card, ...(card.asides ?? []).map((aside) => aside.card), ...game.reports];
  const placed = new Set<string>();
  for (const { lines } of places)
    for (const line of diceLines(lines)) for (const { key } of line.rolls) placed.add(key);
  return rolls.filter(({ key }) => !placed.has(key));
}

/** The action's own card, with all that the table adds to it. */
function completed(
  game: Game,
  { card, setAside }: ActionResult,
  rolls: Roll[],
  news: Report[],
): Card {
  return extended(card, {
    lines: [...looseRollLines(rolls), ...newsLines(news, game.now)],
    notes: [
      game.uncounted.size > 0 &&
        `Not counted: ${someOf([...game.uncounted])}. If one applies, add its name to the pool, or its dice as bonus:.`,
      setAside.length > 0 && `The GM set aside ${listOf(setAside)}.`,
    ],
    calls: [...news.map(({ calls }) => calls), game.member.id],
  });
}

function gmCopy(card: Card): Card {
  return { ...card, offers: [], shortcuts: [], files: [] };
}

function showOpenly(game: Game, post: Post, { card, changed }: ActionResult): Announcement {
  const { isGm } = post.reader;
  const withheld = changed && hasSecrets(card);
  const gmText = withheld && !isGm ? wholeText(card) : null;
  const forGm = { id: entryButtonId("gm-text", game.entryId), label: "For the GM" };
  const shown = gmText ? { ...card, controls: [...(card.controls ?? []), forGm] } : card;
  post.replyIn(game.channelId, shown);
  // From another channel, the reply was the GM's own view already.
  if (withheld && isGm && game.channelId === post.channelId) post.toMember(null, gmCopy(card));
  return { gmText, isUntold: false };
}

/** A private reply is seen by one member, who may be neither the GM nor the one who began the action. */
function showPrivately(
  game: Game,
  post: Post,
  { card, changed, rolls, receipt }: ActionResult,
): Announcement {
  const { reader } = post;
  if ((receipt || game.member.isGm) && !reader.isGm && game.member.id !== reader.id) {
    post.reply(receipt ?? card, "reader");
    post.toMember(game.member.isGm ? null : game.member.id, card);
    return { gmText: wholeText(card), isUntold: !game.member.isGm };
  }
  post.reply(card, "reader");
  const tellsGm = card.asides?.some(({ to }) => to === "gm");
  const concernsGm = hasSecrets(card) || (rolls.length > 0 && !tellsGm);
  const isUntold = changed && concernsGm && !reader.isGm;
  if (game.member.id !== reader.id) post.toMember(game.member.id, card);
  return { gmText: isUntold ? wholeText(card) : null, isUntold };
}

function postAside(post: Post, { to, channelId, card }: Aside, here: string): void {
  if (to === "everyone") post.toChannel(channelId ?? here, card);
  else post.toMember(to === "gm" ? null : to.memberId, card);
}

/** What of the news is open goes to its subject's own channel. */
function postNews(post: Post, reports: Report[]): void {
  const open = reports.filter(({ hidden }) => !hidden);
  for (const channelId of new Set(open.map((report) => report.channelId))) {
    const here = open.filter((report) => report.channelId === channelId);
    post.toChannel(channelId, {
      title: "Meanwhile",
      tone: "plain",
      lines: newsLines(here),
      calls: here.map(({ calls }) => calls),
    });
  }
}

/** Every offer that the action opened reaches whoever it waits on, on the card or in a message of its own. */
function postOffers(context: Context, post: Post, card: Card, isPrivate: boolean): void {
  const { game, catalogue } = context;
  for (const offer of newOffers(game)) {
    const open = { game, offer };
    const waiter = waitsOn(open);
    const carries = ({ offers }: Card) => offers?.some((one) => one?.id === offer.id);
    const waitsOnReader = waiter === null ? post.reader.isGm : waiter === post.reader.id;
    const seenOnCard = isPrivate
      ? waitsOnReader || (offer.optional && (post.reader.isGm || !offer.hidden))
      : !offer.hidden;
    const seenAside = card.asides?.some(
      (aside) => carries(aside.card) && (aside.to !== "everyone" || !offer.hidden),
    );
    if ((carries(card) && seenOnCard) || seenAside) continue;
    const { quiet, goesOnBy } = declarationOf(catalogue.offers, offer);
    if (goesOnBy || quiet?.(open)) continue;
    if (offer.hidden) post.toMember(waiter, offerCard(catalogue.offers, open));
    else post.toChannel(offer.channelId, offerCard(catalogue.offers, open));
  }
}
