import { z } from "zod";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, effectsOfKindOn, endEffect, placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { concerning } from "../../../game/roster/who";
import type { TimerKind } from "../../../game/time/timers";
import { setTimer } from "../../../game/time/timers";
import type { Effect } from "../../../rules/magic/effects";
import { nameText } from "../../../rules/records/fields";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { TURN } from "../../../text/time";
import { finishIfIdle } from "../../service/actions/orders";
import { effectOf } from "../rules/rows";
import type { SustainedSpell } from "../state";
import { changesOf, strengthOf } from "./enchantments";
import { holdsOf } from "./upkeep";

/** A permanent spell is sustained for some turns, and then lasts by itself. */

/** What is left of a permanent spell on its subject, who bears it whatever becomes of the caster. */
export const lastingEffect: EffectKind = { name: "lasting-spell" };

export const permanenceTimer: TimerKind<{ spell: string }> = {
  name: "spell-permanence",
  data: z.object({ spell: nameText }),
  inTurns: true,
  coming: ({ spell }) => `has sustained ${spell} for long enough`,
  fire(game, { effectId }) {
    const spell = game.effects.get(effectId) as SustainedSpell;
    const { source, venueId } = placed(game, spell);
    makePermanent(game, spell);
    const venue = game.sight.privateVenue(venueId);
    const news = `${nameOf(source)}'s ${spell.data.spell} is permanent, and needs no more sustaining.`;
    game.report(source, [news], { hidden: venue?.channelId === null });
    const report = game.reports.at(-1);
    if (report && venue?.channelId) report.channelId = venue.channelId;
  },
};

export function awaitPermanence(game: Game, spell: SustainedSpell, turns: number): void {
  if (turns === 0) makePermanent(game, spell);
  else
    setTimer(game, permanenceTimer, {
      ...concerning(placed(game, spell).source),
      effect: spell,
      dueAt: game.now + turns * TURN,
      data: { spell: spell.data.spell },
    });
}

function makePermanent(game: Game, spell: SustainedSpell): void {
  const { seconds } = effectOf(spell.data);
  for (const hold of holdsOf(game, spell)) {
    const [changes, lasts] = [changesOf(game, hold), seconds?.(strengthOf(game, hold))];
    if (changes.length === 0 && lasts === undefined) continue;
    const { source, target } = placed(game, hold);
    const { id } = addEffect(game, lastingEffect, {
      // What passes by itself stays its caster's, and so stays as secret as they are.
      source: lasts === undefined ? target : source,
      target,
      name: hold.name,
      changes,
      until: lasts === undefined ? undefined : game.now + lasts,
    });
    game.effects.update(id, { venueId: hold.venueId });
  }
  game.effects.remove({ id: spell.id });
  finishIfIdle(game, spell.parentId);
}

/** A spell against pain has done its work once the wounds are gone. */
export function endWithWounds(game: Game, { id }: Character): void {
  const character = game.characters.find(id);
  if (!character || character.stun + character.physical > 0) return;
  const isForPain = ({ changes }: Effect) => changes.length > 0;
  for (const effect of effectsOfKindOn(game, lastingEffect, character).filter(isForPain))
    endEffect(game, effect);
}
