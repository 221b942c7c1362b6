import { CLASSIC_TRACKS } from "../../editions/classic/sheet";
import type { Subject } from "../../game/rulebook";

/** A spirit that is one of a kind, such as an ally. It is added by hand, and has nothing but its Force. */
export const individualRules = {
  kinds: {
    individual: {
      name: "individual spirit",
      limit: null,
      edition: () => "sr3",
      tracks: () => CLASSIC_TRACKS,
      ratings: () => ({}),
      aids: () => ({}),
      profile: () => ({ facts: [], lines: [] }),
      leaveLabel: () => "Leave it to itself",
    },
  },
} satisfies Subject;
