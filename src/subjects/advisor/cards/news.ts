import type { Line } from "../../../cards/card";
import { bold } from "../../../cards/markup";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { momentText } from "../../../text/time";

export function returnedLines(spirit: Spirit, until: number): Line[] {
  return [
    `${bold(nameOf(spirit))} is back at its reflector, and waits 24 hours for someone to come, until ${momentText(until)}.`,
  ];
}

export function fadedLines(spirit: Spirit, departs: boolean): Line[] {
  const outlook = departs
    ? "It owes nothing more, and departs."
    : "To hear it now costs another service.";
  return [`${bold(nameOf(spirit))} has waited 24 hours, and fades from its reflector. ${outlook}`];
}
