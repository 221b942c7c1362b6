import type { Line } from "../../../cards/card";
import { dispensable, namedRollLine, rollLine } from "../../../cards/dice/roll";
import { bold } from "../../../cards/markup";
import type { ClassicRoll, PlainRoll } from "../../../dice/roll";
import type { WoundLevel } from "../../../dice/staging";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { capitalize } from "../../../text/words";
import type { FightEnding } from "../actions/fight";
import { namesOf, reckoningLines } from "./fight";

export function fightOverLines(fightEnding: FightEnding): Line[] {
  return [
    `The fight for ${nameOf(fightEnding.conjurer)}'s host is over.`,
    ...reckoningLines(fightEnding),
  ];
}

export function timeUpLines(
  spirit: Spirit,
  { roll, stays }: { roll: PlainRoll; stays: boolean },
): Line[] {
  return [
    dispensable(namedRollLine(roll)),
    `${bold(nameOf(spirit))} ${stays ? `stays, and is ${bold("free")}` : "leaves"}.`,
  ];
}

export function hostDiedLines(
  spirit: Spirit,
  host: string,
  { roll, survives }: { roll: PlainRoll; survives: boolean },
): Line[] {
  const state = spirit.state === "free" ? "still free" : "uncontrolled";
  return [
    rollLine(roll),
    `${bold(nameOf(spirit))} ${survives ? `outlives ${host}, and is ${state}` : `dies with ${host}`}.`,
  ];
}

export function strainLines(
  object: string,
  { roll, level }: { roll: ClassicRoll; level: WoundLevel | null },
): Line[] {
  return [
    rollLine(roll),
    `${capitalize(object)} is left ${level ? `with ${bold(`${level} damage`)}` : "unharmed"}.`,
  ];
}

export function controlLines(conjurer: Character, spirits: Spirit[], awake: boolean): Line[] {
  return [
    awake
      ? `${nameOf(conjurer)} has control of ${namesOf(spirits)} again.`
      : `${namesOf(spirits)}: still bound, but ${bold("uncontrolled")} until ${nameOf(conjurer)} wakes.`,
  ];
}
