import { defeat } from "../../game/beings/harm";
import type { Subject } from "../../game/rulebook";
import { watcherReactions } from "./actions";
import { watcherProfile } from "./cards";
import { blockOf, WATCHERS, watcherRatings, watcherTracks } from "./rules";
import { watcherSlot } from "./state";

export const watcherRules = {
  kinds: {
    watcher: {
      name: "Watcher",
      limit: "Minor",
      edition: watcherSlot.of,
      tracks: watcherTracks,
      ratings: watcherRatings,
      powers: (spirit) => blockOf(spirit).powers,
      aids: () => ({}),
      // A beaten Watcher is never merely disrupted.
      fall: (game, spirit) => ({ defeat: defeat(game, spirit) }),
      profile: watcherProfile,
      leaveLabel: () => "Let it fade",
      presence: () => ({ body: "none" }),
      astralBlow: (_spirit, family) => WATCHERS[family].blow,
    },
  },
  slots: [watcherSlot],
  reactions: watcherReactions,
} satisfies Subject;
