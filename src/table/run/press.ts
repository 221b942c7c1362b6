import type { Card } from "../../cards/card";
import { toModal } from "../../cards/message/form";
import type { Press } from "../../cards/message/ids";
import { CANCEL, MENU } from "../../cards/question";
import type { Game } from "../../game/game";
import { DiceWaiting, plays, requireGm, requireNoOpenDice } from "../../game/rights";
import { LIMITS, refuseAbove } from "../../rules/limits";
import type { Form, FormValues } from "../../rules/question";
import type { Offer } from "../../rules/records/offer";
import type { OpenQuestion, Tape } from "../../rules/records/open-question";
import { refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import { clean, listOf, requireLegible } from "../../text/words";
import type { Context } from "../define/command";
import { type ActionPlan, type Dispatch, STALE } from "../define/dispatch";
import { typedForm } from "../define/invocation";
import { declarationOf, labelOf } from "../define/offer";
import { appeal, drop, isShownTo } from "../questions/question";
import {
  awaitedOffer,
  awaitedQuestion,
  DECIDE,
  decideFor,
  NUDGE,
  nudge,
} from "../questions/waiting";
import type { Input } from "../request";
import { blankTape } from "./tape";

type RowPress = Extract<Press, { rowId: number }>;
export type PressInput = Exclude<Input, { kind: "command" }>;

/** Checks that the button is live and the member's to press. It writes nothing. */
export function pressRow(context: Context, press: RowPress, input: PressInput): Dispatch {
  const { game } = context;
  const live = <Row extends { entryId: number }>(row: Row | undefined) =>
    row?.entryId === press.entryId ? row : refuse(STALE);
  const prod = press.button === NUDGE ? nudge : press.button === DECIDE && decideFor;
  if (press.kind === "offer") {
    const offer = live(game.offers.find(press.rowId));
    return prod
      ? prod(game, awaitedOffer(context, offer))
      : pressOffer(context, offer, press, input);
  }
  const question = live(game.questions.find(press.rowId));
  return prod ? prod(game, awaitedQuestion(question)) : pressQuestion(game, question, press, input);
}

function pressOffer(
  { game, catalogue }: Context,
  offer: Offer,
  press: RowPress,
  input: PressInput,
): Dispatch {
  const open = { game, offer };
  const button = declarationOf(catalogue.offers, offer).buttons[press.button];
  if (!button || button.isTables || button.when?.(open) === false) refuse(STALE);

  if (button.gmOnly) requireGm(game, "press this");
  const entitled = (button.for?.(open) ?? [game.characters.find(offer.waitsOnId)]).filter(
    (one) => one !== undefined,
  );
  if (!game.member.isGm && !entitled.some((character) => plays(game, character))) {
    const players = entitled
      .filter(({ ownerId }) => ownerId)
      .map((character) => `${nameOf(character)}'s player`);
    refuse(`That button is not yours. Only ${listOf([...players, "the GM"], "or")} can press it.`);
  }
  requireUnanswered(game, offer.id);
  for (const character of entitled)
    if (character.ownerId === game.member.id) requireNoOpenDice(game, character);

  const form = button.form?.(open);
  if (form && input.kind === "press")
    return { kind: "form", modal: toModal(input.id, form, game.member) };
  const picked = input.kind === "press" ? input.picked : [];
  const entries = button.menu?.(open).entries;
  const chosen = picked.map(
    (value) => entries?.find((entry) => entry.value === value)?.label ?? refuse(STALE),
  );
  if (entries && chosen.length === 0) refuse("Pick an entry from the menu.");
  return {
    kind: "action",
    task: { kind: "offer", button: press.button, picked, filled: filledIn(form, input) },
    typed: `[${chosen.join(", ") || labelOf(button, open)}]`,
    member: game.member,
    channelId: offer.channelId,
    tape: blankTape(),
    offerId: offer.id,
    answers: null,
  };
}

/** An offer whose dice are on the table cannot be pressed for new ones. */
function requireUnanswered(game: Game, offerId: number): void {
  const [question] = game.questions.where({ offerId, kind: "question" });
  if (!question) return;
  if (!isShownTo(game.member, question)) refuse("This is waiting on an answer from someone else.");
  throw new DiceWaiting(`This is waiting on an answer: ${question.prompt.text}`, question);
}

function pressQuestion(
  game: Game,
  question: OpenQuestion,
  press: RowPress,
  input: PressInput,
): Dispatch {
  const { prompt, tape } = question;
  const cancels = press.button === CANCEL && tape.rolls.length === 0;

  if (cancels) {
    if (!game.member.isGm && question.member.id !== game.member.id)
      refuse("That button is not yours. Only whoever began this, or the GM, can cancel it.");
    return drop(question, "Cancel", {
      title: "Cancelled",
      tone: "plain",
      lines: ["Nothing changed."],
    });
  }
  if (question.waitsOn === null) requireGm(game, "answer this");
  if (!game.member.isGm && question.waitsOn !== game.member.id)
    refuse("That button is not yours. Only the player who was asked, or the GM, can answer.");

  const replay = (typed: string, changes: Partial<Tape>): ActionPlan => ({
    kind: "action",
    task: question.task,
    typed,
    // Someone who has since stopped being a GM cannot finish a GM's command.
    member: question.member.id === game.member.id ? game.member : question.member,
    channelId: question.channelId,
    // The run writes on its tape.
    tape: structuredClone({ ...tape, ...changes }),
    offerId: question.offerId,
    answers: question,
  });

  const menuEntry =
    press.button === MENU && input.kind === "press" && prompt.menu[Number(input.picked[0])];
  const label = menuEntry
    ? menuEntry.label
    : (prompt.buttons[Number(press.button)] ?? refuse(STALE));
  if (question.kind !== "question") {
    // The refused command's own entry is private, so this one says what was allowed.
    const typed = question.task.kind === "command" ? `${typedForm(question.task)} ` : "";
    if (question.kind === "refusal" && press.button !== "0")
      return replay(`${typed}[${label}]`, { answers: { ...tape.answers, [prompt.key]: label } });
    if (!game.member.isGm) return appeal(question);
    if (press.button === "0")
      return replay(`${typed}[Allow]`, { allowed: [...tape.allowed, prompt.key] });
    const denial: Card = {
      title: `The GM upholds ${prompt.key}`,
      tone: "bad",
      calls: [question.member.id],
    };
    return drop(question, "Deny", denial);
  }

  // Only its first button opens a question's form.
  const form = press.button === "0" ? prompt.form : null;
  if (form && input.kind === "press")
    return { kind: "form", modal: toModal(input.id, form, game.member) };
  const answer = form ? filledIn(form, input) : label;
  return replay(`[${label}]`, { answers: { ...tape.answers, [prompt.key]: answer } });
}

export function filledIn(form: Form | null | undefined, input: PressInput): FormValues {
  if (!form || input.kind !== "form") return {};
  const values = form.fields.map(({ key, label, optional, long, longest = LIMITS.text }) => {
    const text = clean(input.filled[key] ?? "");
    if (text === "" && !optional) refuse(`The form needs ${label}.`);
    if (text !== "") requireLegible(text, label);
    refuseAbove(longest, text.length, `The length of ${label}`);
    return [key, long ? text : text.replace(/\s+/g, " ")];
  });
  return Object.fromEntries(values);
}
