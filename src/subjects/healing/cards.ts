import type { Card, Line } from "../../cards/card";
import { namedRollLine, rollLine } from "../../cards/dice/roll";
import { bold, code } from "../../cards/markup";
import { healthWord, outwardly } from "../../cards/roster/seen";
import { injuryLine, trackLines, trackText } from "../../cards/roster/wounds";
import type { Rest } from "../../editions/classic/rules/rest";
import type { Healing } from "../../game/beings/health";
import type { Track } from "../../rules/harm/wounds";
import { trackSizes } from "../../rules/harm/wounds";
import { about, nameOf } from "../../rules/secrets";
import { durationText, shortMomentText } from "../../text/time";
import { count } from "../../text/words";
import type { Treatment } from "./actions/first-aid";
import type { Mending } from "./actions/recovery";

export function recoveredLines({ character, woke }: Healing, track: Track): Line[] {
  const boxes = trackText(track, character, trackSizes(character));
  return [about(character, `${nameOf(character)} ${woke ? bold("wakes") : "recovers"}: ${boxes}`)];
}

const CARE_VERBS: Record<Treatment["care"], [deed: string, done: string]> = {
  "first aid": ["patch up", "patches up"],
  stabilize: ["stabilize", "stabilizes"],
  medicine: ["speed the recovery of", "speeds the recovery of"],
};

function treatmentTitle({ medic, patient, care, worked, setback, ownRoll }: Treatment): string {
  const [who, whom] = [
    nameOf(medic),
    medic.id === patient.id ? "their own wounds" : nameOf(patient),
  ];
  if (setback) return `${who} makes ${whom} worse`;
  if (ownRoll?.successes) return `${nameOf(patient)} stabilizes without ${who}'s help`;
  const [deed, done] = CARE_VERBS[care];
  return worked ? `${who} ${done} ${whom}` : `${who} fails to ${deed} ${whom}`;
}

export function treatmentCard(treatment: Treatment): Card {
  const { patient, care, roll, worked, turns, setback, ownRoll } = treatment;
  const tracks = trackLines(patient, trackSizes(patient)).join("\n");
  return {
    title: treatmentTitle(treatment),
    tone: worked || ownRoll?.successes ? "good" : "bad",
    lines: [
      rollLine(roll),
      ownRoll && namedRollLine(ownRoll),
      setback && rollLine(setback.roll),
      setback && injuryLine(patient, setback.harm.injury),
      worked &&
        care === "first aid" &&
        outwardly(patient, tracks, `${nameOf(patient)} is ${healthWord(patient)}.`),
      worked && care === "medicine" && "Each hit adds a die to their recovery tests.",
    ],
    notes: [turns !== undefined && `It takes ${count(turns, "Combat Turn")}.`],
    calls: [patient.ownerId],
  };
}

export function whenText(seconds: number, now: number): string {
  return `${durationText(seconds)}, at ${shortMomentText(now + seconds, now)}`;
}

/** `what` heals at the end of the stretch, if it does. */
export function stretchOfRestLines(
  { roll, seconds, heals }: Rest,
  what: string,
  now: number,
): Line[] {
  const when = whenText(seconds, now);
  return [
    rollLine(roll),
    heals ? `${what} heals in ${when}.` : `Nothing heals yet. The next roll is in ${when}.`,
  ];
}

export function mendingLines({ unaided, stretch }: Mending, now: number): Line[] {
  return [
    unaided && rollLine(unaided),
    ...(stretch
      ? stretchOfRestLines(stretch, "A level of Physical damage", now)
      : [
          `The Physical damage needs a doctor. Once there is one, use ${code("/character rest")} with doctor:true.`,
        ]),
  ];
}
