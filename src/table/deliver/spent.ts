import { parseId } from "../../cards/message/ids";
import { shortcutsTable } from "../../store/delivery/members";
import type { Caller } from "../request";
import { isSettled } from "../rerolls/revision";
import type { Table } from "../table";

/** Whether a button stood for a row that has gone, so that pressing it can do nothing. */
export function isSpent(table: Table, caller: Caller, id: string): boolean {
  const press = parseId(id);
  if (!press) return false;
  const { game } = table.look(caller, press);
  if (press.kind === "revise") return isSettled(game, press.entryId, press.choice);
  if (press.kind === "stored") return !game.rows(shortcutsTable).find(press.shortcutId);
  if (press.kind !== "offer" && press.kind !== "question") return false;
  const rows = press.kind === "offer" ? game.offers : game.questions;
  return rows.find(press.rowId)?.entryId !== press.entryId;
}
