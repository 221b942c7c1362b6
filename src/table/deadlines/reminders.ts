import { type Card, extended } from "../../cards/card";
import { ago, member } from "../../cards/markup";
import type { Game } from "../../game/game";
import type { Post } from "../deliver/post";
import { type PendingItem, waitingSince } from "../questions/waiting";
import { defaultOf } from "./defaults";
import type { Wait } from "./waits";

/** Where its player can be called on. A secret one may have begun in a channel that they must not know of. */
export function callingChannel(game: Game, item: PendingItem): string {
  if (!item.hidden) return item.channelId;
  const own = game.characters.where({ ownerId: item.waiter });
  const concerned = own.find(({ id }) =>
    item.concerns.some(([column, other]) => column === "characterId" && other === id),
  );
  return (concerned ?? own[0])?.channelId ?? item.channelId;
}

function toGm(post: Post, item: PendingItem, note: string): void {
  const card = extended(item.card(), { notes: [note] });
  if (item.hidden) post.toMember(null, card);
  else post.toChannel(item.channelId, card, { calls: [null] });
}

/** Posts one message. The channel is told nothing of a secret wait but whom it waits on. */
export function remind(post: Post, { item, players }: Wait): void {
  const { game } = post.context;
  if (players.length === 0) {
    toGm(post, item, `A reminder for the GM, who was asked ${ago(waitingSince(game, item))}.`);
    return;
  }
  const secret: Card = {
    title: "A reminder: something waits on you in private",
    tone: "waiting",
    shortcuts: [{ label: "See what it is", command: "campaign pending", options: {} }],
  };
  const label = !item.hidden && defaultOf(post.context, item)?.label;
  const then = label ? `I will choose ${label}` : "I will ask the GM";
  const card = item.hidden
    ? secret
    : extended(item.card(), { notes: [`This is a reminder. If nobody answers in time, ${then}.`] });
  post.toChannel(callingChannel(game, item), { ...card, calls: players });
}

/** Asks the GM, when a player's wait has no safe default. */
export function handToGm(post: Post, { item, players, isSkipped }: Wait): void {
  const who = players.map(member).join(", ");
  const why = isSkipped ? `${who} is away` : `${who} did not answer in time`;
  toGm(post, item, `${why}, and there is no safe default, so the GM is asked to choose.`);
}
