import type { Card } from "../../cards/card";
import { bold, code } from "../../cards/markup";
import { looseRollLines } from "../../cards/question";
import type { Game } from "../../game/game";
import { MOST_UNTOLD, untoldTable } from "../../store/delivery/outbox";
import { journalTable } from "../../store/history/journal";
import { revealControls, secretRollsOf, wasRevealed } from "./secrets";

/** The GM's one message about what players have done in secret since the GM last acted. */

const LISTED = 10;

/** Null if there is nothing to tell. It changes nothing. */
export function digestOf(game: Game): Card | null {
  if (!game.member.isGm) return null;
  const untold = game.rows(untoldTable).where();
  const [newest, ...older] = untold
    .map(({ entryId }) => game.rows(journalTable).get(entryId))
    .filter((entry) => entry.status !== "undone" && !wasRevealed(game, entry))
    .reverse();
  if (!newest) return null;
  const listed = [newest, ...older].slice(0, LISTED);
  const told = listed.map((entry) => {
    const rolls = secretRollsOf(game, entry).map(({ roll }) => roll);
    const [title = "", ...lines] = entry.gmText?.split("\n") ?? [entry.outcome || "A secret roll"];
    return { title, lines: lines.length > 0 ? lines : looseRollLines(rolls) };
  });
  const controls = revealControls(game, listed);
  if (told[0] && older.length === 0) return { ...told[0], tone: "plain", controls };
  const more = older.length + 1 - LISTED;
  return {
    title: `${untold.length >= MOST_UNTOLD ? "At least " : ""}${older.length + 1} secret rolls, newest first`,
    tone: "plain",
    lines: told.flatMap(({ title, lines }, at) => [bold(`${at + 1}: ${title}`), ...lines]),
    notes: [more > 0 && `The older ones are in ${code("/campaign log")}, with their buttons.`],
    controls,
  };
}

export function markTold(game: Game): void {
  game.rows(untoldTable).remove({});
}
