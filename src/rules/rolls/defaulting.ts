import type { Judge, Roller } from "../play";
import { clickable } from "../refusal";
import { nameOf } from "../secrets";
import { ratingLabel } from "../sheet/ratings";
import { SR5_SKILLS } from "../sheet/skills";

/** Call for a skill of 0. Most are then rolled as their attribute - 1, and some not at all. */
export function requireDefaultable(play: Judge, by: Roller, skill: string): void {
  if (SR5_SKILLS.get(skill)?.mayDefault ?? true) return;
  const label = ratingLabel(skill);
  play.forbid(
    `the need for ${label}`,
    `${nameOf(by)} has no ${label}, and nobody can use that skill untrained. If the sheet is out of date, use ${clickable("/character set")}.`,
  );
}
