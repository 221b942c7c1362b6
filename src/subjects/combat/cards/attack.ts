import type { Card, Line } from "../../../cards/card";
import { namedRollLine } from "../../../cards/dice/roll";
import { bold } from "../../../cards/markup";
import { outwardly, veiled, woundWord } from "../../../cards/roster/seen";
import type { Harm } from "../../../cards/roster/wounds";
import { harmCard, injuryText } from "../../../cards/roster/wounds";
import { codeText } from "../../../dice/staging";
import type { Blow } from "../../../rules/harm/blow";
import { isCharacter } from "../../../rules/play";
import { about, nameOf } from "../../../rules/secrets";
import type { AttackResult } from "../actions/attack";
import type { Hit } from "../actions/resist";
import { IMMUNITY } from "../rules/damage";
import type { Combatant } from "../state";

function blowText({ power, level, staging, track }: Blow): string {
  if (!level) return `${power}${track === "stun" ? "S" : "P"}`;
  return `${codeText({ power, level, staging })}${track === "stun" ? " Stun" : ""}`;
}

function harmLines(harm: Harm): Line[] {
  const { title, lines = [], notes = [] } = harmCard(harm);
  if (harm.card)
    return [
      bold(title),
      ...[...lines, ...notes].map((line) => (harm.victim.hidden ? veiled(line) : line)),
    ];
  if (harm.defeat) return [bold(title)];
  const { victim, injury } = harm;
  if (isCharacter(victim)) return lines;
  const name = nameOf(victim);
  return [
    outwardly(
      victim,
      `${name}: ${injuryText(injury)}`,
      `${name} is ${woundWord(injury.after, injury.sizes)}.`,
    ),
  ];
}

export function hitLines({
  victim,
  blow,
  roll,
  stoppedBy,
  harm,
  knockedDown,
  freeHits = 0,
}: Hit): Line[] {
  if (stoppedBy) {
    const shield = stoppedBy === IMMUNITY ? "Immunity to Normal Weapons" : stoppedBy;
    return [`${shield} stops it${about(victim, ` at ${blowText(blow)}`)}.`];
  }
  const isStillUp = harm && !harm.injury.knockedOut && !harm.injury.died;
  return [
    freeHits > 0 && about(victim, `Hardened armor takes ${freeHits} off ${blowText(blow)}.`),
    roll && namedRollLine(roll),
    ...(harm ? harmLines(harm) : []),
    knockedDown && isStillUp && `${nameOf(victim)} is knocked down.`,
    blow.element === "electric" &&
      !blow.level &&
      isStillUp &&
      "The shock costs 5 initiative, and a die this turn.",
  ];
}

function attackLines({ rolls, hit }: AttackResult): Line[] {
  return [...rolls.map(namedRollLine), ...(hit ? hitLines(hit) : [])];
}

/** Such as "Razor knocks out Guard 1". */
function deedText(striker: Combatant, { victim, harm }: Hit): string {
  return `${nameOf(striker)} ${harm ? harmText(harm) : `hits ${nameOf(victim)}, to no effect`}`;
}

/** Such as "knocks out Guard 1". */
export function harmText({
  victim,
  deed,
  defeat,
  injury: { died, knockedOut },
  card,
}: Harm): string {
  if (deed) return deed;
  if (defeat) return `${defeat === "disrupted" ? "disrupts" : "destroys"} ${nameOf(victim)}`;
  return `${died ? "kills" : knockedOut && !card ? "knocks out" : "wounds"} ${nameOf(victim)}`;
}

function attackTitle({ attack: { by }, target, outcome, hit }: AttackResult): string {
  if (outcome === "misfire") return `An explosive round goes off in ${nameOf(by)}'s gun`;
  if (hit) return outcome === "hit" ? deedText(by, hit) : `Striking back, ${deedText(target, hit)}`;
  if (outcome === "countered") return `${nameOf(target)} fends off ${nameOf(by)}`;
  return `${nameOf(by)} ${outcome === "graze" ? "only grazes" : "misses"} ${nameOf(target)}`;
}

export function attackCard(result: AttackResult): Card {
  const { outcome, hit } = result;
  const isGrim = hit?.harm?.injury.died || hit?.harm?.injury.knockedOut;
  const tone = outcome === "hit" && hit?.harm ? "good" : "bad";
  return {
    title: attackTitle(result),
    tone: isGrim ? "grim" : tone,
    lines: attackLines(result),
    offers: hit?.harm?.card?.offers,
  };
}
