import type { Dice, Roll } from "../dice/roll";
import type { DiceSource } from "../dice/source";
import type { Afterthought } from "../rules/afterthought";
import type { Bonus } from "../rules/bonuses";
import { type Character, currentRating, luckLeft } from "../rules/character";
import { Ledger } from "../rules/debts";
import type { Draft } from "../rules/effects";
import { ratingChange, withEffects } from "../rules/effects";
import type { Play, Referee, Remedy, Roller, RollName } from "../rules/play";
import { isCharacter, isSpirit } from "../rules/play";
import type { FormQuestion, Question } from "../rules/question";
import { FIELDS_A_FORM, type Form, type FormValues } from "../rules/question";
import { ratingLabel, ratingValue } from "../rules/ratings";
import { refuse } from "../rules/refusal";
import { canSee, nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { currentForce } from "../rules/spirit";
import { conditionText, standingBonuses, withBonuses } from "../rules/standing";
import { listOf } from "../rules/words";
import { effectsInRollOf } from "./effect-secrecy";
import { effectsOn } from "./effects";
import type { Game } from "./game";
import { rulesOf } from "./rulebook";
import { backgroundOn, withDimmedFoci } from "./sites";

export function missingRatings(character: Character, names: readonly string[]): string[] {
  return names
    .filter((name) => currentRating(character, name) === undefined)
    .slice(0, FIELDS_A_FORM);
}

export function ratingsForm(names: string[]): Form {
  return {
    title: "Missing ratings",
    fields: names.map((key) => ({ key, label: ratingLabel(key) })),
  };
}

export function readRatings(names: readonly string[], filled: FormValues): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, ratingValue(name, filled[name] ?? "")]));
}

export function ratingsQuestion(
  character: Character,
  missing: string[],
): FormQuestion<Record<string, number>> {
  return {
    name: `${character.name}'s ${missing.join(", ")}`,
    of: character,
    prompt: `This needs ${nameOf(character)}'s ${listOf(missing.map(ratingLabel))}. I'll save the answer to the sheet.`,
    button: "Fill in the sheet",
    form: ratingsForm(missing),
    read: (filled) => readRatings(missing, filled),
  };
}

/** They stay on the sheet, whatever becomes of the action that asked. */
export function saveRatings(game: Game, id: number, given: Record<string, number>): void {
  game.keep(() => {
    const sheet = game.characters.find(id);
    if (sheet) game.characters.update(id, { ratings: { ...sheet.ratings, ...given } });
  });
}

/** Those that count. One that the bot cannot judge is shown to whoever is acting, with a button to add it. */
function bonusesFor(game: Game, character: Character, test: Draft): Bonus[] {
  const { counted, unjudged } = standingBonuses(withDimmedFoci(game, character), test);
  if (game.actorId !== character.id || game.firing || (!game.secret && character.hidden))
    return counted;
  for (const bonus of unjudged) {
    const text = conditionText(bonus);
    const choice = { name: `bonus ${text}`, of: character, labels: [`Add ${text}`] };
    if (game.play.mayAsk && game.play.revise(choice)) counted.push(bonus);
    else game.uncounted.add(text);
  }
  return counted;
}

/** Joins the table's dice and questions to the campaign's sheets. */
export class GamePlay implements Play {
  readonly ledger = new Ledger();
  private rolledBlind = false;

  constructor(
    private readonly game: Game,
    private readonly referee: Referee,
  ) {}

  get houseRules(): Play["houseRules"] {
    return this.game.campaign.houseRules;
  }

  get mayAsk(): boolean {
    return this.game.firing === null && !this.game.blind;
  }

  mayHoldSecret(by: Roller): boolean {
    return by.hidden || this.game.namesSeen;
  }

  roll<Of extends Dice>(name: RollName, cast: (source: DiceSource) => Of): Roll<Of> {
    const { blind } = this.game;
    this.rolledBlind ||= blind;
    return this.referee.roll(blind ? { ...name, hidden: true } : name, cast);
  }

