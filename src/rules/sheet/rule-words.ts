import { editionRules } from "../../editions";
import type { Edition } from "../edition";
import { rowCalled } from "../qualities";
import { clickable, refuse } from "../refusal";
import { isSkill, ratingLabel } from "./ratings";
import { CONDITION_MONITOR } from "./rule-ratings";
import { SR5_SKILLS } from "./skills";

/** Words of the rules that are no ratings. Saved as skills, they would be ignored in silence. */

/** The bot adds these up from other ratings, and a bonus can change them. */
const WORKED_OUT = [
  ...["defense", "defence", "soak", "damage resistance", "drain", "drain resistance"],
  ...["composure", "judge intentions", "memory", "lift and carry", "surprise"],
  ...["limit", "limits", "astral limit", "astral initiative", "overflow"],
];

const TRACK_WORDS =
  /^(physical|stun)( (track|damage|monitor|condition monitor))?$|^(wounds?|damage)$/;

/** Refuses a name that is new to a sheet, if it is a word of the rules that no rating can hold. */
export function requireRatable(name: string, edition: Edition): void {
  const label = ratingLabel(name);
  if (name === CONDITION_MONITOR && !editionRules({ edition }).trackRatings)
    refuse("One Condition Monitor is for SR5's grunts. This edition's tracks are always the same.");
  if (!isSkill(name) || SR5_SKILLS.has(name)) return;
  if (WORKED_OUT.includes(name))
    refuse(
      `${label} is worked out from the sheet. Add to it with ${clickable("/character bonus")}.`,
    );
  if (TRACK_WORDS.test(name))
    refuse(
      `${label} is not a rating. The rules set the size of a track, and you fill it with ${clickable("/character damage")}.`,
    );
  // A metamagic such as Centering can have a skill of its own name.
  const row = rowCalled(name, edition);
  if (row && row.sort !== "metamagic")
    refuse(
      `${label} is a power or a quality, and not a skill. Give it in powers: with ${clickable("/character edit")}.`,
    );
}
