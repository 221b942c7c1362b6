import type { Roll } from "../dice/roll";
import { editionRules } from "../editions";
import type { Character } from "../rules/character";
import type { DebtPayment } from "../rules/debts";
import { ratingLabel } from "../rules/ratings";
import { about, nameOf } from "../rules/secrets";
import type { Card, Line } from "./card";
import { costsText } from "./costs";
import { looseRollLines } from "./question";
import { drainLines } from "./wounds";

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
