import type { Dice, Roll } from "../dice/roll";
import type { DiceSource } from "../dice/source";
import type { ShadowrunFamily } from "./edition";
import { shadowrunFamilyOf } from "./edition";
import type { Wounds } from "./harm/wounds";
import type { HouseRules } from "./house-rules";
import type { KindFacts } from "./magic/kind";
import type { Spirit } from "./magic/spirit";
import type { Question } from "./question";
import type { Site } from "./records/site";
import type { Ledger } from "./rolls/debts";
import type { Draft, Modifier } from "./rolls/modifiers";
import type { RerollChoice } from "./rolls/reroll-choice";
import type { Character, Focus } from "./sheet/character";

/** Whoever rolls: a character, a spirit, or something with no sheet. */
export type Roller =
  | Character
  | Spirit
  | { tag?: undefined; name: string; hidden: boolean; seen?: boolean; wounds?: Wounds };

export function isCharacter(thing: Roller | Site): thing is Character {
  return thing.tag === "character";
}

export function isSpirit(thing: Roller | Site): thing is Spirit {
  return thing.tag === "spirit";
}

export interface RollName {
  /** Keep it free of numbers that could differ on a replay: the tape finds the roll by it and its roller. */
  label: string;
  by: Roller;
  /** Finds the roll on a replay in place of its label and roller, if the roller could change. */
  name?: string;
  /** What the test concerns, for its roller's standing bonuses: a spirit's type, a spell's category, a weapon. */
  about?: readonly string[];
  /** The key of the roll that this one improves on. */
  after?: string;
  /** For the GM's eyes only. A hidden roller's dice always are. */
  hidden?: boolean;
}

/** A way out of a game rule's refusal, for its member to press. The action then takes it, and goes on. */
export interface Remedy {
  label: string;
  take(): void;
}

/** The dice and the people at the table. An action that asks is run again from the top once answered. */
export interface Referee {
  /** Casts the dice the first time, and gives the same roll back on every replay. */
  roll<Of extends Dice>(name: RollName, cast: (source: DiceSource) => Of): Roll<Of>;
  ask<Answer>(question: Question<Answer>): Answer;
  /** Whether the next question of this name has its answer already. */
  isAnswered(name: string): boolean;
  /** Never stops the action. Gives the label that was pressed, once one has been and the action is played again. */
  revise(rerollChoice: RerollChoice): string | undefined;
  /** Refuses for a game rule, unless the GM has allowed it. `rule` completes "The GM set aside …". */
  forbid(rule: string, reason: string, remedy?: Remedy): void;
}

/** Enough for a rule that rolls nothing and asks nothing. */
export type Judge = Pick<Referee, "forbid">;

/** All that a rule may reach. */
export interface Play extends Referee {
  readonly houseRules: HouseRules;
  readonly ledger: Ledger;
  /** False while the clock runs, when nobody can be asked, and in a blind roll. */
  readonly mayAsk: boolean;
  /** Whether a test of this roller's may hold a number that is kept from the players. */
  mayHoldSecret(by: Roller): boolean;
  /** Asks the GM, who can be asked even while the clock runs. */
  askGm<Answer>(question: Question<Answer>): Answer;
  /** The one answer to every question about a spirit. */
  rulesOf(spirit: Spirit): KindFacts;
  /**
   * The ratings of one mind, with the body that it is in, as they are now. A possessed host gets their own.
   * Those that a sheet lacks are asked for, and saved.
   */
  ratings<Name extends string>(
    who: Character | Spirit,
    names: readonly Name[],
  ): Record<Name, number>;
  /** Whose tracks take the wounds of this mind. */
  bodyOf(who: Character | Spirit): Character | Spirit;
  /** What modifiers add to a rating, or to a measure such as the Mental limit. */
  changeTo(who: Character | Spirit, rating: string): number;
  /** A magician's foci, at the Force that they have here and now. */
  foci(mage: Character): Focus[];
  /** The modifiers that count for a test which is rolled by this family's rules. */
  modifiers(family: ShadowrunFamily, test: Draft): Modifier[];
  /** A test with those in it as named parts. Every test that is rolled or weighed comes through here. */
  build<Test extends Draft>(family: ShadowrunFamily, test: Test): Test;
  /** Unspent Karma Pool or Edge, counting what this action has spent. */
  luck(character: Character): number;
  /** Whether they want no reroll offered, ever or in this action. */
  declinesLuck(character: Character): boolean;
  spendLuck(character: Character, points: number): void;
}

/** Neither disrupted, nor gone by a rule of its own kind. */
export function isPresent(play: Play, spirit: Spirit): boolean {
  return spirit.disruptedUntil === null && !play.rulesOf(spirit).absence?.(spirit);
}

export function isSame(one: Character | Spirit, other: Character | Spirit): boolean {
  return one.tag === other.tag && one.id === other.id;
}

/** Each of them once. */
export function distinct<Who extends Character | Spirit>(all: Who[]): Who[] {
  return all.filter((who, at) => all.findIndex((other) => isSame(who, other)) === at);
}

export function spiritFamily(play: Play, spirit: Spirit): ShadowrunFamily {
  return shadowrunFamilyOf(play.rulesOf(spirit).edition(spirit));
}
