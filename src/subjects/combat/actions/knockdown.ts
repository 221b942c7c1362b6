import { z } from "zod";
import type { ClassicRoll } from "../../../dice/roll";
import { LEVEL_BOXES } from "../../../dice/staging";
import { rollTest } from "../../../editions/classic/rules/tests";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { closeOffers, openOffer } from "../../../game/offers";
import { columnNaming, concerning, refreshed } from "../../../game/roster/who";
import type { AttackStyle } from "../../../rules/harm/blow";
import { tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { isUnseen } from "../../../rules/secrets";
import { combatsTable } from "../../../store/tables/combats";
import { conditionOn, setCondition } from "../../conditions/actions";
import { PRONE } from "../../conditions/rules";
import type { Combatant } from "../state";
import { fighterOf } from "./fighters";
import type { Hit } from "./resist";

/** Being knocked off one's feet. SR5 goes by the boxes taken, and SR3 has a test that many tables skip. */

const knockdownSchema = z.object({
  tn: tally,
  needs: tally,
  turn: tally,
  isOneOfMany: z.boolean(),
});
export type KnockdownData = z.infer<typeof knockdownSchema>;

export const knockdownOffer: OfferKind<KnockdownData> = {
  name: "knockdown",
  data: knockdownSchema,
  optional: true,
};

/** A fighter is prone until their next phase. Outside a combat the fall is only told. */
export function knockDown(game: Game, who: Combatant): void {
  if (canFall(game, who) && fighterOf(game, who))
    setCondition(game, who, PRONE, { lapse: "begins" });
}

export function canFall(game: Game, who: Combatant): boolean {
  const isStanding = refreshed(game, who) !== undefined && beingOf(game, who).isStanding;
  return isStanding && !conditionOn(game, who, PRONE);
}

/** The Combat Turn that someone is in, or 0. A blow can knock them down only in its own. */
export function turnOf(game: Game, who: Combatant): number {
  const fighter = fighterOf(game, who);
  return fighter ? game.rows(combatsTable).get(fighter.combatId).turn : 0;
}

/** The successes that it takes to stand firm with this many boxes on a track. */
function firmness(boxes: number): number {
  return boxes >= LEVEL_BOXES.Serious ? 4 : boxes >= LEVEL_BOXES.Moderate ? 3 : 2;
}

/** Offers the test for an SR1 or SR3 blow that has hurt someone who is still on their feet. */
export function offerKnockdown(
  game: Game,
  striker: Combatant,
  { victim, blow, harm }: Hit,
  { style, isOneOfMany }: { style: AttackStyle; isOneOfMany: boolean },
): Offer | undefined {
  const isPhysical = style === "melee" || style === "ranged";
  if (!blow.level || !harm || !isPhysical || !canFall(game, victim)) return undefined;
  const { self, commander } = beingOf(game, victim);
  const force = Math.floor(blow.ammo === "gel" ? blow.power : blow.power / 2);
  const attacker = beingOf(game, striker);
  const tn = style === "melee" ? attacker.ratingOr("strength", force) : force;
  const { stun, physical } = harm.injury.after;
  closeOffers(game, knockdownOffer, columnNaming(self));
  const player = [commander, attacker.commander].find((one) => one?.ownerId);
  return openOffer(game, knockdownOffer, {
    ...concerning(self),
    waitsOn: player ?? "gm",
    rival:
      attacker.commander?.ownerId && !attacker.commander.hidden ? attacker.commander : undefined,
    hidden: game.secret || isUnseen(self),
    data: { tn, needs: firmness(Math.max(stun, physical)), turn: turnOf(game, self), isOneOfMany },
  });
}

export interface Knockdown {
  who: Combatant;
  roll: ClassicRoll;
  outcome: "stands" | "staggers" | "falls";
  /** Whether a fall lasts until their next phase. */
  isInCombat: boolean;
}

export function rollKnockdown(game: Game, who: Combatant, { tn, needs }: KnockdownData): Knockdown {
  const being = beingOf(game, who);
  const roll = rollTest(game.play, {
    label: "Knockdown",
    by: being.roller,
    pool: being.parts("body"),
    tn: { "": tn },
    about: ["knockdown"],
    isResistance: true,
    botches: false,
  });
  if (roll.successes === 0) knockDown(game, who);
  const outcome = roll.successes >= needs ? "stands" : roll.successes > 0 ? "staggers" : "falls";
  return { who, roll, outcome, isInCombat: fighterOf(game, who) !== undefined };
}
