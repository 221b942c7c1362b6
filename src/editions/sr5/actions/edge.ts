import { z } from "zod";
import type { Game } from "../../../game/game";
import { setDetailsOf } from "../../../game/roster/who";
import { cancelTimers, setTimer, type TimerKind } from "../../../game/time/timers";
import type { Spirit } from "../../../rules/magic/spirit";
import { nextSunriseOrSunset } from "../../../text/time";
import type { Edge } from "../rules/edge";
import { edgeOf } from "../rules/edge";
import { edgeLeft, edgeRating, sr5Of } from "../rules/spirit";
import type { Sr5State } from "../state";
import { sr5Slot } from "../state";

const NO_EDGE: Edge = { rating: 0, left: () => 0, spend() {} };

/** Set only while Edge is spent. It tells nobody, since the spirit may be away for good. */
export const edgeTimer: TimerKind<null> = {
  name: "spirit-edge",
  data: z.null(),
  coming: () => "regains its Edge",
  fire: (game, { spiritId }) => void refreshEdge(game, game.spirits.get(spiritId)),
};

export function setSr5(game: Game, { id }: Spirit, changes: Partial<Sr5State>): Spirit {
  const spirit = game.spirits.get(id);
  return setDetailsOf(game, spirit, sr5Slot.holding({ ...sr5Of(spirit), ...changes }));
}

export function refreshEdge(game: Game, spirit: Spirit): Spirit {
  cancelTimers(game, edgeTimer, { spiritId: spirit.id });
  return setSr5(game, spirit, { edgeSpent: 0 });
}

/** It comes back at the next sunrise or sunset. */
export function spendEdge(game: Game, { id }: Spirit, points: number): Spirit {
  const spirit = game.spirits.get(id);
  if (points === 0) return spirit;
  cancelTimers(game, edgeTimer, { spiritId: id });
  const dueAt = nextSunriseOrSunset(game.now, game.campaign);
  setTimer(game, edgeTimer, { spirit, dueAt, data: null });
  return setSr5(game, spirit, { edgeSpent: sr5Of(spirit).edgeSpent + points });
}

/** While it serves, its master's Edge is spent for it, and never its own. */
export function spiritEdge(game: Game, spirit: Spirit): Edge {
  const master = game.characters.find(spirit.masterId);
  if (master) return edgeOf(game.play, master) ?? { ...NO_EDGE, owner: master };
  return {
    rating: edgeRating(spirit),
    left: () => edgeLeft(game.spirits.get(spirit.id)),
    spend: () => void spendEdge(game, spirit, 1),
  };
}
