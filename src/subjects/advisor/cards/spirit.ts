import { bold, quote } from "../../../cards/markup";
import { attributesText, type Profile, type SpiritInfo } from "../../../cards/roster/profile";
import { advisorRatings } from "../rules/conjure";
import type { Reflector, Stage } from "../state";
import { advisorOf } from "../state";

export const REFLECTORS: Record<Reflector, string> = {
  water: "clear water",
  glass: "glass or crystal",
};

const STAGES: Record<Stage, string> = {
  asked: "has a question for the GM to judge",
  searching: "searching",
  waiting: "waiting at its reflector",
  speaking: "about to answer",
};

/** The GM and the players get the same profile, so that it can be shown in any channel. */
export function advisorProfile({ spirit }: SpiritInfo): Profile {
  const { reflector, errand } = advisorOf(spirit);
  return {
    facts: [errand && STAGES[errand.stage]],
    lines: [
      attributesText(advisorRatings(spirit)),
      reflector && `${bold("Reflector")} ${REFLECTORS[reflector]}`,
      errand && quote(errand.question),
      spirit.state === "uncontrolled" &&
        "It can make trouble, but only as a face in its reflector, until it is banished.",
    ],
  };
}
