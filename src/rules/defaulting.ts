import type { Judge, Roller } from "./play";
import { ratingLabel } from "./ratings";
import { clickable } from "./refusal";
import { nameOf } from "./secrets";
import { SR5_SKILLS } from "./skills";

/** Call for a skill of 0. Most are then rolled as their attribute - 1, and some not at all. */
export function requireDefaultable(play: Judge, by: Roller, skill: string): void {
  if (SR5_SKILLS.get(skill)?.mayDefault ?? true) return;
  const label = ratingLabel(skill);
  play.forbid(
    `the need for ${label}`,
    `${nameOf(by)} has no ${label}, and nobody can use that skill untrained. If the sheet is behind, use ${clickable("/character set")}.`,
  );
}
