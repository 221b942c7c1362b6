import { type Card, extended } from "../../src/cards/card";
import { ago, channel, facts, underlined } from "../../src/cards/markup";
import { fitsMessage } from "../../src/cards/message/controls";
import { paged } from "../../src/cards/message/pages";
import type { Game } from "../../src/game/game";
import { awaitedElsewhere } from "../../src/table/deadlines/inbox";
import { type Context, command } from "../../src/table/define/command";
import {
  awaited,
  type PendingItem,
  proddingControls,
  waiterText,
  waitingSince,
} from "../../src/table/questions/waiting";
import { capitalize, count } from "../../src/text/words";
import { page } from "../options";

/** Each has a message of its own, for the sake of its buttons. */
const PAGE_SIZE = 5;

function owing(game: Game, item: PendingItem): string {
  return facts(
    `Waits on ${waiterText(item)}`,
    `asked ${ago(waitingSince(game, item))}`,
    channel(item.channelId),
    item.hidden && "secret",
  );
}

function itemCard(context: Context, item: PendingItem): Card {
  const card = item.card();
  const prods = proddingControls(context, item);
  const all = [...(card.controls ?? []), ...prods];
  return {
    ...card,
    lines: [...(card.lines ?? []), owing(context.game, item)],
    controls: fitsMessage(all) ? all : prods,
    private: true,
  };
}

export const pending = command({
  name: "pending",
  description: "Who owes what, and since when, with the buttons to move it on",
  options: { page },
  run(context, { page }) {
    const { game } = context;
    const owed = awaited(context).filter((item) => item.owed);
    const { items, ...paging } = paged(owed, PAGE_SIZE, page, {
      command: "campaign pending",
      options: {},
    });
    const [first] = items;
    const elsewhere = awaitedElsewhere(context);
    const inbox = { lines: elsewhere.length > 0 ? [underlined("Elsewhere"), ...elsewhere] : [] };
    if (!first)
      return { title: "Nobody is holding up the game", tone: "good", private: true, ...inbox };
    if (owed.length === 1) return extended(itemCard(context, first), inbox);
    const waiters = [...new Set(owed.map(waiterText))];
    const summary: Card = {
      ...paging,
      title: `${count(owed.length, "thing")} are waiting`,
      tone: "waiting",
      private: true,
      lines: waiters.map((waiter) => {
        const theirs = owed.filter((item) => waiterText(item) === waiter);
        const oldest = ago(waitingSince(game, theirs[0] ?? first));
        return `${capitalize(waiter)} owes ${count(theirs.length, "answer")}, first asked ${oldest}`;
      }),
      asides: items.map((item) => ({
        to: { memberId: game.member.id },
        card: itemCard(context, item),
      })),
    };
    return extended(summary, inbox);
  },
});
