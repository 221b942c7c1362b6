import type { Roll } from "../dice/roll";
import { editionRules } from "../editions";
import type { Costs } from "../rules/magic/costs";
import type { DebtPayment } from "../rules/rolls/debts";
import { about, nameOf } from "../rules/secrets";
import type { Character } from "../rules/sheet/character";
import { luckLeft } from "../rules/sheet/character";
import { ratingLabel } from "../rules/sheet/ratings";
import { count, nuyen } from "../text/words";
import type { Card, Line } from "./card";
import { facts } from "./markup";
import { looseRollLines } from "./question";
import { drainLines } from "./roster/wounds";

function paidLines(character: Character, paid: DebtPayment): Line[] {
  if ("drain" in paid) return drainLines(character, paid.drain);
  const line = (deed: string) => [about(character, `${nameOf(character)} ${deed}.`)];
  if ("costs" in paid) return line(`pays ${costsText(paid.costs)}`);
  if ("luck" in paid)
    return line(`spends ${paid.luck} ${ratingLabel(editionRules(character).luck)}`);
  return line(`loses ${paid.lost} ${ratingLabel(paid.rating)}`);
}

/** An action whose dice were seen, and which can no longer be finished. */
export function cutShortCard(
  reason: string,
  rolls: Roll[],
  paid: [Character, DebtPayment][],
): Card {
  return {
    title: "The action is cut short",
    tone: "grim",
    lines: [reason, ...looseRollLines(rolls), ...paid.flatMap((one) => paidLines(...one))],
    notes: ["The dice were seen, so what they cost is still paid."],
  };
}

export function costsText({ nuyen: price, karma, reagents }: Costs): string {
  return facts(
    price !== undefined && nuyen(price),
    karma !== undefined && `${karma} Karma`,
    reagents !== undefined && `${count(reagents, "dram")} of reagents`,
  );
}

/** What is unspent, such as "2 Karma Pool". */
export function luckText(character: Character): string {
  return `${luckLeft(character)} ${ratingLabel(editionRules(character).luck)}`;
}
