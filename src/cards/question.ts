import type { Roll } from "../dice/roll";
import type { OpenQuestion } from "../rules/records/open-question";
import type { Card, DiceLine } from "./card";
import { namedRollLine, rollLine } from "./dice/roll";
import { bold, quote } from "./markup";
import type { Control } from "./message/controls";
import { rowButtonId } from "./message/ids";

export const MENU = "menu";
export const CANCEL = "cancel";

/** Rolls that no card has a place for, named by their roller if there are several. */
export function looseRollLines(rolls: Roll[]): DiceLine[] {
  const several = new Set(rolls.map(({ by }) => by)).size > 1;
  return rolls.map((roll) => (several ? namedRollLine(roll) : rollLine(roll)));
}

export function questionCard({ kind, prompt, tape, member }: OpenQuestion): Card {
  if (kind === "refusal") return refusalCard(prompt.text);
  if (kind === "appeal") {
    return {
      title: `${member.name} asks the GM to set aside ${prompt.key}`,
      tone: "waiting",
      lines: [quote(prompt.text)],
    };
  }
  if (tape.rolls.length === 0)
    return {
      title: prompt.title ?? "Before the dice roll",
      tone: "waiting",
      lines: [prompt.text],
    };
  return {
    title: prompt.title ?? "A choice to make",
    tone: "waiting",
    lines: [...looseRollLines(tape.rolls), bold(prompt.text)],
  };
}

export function questionControls(question: OpenQuestion): Control[] {
  const { kind, prompt, tape } = question;
  const id = (button: string | number) => rowButtonId("question", question, String(button));
  const buttons = prompt.buttons.map((label, index): Control => {
    return { id: id(index), label, style: index === 0 ? "primary" : "plain" };
  });
  const entries = prompt.menu.map((entry, index) => ({ ...entry, value: String(index) }));
  // Dice that have been seen cannot be walked away from.
  const mayCancel = kind === "question" && tape.rolls.length === 0 && !question.task.planned;
  return [
    ...buttons,
    ...(entries.length > 0 ? [{ id: id(MENU), label: "Choose…", menu: { entries } }] : []),
    ...(mayCancel ? [{ id: id(CANCEL), label: "Cancel" }] : []),
  ];
}

export function refusalCard(reason: string): Card {
  return {
    title: "That can't be done",
    tone: "bad",
    lines: [reason],
    private: true,
  };
}
