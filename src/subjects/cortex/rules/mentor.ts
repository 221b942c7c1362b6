import type { Judge } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import type { CortexSheet } from "../state";
import { mentorTrait, named, withPoints, withTrait } from "./sheet";

const USUAL_MENTOR_DIE = 6;

interface MentorInput {
  name?: string;
  size?: number;
  sfx?: string;
  personality?: string;
}

/** Takes a mentor or changes it. No change wakes one that is shut down. */
export function withMentor(sheet: CortexSheet, input: MentorInput): CortexSheet {
  const held = mentorTrait(sheet);
  const name = input.name ?? held?.name ?? refuse("Give the mentor's name:, such as Bear.");
  const old = held ?? named(sheet.traits, name);
  if (old?.tradition) refuse(`${old.name} is the tradition. Give the mentor another name.`);
  const mentor = {
    sfx: input.sfx ?? held?.mentor.sfx ?? old?.sfx ?? "",
    personality: input.personality ?? held?.mentor.personality ?? "",
    active: held?.mentor.active ?? true,
  };
  const size = input.size ?? old?.size ?? USUAL_MENTOR_DIE;
  return withTrait(sheet, { name, size, kind: "signature asset", mentor }, old);
}

export function requireMentor(who: string, sheet: CortexSheet) {
  return (
    mentorTrait(sheet) ??
    refuse(`${who} has no mentor spirit. Take one with ${clickable("/cortex mentor")}.`)
  );
}

export function requireActiveMentor(judge: Judge, who: string, sheet: CortexSheet) {
  const trait = requireMentor(who, sheet);
  if (!trait.mentor.active) {
    judge.forbid(
      "the mentor's shutdown",
      `${who}'s mentor ${trait.name} is shut down. It comes back with ${clickable("/cortex mentor")} action:commune.`,
    );
  }
  return trait;
}

function withActive(who: string, sheet: CortexSheet, active: boolean): CortexSheet {
  const trait = requireMentor(who, sheet);
  return withTrait(sheet, { ...trait, mentor: { ...trait.mentor, active } }, trait);
}

export function shutDown(judge: Judge, who: string, sheet: CortexSheet): CortexSheet {
  requireActiveMentor(judge, who, sheet);
  return withPoints(withActive(who, sheet, false), sheet.points + 1);
}

export function communed(who: string, sheet: CortexSheet): CortexSheet {
  const { name, mentor } = requireMentor(who, sheet);
  if (mentor.active) refuse(`${name} is not shut down, so ${who} has no need to commune.`);
  return withActive(who, sheet, true);
}

export function behaved(judge: Judge, who: string, sheet: CortexSheet): CortexSheet {
  requireActiveMentor(judge, who, sheet);
  return withPoints(sheet, sheet.points + 1);
}
