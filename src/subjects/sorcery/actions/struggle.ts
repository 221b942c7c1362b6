import { z } from "zod";
import type { AnyRoll } from "../../../editions/any-test";
import { rollAnyTest, successesOf } from "../../../editions/any-test";
import { beingOf } from "../../../game/beings/being";
import { effectsOfKindOn, endEffect, hasPlayer, placed } from "../../../game/beings/effects";
import { requireAbleToRoll } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { openOffer } from "../../../game/offers";
import { victimOf } from "../../../game/rolls/free-roll";
import { isFromElsewhere, isOpenHere } from "../../../game/secrecy/effects";
import { nameText } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import type { Combatant } from "../../combat/state";
import { effectOf } from "../rules/rows";
import type { Enchantment } from "./enchantments";
import { enchantmentEffect, spellOf, strengthOf } from "./enchantments";
import { SPELL_RULES } from "./spell-rules";
import { holdsOf } from "./upkeep";

/** A mind that fights the spell which controls it. */

export const spellStruggleOffer: OfferKind<{ spell: string }> = {
  name: "spell-struggle",
  data: z.object({ spell: nameText }),
  optional: true,
};

export interface SpellStruggle {
  victim: Combatant;
  spell: string;
  roll: AnyRoll | null;
  isFree: boolean;
  offer: Offer | null;
}

export function holdToFight(game: Game, victim: Combatant, spell: string): Enchantment | undefined {
  return effectsOfKindOn(game, enchantmentEffect, victim).find(
    (hold) => hold.name === spell && effectOf(spellOf(game, hold).data).canBeFought,
  );
}

export function offerSpellStruggle(game: Game, hold: Enchantment): Offer {
  const { target } = placed(game, hold);
  // A player has been told in the open what something unseen did to their own.
  const isSecret = hasPlayer(game, target) ? isFromElsewhere(game, hold) : !isOpenHere(game, hold);
  return openOffer(game, spellStruggleOffer, {
    ...victimOf(game, target),
    waitsOn: beingOf(game, target).commander ?? "gm",
    ...(isSecret && { hidden: true }),
    data: { spell: hold.name },
  });
}

/** Each success takes one from the spell's net successes against this victim. */
export function fightSpell(game: Game, hold: Enchantment): SpellStruggle {
  const { source, target: victim } = placed(game, hold);
  const [spell, being] = [spellOf(game, hold), beingOf(game, victim)];
  const { family, row } = spell.data;
  requireAbleToRoll(game, being.roller, { resists: false });
  const { net, force } = strengthOf(game, hold);
  const { needs, ...dice } = SPELL_RULES[family].struggle(being, source, force);
  const test = { family, label: `Fighting ${row}`, by: being.roller, ...dice };
  const roll = rollAnyTest(game.play, test);
  const isFree = net - successesOf(roll) < needs;
  if (isFree) endEffect(game, holdsOf(game, spell).length > 1 ? hold : spell);
  else game.effects.update(hold.id, { data: hold.data - successesOf(roll) });
  const offer = isFree ? null : offerSpellStruggle(game, hold);
  return { victim, spell: hold.name, roll, isFree, offer };
}
