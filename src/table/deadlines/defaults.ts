import { type Press, rowButtonId } from "../../cards/message/ids";
import { CANCEL, MENU } from "../../cards/question";
import type { Member } from "../../game/game";
import type { OpenQuestion } from "../../rules/records/open-question";
import { lastNameOf } from "../../store/delivery/members";
import type { Context } from "../define/command";
import { declarationOf, labelOf } from "../define/offer";
import type { PendingItem } from "../questions/waiting";

/** The key of the GM's button that gives a wait its default now. */
export const DEFAULT = "!default";

/** What the bot presses for a player. */
export type SafeDefault =
  | { offer: string; button: string }
  /** `pick` gives one of the labels, or nothing if this row does not apply. */
  | { question: RegExp; pick(labels: string[], question: OpenQuestion): string | undefined };

export type RowPress = Extract<Press, { rowId: number }>;

/** A button, or an entry of a menu, that stands for a player's answer. */
export interface DefaultPress {
  id: string;
  picked: string[];
  label: string;
}

function ofOffer({ game, catalogue }: Context, id: number): DefaultPress | undefined {
  const open = { game, offer: game.offers.get(id) };
  const key = catalogue.defaults
    ?.flatMap((row) => ("offer" in row && row.offer === open.offer.kind ? row.button : []))
    .at(0);
  if (!key) return undefined;
  const button = declarationOf(catalogue.offers, open.offer).buttons[key];
  if (!button || button.when?.(open) === false || button.for?.(open).length === 0) return undefined;
  return { id: rowButtonId("offer", open.offer, key), picked: [], label: labelOf(button, open) };
}

function ofQuestion({ game, catalogue }: Context, id: number): DefaultPress | undefined {
  const question = game.questions.get(id);
  const { prompt, tape, member, waitsOn } = question;
  const pressing = (key: string | number, label: string, ...picked: string[]) => ({
    id: rowButtonId("question", question, String(key)),
    picked,
    label,
  });
  const name = prompt.key.replace(/ #\d+$/, "");
  const labels = [...prompt.buttons, ...prompt.menu.map(({ label }) => label)];
  const label = catalogue.defaults
    ?.map((row) => "question" in row && row.question.test(name) && row.pick(labels, question))
    .find(Boolean);
  if (label) {
    const at = labels.indexOf(label);
    const inMenu = at - prompt.buttons.length;
    return inMenu < 0 ? pressing(at, label) : pressing(MENU, label, String(inMenu));
  }
  // A player loses nothing when their own command is dropped before any dice fell.
  return tape.rolls.length === 0 && member.id === waitsOn ? pressing(CANCEL, "Cancel") : undefined;
}

/** Gives nothing if no choice is safe, so that the GM has to make it. */
export function defaultOf(context: Context, { kind, id }: PendingItem): DefaultPress | undefined {
  return kind === "offer" ? ofOffer(context, id) : ofQuestion(context, id);
}

/** A player who is not there, with a player's rights. */
export function absentPlayer({ game }: Context, id: string): Member {
  return { id, name: lastNameOf(game.store, game.campaign.id, id) ?? "A player", isGm: false };
}
