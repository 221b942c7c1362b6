import type { Card } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import { code } from "../../../cards/markup";
import { nameOf } from "../../../rules/secrets";
import type { Fate } from "../actions/afterlife";
import type { Dismissal } from "../actions/dismiss";
import type { GhostRows } from "../rules/ratings";
import { numberLines } from "./spirit";

export function fateText({ spirit, survives }: Fate): string {
  return `${nameOf(spirit)} ${survives ? "outlasts its vessel, and is free" : "dissipates with its vessel"}`;
}

/** `cause` is what finished the vessel. */
export function fateCard(fate: Fate, cause: string): Card {
  return {
    title: fateText(fate),
    tone: fate.survives ? "good" : "grim",
    lines: [
      cause,
      rollLine(fate.roll),
      fate.survives &&
        `It keeps Spirit Rating ${fate.spirit.force}, and drifts in astral space. It can enter an item or a corpse with ${code("/ghost enter")}.`,
    ],
  };
}

/** `haunting` gives the numbers of a ghost that is still there. */
export function dismissalCard(
  { spirit, outcome, roll, offer }: Dismissal,
  ghostRows: () => GhostRows,
): Card {
  const name = nameOf(spirit);
  if (outcome === "undecided") {
    return {
      title: `${name} is dismissed. Does it want to stay?`,
      tone: "waiting",
      lines: ["That is for its player to say, or else for the GM."],
      offers: [offer],
    };
  }
  if (outcome === "gone") {
    const title = roll ? `${name} tries to stay, and dissipates` : `${name} passes on`;
    return { title, tone: roll ? "grim" : "plain", lines: [roll && rollLine(roll)] };
  }
  const now = ghostRows();
  return {
    title: `${name} stays, and is free`,
    tone: now.host ? "grim" : "good",
    lines: [
      roll && rollLine(roll),
      ...numberLines(now),
      now.host && `It is still in ${nameOf(now.host)}, who must banish it or yield the body.`,
    ],
    offers: [offer],
  };
}
