import { looseRollLines } from "../cards/question";
import type { Game } from "../game/game";
import { requireGm } from "../game/rights";
import { refuse } from "../rules/refusal";
import { ANY_GM, unmarked, unveil } from "../rules/secrets";
import { type Entry, entriesOfAction, journalTable, rollsTable } from "../store/journal";
import type { Intent } from "./intent";
import { summarise } from "./post";

/** The buttons that show what a card kept back. Each names the card's entry in the journal. */

function entryOf(game: Game, entryId: number): Entry {
  return game.rows(journalTable).find(entryId) ?? refuse("The log no longer has that entry.");
}

/** `For the GM` answers with the whole card. */
export function showGmText(game: Game, entryId: number): Intent {
  requireGm(game, "see this");
  const text = entryOf(game, entryId).gmText ?? refuse("The log no longer has that entry.");
  const [title = "", ...lines] = text.split("\n");
  const hiddenRolls = game.rows(rollsTable).where({ entryId, hidden: true });
  const rolls = hiddenRolls.map(({ roll }) => summarise(roll));
  return {
    kind: "look",
    show: (post) => post.reply({ title, tone: "grim", lines }, "reader", { rolls }),
  };
}

/**
 * `Reveal` shows everyone an action's dice. They move to a new, open entry: the old one stays
 * secret, since what was typed may name something hidden.
 */
export function reveal(game: Game, entryId: number): Intent {
  const entry = entryOf(game, entryId);
  const rows = game.rows(rollsTable);
  const secret = entriesOfAction(game.store, entry)
    .filter(({ hidden }) => hidden)
    .flatMap(({ id }) => rows.where({ entryId: id }));
  const begunBy = entryOf(game, entry.begunId ?? entry.id).memberId;
  if (game.member.id !== begunBy || secret.some(({ hidden }) => hidden))
    requireGm(game, "reveal this roll");
  if (entry.status === "undone") refuse("That roll was taken back.");
  if (secret.length === 0) refuse("That roll has been revealed already.");

  // Revealing a hidden roller's dice does not reveal who they are.
  const unseen = secret.some(({ roll }) => roll.by !== unmarked(roll.by));
  const title = `Revealed: ${unseen ? entry.outcome : unveil(entry.outcome, ANY_GM)}`;
  return {
    kind: "gesture",
    typed: "[Reveal]",
    channelId: entry.channelId,
    follows: entryId,
    actorId: begunBy,
    run({ entryId: openId }, post) {
      const rolls = secret.map(
        ({ id, roll }) =>
          rows.update(id, { entryId: openId, hidden: false, roll: { ...roll, hidden: false } })
            .roll,
      );
      const card = { title, tone: "plain" as const, lines: looseRollLines(rolls) };
      post.replyIn(entry.channelId, card, { rolls: rolls.map(summarise) });
      return { outcome: title, hidden: false };
    },
  };
}
