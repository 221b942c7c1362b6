import type { Card, Line } from "../../../cards/card";
import { dispensable, namedRollLine } from "../../../cards/dice/roll";
import type { ShadowrunFamily } from "../../../rules/edition";
import { nameOf } from "../../../rules/secrets";
import { someOf } from "../../../text/names";
import type { Knockdown } from "../actions/knockdown";
import type { Surprise } from "../actions/surprise";

/** What the cards say of being knocked down or surprised. */

const DEEDS: Record<Knockdown["outcome"], string> = {
  stands: "stands firm",
  staggers: "staggers back a metre",
  falls: "is knocked down",
};

export function knockdownCard({ who, roll, outcome, isInCombat }: Knockdown): Card {
  return {
    title: `${nameOf(who)} ${DEEDS[outcome]}`,
    tone: outcome === "stands" ? "good" : "bad",
    lines: [
      namedRollLine(roll),
      outcome === "staggers" && "With no room to step back, they are at +2 TN until there is some.",
      outcome === "falls" && isInCombat && "They are prone until their next phase.",
    ],
  };
}

type Caught = Surprise["caught"][number];

/** Each completes "They …". */
const PLIGHTS: Record<ShadowrunFamily, (caught: Caught) => string> = {
  classic: ({ by, isByAll }) =>
    isByAll
      ? "Until their first phase is over, they have no Combat Pool against the other side, and can take no action against it, not even a Free one."
      : `Until their first phase is over, they cannot act or use Combat Pool against ${someOf(by.map(nameOf), "or")}.`,
  sr5: ({ losesPhase }) =>
    `They lose 10 initiative${losesPhase ? " and their first phase" : ""}, and have no defense until they act.`,
};

export function surpriseLines({ rolls, caught }: Surprise): Line[] {
  const byPlight = new Map<string, string[]>();
  for (const one of caught) {
    const plight = PLIGHTS[one.family](one);
    byPlight.set(plight, [...(byPlight.get(plight) ?? []), nameOf(one.who)]);
  }
  const news = [...byPlight].map(
    ([plight, names]) => `${someOf(names)} ${names.length > 1 ? "are" : "is"} surprised. ${plight}`,
  );
  return [
    ...(news.length > 0 ? news : ["Nobody is surprised."]),
    ...rolls.map((roll) => dispensable(namedRollLine(roll))),
  ];
}
