import type { Card } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import type { ClassicRoll } from "../../../dice/roll";
import { stageDown } from "../../../dice/staging";
import { about } from "../../../rules/secrets";
import { count } from "../../../text/words";
import type { ClassicRollResult } from "../actions/roll";

export function classicRollCard({ roll, offer }: ClassicRollResult): Card {
  const automatic = -(roll.resists?.raisedBy ?? 0);
  const armor =
    automatic > 0 &&
    about(roll, `Its armor adds ${count(automatic, "automatic success", "automatic successes")}.`);
  return { lines: [rollLine(roll), armor], offers: [offer], ...headline(roll) };
}

function headline({
  by,
  target,
  dice,
  successes,
  resists,
  botch,
}: ClassicRoll): Pick<Card, "title" | "tone"> {
  if (botch) return { title: `${by} botches`, tone: "grim" };
  if (target === null)
    return {
      title: `${by} rolls ${dice.length > 0 ? Math.max(...dice) : "no dice"}`,
      tone: "plain",
    };
  if (resists) {
    const level = stageDown(resists, successes);
    return level
      ? { title: `${by} faces ${level} damage`, tone: "bad" }
      : { title: `${by} shrugs it off`, tone: "good" };
  }
  return successes > 0
    ? { title: `${by} gets ${count(successes, "success", "successes")}`, tone: "good" }
    : { title: `${by} fails`, tone: "bad" };
}
