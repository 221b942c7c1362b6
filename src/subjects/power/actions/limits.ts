import { beingOf, isSameBeing } from "../../../game/beings/being";
import { endEffect } from "../../../game/beings/effects";
import {
  readyBeing,
  requireFree,
  requireMayHarm,
  requireThere,
} from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { clip, count, listOf } from "../../../text/words";
import type { Combatant } from "../../combat/state";
import { requirePlanes } from "../../sorcery/actions/casters";
import type { Power } from "../rules/lookup";
import { rulesOfPower } from "../rules/lookup";
import { potencyOf } from "../rules/user";
import { sustainedPowers } from "./holds";
import type { PowerInput } from "./tests";

/** What keeps a spirit from using a power. */

export function requireUsable(game: Game, user: Combatant, { power, targets }: PowerInput): void {
  requireFree(game, user);
  const force = potencyOf(user);
  const isHostile = power.aim === "victim" || power.struggle !== undefined;
  readyBeing(game, beingOf(game, user), isHostile ? "attack" : undefined);
  if (isHostile) for (const target of targets) requireMayHarm(game, user, target);
  if (!power.action)
    refuse(`${power.name} is always on, so ${nameOf(user)} has no need to use it.`);
  if (!power.aim && targets.length > 0) refuse(`${power.name} takes no target. Leave target: out.`);
  if (power.upToForce && targets.length > force)
    game.play.forbid(
      "the limit of Force targets",
      `${nameOf(user)}'s ${power.name} takes ${count(force, "target")} at most.`,
    );
  if (power.aim !== "subjects" && !power.upToForce && targets.length > 1)
    refuse(`${power.name} takes one target at a time.`);
  if (power.aim === "victim" && targets.some((target) => isSameBeing(game, target, user)))
    refuse(`${nameOf(user)} cannot be its own victim.`);
  if (power.aim === "victim") for (const target of targets) requireThere(game, target);
  if (!power.reachesAnywhere)
    requirePlanes(game, user, targets, { name: power.name, mana: power.isMana ?? false });
}

/** It sustains up to Force powers, and in SR1 and SR3 none beside an Exclusive one, but for those that are Free. */
export function requireAttention(game: Game, user: Combatant, power: Power): void {
  const others = [...new Set(sustainedPowers(game, user).map(({ name }) => name))].filter(
    (name) => name !== power.name,
  );
  const rivals = others.filter((name) => {
    const other = rulesOfPower(name, power.family);
    return (
      (power.isExclusive || other?.isExclusive) &&
      other?.action !== "Free" &&
      power.action !== "Free"
    );
  });
  if (rivals.length > 0) {
    game.play.forbid(
      "the Exclusive power",
      `${nameOf(user)} sustains ${listOf(rivals)}, and cannot use ${power.name} at the same time, since one of them is Exclusive.`,
      {
        label: clip(`Drop ${listOf(rivals)}`, 80),
        take() {
          for (const hold of sustainedPowers(game, user))
            if (rivals.includes(hold.name)) endEffect(game, hold);
        },
      },
    );
  } else if (power.lasts === "sustained" && others.length >= potencyOf(user)) {
    game.play.forbid(
      "the limit of Force powers",
      `${nameOf(user)} sustains as many powers as it has Force. End one with ${clickable("/spirit done")} only:.`,
    );
  }
}
