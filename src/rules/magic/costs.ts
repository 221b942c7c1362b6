import { z } from "zod";
import { figure, nuyen } from "../../text/words";
import type { Play } from "../play";
import { tally } from "../records/fields";
import { clickable } from "../refusal";
import type { DebtKind } from "../rolls/debts";
import { nameOf } from "../secrets";
import { type Character, currentRating } from "../sheet/character";
import { ratingLabel } from "../sheet/ratings";

/** What an action uses up. A sheet that does not track a resource is only told the cost. */
export type Costs = Partial<Record<"nuyen" | "karma" | "reagents", number>>;

export const costsDebt: DebtKind<Costs> = {
  name: "costs",
  data: z.partialRecord(z.enum(["nuyen", "karma", "reagents"]), tally),
};

/** From here on the costs are owed, whatever becomes of the dice. */
export function requireFunds(play: Play, character: Character, costs: Costs): void {
  play.ledger.owe(character, costsDebt, costs);
  for (const [resource, cost] of Object.entries(costs)) {
    const funds = currentRating(character, resource);
    if (funds === undefined || funds >= cost) continue;
    const label = ratingLabel(resource);
    play.forbid(
      `the cost in ${label}`,
      `This costs ${figure(cost)} ${label}, and ${nameOf(character)} has ` +
        `${figure(funds)}. If the sheet is out of date, use ${clickable("/character set")}.`,
    );
  }
}

/** The sheet's ratings once the costs are paid. */
export function afterPaying({ ratings }: Character, costs: Costs): Character["ratings"] {
  const paid = Object.entries(costs)
    .filter(([resource]) => resource in ratings)
    .map(([resource, cost]) => [resource, Math.max(0, (ratings[resource] ?? 0) - cost)]);
  return { ...ratings, ...Object.fromEntries(paid) };
}

export function libraryPrice(rating: number): number {
  return rating ** 2 * 1_000;
}

export function requireLibrary(play: Play, character: Character, force: number): void {
  const library = currentRating(character, "library");
  if (library === undefined || library >= force) return;
  play.forbid(
    "the need for a library",
    `Force ${force} needs a conjuring library of ${force}, and ${nameOf(character)}'s is rated ` +
      `${library}. Summon at a lower Force, or buy one for ${nuyen(libraryPrice(force))} with ${clickable("/character library")}.`,
  );
}
