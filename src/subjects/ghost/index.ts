import { CLASSIC_TRACKS } from "../../editions/classic/sheet";
import type { Subject } from "../../game/rulebook";
import { focusDice } from "../../rules/sheet/character";
import { ghostFall } from "./actions/harm";
import { ghostPresence } from "./actions/presence";
import { ghostReactions } from "./actions/reactions";
import { ghostProfile } from "./cards/spirit";
import { corpseArmor } from "./rules/ratings";
import { ghostOf, ghostSlot } from "./state";

export const ghostRules = {
  kinds: {
    ghost: {
      name: "Ghost",
      limit: "Major",
      edition: () => "sr1",
      tracks: () => CLASSIC_TRACKS,
      ratings: () => ({}),
      aids: (play, mage, spirit) => ({
        focus: focusDice(play.foci(mage), "ghost", ghostOf(spirit).vessel?.kind ?? null),
      }),
      profile: ghostProfile,
      leaveLabel: () => "Leave or stay",
      presence: ghostPresence,
      fall: ghostFall,
      autoSuccesses(spirit, isFirearm) {
        const { vessel } = ghostOf(spirit);
        if (vessel?.kind !== "body") return 0;
        return corpseArmor(vessel)[isFirearm ? "againstFirearms" : "armor"];
      },
      vessel(_game, spirit) {
        const { vessel, anchored } = ghostOf(spirit);
        return vessel && { name: "its vessel", hold: anchored ? "inhabiting" : "possessing" };
      },
    },
  },
  slots: [ghostSlot],
  reactions: ghostReactions,
} satisfies Subject;
