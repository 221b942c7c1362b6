/** Energy Drain takes a point of Essence, Force or Karma for good. */

import type { Harm } from "../../../cards/roster/wounds";
import { freeOf, freeSlot } from "../../../editions/sr5/free-state";
import { defeat } from "../../../game/beings/harm";
import { die } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import { pay, setRatings } from "../../../game/roster/characters";
import { fitWounds } from "../../../game/roster/spirits";
import { refreshed, setDetailsOf } from "../../../game/roster/who";
import { isConscious } from "../../../rules/harm/wounds";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce, isFreeSpirit } from "../../../rules/magic/spirit";
import { isCharacter, isSpirit } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { currentRating } from "../../../rules/sheet/character";
import { wound } from "../../combat/actions/wound";
import type { Combatant } from "../../combat/state";
import type { PowerDefinition } from "../rules/power";
import type { PowerInput } from "./tests";

type Energy = NonNullable<PowerDefinition["drains"]>;

export interface Drained {
  victim: Combatant;
  /** Such as "Essence". */
  what: string;
  /** Undefined if the victim's sheet does not count it. */
  left: number | undefined;
  /** Null if the loss itself was the end of them. */
  harm: Harm | null;
  /** The Karma that a free spirit has after feeding. */
  hoard?: number;
}

function karmaOf(victim: Combatant): number | undefined {
  return isSpirit(victim) ? freeOf(victim).karma : currentRating(victim, "karma");
}

export function requireDrainable(
  game: Game,
  user: Combatant,
  { power, targets: [victim] }: PowerInput,
): void {
  if (!victim || power.drains !== "karma") return;
  if (karmaOf(victim) === 0 && !victim.hidden) refuse(`${nameOf(victim)} has no Karma to drain.`);
  if (game.member.isGm) return;
  const isAllowed = game.play.ask({
    name: "energy drain",
    of: "gm",
    title: "The GM decides",
    prompt: `May ${nameOf(user)} drain Karma from ${nameOf(victim)}?`,
    buttons: [
      { label: "Allow", answer: true },
      { label: "Deny", answer: false },
    ],
  });
  if (!isAllowed) refuse("The GM does not allow the Energy Drain.");
}

export function drainEnergy(
  game: Game,
  user: Combatant,
  target: Combatant,
  energy: Energy,
): Drained {
  const victim = refreshed(game, target) ?? target;
  if (energy === "karma") return drainKarma(game, user, victim);
  if (isSpirit(victim)) {
    const isSpent = currentForce(victim) <= 1;
    if (isSpent) defeat(game, victim);
    else fitWounds(game, game.spirits.update(victim.id, { force: victim.force - 1 }));
    return {
      victim,
      what: "Force",
      left: currentForce(victim) - 1,
      harm: isSpent ? null : wound(game, victim, "stun", 1),
    };
  }
  const left = Math.max(0, Math.round(((victim.ratings.essence ?? 0) - 1) * 100) / 100);
  const drained = setRatings(game, victim, [["essence", left]]);
  if (left === 0) die(game, drained, isConscious(drained));
  return {
    victim,
    what: "Essence",
    left,
    harm: left === 0 ? null : wound(game, drained, "stun", 1),
  };
}

function drainKarma(game: Game, user: Combatant, victim: Combatant): Drained {
  const had = karmaOf(victim);
  if (had && isSpirit(victim)) addKarma(game, victim, -1);
  else if (had && isCharacter(victim)) pay(game, victim, { karma: 1 });
  const hoard =
    had !== 0 && isSpirit(user) && isFreeSpirit(user) ? addKarma(game, user, 1) : undefined;
  return {
    victim,
    what: "Karma",
    left: had && had - 1,
    harm: wound(game, victim, "physical", 1),
    hoard,
  };
}

function addKarma(game: Game, { id }: Spirit, points: number): number {
  const spirit = game.spirits.get(id);
  const karma = freeOf(spirit).karma + points;
  setDetailsOf(game, spirit, freeSlot.holding({ ...freeOf(spirit), karma }));
  return karma;
}
