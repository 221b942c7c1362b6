import { z } from "zod";
import { bold } from "../../cards/markup";
import { UNHURT } from "../../rules/harm/wounds";
import { isFree, type Spirit } from "../../rules/magic/spirit";
import { refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import { momentText } from "../../text/time";
import { setSpiritWounds } from "../beings/health";
import type { Game } from "../game";
import { cancelTimers, setTimer, type TimerKind } from "../time/timers";

export const reformTimer: TimerKind<null> = {
  name: "reform",
  data: z.null(),
  coming: () => "returns from being disrupted",
  fire(game, { spiritId }) {
    const spirit = game.spirits.get(spiritId);
    if (isFree(spirit)) game.happened({ kind: "due-back", spirit });
    else
      game.report(spirit, [`${bold(nameOf(reform(game, spirit)))} returns from being disrupted.`], {
        outward: true,
      });
  },
};

/** Ends a disruption. A free spirit's lasts until the GM reveals that it is back. */
export function reform(game: Game, { id }: Spirit): Spirit {
  cancelTimers(game, reformTimer, { spiritId: id });
  return setSpiritWounds(game, game.spirits.update(id, { disruptedUntil: null }), UNHURT);
}

/** Drives a spirit out of the world for a time. It stays on the roster, and comes back unhurt. */
export function disrupt(game: Game, { id }: Spirit, until: number): Spirit {
  const spirit = game.spirits.update(id, { disruptedUntil: until });
  cancelTimers(game, reformTimer, { spiritId: id });
  setTimer(game, reformTimer, { spirit, dueAt: until, hidden: isFree(spirit), data: null });
  game.happened({ kind: "disrupted", spirit });
  return spirit;
}

/** Call before anything that needs the spirit to be here. */
export function requirePresent(game: Game, spirit: Spirit): void {
  const absence = game.play.rulesOf(spirit).absence?.(spirit);
  if (absence) refuse(`${nameOf(spirit)} has ${absence}, and is out of reach.`);
  if (spirit.disruptedUntil === null) return;
  game.play.forbid(
    "the spirit's disruption",
    isFree(spirit)
      ? `${nameOf(spirit)} was disrupted, and has not been seen since.`
      : `${nameOf(spirit)} is disrupted, and cannot return before ${momentText(spirit.disruptedUntil)}.`,
  );
}
