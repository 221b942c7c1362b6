import type { Shortcut } from "../cards/card";
import { toModal } from "../cards/controls";
import { givenOptions, storedShortcutId } from "../cards/ids";
import type { Game } from "../game/game";
import { refuse } from "../rules/refusal";
import { capitalize } from "../rules/words";
import { shortcutsTable } from "../store/shortcuts";
import { type Command, namedOptions } from "./command";
import { filledIn, type Intent, type PressInput, planCommand, STALE } from "./press";
import { findCommand } from "./task";

const STORED_A_MEMBER = 50;

/** Stores a shortcut, in place of the member's oldest if need be. Gives its button's id. */
export function storeShortcut(game: Game, shortcut: Shortcut): string {
  const rows = game.rows(shortcutsTable);
  const memberId = game.member.id;
  const { command, once = false } = shortcut;
  const stored = rows.add({ memberId, command, options: givenOptions(shortcut), once });
  for (const { id } of rows.pluck(["id"], { memberId }).slice(0, -STORED_A_MEMBER))
    rows.remove({ id });
  return storedShortcutId(stored.id);
}

/** Runs the command as if it were typed. Any required option that it lacks is first asked for by form. */
export function pressStored(
  game: Game,
  commands: Map<string, Command>,
  id: number,
  input: PressInput,
): Intent {
  const rows = game.rows(shortcutsTable);
  const { command: name, options, once } = rows.find(id) ?? refuse(STALE);
  const fields = namedOptions(findCommand(commands, name))
    .filter(([key, { required }]) => required && options[key] === undefined)
    .map(([key, { choices, description }]) => ({
      key,
      label: capitalize(key),
      hint: choices?.join(", ") ?? description,
    }));
  const form = { title: `/${name}`, fields };
  if (fields.length > 0 && input.kind === "press")
    return { kind: "form", modal: toModal(input.id, form, game.member) };
  // A refusal rolls this back, so the button can be tried again once its cause is mended.
  if (once) rows.remove({ id });
  return planCommand(game, {
    kind: "command",
    name,
    options: { ...options, ...filledIn(form, input) },
  });
}
