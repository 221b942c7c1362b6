import { CLASSIC_TRACKS } from "../../editions/classic/sheet";
import type { KindRules, Subject } from "../../game/rulebook";
import { focusDice } from "../../rules/sheet/character";
import { totemDice } from "../../rules/sheet/totem";
import { forgetTimer, summoningReactions } from "./actions/loose";
import { summonedProfile } from "./cards/spirit";
import { summonedAttributes } from "./rules/attributes";
import { hasLeft, looseFate } from "./rules/loose";
import { summonedPowers } from "./rules/powers";
import { looseSlot } from "./state";

function summonedKind(use: "elemental" | "nature", name: string): KindRules {
  return {
    name,
    limit: "Major",
    edition: () => "sr3",
    tracks: () => CLASSIC_TRACKS,
    ratings: summonedAttributes,
    powers: summonedPowers,
    aids: (play, mage, { type }) => ({
      totem: use === "nature" ? totemDice(mage, type) : 0,
      focus: focusDice(play.foci(mage), use, type),
    }),
    profile: summonedProfile,
    leaveLabel(spirit) {
      if (hasLeft(spirit)) return "Let it go";
      return use === "elemental" && !looseFate(spirit)
        ? "Flee or go berserk"
        : "Leave it to itself";
    },
    leavesWithSun: () => use === "nature",
    absence: (spirit) => (hasLeft(spirit) && looseFate(spirit)) || null,
  };
}

/** SR3's elementals and nature spirits. */
export const summoningRules = {
  kinds: {
    elemental: summonedKind("elemental", "elemental"),
    nature: summonedKind("nature", "nature spirit"),
  },
  slots: [looseSlot],
  timers: [forgetTimer],
  reactions: summoningReactions,
} satisfies Subject;
