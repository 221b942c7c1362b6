import { toModal } from "../cards/controls";
import type { Game } from "../game/game";
import { refuse } from "../rules/refusal";
import { capitalize } from "../rules/words";
import { shortcutsTable } from "../store/shortcuts";
import { type Command, namedOptions } from "./command";
import { type Dispatch, planCommand, STALE } from "./dispatch";
import { findCommand } from "./invocation";
import { filledIn, type PressInput } from "./press";

/** Runs the command as if it were typed. Any required option that it lacks is first asked for by form. */
export function pressStored(
  game: Game,
  commands: Map<string, Command>,
  id: number,
  input: PressInput,
): Dispatch {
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
  return planCommand(game, commands, {
    kind: "command",
    name,
    options: { ...options, ...filledIn(form, input) },
  });
}
