import type { Dice, Roll } from "../../dice/roll";
import type { DiceSource } from "../../dice/source";
import type { Pins } from "../../game/roster/pins";
import { columnOf } from "../../game/roster/pins";
import type { Referee, Remedy, Roller, RollName } from "../../rules/play";
import { isCharacter, isSpirit } from "../../rules/play";
import type { Question } from "../../rules/question";
import type { Prompt, Tape } from "../../rules/records/open-question";
import { Refusal, Typo } from "../../rules/refusal";
import type { RerollChoice } from "../../rules/rolls/reroll-choice";
import { ANY_GM, isOnlySeen, nameOf, unveil } from "../../rules/secrets";
import { recount } from "../rerolls/recount";

export function blankTape(): Tape {
  return { rolls: [], shown: 0, answers: {}, allowed: [] };
}

/** Where the tape keeps a reroll choice that was pressed. Questions count from 1. */
export function rerollChoiceKey(name: string): string {
  return `${name} #0`;
}

const occurrenceOf = ({ key }: Roll) => Number(key.slice(key.lastIndexOf("#") + 1));

/** Stops an action that needs an answer which the tape lacks. */
export class NeedsAnswer extends Error {
  constructor(
    readonly prompt: Prompt,
    readonly of: Question<unknown>["of"],
  ) {
    super(prompt.text);
  }
}

/** A refusal by a game rule, which the GM can set aside. */
export class RuleRefusal extends Refusal {
  constructor(
    readonly rule: string,
    reason: string,
    readonly remedy?: string,
  ) {
    super(reason);
  }
}

/**
 * Plays an action's tape back, and records on it what is new. Rolls are found by their label and
 * roller, and answers by name and occurrence, never by position, so a replay that takes another path still finds its own.
 */
export class TapedReferee implements Referee {
  /** The rolls of this run, new or played back. */
  readonly used: Roll[] = [];
  readonly setAside = new Set<string>();
  /** The rerolls of this run that nobody has decided on. */
  readonly rerollChoices = new Map<string, RerollChoice>();
  /** The keys of the reroll choices that were pressed, and that this run has come to. */
  readonly revised = new Set<string>();
  private readonly occurrences = new Map<string, number>();
  /** The taped rolls that this run has yet to reach. */
  private readonly unplayed: Roll[];
  private readonly keys: Set<string>;

  constructor(
    readonly tape: Tape,
    private readonly pins: Pins,
    private readonly source: DiceSource,
    /** The key of the answer that was given just now. */
    private readonly newAnswer: string | null,
    private readonly beforeRoll?: (by: Roller) => void,
  ) {
    this.unplayed = tape.rolls.toSorted((a, b) => occurrenceOf(a) - occurrenceOf(b));
    this.keys = new Set(tape.rolls.map(({ key }) => key));
  }

  roll<Of extends Dice>(
    { label, by, name, after, hidden = false }: RollName,
    cast: (source: DiceSource) => Of,
  ): Roll<Of> {
    this.beforeRoll?.(by);
    const at = this.unplayed.findIndex((taped) =>
      name
        ? taped.key.startsWith(`${name} #`)
        : taped.label === label && (taped.after ?? after) === after && this.isBy(taped, by),
    );
    let [roll] = at < 0 ? [] : this.unplayed.splice(at, 1);
    if (roll && this.tape.stale?.includes(roll.key))
      roll = recount(this.tape, roll, cast, this.source);
    if (!roll) {
      const dice: Dice = cast(this.source);
      let key: string;
      do key = this.keyOf(name ?? `${label} by ${by.name}`);
      while (this.keys.has(key));
      roll = { ...dice, key, label, by: nameOf(by), hidden: hidden || by.hidden };
      if (!hidden && isOnlySeen(by)) roll.seen = true;
      if (after) roll.after = after;
      this.tape.rolls.push(roll);
      if ((isCharacter(by) || isSpirit(by)) && by.id) this.pins.set(key, by);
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
      const { button, form, otherwise = [] } = question;
      const other = otherwise.find(({ label }) => label === taped);
      if (other) return other.answer;
      const buttons = [button, ...otherwise.map(({ label }) => label)];
      throw new NeedsAnswer({ ...asking, buttons, menu: [], form }, question.of);
    }

    const { buttons, menu = [] } = question;
    const chosen = [...buttons, ...menu].find(({ label }) => label === taped);
    if (chosen) return chosen.answer;
    const labels = buttons.map(({ label }) => label);
    const entries = menu.map(({ label, hint }) => ({ label, hint }));
    throw new NeedsAnswer({ ...asking, buttons: labels, menu: entries, form: null }, question.of);
  }

  isAnswered(name: string): boolean {
    return Object.hasOwn(this.tape.answers, `${name} #${(this.occurrences.get(name) ?? 0) + 1}`);
  }

  revise(rerollChoice: RerollChoice): string | undefined {
    const { name, labels, luck } = rerollChoice;
    const slot = luck ? `${luck.test} by ${luck.roll.by}` : name;
    // A question that was asked in its place has its answer under the same name.
    const answers = Object.entries(this.tape.answers).flatMap(([key, answer]) =>
      key.startsWith(`${name} #`) && typeof answer === "string" ? [answer] : [],
    );
    const firstWord = (label: string) => label.split(" ")[0];
    const chosen =
      labels.find((label) => answers.includes(label)) ??
      labels.find((label) => answers.map(firstWord).includes(firstWord(label)));
    if (chosen !== undefined) this.revised.add(rerollChoiceKey(name));
    this.rerollChoices.delete(slot);
    if (answers.length === 0) this.rerollChoices.set(slot, rerollChoice);
    if (this.newAnswer === rerollChoiceKey(name))
      this.tape.stale = this.unplayed.map(({ key }) => key);
    return chosen;
  }

  /** Whether a reroll choice was pressed for a test that this run never came to. */
  get hasSkippedChoice(): boolean {
    return Object.keys(this.tape.answers).some(
      (key) => key.endsWith(rerollChoiceKey("")) && !this.revised.has(key),
    );
  }

  forbid(rule: string, reason: string, remedy?: Remedy): void {
    if (this.tape.allowed.includes(rule)) this.setAside.add(rule);
    else if (remedy && this.tape.answers[rule] === remedy.label) remedy.take();
    else throw new RuleRefusal(rule, reason, remedy?.label);
  }

  /** Compares by row where there is one, so that neither a new name nor a namesake changes whose dice they are. */
  private isBy(taped: Roll, by: Roller): boolean {
    const pin = this.pins.get(taped.key);
    if (pin) return (isCharacter(by) || isSpirit(by)) && pin[columnOf(by)] === by.id;
    // A new spirit's number can change between replays, if a namesake is summoned meanwhile.
    const stem = (name: string) => (this.pins.isNew(by) ? name.replace(/( \d+)+$/, "") : name);
    return stem(unveil(taped.by, ANY_GM)) === stem(by.name);
  }

  private keyOf(name: string): string {
    const occurrence = (this.occurrences.get(name) ?? 0) + 1;
    this.occurrences.set(name, occurrence);
    return `${name} #${occurrence}`;
  }
}
