import { bold } from "../../../cards/markup";
import { rollLine } from "../../../cards/roll";
import type { Tellers } from "../../../cards/teller";
import { drainLines } from "../../../cards/wounds";
import { nameOf } from "../../../rules/secrets";
import type { GhostNews } from "../actions/news";
import { fateText } from "./fate";

export const ghostTellers: Tellers<GhostNews> = {
  "ghost-drain": ({ mage, drain }) => [
    `The ghost has left ${nameOf(mage)}, and the summoning's Drain falls due.`,
    ...drainLines(mage, drain),
  ],
  "ghost-lost-vessel": ({ fate }) => [
    "The corpse is at Body 0.",
    rollLine(fate.roll),
    `${fateText(fate)}.`,
  ],
  "ghost-host-died": ({ spirit, host }) => [
    `${bold(nameOf(spirit))} is left in ${nameOf(host)}'s corpse.`,
  ],
  "ghost-dissipated": ({ spirit }) => [`${bold(nameOf(spirit))} dissipates.`],
};
