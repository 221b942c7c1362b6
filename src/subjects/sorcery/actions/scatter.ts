import { z } from "zod";
import type { PlainRoll } from "../../../dice/roll";
import { rollTotal } from "../../../editions/classic/rules/tests";
import { beingOf } from "../../../game/beings/being";
import { requireThere } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { openOffer } from "../../../game/offers";
import { refreshed } from "../../../game/roster/who";
import { TRACKS } from "../../../rules/harm/wounds";
import { knownSpellSchema } from "../../../rules/magic/spells";
import { nameText, tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { inflict } from "../../combat/actions/attack";
import type { Hit } from "../../combat/actions/resist";
import type { Combatant } from "../../combat/state";
import { afterAcid } from "./acid";
import { spellBlow } from "./land";
import type { SpellPlan } from "./plan";

const straySchema = z.object({
  name: nameText,
  force: tally,
  track: z.enum(TRACKS).nullable(),
  element: knownSpellSchema.shape.element,
});

/** An SR5 area spell that went wide. */
export type StraySpell = z.infer<typeof straySchema>;

/** The GM says who stands where it came down. */
export const scatterOffer: OfferKind<StraySpell> = { name: "scatter", data: straySchema };

export interface Scatter {
  roll: PlainRoll;
  offer: Offer;
}

export function scatterSpell(game: Game, { caster, input }: SpellPlan, hits: number): Scatter {
  const roll = rollTotal(game.play, {
    label: "Scatter",
    by: caster,
    count: 2,
    modifier: -hits,
    stakes: "metres off",
  });
  const { name, track, element } = input.spell;
  const data = { name, force: input.force, track, element };
  return { roll, offer: openOffer(game, scatterOffer, { waitsOn: "gm", data }) };
}

/** Each of them soaks its Force, with no defense and no hits added. */
export function landStray(game: Game, spell: StraySpell, caught: Combatant[]): Hit[] {
  for (const target of caught) requireThere(game, target);
  return caught.flatMap((one) => {
    // An earlier one's fall may have taken this one with it.
    const target = refreshed(game, one);
    const isInReach =
      target && beingOf(game, target).isThere && beingOf(game, target).plane !== "astral";
    if (!isInReach) return [];
    const hit = inflict(game, target, spellBlow("sr5", spell, spell.force));
    const aftermath = afterAcid(game, hit);
    if (aftermath) game.report(target, [aftermath]);
    return [hit];
  });
}
