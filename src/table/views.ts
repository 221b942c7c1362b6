import { MENU_ENTRIES } from "../cards/controls";
import { draw, type Message } from "../cards/message";
import { questionCard, questionControls } from "../cards/question";
import type { Game } from "../game/game";
import { requireGm } from "../game/rights";
import { refuse } from "../rules/refusal";
import { canSee } from "../rules/secrets";
import { fold } from "../rules/words";
import { journalTable, rollsTable } from "../store/journal";
import { questionsTable } from "../store/questions";
import { type Command, type Context, namedOptions } from "./command";
import { offerCard, offerControls, waitsOn } from "./offer";
import { Post, summarise } from "./post";
import type { Reply, Request } from "./request";

const NOBODY = { members: [], roles: [] };

/** Those that start with what is typed come first, then those that hold it. */
export function suggestions(game: Game, command: Command, name: string, typed: string): string[] {
  if (command.gmOnly && !game.member.isGm) return [];
  const wanted = fold(typed);
  const option = new Map(namedOptions(command)).get(name);
  const [starting, holding]: [string[], string[]] = [[], []];
  for (const candidate of new Set(option?.suggest?.(game) ?? option?.choices)) {
    const at = fold(candidate).indexOf(wanted);
    if (at >= 0) (at === 0 ? starting : holding).push(candidate);
  }
  return [...starting, ...holding].slice(0, MENU_ENTRIES);
}

export function waitingMessages({ game, catalogue }: Context): Message[] {
  const { member } = game;
  const offers = game.offers
    .where()
    .map((offer) => ({ game, offer }))
    .filter((open) => canSee(member, { ...open.offer, knownTo: waitsOn(open) }))
    .map((open) => ({
      ...open.offer,
      card: offerCard(catalogue.offers, open),
      controls: offerControls(catalogue.offers, open),
    }));
  const questions = game
    .rows(questionsTable)
    .where()
    .filter(({ kind, hidden, waitsOn: knownTo }) =>
      canSee(member, { hidden: hidden || kind === "refusal", knownTo }),
    )
    .map((question) => ({
      ...question,
      card: questionCard(question),
      controls: questionControls(question),
    }));
  return [...offers, ...questions]
    .sort((a, b) => a.entryId - b.entryId)
    .map(({ card, controls }) => draw(card, member, controls, NOBODY).message);
}

/** Answers a card's `For the GM` button with the whole card. */
export function gmTextReply(context: Context, request: Request, entryId: number): Reply {
  const { game } = context;
  requireGm(game, "see this");
  const text =
    game.rows(journalTable).find(entryId)?.gmText ?? refuse("The log no longer has that entry.");
  const [title = "", ...lines] = text.split("\n");
  const post = new Post(context, request, game.member);
  post.reply({ title, tone: "grim", lines }, "reader");
  const rolls = game
    .rows(rollsTable)
    .where({ entryId, hidden: true })
    .map(({ roll }) => summarise(roll));
  return { kind: "messages", messages: post.messages.map((message) => ({ ...message, rolls })) };
}
