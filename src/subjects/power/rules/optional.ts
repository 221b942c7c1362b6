import {
  chosenPowersSlot,
  OPTIONAL_POWERS,
  optionalPicks,
} from "../../../editions/sr5/rules/powers";
import { sr5TypeOf } from "../../../editions/sr5/rules/stat-block";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { barePower, withTypesPowers } from "../../../rules/magic/own-types";
import type { Spirit } from "../../../rules/magic/spirit";
import { isFree } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { ratingName } from "../../../rules/sheet/ratings";
import { pick, stillShort } from "../../../text/names";
import { fold, titleCase } from "../../../text/words";

/** An SR5 spirit has one optional power for each 3 full points of Force, and keeps them for good. */

/** How many it has yet to be given. A free spirit gains powers by its Edge instead. */
export function picksDue(spirit: Spirit): number {
  if (!sr5TypeOf(spirit) || isFree(spirit)) return 0;
  return Math.max(0, optionalPicks(spirit.force) - chosenPowersSlot.of(spirit).length);
}

export function optionsLeft(spirit: Spirit): string[] {
  const type = sr5TypeOf(spirit);
  const held = withTypesPowers(spirit, chosenPowersSlot.of(spirit)).map(barePower);
  return type ? OPTIONAL_POWERS[type].filter((power) => !held.includes(power)) : [];
}

/** Reads "Fear, Guard", "Innate Spell (Manabolt)" or "Skill: Blades". `held` are those that it has already. */
export function readOptionalPowers(
  play: Play,
  typed: string,
  spirit: Pick<Spirit, "kind" | "type" | "force">,
  held: string[] = [],
): string[] {
  const type =
    sr5TypeOf(spirit) ??
    refuse("Only an SR5 spirit of one of the ten types has optional powers. Leave powers: out.");
  const chosen = fold(typed)
    .split(/ ?(?:[,;&+]|\band\b) ?/)
    .filter(Boolean)
    .map((piece) => {
      const [, base = piece, detail] = /^(.+?) ?[(:] ?(.+?)\)?$/.exec(piece) ?? [];
      const power = pick(OPTIONAL_POWERS[type], base.replace(/weaponry$/, "weapon"), {
        label: String,
        noun: "optional power of its type",
      });
      if (detail && power !== "Skill" && power !== "Innate Spell")
        refuse(`${power} takes nothing after its name.`);
      const particular = detail ?? (power === "Skill" ? askSkill(play) : undefined);
      return stillShort(
        particular
          ? `${power} (${titleCase(power === "Skill" ? ratingName(particular, "sr5") : particular)})`
          : power,
      );
    });
  const all = [...new Set([...held, ...chosen])];
  const most = optionalPicks(spirit.force);
  if (all.length > most) {
    play.forbid(
      "the number of optional powers",
      `A spirit has one optional power for each 3 full points of Force, so at Force ${spirit.force} it has ${most}, and not ${all.length}. They cannot be changed later.`,
    );
  }
  refuseAbove(LIMITS.rating, all.length, "The number of optional powers");
  return all;
}

function askSkill(play: Play): string {
  return play.ask({
    name: "optional skill",
    prompt: "Which skill does the spirit have? It has it at its Force.",
    button: "Name the skill",
    form: {
      title: "The spirit's skill",
      fields: [{ key: "skill", label: "Skill", hint: "such as Blades" }],
    },
    read: ({ skill = "" }) => ratingName(skill, "sr5"),
  });
}
