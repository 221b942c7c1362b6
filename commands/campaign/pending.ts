import type { Card } from "../../src/cards/card";
import { ago, channel, facts, member } from "../../src/cards/markup";
import { fitsMessage } from "../../src/cards/message/controls";
import { paged } from "../../src/cards/message/pages";
import type { Game } from "../../src/game/game";
import { command } from "../../src/table/define/command";
import {
  awaited,
  type PendingItem,
  proddingControls,
  waitingSince,
} from "../../src/table/questions/waiting";
import { count } from "../../src/text/words";
import { page } from "../options";

/** Each has a message of its own, for the sake of its buttons. */
const PAGE_SIZE = 5;

function owing(game: Game, item: PendingItem): string {
  return facts(
    `Waits on ${item.waiter === null ? "the GM" : member(item.waiter)}`,
    `asked ${ago(waitingSince(game, item))}`,
    channel(item.channelId),
    item.hidden && "secret",
  );
}

function itemCard(game: Game, item: PendingItem): Card {
  const card = item.card();
  const prods = proddingControls(game, item);
  const all = [...(card.controls ?? []), ...prods];
  return {
    ...card,
    lines: [...(card.lines ?? []), owing(game, item)],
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
    if (!first) return { title: "Nobody is holding up the game", tone: "good", private: true };
    if (owed.length === 1) return itemCard(game, first);
    const waiters = [...new Set(owed.map(({ waiter }) => waiter))];
    return {
      ...paging,
      title: `${count(owed.length, "thing")} are waiting`,
      tone: "waiting",
      private: true,
      lines: waiters.map((waiter) => {
        const theirs = owed.filter((item) => item.waiter === waiter);
        const oldest = ago(waitingSince(game, theirs[0] ?? first));
        const who = waiter === null ? "The GM" : member(waiter);
        return `${who} owes ${count(theirs.length, "answer")}, first asked ${oldest}`;
      }),
      asides: items.map((item) => ({
        to: { memberId: game.member.id },
        card: itemCard(game, item),
      })),
    };
  },
});
