import type { Subject } from "../../game/rulebook";
import { watcherReactions } from "./actions";
import { watcherProfile } from "./cards";
import { WATCHERS, watcherRatings, watcherTracks } from "./rules";
import { watcherSlot } from "./state";

export const watcherRules = {
  kinds: {
    watcher: {
      name: "Watcher",
      limit: "Minor",
      edition: watcherSlot.of,
      tracks: watcherTracks,
      ratings: watcherRatings,
      aids: () => ({}),
      profile: watcherProfile,
      leaveLabel: () => "Let it fade",
      presence: () => ({ body: "none" }),
      astralBlow: (_spirit, family) => WATCHERS[family].blow,
    },
  },
  slots: [watcherSlot],
  reactions: watcherReactions,
} satisfies Subject;
