import { z } from "zod";
import type { PlainRoll } from "../../../dice/roll";
import { rollTotal } from "../../../editions/classic/rules/tests";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { openOffer } from "../../../game/offers";
import { refreshed } from "../../../game/who";
import { nameText, tally } from "../../../rules/fields";
import { TRACKS } from "../../../rules/wounds";
import type { Offer } from "../../../store/offers";
import { isThere, requireThere } from "../../combat/actions/bodies";
import { planeOf } from "../../combat/actions/plane";
import type { Hit } from "../../combat/actions/resist";
import { inflict } from "../../combat/actions/resist";
import type { Combatant } from "../../combat/state";
import { spellBlow } from "../rules/spells";
import type { SpellPlan } from "./plan";

const straySchema = z.object({ name: nameText, force: tally, track: z.enum(TRACKS).nullable() });

/** An SR5 area spell that went wide. */
export type StraySpell = z.infer<typeof straySchema>;

/** The GM says who stands where it came down. */
export const scatterOffer: OfferKind<StraySpell> = { name: "scatter", data: straySchema };

export interface Scatter {
  roll: PlainRoll;
  offer: Offer;
}

export function scatterSpell(game: Game, { caster, order }: SpellPlan, hits: number): Scatter {
  const roll = rollTotal(game.play, {
    label: "Scatter",
    by: caster,
    count: 2,
    modifier: -hits,
    stakes: "metres off",
  });
  const data = { name: order.spell.name, force: order.force, track: order.spell.track };
  return { roll, offer: openOffer(game, scatterOffer, { waitsOn: "gm", data }) };
}

/** Each of them soaks its Force, with no defense and no hits added. */
export function landStray(game: Game, spell: StraySpell, caught: Combatant[]): Hit[] {
  for (const target of caught) requireThere(game, target);
  return caught.flatMap((one) => {
    // An earlier one's fall may have taken this one with it.
    const target = refreshed(game, one);
    const isInReach = target && isThere(game, target) && planeOf(game, target) !== "astral";
    return isInReach ? [inflict(game, target, spellBlow(spell, spell.force))] : [];
  });
}
