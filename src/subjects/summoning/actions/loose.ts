import { z } from "zod";
import { bold } from "../../../cards/markup";
import type { Game, Reactions } from "../../../game/game";
import { removeSpirit, setExpiry } from "../../../game/roster/spirits";
import { setDetailsOf } from "../../../game/roster/who";
import { cancelTimers, setTimer, type TimerKind, timersOf } from "../../../game/time/timers";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { nextSunriseOrSunset } from "../../../text/time";
import { interruptContests } from "../../banishing/actions/contest";
import { unleashedLines } from "../cards/news";
import { isSummoned } from "../rules/attributes";
import { fleeOrRage, hasLeft, LINGERS, looseFate, type Unleashing } from "../rules/loose";
import { looseSlot } from "../state";

/** Takes one that fled or vanished off the roster, unless it has gone free or been bound since. */
export const forgetTimer: TimerKind<null> = {
  name: "forget",
  data: z.null(),
  coming: () => null,
  fire(game, { spiritId }) {
    const spirit = game.spirits.get(spiritId);
    if (hasLeft(spirit)) removeSpirit(game, spirit, "departed");
    else setDetailsOf(game, spirit, looseSlot.holding(undefined));
  },
};

/** The ids of those that have fled or vanished, and can still be named. */
export function latelyGone(game: Game): Set<number> {
  const spirits = timersOf(game, forgetTimer).map(({ spiritId }) => game.spirits.get(spiritId));
  return new Set(spirits.filter(hasLeft).map(({ id }) => id));
}

function leave(game: Game, spirit: Spirit, loose: "fled" | "vanished"): void {
  setExpiry(game, spirit, null);
  setDetailsOf(game, spirit, looseSlot.holding(loose));
  cancelTimers(game, forgetTimer, { spiritId: spirit.id });
  setTimer(game, forgetTimer, { spirit, dueAt: game.actionEnd + LINGERS, data: null });
  interruptContests(game, { spiritId: spirit.id });
}

/** An uncontrolled elemental flees or goes berserk. */
export function unleash(game: Game, elemental: Spirit): Unleashing {
  const fate = fleeOrRage(game.play, elemental);
  if (fate.flees) leave(game, elemental, "fled");
  else
    game.happened({
      kind: "went-berserk",
      spirit: setDetailsOf(game, elemental, looseSlot.holding("berserk")),
    });
  return fate;
}

function vanish(game: Game, spirit: Spirit): void {
  game.report(spirit, [`${nameOf(spirit)} ${bold("vanishes")}.`]);
  leave(game, spirit, "vanished");
}

function stillLoose(game: Game, before: Spirit): Spirit | undefined {
  const spirit = isSummoned(before) ? game.spirits.find(before.id) : undefined;
  return spirit?.state === "uncontrolled" ? spirit : undefined;
}

export const summoningReactions: Reactions = {
  "spirit-added"(game, { spirit }) {
    if (spirit.kind === "nature" && spirit.expiresAt === null)
      setExpiry(game, spirit, nextSunriseOrSunset(game.now, game.campaign));
  },
  uncontrolled(game, event) {
    const spirit = stillLoose(game, event.spirit);
    if (spirit?.kind === "nature") vanish(game, spirit);
    else if (spirit && event.wasBound) {
      // What it did under an earlier master says nothing of what it does now.
      cancelTimers(game, forgetTimer, { spiritId: spirit.id });
      setDetailsOf(game, spirit, looseSlot.holding(undefined));
    }
  },
  "left-to-itself"(game, event) {
    const spirit = stillLoose(game, event.spirit);
    if (!spirit || looseFate(spirit) === "berserk") return;
    if (hasLeft(spirit)) {
      game.report(spirit, [`${nameOf(spirit)} is gone for good.`]);
      removeSpirit(game, spirit, "departed");
    } else if (spirit.kind === "nature") vanish(game, spirit);
    else game.report(spirit, unleashedLines(spirit, unleash(game, spirit)));
  },
};
