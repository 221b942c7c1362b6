import { CLASSIC_TRACKS } from "../../editions/classic/sheet";
import type { Subject } from "../../game/rulebook";
import { searchTimer, waitTimer } from "./actions/errand";
import { advisorReactions } from "./actions/reactions";
import { advisorProfile } from "./cards/spirit";
import { advisorFocus, advisorRatings } from "./rules/conjure";
import { requireNoErrand } from "./rules/search";
import { advisorSlot } from "./state";

export const advisorRules = {
  kinds: {
    advisor: {
      name: "Advisor",
      limit: "Major",
      edition: () => "sr3",
      tracks: () => CLASSIC_TRACKS,
      ratings: advisorRatings,
      aids: (_play, mage) => ({ focus: advisorFocus(mage) }),
      profile: advisorProfile,
      leaveLabel: () => "Leave or stay",
      requireIdle: requireNoErrand,
    },
  },
  slots: [advisorSlot],
  timers: [searchTimer, waitTimer],
  reactions: advisorReactions,
} satisfies Subject;
