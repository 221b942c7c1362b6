import type { Card } from "../../../cards/card";
import { namedRollLine } from "../../../cards/dice/roll";
import { bold } from "../../../cards/markup";
import { drainLines } from "../../../cards/roster/wounds";
import { about, nameOf } from "../../../rules/secrets";
import { count } from "../../../text/words";
import type { Challenge } from "../actions/challenge";
import { unleashedLines } from "./news";

function headline({ outcome, isLoose, ...sides }: Challenge): Pick<Card, "title" | "tone"> {
  const [challenger, controller, spirit] = [sides.challenger, sides.controller, sides.spirit].map(
    nameOf,
  );
  if (outcome === "held") return { title: `${controller} keeps control of ${spirit}`, tone: "bad" };
  if (outcome === "lost") return { title: `Neither magician can hold ${spirit}`, tone: "grim" };
  return isLoose
    ? { title: `${challenger} wins ${spirit}, but collapses and loses it`, tone: "grim" }
    : { title: `${challenger} takes control of ${spirit}`, tone: "good" };
}

export function challengeCard(result: Challenge): Card {
  const { challenger, controller, spirit, challenge, hold, drains, services, isLoose, unleashed } =
    result;
  return {
    ...headline(result),
    lines: [
      namedRollLine(challenge),
      hold
        ? namedRollLine(hold)
        : about(controller, `${nameOf(controller)} is in no state to resist.`),
      services > 0 &&
        !isLoose &&
        `${nameOf(spirit)} now owes ${nameOf(challenger)} ${bold(count(services, "service"))}, one for each net success.`,
      result.outcome === "held" &&
        hold?.successes === challenge.successes &&
        "A tie goes to the magician who controls it.",
      ...drainLines(challenger, drains.challenger),
      ...(drains.controller ? drainLines(controller, drains.controller) : []),
      ...(unleashed ? unleashedLines(spirit, unleashed) : []),
    ],
    notes: ["Taking control is an Exclusive Complex Action."],
    ownSideOf: challenger,
  };
}
