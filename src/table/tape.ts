import type { Dice, Roll } from "../dice/roll";
import type { DiceSource } from "../dice/source";
import type { Referee, RollName } from "../rules/play";
import type { Question } from "../rules/question";
import { Refusal, Typo } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import type { Prompt, Tape } from "../store/questions";

export function blankTape(): Tape {
  return { rolls: [], shown: 0, answers: {}, allowed: [] };
}

/** Stops an action that needs an answer which the tape lacks. */
export class Asked extends Error {
  constructor(
    readonly prompt: Prompt,
    readonly of: Question<unknown>["of"],
  ) {
    super(prompt.text);
  }
}

/** A refusal by a game rule, which the GM can set aside. */
export class Forbidden extends Refusal {
  constructor(
    readonly rule: string,
    reason: string,
  ) {
    super(reason);
  }
}

/**
 * Plays an action's tape back, and records on it what is new. Rolls and answers are found by name
 * and occurrence, never by position, so a replay that takes another path still finds its own.
 */
export class TapedReferee implements Referee {
  /** The rolls of this run, new or played back. */
  readonly used: Roll[] = [];
  readonly setAside = new Set<string>();
  private readonly occurrences = new Map<string, number>();
  private readonly taped: Map<string, Roll>;

  constructor(
    readonly tape: Tape,
    private readonly source: DiceSource,
    /** The key of the answer that was given just now. */
    private readonly newAnswer: string | null,
  ) {
    this.taped = new Map(tape.rolls.map((roll) => [roll.key, roll]));
  }

  roll<Of extends Dice>(
    { label, by, name, hidden = false }: RollName,
    cast: (source: DiceSource) => Of,
  ): Roll<Of> {
    // A new spirit's number can change between replays, if a namesake is summoned meanwhile.
    const key = this.keyOf(name ?? `${label} by ${by.name.replace(/ \d+$/, "")}`);
    let roll = this.taped.get(key);
    if (!roll) {
      const dice: Dice = cast(this.source);
      roll = { ...dice, key, label, by: nameOf(by), hidden: hidden || by.hidden };
      this.tape.rolls.push(roll);
    }
    this.used.push(roll);
    return roll as Roll & Roll<Of>;
  }

  ask<Answer>(question: Question<Answer>): Answer {
    const key = this.keyOf(question.name);
    const taped = Object.hasOwn(this.tape.answers, key) ? this.tape.answers[key] : undefined;
    const asking = { key, title: question.title, text: question.prompt };

    if ("form" in question) {
      try {
        if (typeof taped === "object") return question.read(taped);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (key === this.newAnswer) throw new Typo(error.message);
      }
      throw new Asked(
        { ...asking, buttons: [question.button], menu: [], form: question.form },
        question.of,
      );
    }

    const { buttons, menu = [] } = question;
    const chosen = [...buttons, ...menu].find(({ label }) => label === taped);
    if (chosen) return chosen.answer;
    const labels = buttons.map(({ label }) => label);
    const entries = menu.map(({ label, hint }) => ({ label, hint }));
    throw new Asked({ ...asking, buttons: labels, menu: entries, form: null }, question.of);
  }

  forbid(rule: string, reason: string): void {
    if (!this.tape.allowed.includes(rule)) throw new Forbidden(rule, reason);
    this.setAside.add(rule);
  }

  private keyOf(name: string): string {
    const occurrence = (this.occurrences.get(name) ?? 0) + 1;
    this.occurrences.set(name, occurrence);
    return `${name} #${occurrence}`;
  }
}
