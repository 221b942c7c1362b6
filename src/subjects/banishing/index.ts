import type { Subject } from "../../game/rulebook";
import { banishingReactions } from "./actions/contest";
import { requireOutOfContest } from "./actions/locked";
import { forceRecoveryTimer, magicRecoveryTimer, restoreMagic } from "./actions/recovery";
import { magicCollector } from "./actions/round";

/** SR1's and SR3's contest, round by round. */
export const banishingRules: Subject = {
  timers: [magicRecoveryTimer, forceRecoveryTimer],
  collectors: [magicCollector],
  requireFree: requireOutOfContest,
  reactions: {
    ...banishingReactions,
    recuperated: (game, { character }) => restoreMagic(game, character),
  },
};
