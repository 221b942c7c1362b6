import type { Card } from "../../cards/card";
import { changeText } from "../../cards/roster/effects";
import type { Change } from "../../rules/magic/effects";
import type { Spirit } from "../../rules/magic/spirit";
import { clickable } from "../../rules/refusal";
import { about, nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { someOf } from "../../text/names";
import { listOf } from "../../text/words";
import type { ConditionRow } from "./rules";

type Bearers = (Character | Spirit)[];

/** Such as "Razor is" or "Guard 1 and Guard 2 are". */
function subjectText(bearers: Bearers, one: string, several: string): string {
  return `${someOf(bearers.map(nameOf))} ${bearers.length > 1 ? several : one}`;
}

function stateOf({ name, state = name }: ConditionRow): string {
  return state;
}

export function conditionCard(
  bearers: Bearers,
  { name, row, changes }: { name: string; row?: ConditionRow; changes: Change[] },
  replaced: string[],
): Card {
  const hidden = bearers.some((who) => who.hidden);
  return {
    title: row
      ? `${subjectText(bearers, "is", "are")} ${stateOf(row)}`
      : `${subjectText(bearers, "has", "have")} a condition: ${name}`,
    tone: "plain",
    lines: [
      row ? row.summary : about({ hidden }, `It gives ${listOf(changes.map(changeText))}.`),
      replaced.length > 0 && `It takes the place of ${someOf(replaced)}.`,
    ],
    notes: [
      `${clickable("/condition")} with remove:true takes it off${row?.endsWithCombat ? ", and so does the end of a combat" : ""}.`,
    ],
  };
}

export function conditionEndedCard(bearers: Bearers, names: string[], row?: ConditionRow): Card {
  return {
    title: row
      ? `${subjectText(bearers, "is", "are")} no longer ${stateOf(row)}`
      : `${subjectText(bearers, "is", "are")} rid of ${someOf(names)}`,
    tone: "plain",
  };
}
