/** A power that cannot be used again for a time, whether at all or on one vessel. */

import { z } from "zod";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, effectsFrom, placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { isSame } from "../../../rules/play";
import { nameText } from "../../../rules/records/fields";
import { nameOf } from "../../../rules/secrets";
import { momentText } from "../../../text/time";
import { fold } from "../../../text/words";
import type { Combatant } from "../../combat/state";
import type { Power } from "../rules/lookup";

/** It is on the spirit, or on the character whom it failed to possess. `thing` names a vessel that has no sheet. */
export const waitEffect: EffectKind<{ thing: string | null }> = {
  name: "power-wait",
  data: z.object({ thing: nameText.nullable() }),
  isUnfelt: true,
  note: () => null,
  ended: () => [],
};

interface Vessel {
  target?: Combatant;
  thing?: string;
}

export function rest(
  game: Game,
  user: Combatant,
  name: string,
  until: number,
  { target = user, thing }: Vessel = {},
): number {
  addEffect(game, waitEffect, {
    name,
    source: user,
    target,
    changes: [],
    until,
    data: { thing: thing ?? null },
  });
  return until;
}

/** The moment at which the power can be used again, if it cannot be now. */
export function restingUntil(
  game: Game,
  user: Combatant,
  name: string,
  { target = user, thing = "" }: Vessel = {},
): number | undefined {
  const wait = effectsFrom(game, waitEffect, user).find(
    (one) =>
      one.name === name &&
      fold(one.data.thing ?? "") === fold(thing) &&
      isSame(placed(game, one).target, target),
  );
  return wait && game.timers.where({ effectId: wait.id })[0]?.dueAt;
}

export function requireRested(game: Game, user: Combatant, { name, rests }: Power): void {
  const until = rests && restingUntil(game, user, name);
  if (until)
    game.play.forbid(
      `the wait between uses of ${name}`,
      `${nameOf(user)} cannot use ${name} again before ${momentText(until)}.`,
    );
}
