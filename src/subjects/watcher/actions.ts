import { bold } from "../../cards/markup";
import { CONJURER_RATINGS } from "../../editions/classic/rules/conjuring";
import { withTradition } from "../../editions/sr5/actions/mage";
import type { Effort } from "../../editions/sr5/rules/tests";
import type { Arrival, Summoning } from "../../game/conjuring/rite";
import { performRite } from "../../game/conjuring/rite";
import type { Game, Reactions } from "../../game/game";
import { removeSpirit } from "../../game/roster/spirits";
import { setDetailsOf } from "../../game/roster/who";
import { shadowrunFamilyOf } from "../../rules/edition";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { HOUR, MINUTE, WEEK } from "../../text/time";
import type { Conjuration } from "../sr5-spirit/rules";
import { conjure, requireMagic } from "../sr5-spirit/rules";
import type { ClassicWatcher, WatcherInput } from "./rules";
import {
  conjureWatcher,
  requireHalfMagic,
  requireLodgeFor,
  ritualHours,
  ritualMatchup,
  WATCHERS,
  weeksCost,
} from "./rules";
import { watcherSlot } from "./state";

export interface Sr5WatcherInput extends Effort {
  force: number;
  hours?: number;
}

function arrivals(game: Game, edition: "sr3" | "sr5", force: number, seconds: number): Arrival[] {
  return seconds > 0
    ? [
        {
          name: "Watcher",
          force,
          expiresAt: game.actionEnd + seconds,
          details: watcherSlot.holding(edition),
        },
      ]
    : [];
}

export function summonWatcher(
  game: Game,
  character: Character,
  input: WatcherInput & { name?: string },
): Summoning<ClassicWatcher> {
  const { play } = game;
  play.ratings(character, CONJURER_RATINGS);
  return performRite<ClassicWatcher>(game, character, {
    kind: "watcher",
    name: input.name,
    costs: weeksCost(input, input.hours ?? 1),
    require: (mage) => requireHalfMagic(play, mage, input.force),
    conjure: (mage) => conjureWatcher(play, mage, input),
    charge: ({ periods }) => weeksCost(input, periods),
    arrivals: ({ periods }) =>
      arrivals(game, "sr3", input.force, periods * (input.weeks ? WEEK : HOUR)),
  });
}

export function performWatcherRitual(
  game: Game,
  character: Character,
  input: Sr5WatcherInput & { name?: string },
): Summoning<Conjuration> {
  const { play } = game;
  const { force } = input;
  return performRite<Conjuration>(game, character, {
    kind: "watcher",
    name: input.name,
    costs: { reagents: force },
    require(mage) {
      requireMagic(play, mage);
      requireLodgeFor(play, mage, force);
    },
    conjure: (mage) => conjure(play, ritualMatchup(play, withTradition(game, mage), force, input)),
    seconds: () => force * MINUTE,
    arrivals: ({ netHits }) =>
      arrivals(game, "sr5", force, ritualHours(netHits, force, input.hours) * HOUR),
  });
}

export const watcherReactions: Reactions = {
  "spirit-added"(game, { spirit }) {
    const { edition } = game.characters.find(spirit.masterId) ?? game.campaign;
    if (spirit.kind === "watcher")
      setDetailsOf(game, spirit, watcherSlot.holding(WATCHERS[shadowrunFamilyOf(edition)].edition));
  },
  "left-to-itself"(game, { spirit }) {
    if (spirit.kind !== "watcher") return;
    game.report(spirit, [`${bold(nameOf(spirit))} fades away.`]);
    removeSpirit(game, spirit, "departed");
  },
};
