import type { Shortcut } from "../../cards/card";
import type { Control } from "../../cards/message/controls";
import { givenOptions, shortcutId, storedShortcutId } from "../../cards/message/ids";
import type { Game } from "../../game/game";
import { shortcutsTable } from "../../store/delivery/members";

const STORED_A_MEMBER = 50;

export function shortcutControl(game: Game, shortcut: Shortcut): Control {
  const { label, menu, style } = shortcut;
  const id = shortcutId(shortcut, game.campaign.id);
  // A menu's id is lengthened by its place among the menus.
  const fits = id !== null && !(menu && id.length > 98);
  return { id: fits ? id : storeShortcut(game, shortcut), label, menu, style };
}

/** Stores a shortcut, in place of the member's oldest if need be. Gives its button's id. */
function storeShortcut(game: Game, shortcut: Shortcut): string {
  const rows = game.rows(shortcutsTable);
  const memberId = game.member.id;
  const { command, once = false } = shortcut;
  const stored = rows.add({ memberId, command, options: givenOptions(shortcut), once });
  for (const { id } of rows.pluck(["id"], { memberId }).slice(0, -STORED_A_MEMBER))
    rows.remove({ id });
  return storedShortcutId(stored.id);
}
