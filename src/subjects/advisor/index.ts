import { CLASSIC_TRACKS } from "../../editions/classic/sheet";
import type { Presence } from "../../game/beings/presence";
import type { Subject } from "../../game/rulebook";
import { isFreeSpirit } from "../../rules/magic/spirit";
import { searchTimer, waitTimer } from "./actions/errand";
import { advisorReactions } from "./actions/reactions";
import { advisorProfile } from "./cards/spirit";
import { advisorFocus, advisorRatings } from "./rules/conjure";
import { requireNoErrand } from "./rules/search";
import { advisorSlot } from "./state";

const ONLY_ANSWERS = "is an Advisor, which answers questions and does nothing else.";

const ONLY_A_FACE: Presence = {
  body: "none",
  bars: { attack: ONLY_ANSWERS, magic: ONLY_ANSWERS, order: ONLY_ANSWERS, place: ONLY_ANSWERS },
};

export const advisorRules = {
  kinds: {
    advisor: {
      name: "Advisor",
      limit: "Major",
      edition: () => "sr3",
      tracks: () => CLASSIC_TRACKS,
      ratings: advisorRatings,
      aids: (play, mage) => ({ focus: advisorFocus(play, mage) }),
      profile: advisorProfile,
      leaveLabel: () => "Leave or stay",
      requireIdle: requireNoErrand,
      presence: (_game, spirit) => (isFreeSpirit(spirit) ? { body: "form" } : ONLY_A_FACE),
    },
  },
  slots: [advisorSlot],
  timers: [searchTimer, waitTimer],
  reactions: advisorReactions,
} satisfies Subject;
