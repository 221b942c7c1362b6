import { bold } from "../../../cards/markup";
import { dispensable, namedRollLine, rollLine } from "../../../cards/roll";
import type { Tellers } from "../../../cards/teller";
import { nameOf } from "../../../rules/secrets";
import { capitalize } from "../../../rules/words";
import type { ParasiteNews } from "../actions/news";
import { namesOf, reckoningLines } from "./fight";

export const parasiteTellers: Tellers<ParasiteNews> = {
  "parasite-fight-over": ({ reckoning }) => [
    `The fight for ${nameOf(reckoning.conjurer)}'s host is over.`,
    ...reckoningLines(reckoning),
  ],
  "parasite-time-up": ({ spirit, roll, stays }) => [
    dispensable(namedRollLine(roll)),
    stays
      ? `${bold(nameOf(spirit))} stays, and is ${bold("free")}.`
      : `${bold(nameOf(spirit))} leaves.`,
  ],
  "parasite-host-died": ({ spirit, host, roll, survives }) => [
    rollLine(roll),
    survives
      ? `${bold(nameOf(spirit))} outlives ${host}, and is ${spirit.state === "free" ? "still free" : "uncontrolled"}.`
      : `${bold(nameOf(spirit))} dies with ${host}.`,
  ],
  "parasite-left-object": ({ object, roll, level }) => [
    rollLine(roll),
    `${capitalize(object)} is left ${level ? `with ${bold(`${level} damage`)}` : "unharmed"}.`,
  ],
  "parasite-left-host": ({ host }) => [`${capitalize(host)} is rid of the Parasite.`],
  "parasite-recovery-rolled": ({ roll }) => [dispensable(namedRollLine(roll))],
  "parasite-returned": ({ spirit }) => [`${bold(nameOf(spirit))} is back within range.`],
  "parasites-unruled": ({ conjurer, spirits, awake }) => [
    awake
      ? `${nameOf(conjurer)} has control of ${namesOf(spirits)} again.`
      : `${namesOf(spirits)}: still bound, but ${bold("uncontrolled")} until ${nameOf(conjurer)} wakes.`,
  ],
};
