import type { z } from "zod";
import type { Roll } from "../../dice/roll";
import type { Injury } from "../harm/wounds";
import type { Costs } from "../magic/costs";
import { tally } from "../records/fields";
import type { Character } from "../sheet/character";

/** A kind of cost that is paid even if its action cannot finish. `game/debts` says how. */
export interface DebtKind<Data> {
  name: string;
  /** Holds no row ids. */
  data: z.ZodType<Data>;
}

export interface Debt {
  characterId: number;
  kind: string;
  data: unknown;
}

export const luckDebt: DebtKind<number> = { name: "luck", data: tally };

/** What an action has cost so far. It is stored only if the action stops for a question about its dice. */
export class Ledger {
  private readonly entries = new Map<string, Debt>();
  private isCovered = false;

  get debts(): Debt[] {
    return [...this.entries.values()];
  }

  /** Takes the place of an earlier debt of the same character, kind and `key`. */
  owe<Data>({ id }: Character, kind: DebtKind<Data>, data: Data, key = ""): void {
    this.entries.set([id, kind.name, key].join(), { characterId: id, kind: kind.name, data });
  }

  oweLuck(character: Character, points: number): void {
    if (!this.isCovered) this.owe(character, luckDebt, points, String(this.entries.size));
  }

  /** Runs a test that a debt would run again, and which then spends its own luck. */
  covering<T>(test: () => T): T {
    this.isCovered = true;
    const result = test();
    this.isCovered = false;
    return result;
  }
}

/** What paying one debt came to. */
export type DebtPayment =
  | { costs: Costs }
  | { luck: number }
  | { drain: Injury & { roll: Roll } }
  | { lost: number; rating: string };
