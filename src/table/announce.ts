import type { Card, Line } from "../cards/card";
import { gmTextId } from "../cards/ids";
import { bodyOf, diceLines } from "../cards/message";
import { newsLines } from "../cards/news";
import { looseRollLines, questionCard, questionControls } from "../cards/question";
import type { Roll } from "../dice/roll";
import type { Report } from "../game/news";
import { ANY_GM, EVERYONE, unveil } from "../rules/secrets";
import { listOf } from "../rules/words";
import type { OpenQuestion } from "../store/questions";
import type { Context } from "./command";
import { declarationOf, offerCard, waitsOn } from "./offer";
import type { Post } from "./post";

/** An action that ran to its end. */
export interface Result {
  card: Card;
  rolls: Roll[];
  setAside: string[];
  /** Whether it wrote or rolled anything. */
  changed: boolean;
  /** Whether it was answered from another channel than its own. */
  fromAfar: boolean;
}

function wholeText(card: Card, viewer = ANY_GM): string {
  return [unveil(card.title, viewer), ...bodyOf(card, viewer)].join("\n");
}

/**
 * Decides who is shown what of a finished action. Gives the text that the card's `For the GM`
 * button is to show, if it has one.
 */
export function announce(context: Context, post: Post, result: Result): string | null {
  const { game } = context;
  const { reader } = post;
  const hasSecrets = (card: Card) => wholeText(card) !== wholeText(card, EVERYONE);
  // A mere view loses nothing by being private, and a button on it would show that there is a secret.
  const isPrivate =
    game.secret ||
    result.card.private ||
    (!result.changed && reader.isGm && hasSecrets(result.card));

  const onCard = ({ hidden, channelId }: Report) =>
    isPrivate ? reader.isGm || !hidden : !hidden && channelId === game.channelId;
  const forGm = game.reports.filter((report) => !onCard(report) && (report.hidden || reader.isGm));
  const placed = [result.card, ...(result.card.asides ?? []).map(({ card }) => card)].flatMap(
    ({ lines = [] }) => lines,
  );
  const loose = unplaced(result.rolls, [...placed, ...newsLines(game.reports)]);
  const looseOnCard = loose.filter(({ hidden }) => !hidden || (isPrivate && reader.isGm));
  const reports = game.reports.filter(onCard);
  const card: Card = {
    ...result.card,
    lines: [...(result.card.lines ?? []), ...looseRollLines(looseOnCard), ...newsLines(reports)],
    notes: [
      ...(result.card.notes ?? []),
      result.setAside.length > 0 && `The GM set aside ${listOf(result.setAside)}.`,
    ],
    calls: [...(result.card.calls ?? []), ...reports.map(({ calls }) => calls), game.member.id],
  };

  const withheld = result.changed && hasSecrets(card) && !(isPrivate && reader.isGm);
  const gmText = withheld && !reader.isGm ? wholeText(card) : null;
  const extras = { controls: gmText ? [{ id: gmTextId(game.entryId), label: "For the GM" }] : [] };
  if (isPrivate) post.reply(card, "reader");
  // The pressed message may be public, so the reader's own view must not take its place.
  else if (result.fromAfar) post.reply({ ...card, replaces: false }, "reader", extras);
  else post.reply(card, "everyone", extras);
  if (!isPrivate && result.fromAfar) post.toChannel(game.channelId, card, extras);
  // A private reply is seen by one member, who may be neither the GM nor the one who began the action.
  if (withheld && (isPrivate || (reader.isGm && !result.fromAfar)))
    post.toMember(null, { ...card, offers: [], files: [] });
  if (isPrivate && game.member.id !== reader.id) post.toMember(game.member.id, card);

  for (const { to, channelId = game.channelId, card: aside } of card.asides ?? []) {
    if (to === "gm") post.toMember(null, aside);
    else post.toChannel(channelId, aside);
  }
  postNews(
    post,
    game.reports.filter((report) => !report.hidden && (isPrivate || !onCard(report))),
  );
  const gmLines = [
    ...looseRollLines(loose.filter((roll) => !looseOnCard.includes(roll))),
    ...newsLines(forGm),
  ];
  if (gmLines.length > 0)
    post.toMember(null, { title: "The GM's report", tone: "grim", lines: gmLines });
  if (result.changed) postOffers(context, post, card, Boolean(isPrivate));
  return gmText;
}

function unplaced(rolls: Roll[], lines: Line[]): Roll[] {
  const placed = new Set(diceLines(lines).flatMap((line) => line.rolls.map(({ key }) => key)));
  return rolls.filter(({ key }) => !placed.has(key));
}

function postNews(post: Post, reports: Report[]): void {
  for (const channelId of new Set(reports.map((report) => report.channelId))) {
    const here = reports.filter((report) => report.channelId === channelId);
    post.toChannel(channelId, {
      title: "Meanwhile",
      tone: "plain",
      lines: newsLines(here),
      calls: here.map(({ calls }) => calls),
    });
  }
}

/** Every offer that the action opened reaches whoever it waits on, on the card or in a message of its own. */
function postOffers(
  { game, catalogue }: Context,
  post: Post,
  card: Card,
  isPrivate: boolean,
): void {
  const carries = (holder: Card, id: number) => holder.offers?.some((offer) => offer?.id === id);
  for (const offer of game.offers.where({ entryId: game.entryId })) {
    const open = { game, offer };
    if (declarationOf(catalogue.offers, offer).quiet?.(open)) continue;
    const waiter = waitsOn(open);
    const waitsOnReader = waiter === null ? post.reader.isGm : waiter === post.reader.id;
    const seenOnCard = isPrivate ? waitsOnReader || offer.optional : !offer.hidden;
    if (carries(card, offer.id) && seenOnCard) continue;
    if (
      card.asides?.some(
        (aside) => carries(aside.card, offer.id) && (aside.to === "gm" || !offer.hidden),
      )
    )
      continue;
    if (offer.hidden) post.toMember(waiter, offerCard(catalogue.offers, open));
    else post.toChannel(offer.channelId, offerCard(catalogue.offers, open));
  }
}

/** Shows a question to whoever it asks, with the rolls so far. */
export function announceQuestion(post: Post, question: OpenQuestion, fromAfar: boolean): void {
  const card = questionCard(question);
  const extras = { controls: questionControls(question), calls: [question.waitsOn] };
  if (question.kind === "refusal") {
    post.reply(card, "reader", { ...extras, refused: true });
  } else if (!question.hidden) {
    post.reply(card, fromAfar ? "reader" : "everyone", extras);
    if (fromAfar) post.toChannel(question.channelId, card, extras);
  } else if (post.reader.isGm || question.waitsOn === post.reader.id) {
    post.reply(card, "reader", extras);
    if (question.waitsOn !== null && question.waitsOn !== post.reader.id)
      post.toMember(question.waitsOn, card, extras);
  } else {
    post.reply(
      {
        title: "This is waiting on an answer",
        tone: "waiting",
        lines: ["It goes on as soon as that is given."],
      },
      "reader",
    );
    post.toMember(question.waitsOn, card, extras);
  }
}
