import type { Roll } from "../dice/roll";
import type { Injury } from "../rules/harm/wounds";
import { costsDebt } from "../rules/magic/costs";
import type { OpenQuestion } from "../rules/records/open-question";
import type { Debt, DebtKind, DebtPayment } from "../rules/rolls/debts";
import { luckDebt } from "../rules/rolls/debts";
import type { Character } from "../rules/sheet/character";
import { debtsTable } from "../store/tables/pins";
import { questionsTable } from "../store/tables/questions";
import { suffer } from "./beings/health";
import type { Game } from "./game";
import { pay } from "./roster/characters";

/** How one kind of debt is paid. Null if there was nothing to pay. */
export interface Collector {
  kind: DebtKind<unknown>;
  collect(game: Game, character: Character, data: unknown): DebtPayment | null;
}

export function collector<Data>(
  kind: DebtKind<Data>,
  collect: (game: Game, character: Character, data: Data) => DebtPayment | null,
): Collector {
  return {
    kind,
    collect: (game, character, data) => collect(game, character, kind.data.parse(data)),
  };
}

export function drained(game: Game, mage: Character, drain: Injury & { roll: Roll }): DebtPayment {
  suffer(game, mage, drain);
  return { drain };
}

export const commonCollectors: Collector[] = [
  collector(luckDebt, (game, character, luck) => {
    game.play.spendLuck(character, luck);
    return { luck };
  }),
  collector(costsDebt, (game, character, costs) => {
    pay(game, character, costs);
    return Object.keys(costs).length > 0 ? { costs } : null;
  }),
];

/** Whether the offer was pressed, and the question that came of it holds a debt of this kind. */
export function isOwedOn(game: Game, offerId: number, { name }: DebtKind<unknown>): boolean {
  return game
    .rows(questionsTable)
    .pluck(["id"], { offerId })
    .some(({ id }) => game.rows(debtsTable).count({ questionId: id, kind: name }) > 0);
}

export function debtsOf(game: Game, { id }: OpenQuestion): Debt[] {
  return game.rows(debtsTable).where({ questionId: id });
}

/** Pays what an action that cannot finish has cost. The dead owe nothing. */
export function payDebts(game: Game, debts: Debt[]): [Character, DebtPayment][] {
  const collectors = game.rulebook.subjects.flatMap((subject) => subject.collectors ?? []);
  // Luck first, so that a Drain cannot be offered a point that is spent already.
  const isLuck = ({ kind }: Debt) => Number(kind === luckDebt.name);
  return debts
    .toSorted((a, b) => isLuck(b) - isLuck(a))
    .flatMap(({ characterId, kind, data }) => {
      const character = game.characters.find(characterId);
      const payable = collectors.find((one) => one.kind.name === kind);
      const paid = character?.diedAt === null && payable?.collect(game, character, data);
      return paid ? [[character, paid] as [Character, DebtPayment]] : [];
    });
}
