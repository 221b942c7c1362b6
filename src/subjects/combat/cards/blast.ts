import type { Card, Line } from "../../../cards/card";
import { namedRollLine } from "../../../cards/dice/roll";
import type { Harm } from "../../../cards/roster/wounds";
import { nameOf } from "../../../rules/secrets";
import { someOf } from "../../../text/names";
import { figure } from "../../../text/words";
import type { BlastResult } from "../actions/blast";
import { harmText, hitLines } from "./attack";

function landingLine({ drift, isToward, victims }: BlastResult): string {
  if (drift === 0) return "It goes off where it was aimed.";
  const hasBystanders = isToward || victims.some(({ metres }) => metres !== drift);
  const way = isToward ? " toward those who stand off from the spot" : " away from them all";
  return `It scatters ${drift} m${hasBystanders ? way : ""}.`;
}

function victimLines({ who, metres, hit }: BlastResult["victims"][number], hurts: boolean): Line[] {
  const where = metres === 0 ? "at the heart of the blast" : `${figure(metres)} m from the blast`;
  if (!hit) return [`${nameOf(who)} is ${where}${hurts ? ", and out of its reach" : ""}.`];
  return [`${nameOf(who)} is ${where}.`, ...hitLines(hit)];
}

/** Such as "knocks out Guard 1 and Guard 2, and wounds Razor". */
function deedsText(harms: Harm[]): string {
  const byVerb = new Map<string, string[]>();
  for (const harm of harms) {
    const [deed, name] = [harmText(harm), nameOf(harm.victim)];
    const verb = deed.endsWith(name) ? deed.slice(0, -name.length) : deed;
    byVerb.set(verb, [...(byVerb.get(verb) ?? []), ...(verb === deed ? [] : [name])]);
  }
  return [...byVerb].map(([verb, names]) => verb + someOf(names)).join(", and ");
}

export function blastCard(result: BlastResult, weaponLine: Line): Card {
  const { attack, roll, scatter, victims } = result;
  const harms = victims.flatMap(({ hit }) => hit?.harm ?? []);
  const hurts = attack.damage.power > 0;
  const nothing = hurts ? "hurts nobody" : "goes off";
  const isGrim = harms.some(({ injury }) => injury.died || injury.knockedOut);
  return {
    title: `${nameOf(attack.by)}'s blast ${harms.length > 0 ? deedsText(harms) : nothing}`,
    tone: isGrim ? "grim" : harms.length > 0 || !hurts ? "good" : "bad",
    lines: [
      weaponLine,
      namedRollLine(roll),
      scatter && namedRollLine(scatter),
      landingLine(result),
      ...victims.flatMap((victim) => victimLines(victim, hurts)),
    ],
    notes: [!hurts && "It has no damage code, so what it does is the GM's to say."],
    offers: harms.flatMap(({ card }) => card?.offers ?? []),
  };
}
