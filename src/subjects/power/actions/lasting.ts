import { z } from "zod";
import { bold } from "../../../cards/markup";
import { effectsOfKindOn, endEffect, placed } from "../../../game/effects";
import type { Game, Reactions } from "../../../game/game";
import type { TimerKind } from "../../../game/timers";
import { setTimer } from "../../../game/timers";
import { concerning, refreshed, whoIs } from "../../../game/who";
import type { AttackStyle, Blow } from "../../../rules/blow";
import { tally } from "../../../rules/fields";
import { isSpirit } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import type { Spirit } from "../../../rules/spirit";
import { currentForce } from "../../../rules/spirit";
import { TURN } from "../../../rules/time";
import { isThere } from "../../combat/actions/bodies";
import { fighterOf } from "../../combat/actions/fighters";
import type { Hit } from "../../combat/actions/resist";
import { inflict } from "../../combat/actions/resist";
import { hitLines } from "../../combat/cards/attack";
import type { Combatant } from "../../combat/state";
import { isSr5Spirit } from "../../service/rules";
import { AURA_POWER } from "../rules/classic";
import { hasPower, rulesOfPower } from "../rules/lookup";
import { elementalBlow, toxin } from "../rules/sr5";
import type { PowerHold } from "../state";
import { holdEffect, offerStruggle, struggleOf, sustainedPowers } from "./holds";
import { blowOn, mightNow } from "./tests";

/** What powers do by themselves: auras, Venom, and Engulf's grip. */

/** Engulf hurts again. In SR5 the first attack's net hits still count. */
export function squeeze(game: Game, hold: PowerHold): Hit | null {
  const { source, target } = placed(game, hold);
  const { isSr5, net } = hold.data;
  const rounds = hold.data.rounds + 1;
  const blow =
    isSpirit(source) &&
    rulesOfPower(hold.name, isSr5)?.strike?.blow?.(mightNow(game, source, rounds));
  if (!blow || !isThere(game, target)) return null;
  game.effects.update(hold.id, { data: { ...hold.data, rounds } });
  return inflict(game, target, blowOn(game, target, blow), {
    successes: isSr5 ? net : 0,
    style: "melee",
  });
}

function tell(game: Game, victim: Combatant, what: string, hit: Hit | null): void {
  if (hit) game.report(victim, [bold(what), ...hitLines(hit)], { outward: true });
}

/** Null unless its aura is up. */
function auraBlow(game: Game, spirit: Spirit): Blow | null {
  const might = mightNow(game, spirit);
  if (isSr5Spirit(game.play, spirit))
    return hasPower(game.play, spirit, "Energy Aura") ? elementalBlow(might) : null;
  const blow = {
    power: might.force,
    level: "Moderate",
    track: "physical",
    armor: "impact",
    immunity: "half",
    element: "fire",
  } as const;
  return might.hasAura ? blow : null;
}

/** A spirit's own melee, with its Natural Weapon and its aura. */
export function withOwnPowers(game: Game, by: Combatant, blow: Blow, style: AttackStyle): Blow {
  if (!isSpirit(by) || style !== "melee") return blow;
  const force = currentForce(by);
  const armed: Blow = hasPower(game.play, by, "Natural Weapon")
    ? { ...blow, power: force, track: "physical", immunity: "none" }
    : blow;
  const aura = auraBlow(game, by);
  if (!aura) return armed;
  return armed.level
    ? { ...armed, power: armed.power + AURA_POWER }
    : { ...armed, power: armed.power + force, ap: (armed.ap ?? 0) - force, element: aura.element };
}

export const venomTimer: TimerKind<{ power: number }> = {
  name: "venom",
  data: z.object({ power: tally }),
  coming: () => "feels the venom",
  inTurns: true,
  fire: (game, timer) => poison(game, whoIs(game, timer), timer.data.power),
};

function poison(game: Game, victim: Combatant, power: number): void {
  if (isThere(game, victim))
    tell(
      game,
      victim,
      `Venom works on ${nameOf(victim)}.`,
      inflict(game, victim, blowOn(game, victim, toxin(power, "physical")), {
        label: "Venom resistance",
      }),
    );
}

/** It takes a turn, which only a combat counts. */
function envenom(game: Game, victim: Combatant, power: number): void {
  if (!fighterOf(game, victim)) {
    poison(game, victim, power);
    return;
  }

  setTimer(game, venomTimer, { ...concerning(victim), dueAt: game.now + TURN, data: { power } });
  game.report(victim, [`${nameOf(victim)} is poisoned, and will feel it when the turn ends.`], {
    outward: true,
  });
}

function endStruggles(game: Game, victim: Combatant): void {
  for (const hold of effectsOfKindOn(game, holdEffect, victim))
    if (struggleOf(hold)) endEffect(game, hold);
}

export const powerReactions: Reactions = {
  attacked(game, { attacker, target, style, hit }) {
    if (!hit || (style !== "melee" && style !== "will")) return;
    const [striker, struck] = [refreshed(game, attacker), refreshed(game, target)];
    const aura = isSpirit(target) && auraBlow(game, target);
    if (aura && striker && isThere(game, striker))
      tell(
        game,
        striker,
        `${nameOf(target)}'s aura strikes ${nameOf(striker)}.`,
        inflict(game, striker, aura),
      );
    if (struck && isSpirit(attacker) && hasPower(game.play, attacker, "Venom"))
      envenom(game, struck, currentForce(attacker));
  },
  "phase-began"(game, { fighter }) {
    for (const hold of effectsOfKindOn(game, holdEffect, fighter)) offerStruggle(game, hold);
    for (const { id, name } of isSpirit(fighter) ? sustainedPowers(game, fighter) : []) {
      const hold = game.effects.find(id) as PowerHold | undefined;
      if (!hold || name !== "Engulf") continue;
      const { target } = placed(game, hold);
      tell(
        game,
        target,
        `${nameOf(fighter)} still engulfs ${nameOf(target)}.`,
        squeeze(game, hold),
      );
    }
  },
  died: (game, { character }) => endStruggles(game, character),
  recuperated: (game, { character }) => endStruggles(game, character),
};
