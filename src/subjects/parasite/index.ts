import { CLASSIC_TRACKS } from "../../editions/classic/sheet";
import type { Subject } from "../../game/rulebook";
import { boostEffect, parasitePresence } from "./actions/body";
import { hostName, hostOf } from "./actions/host";
import { returnTimer } from "./actions/orders";
import { parasiteFall, parasiteReactions } from "./actions/reactions";
import {
  charismaCollector,
  hostRecoveryTimer,
  parasiteRecoveryTimer,
  strangerRecoveryTimer,
} from "./actions/recovery";
import { parasiteProfile, tenancyText } from "./cards/spirit";
import { parasiteAids, parasiteAttributes } from "./rules/possession";
import { parasiteOf, parasiteSlot } from "./state";

export const parasiteRules = {
  kinds: {
    parasite: {
      name: "Parasite",
      limit: "Major",
      edition: () => "sr3",
      tracks: () => CLASSIC_TRACKS,
      ratings: parasiteAttributes,
      aids: parasiteAids,
      profile: parasiteProfile,
      leaveLabel: () => "Leave it to itself",
      presence: parasitePresence,
      fall: parasiteFall,
      // Its own text gives its astral Reaction, and the older edition's bonus.
      astralReactionBonus: 5,

      vessel(game, spirit) {
        const host = hostOf(game, spirit);
        return host ? { name: hostName(host), hold: "possessing" } : null;
      },
      ownLoss: (spirit) => parasiteOf(spirit).forceLostToHost,
      tenancy: tenancyText,
    },
  },
  slots: [parasiteSlot],
  timers: [parasiteRecoveryTimer, hostRecoveryTimer, strangerRecoveryTimer, returnTimer],
  effects: [boostEffect],
  collectors: [charismaCollector],
  reactions: parasiteReactions,
} satisfies Subject;
