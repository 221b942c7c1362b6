import { member as memberText } from "../../cards/markup";
import { markAway, markBack } from "../../game/campaign/pace";
import type { Game } from "../../game/game";
import { requireGm } from "../../game/rights";
import { refuse } from "../../rules/refusal";
import { deadlinesTable } from "../../store/delivery/deadlines";
import { newestStep } from "../../store/history/undo";
import type { Context } from "../define/command";
import { type Dispatch, STALE } from "../define/dispatch";
import type { Request, StandIn } from "../request";
import { type PressInput, pressRow } from "../run/press";
import { absentPlayer, type DefaultPress, defaultOf, type RowPress } from "./defaults";
import { type Wait, waitsIn } from "./waits";

/** How a default becomes an ordinary press. */

function pressing({ id, picked }: DefaultPress): PressInput {
  return { kind: "press", id, picked };
}

function whoOf({ owedBy, players: [player = ""] }: Wait): string {
  return owedBy === "players" ? "the players" : memberText(player);
}

/** The press that the bot makes once a deadline has passed, or at once for a player who is away. */
export function botsDefault(
  context: Context,
  wait: Wait,
  deadlineId: number,
): Pick<Request, "input" | "standIn"> | undefined {
  const [player] = wait.players;
  const press = defaultOf(context, wait.item);
  if (!press || !player) return undefined;
  const why = wait.isSkipped
    ? `${whoOf(wait)} is away, so I chose the default`
    : `The deadline has passed, so I chose the default for ${whoOf(wait)}`;
  const standIn: StandIn = {
    member: absentPlayer(context, player),
    note: `${why}: ${press.label}.`,
    missedBy: wait.players,
    deadlineId,
  };
  return { input: pressing(press), standIn };
}

/** The press that the GM's `Default` button stands for. It makes nobody away. */
export function gmsDefault(context: Context, row: RowPress): Pick<Request, "input" | "standIn"> {
  requireGm(context.game, "give someone else's default");
  const wait = waitsIn(context).find(
    ({ item }) => item.kind === row.kind && item.id === row.rowId && item.entryId === row.entryId,
  );
  const [press, player] = [wait && defaultOf(context, wait.item), wait?.players[0]];
  if (!wait || !press || !player) refuse(STALE);
  const note = `The GM chose the default for ${whoOf(wait)}: ${press.label}.`;
  const standIn = { member: absentPlayer(context, player), note, missedBy: [] };
  return { input: pressing(press), standIn };
}

/** A press of an offer's or a question's button. A default has the rights of its player, and its own step to undo. */
export function pressFor(context: Context, press: RowPress, input: PressInput): Dispatch {
  const { standIn } = context.caller;
  if (!standIn) return pressRow(context, press, input);
  const game = context.game.with({ member: standIn.member });
  // The GM may have changed the deadline in the moment since it was found to be due.
  if (standIn.deadlineId && !game.rows(deadlinesTable).find(standIn.deadlineId)) refuse(STALE);
  const intent = pressRow({ ...context, game }, press, input);
  if (intent.kind !== "action" && intent.kind !== "table") refuse(STALE);
  return { ...intent, typed: intent.typed.replace("[", "[By default: "), isOwnStep: true };
}

/** Writes each absence anew as part of the default's step, so that undoing the default ends it. */
export function markMissed(game: Game, { missedBy }: StandIn): void {
  const step = newestStep(game.store, game.campaign.id);
  for (const memberId of missedBy) {
    markBack(game, memberId);
    game.store.recordingAs(step?.id ?? null, () => markAway(game, memberId));
  }
}
