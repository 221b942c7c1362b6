/** What the cards say of a free spirit's own powers. */

import type { Line } from "../../cards/card";
import { rollLine } from "../../cards/dice/roll";
import { bold, code, small } from "../../cards/markup";
import { outwardly, woundWord } from "../../cards/roster/seen";
import { harmCard, trackLines } from "../../cards/roster/wounds";
import type { Roll } from "../../dice/roll";
import type { Wounds } from "../../rules/harm/wounds";
import { isSpirit } from "../../rules/play";
import { about, nameOf } from "../../rules/secrets";
import { ratingLabel } from "../../rules/sheet/ratings";
import { momentText } from "../../text/time";
import { count, listOf, nuyen } from "../../text/words";
import type { Combatant } from "../combat/state";
import type { Drained } from "./actions/energy";
import type { Possession } from "./actions/possession";
import type { PowerUse } from "./actions/use";

function drainedLines(user: Combatant, { victim, what, left, harm, hoard }: Drained): Line[] {
  const name = nameOf(victim);
  return [
    `${name} loses a point of ${what} for good${left === undefined ? "" : about(victim, `, and has ${what} ${left}`)}.`,
    ...(harm
      ? (harmCard(harm).lines ?? [])
      : [`With none left, ${name} ${bold(isSpirit(victim) ? "falls apart" : "dies")}.`]),
    harm?.defeat && `${name} is ${harm.defeat}.`,
    hoard !== undefined && about(user, `${nameOf(user)} now has Karma ${hoard}.`),
  ];
}

function possessionLines(
  user: Combatant,
  { gains, barredUntil }: Possession,
  host: Combatant | undefined,
): Line[] {
  if (barredUntil)
    return [`${nameOf(user)} cannot try that vessel again before ${momentText(barredUntil)}.`];
  const raised = gains.flatMap((gain) => (gain.of === "rating" ? ratingLabel(gain.rating) : []));
  return [
    host && `The spirit now acts with that body, and with its own mind and skills.`,
    host &&
      raised.length > 0 &&
      about(user, about(host, `The body gains ${gains[0]?.amount} in ${listOf(raised)}.`)),
    small(`It leaves by going astral, or with ${code("/spirit done")}.`),
  ];
}

export function aftermathLines({ user, input, aftermath = {} }: PowerUse): Line[] {
  const { drained, possession, paid, restsUntil } = aftermath;
  return [
    ...(drained ? drainedLines(user, drained) : []),
    ...(possession ? possessionLines(user, possession, input.targets[0]) : []),
    paid && about(paid, `${nameOf(paid)} now has ${nuyen(paid.ratings.nuyen ?? 0)}.`),
    !!restsUntil && `It can do this again from ${momentText(restsUntil)}.`,
  ];
}

export function regeneratedLines(
  body: Combatant,
  roll: Roll | null,
  boxes: number,
  sizes: Wounds,
): Line[] {
  const name = nameOf(body);
  return [
    bold(`${name} regenerates${about(body, ` ${count(boxes, "box", "boxes")}`)}.`),
    roll && rollLine(roll),
    outwardly(body, trackLines(body, sizes).join("\n"), `${name} is ${woundWord(body, sizes)}.`),
  ];
}