  forbid(rule: string, reason: string, remedy?: Remedy): void {
    this.referee.forbid(rule, reason, remedy);
  }

  ask<Answer>(question: Question<Answer>): Answer {
    if (this.game.firing) throw new Error(`A timer tried to ask “${question.name}”`);
    // A choice among dice that the player may not see falls to the GM.
    return this.rolledBlind ? this.askGm(question) : this.referee.ask(question);
  }

  isAnswered(name: string): boolean {
    return this.referee.isAnswered(name);
  }

  revise({ of, ...afterthought }: Afterthought): string | undefined {
    if (this.game.firing) return undefined;
    return this.referee.revise({
      of: of === "gm" || this.rolledBlind ? "gm" : this.game.characters.get(of.id),
      ...afterthought,
    });
  }

  rulesOf(spirit: Spirit): ReturnType<Play["rulesOf"]> {
    return rulesOf(this.game.rulebook, spirit);
  }

  ratings<Name extends string>(
    who: Character | Spirit,
    names: readonly Name[],
  ): Record<Name, number> {
    const base = isSpirit(who) ? this.ofSpirit(who, names) : this.ofCharacter(who, names);
    const effects = effectsOn(this.game, who);
    const values = names.map((name) => [
      name,
      Math.max(0, base(name) + ratingChange(effects, name)),
    ]);
    return Object.fromEntries(values) as Record<Name, number>;
  }

  build<Test extends Draft>(test: Test): Test {
    const { game } = this;
    const { by } = test;
    if (!by.tag) return test;
    const built = withEffects(test, [
      ...effectsInRollOf(game, by),
      ...backgroundOn(game, by, test),
    ]);
    return isCharacter(by) ? withBonuses(built, bonusesFor(game, by, test)) : built;
  }

  luck({ id }: Character): number {
    return luckLeft(this.game.characters.get(id));
  }

  declinesLuck({ id, rerolls }: Character): boolean {
    return rerolls === "never" || (this.game.declinesLuck && id === this.game.actorId);
  }

  spendLuck(character: Character, points: number): void {
    const { characters } = this.game;
    const { id } = character;
    this.ledger.oweLuck(character, points);
    characters.update(id, { luckSpent: characters.get(id).luckSpent + points });
  }

  private askGm<Answer>(question: Question<Answer>): Answer {
    return this.referee.ask({ ...question, of: "gm" });
  }

  private ofSpirit(spirit: Spirit, names: readonly string[]): (name: string) => number {
    const rules = rulesOf(this.game.rulebook, spirit);
    const all = new Map(
      Object.entries({
        force: currentForce(spirit),
        ...rules.ratings(spirit),
        ...rules.borrowed?.(this.game, spirit, names),
      }),
    );
    // A refusal would tell a player which ratings it has, so its Force stands in for any that it lacks.
    if (!canSee(this.game.member, spirit)) return (name) => all.get(name) ?? currentForce(spirit);
    const choices = () => listOf([...all.keys()].map(ratingLabel), "or");
    return (name) =>
      all.get(name) ??
      refuse(
        `${nameOf(spirit)} has no rating called “${name}”. Give a number of dice, or ${choices()}.`,
      );
  }

  /** Asks first for those that the sheet lacks. */
  private ofCharacter({ id }: Character, names: readonly string[]): (name: string) => number {
    const { game } = this;
    const character = game.characters.get(id);
    const missing = missingRatings(character, names);
    if (missing.length === 0) return (name) => currentRating(character, name) ?? 0;
    const question = ratingsQuestion(character, missing);
    // A timer cannot foresee every rating, such as Body for Drain that may kill. The GM, who is
    // moving the clock, then gives it.
    saveRatings(game, id, game.firing ? this.askGm(question) : this.ask(question));
    return this.ofCharacter(character, names);
  }
}
