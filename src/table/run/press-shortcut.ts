import { toModal } from "../../cards/message/form";
import type { Game } from "../../game/game";
import { requireGm } from "../../game/rights";
import { everyName } from "../../game/roster/lookup";
import type { Field } from "../../rules/question";
import { refuse } from "../../rules/refusal";
import { shortcutsTable } from "../../store/delivery/members";
import { capitalize, clean } from "../../text/words";
import type { Command } from "../define/command";
import { namedOptions } from "../define/command";
import type { Dispatch } from "../define/dispatch";
import { planCommand, STALE } from "../define/dispatch";
import { findCommand } from "../define/invocation";
import type { Option } from "../define/option";
import type { PressInput } from "./press";
import { filledIn } from "./press";

type Commands = Map<string, Command>;

export function pressStored(
  game: Game,
  commands: Commands,
  id: number,
  input: PressInput,
): Dispatch {
  const rows = game.rows(shortcutsTable);
  const stored = rows.find(id) ?? refuse(STALE);
  const dispatch = pressShortcut(game, commands, stored, input);
  // A refusal rolls this back, so the button can be tried again once its cause is mended.
  if (stored.once && dispatch.kind !== "form") rows.remove({ id });
  return dispatch;
}

/** Runs the command as if it were typed. What it leaves blank, and any required option that it lacks, is first asked for by form. */
export function pressShortcut(
  game: Game,
  commands: Commands,
  { command: name, options }: { command: string; options: Record<string, string> },
  input: PressInput,
): Dispatch {
  const command = findCommand(commands, name);
  requireStillThere(game, options);
  const picked = input.kind === "press" ? clean(input.picked.join(", ")) : "";
  const pickedKey = picked && Object.keys(options).find((key) => options[key] === "");
  const fields = namedOptions(command)
    .filter(
      ([key, { required }]) => options[key] === "" || (required && options[key] === undefined),
    )
    .map(
      ([key, option]): Field => ({
        key,
        label: capitalize(key.replaceAll("-", " ")),
        hint: option.description,
        optional: !option.required,
        ...(key === pickedKey
          ? { value: picked }
          : { choices: options[key] === "" ? choicesFor(game, option) : option.choices }),
      }),
    );
  const form = { title: `/${name}`, fields };
  if (fields.some(({ key }) => key !== pickedKey) && input.kind === "press") {
    if (command.gmOnly) requireGm(game, `use /${name}`);
    return { kind: "form", modal: toModal(input.id, form, game.member) };
  }
  const given = Object.entries({
    ...options,
    ...(pickedKey && { [pickedKey]: picked }),
    ...filledIn(form, input),
  }).filter(([, value]) => value !== "");
  return planCommand(game, commands, { kind: "command", name, options: Object.fromEntries(given) });
}

/** A name that has gone would otherwise be read as the start of another, such as "Guard" for "Guard 2". */
function requireStillThere(game: Game, options: Record<string, string>): void {
  const names = ["as", "spirit", "patient"].flatMap((key) => options[key] || []);
  if (names.length === 0) return;
  const roster = everyName(game);
  if (!names.every((name) => roster.includes(name))) refuse(STALE);
}

function choicesFor(game: Game, { type, choices, suggest }: Option<unknown>): Field["choices"] {
  return type === "boolean" ? ["no", "yes"] : (choices ?? (suggest && [...new Set(suggest(game))]));
}
