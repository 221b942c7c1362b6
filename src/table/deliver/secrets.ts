import type { Control } from "../../cards/message/controls";
import { entryButtonId } from "../../cards/message/ids";
import { looseRollLines } from "../../cards/question";
import type { Game } from "../../game/game";
import { requireGm } from "../../game/rights";
import type { Entry } from "../../rules/records/journal";
import { refuse } from "../../rules/refusal";
import { ANY_GM, unmarked, unveil } from "../../rules/secrets";
import { entriesOfAction, journalTable, rollsTable } from "../../store/history/journal";
import type { Dispatch } from "../define/dispatch";
import { secretChoiceControls } from "../rerolls/revision";
import { summarise } from "./post";

/** The buttons that show what a card kept back. Each names the card's entry in the journal. */

function entryOf(game: Game, entryId: number): Entry {
  return game.rows(journalTable).find(entryId) ?? refuse("The log no longer has that entry.");
}

/** `For the GM` answers with the whole card. */
export function showGmText(game: Game, entryId: number): Dispatch {
  requireGm(game, "see this");
  const text = entryOf(game, entryId).gmText ?? refuse("The log no longer has that entry.");
  const [title = "", ...lines] = text.split("\n");
  const hiddenRolls = game.rows(rollsTable).where({ entryId, hidden: true });
  const rolls = hiddenRolls.map(({ roll }) => summarise(roll));
  return {
    kind: "look",
    show: (post) =>
      post.reply(
        { title, tone: "grim", lines, controls: secretChoiceControls(game, entryId) },
        "reader",
        { rolls },
      ),
  };
}

/** How the commands begin whose secret dice can be revealed. */
export const REVEALABLE = ["/roll", "/cortex roll"];
const REVEALED = "[Reveal]";

export function secretRollsOf(game: Game, entry: Entry) {
  return entriesOfAction(game.store, entry)
    .filter(({ hidden }) => hidden)
    .flatMap(({ id }) => game.rows(rollsTable).where({ entryId: id }));
}

export function wasRevealed(game: Game, entry: Entry): boolean {
  return entriesOfAction(game.store, entry).some(({ typed }) => typed === REVEALED);
}

/** A `Reveal` for each of these entries that ends a secret roll, numbered by its place if there are several. */
export function revealControls(game: Game, entries: Entry[]): Control[] {
  return entries.flatMap((entry, at) => {
    const first =
      entry.hidden &&
      entry.status === "done" &&
      game.rows(journalTable).find(entry.begunId ?? entry.id);
    if (!first || !REVEALABLE.some((name) => `${first.typed} `.startsWith(`${name} `))) return [];
    const rolls = secretRollsOf(game, entry);
    if (rolls.length === 0) return [];
    const label = entries.length > 1 ? `Reveal ${at + 1}: ${entry.outcome}` : "Reveal";
    return [
      { id: entryButtonId("reveal", entry.id), label, gmOnly: rolls.some(({ hidden }) => hidden) },
    ];
  });
}

/**
 * `Reveal` shows everyone an action's dice. They move to a new, open entry: the old one stays
 * secret, since what was typed may name something hidden.
 */
export function reveal(game: Game, entryId: number): Dispatch {
  const entry = entryOf(game, entryId);
  const rows = game.rows(rollsTable);
  const secret = secretRollsOf(game, entry);
  const begunBy = entryOf(game, entry.begunId ?? entry.id).memberId;
  if (game.member.id !== begunBy || secret.some(({ hidden }) => hidden))
    requireGm(game, "reveal this roll");
  if (entry.status === "undone") refuse("That roll was taken back.");
  if (secret.length === 0) refuse("That roll has been revealed already.");

  // Revealing a hidden roller's dice does not reveal who they are.
  const unseen = secret.some(({ roll }) => roll.by !== unmarked(roll.by));
  const title = `Revealed: ${(unseen ? entry.outcome : unveil(entry.outcome, ANY_GM)) || "a secret roll"}`;
  return {
    kind: "table",
    typed: REVEALED,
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
