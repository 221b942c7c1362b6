import type { Dice, Roll } from "../dice/roll";
import type { DiceSource } from "../dice/source";
import type { ShadowrunFamily } from "../rules/edition";
import type { Spirit } from "../rules/magic/spirit";
import type { Play, Referee, Remedy, Roller, RollName } from "../rules/play";
import type { Question } from "../rules/question";
import { Ledger } from "../rules/rolls/debts";
import type { Draft, Modifier } from "../rules/rolls/modifiers";
import type { RerollChoice } from "../rules/rolls/reroll-choice";
import type { Focus } from "../rules/sheet/character";
import { type Character, luckLeft } from "../rules/sheet/character";
import { beingOfMind } from "./beings/being";
import type { Game } from "./game";
import { buildTest, modifiersFor } from "./rolls/build-test";
import { fociOf } from "./rolls/modifier-sources";
import type { KindRules } from "./rulebook";
import { rulesOf } from "./rulebook";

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

  revise({ of, ...rerollChoice }: RerollChoice): string | undefined {
    if (this.game.firing) return undefined;
    return this.referee.revise({
      of: of === "gm" || this.rolledBlind ? "gm" : this.game.characters.get(of.id),
      ...rerollChoice,
    });
  }

  rulesOf(spirit: Spirit): KindRules {
    return rulesOf(this.game.rulebook, spirit);
  }

  ratings<Name extends string>(
    who: Character | Spirit,
    names: readonly Name[],
  ): Record<Name, number> {
    return beingOfMind(this.game, who).ratings(names);
  }

  bodyOf(who: Character | Spirit): Character | Spirit {
    return beingOfMind(this.game, who).body.row;
  }

  changeTo(who: Character | Spirit, rating: string): number {
    return beingOfMind(this.game, who).changeTo(rating);
  }

  foci(mage: Character): Focus[] {
    return fociOf(this.game, mage);
  }

  modifiers(family: ShadowrunFamily, test: Draft): Modifier[] {
    return modifiersFor(this.game, family, test);
  }

  build<Test extends Draft>(family: ShadowrunFamily, test: Test): Test {
    return buildTest(this.game, family, test);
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

  askGm<Answer>(question: Question<Answer>): Answer {
    return this.referee.ask({ ...question, of: "gm" });
  }
}
