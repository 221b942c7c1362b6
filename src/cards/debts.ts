import type { Roll } from "../dice/roll";
import type { Paid } from "../game/debts";
import type { Character } from "../rules/character";
import { ratingLabel } from "../rules/ratings";
import { about, nameOf } from "../rules/secrets";
import type { Card, Line } from "./card";
import { costsText } from "./costs";
import { looseRollLines } from "./question";
import { drainLines } from "./wounds";

function paidLines(character: Character, paid: Paid): Line[] {
  if ("drain" in paid) return drainLines(character, paid.drain);
  const luck = character.edition === "sr5" ? "Edge" : "Karma Pool";
  const deed =
    "costs" in paid
      ? `pays ${costsText(paid.costs)}`
      : "luck" in paid
        ? `spends ${paid.luck} ${luck}`
        : `loses ${paid.lost} ${ratingLabel(paid.rating)}`;
  return [about(character, `${nameOf(character)} ${deed}.`)];
}

/** An action whose dice were seen, and which can no longer be finished. */
export function cutShortCard(reason: string, rolls: Roll[], paid: [Character, Paid][]): Card {
  return {
    title: "The action is cut short",
    tone: "grim",
    lines: [reason, ...looseRollLines(rolls), ...paid.flatMap((one) => paidLines(...one))],
    notes: ["The dice were seen, so what they cost is still paid."],
  };
}
