/** Regeneration heals its bearer at the end of each turn, in a combat or as the clock moves. */

import { z } from "zod";
import { rollAnyTest, successesOf } from "../../../editions/any-test";
import { beingOf } from "../../../game/beings/being";
import { heal, setSpiritWounds } from "../../../game/beings/health";
import type { Game, Reactions } from "../../../game/game";
import { columnNaming, concerning, refreshed, setDetailsOf, whoIs } from "../../../game/roster/who";
import type { TimerKind } from "../../../game/time/timers";
import { setTimer, timersOf } from "../../../game/time/timers";
import type { Injury, Track, Wounds } from "../../../rules/harm/wounds";
import { TRACKS, UNHURT } from "../../../rules/harm/wounds";
import { isSpirit } from "../../../rules/play";
import { slot, tally } from "../../../rules/records/fields";
import { TURN } from "../../../text/time";
import type { Combatant } from "../../combat/state";
import { regeneratedLines } from "../gained-cards";
import { activePowers } from "./holds";

/** The boxes that magic or Drain filled, which Regeneration leaves alone. */
export const magicWoundsSlot = slot(
  "magicWounds",
  z.object({ stun: tally, physical: tally }),
  UNHURT,
);

function regenerates(game: Game, body: Combatant): boolean {
  const being = beingOf(game, body);
  return (
    being.isThere && activePowers(game, being.spirit ?? body).some((power) => power.regenerates)
  );
}

function mendable(body: Combatant, track: Track): number {
  return Math.max(0, body[track] - magicWoundsSlot.of(body)[track]);
}

function hasWork(game: Game, body: Combatant): boolean {
  return TRACKS.some((track) => mendable(body, track) > 0) && regenerates(game, body);
}

export const regenerationTimer: TimerKind<null> = {
  name: "regeneration",
  data: z.null(),
  coming: () => null,
  inTurns: true,
  fire(game, timer) {
    const body = whoIs(game, timer);
    if (!hasWork(game, body)) return;
    const being = beingOf(game, body);
    const pool = { ...(being.has("magic") && being.parts("magic")), ...being.parts("body") };
    const roll = rollAnyTest(game.play, {
      family: "sr5",
      label: "Regeneration",
      by: being.roller,
      pool,
      isResistance: true,
      use: "none",
    });
    const most = being.rating("body") + successesOf(roll);
    const physical = Math.min(most, mendable(body, "physical"));
    const stun = Math.min(most - physical, mendable(body, "stun"));
    mend(game, body, { physical, stun });
    const healed = whoIs(game, timer);
    game.report(healed, regeneratedLines(healed, roll, physical + stun, being.trackSizes), {
      outward: true,
    });
    keepRegenerating(game, healed);
  },
};

function mend(game: Game, body: Combatant, boxes: Wounds): void {
  if (isSpirit(body))
    setSpiritWounds(game, body, {
      stun: body.stun - boxes.stun,
      physical: body.physical - boxes.physical,
    });
  else for (const track of TRACKS) heal(game, game.characters.get(body.id), track, boxes[track]);
}

function keepRegenerating(game: Game, who: Combatant): void {
  const there = refreshed(game, who);
  if (!there) return;
  const { row } = beingOf(game, there).body;
  if (hasWork(game, row) && timersOf(game, regenerationTimer, columnNaming(row)).length === 0)
    setTimer(game, regenerationTimer, { ...concerning(row), dueAt: game.now + TURN, data: null });
}

/** Keeps count of a new wound. What has healed since the last is taken to have been the mundane damage first. */
function noteWound(game: Game, victim: Combatant, injury: Injury, isMagical: boolean): void {
  const body = refreshed(game, victim);
  if (!body || !regenerates(game, body)) return;
  const old = magicWoundsSlot.of(body);
  const boxes = (track: Track) =>
    Math.min(old[track], injury.before[track]) +
    (isMagical ? injury.after[track] - injury.before[track] : 0);
  keepRegenerating(
    game,
    setDetailsOf(
      game,
      body,
      magicWoundsSlot.holding({ stun: boxes("stun"), physical: boxes("physical") }),
    ),
  );
}

export const regenerationReactions: Reactions = {
  wounded: (game, { character, injury }) =>
    noteWound(game, character, injury, injury.roll !== undefined),
  "spirit-wounded": (game, { spirit, injury }) => noteWound(game, spirit, injury, false),
  "hurt-by-magic": (game, { victim, injury }) => noteWound(game, victim, injury, true),
  "ratings-changed": (game, { who }) => keepRegenerating(game, who),
  "phase-began": (game, { fighter }) => keepRegenerating(game, fighter),
};
