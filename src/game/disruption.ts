import { z } from "zod";
import { refuse } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { hasLeft, looseFate } from "../rules/summoning/loose";
import { momentText } from "../rules/time";
import type { Game } from "./game";
import { cancelTimers, setTimer, type TimerKind } from "./timers";

export const reformTimer: TimerKind<null> = {
  name: "reform",
  data: z.null(),
  coming: () => "returns from being disrupted",
  fire(game, { spiritId }) {
    const { id } = game.spirits.get(spiritId);
    const spirit = game.spirits.update(id, { disruptedUntil: null, stun: 0, physical: 0 });
    game.report(spirit, { kind: "spirit-reformed", spirit });
    game.happened({ kind: "reformed", spirit });
  },
};

/** Drives a spirit out of the world for a time. It stays on the roster, and comes back unhurt. */
export function disrupt(game: Game, { id }: Spirit, until: number): Spirit {
  const spirit = game.spirits.update(id, { disruptedUntil: until });
  cancelTimers(game, reformTimer, { spiritId: id });
  setTimer(game, reformTimer, { spirit, dueAt: until, data: null });
  game.happened({ kind: "disrupted", spirit });
  return spirit;
}

/** Call before anything that needs the spirit to be here. */
export function requirePresent(game: Game, spirit: Spirit): void {
  if (hasLeft(spirit)) refuse(`${nameOf(spirit)} has ${looseFate(spirit)}, and is out of reach.`);
  if (spirit.disruptedUntil === null) return;
  game.play.forbid(
    "the spirit's disruption",
    `${nameOf(spirit)} is disrupted, and cannot return before ${momentText(spirit.disruptedUntil)}.`,
  );
}
