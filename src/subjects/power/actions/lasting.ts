import { z } from "zod";
import { bold } from "../../../cards/markup";
import { type Being, beingOf } from "../../../game/beings/being";
import { effectsOfKindOn, endEffect, placed } from "../../../game/beings/effects";
import { hasDefaults } from "../../../game/campaign/pace";
import type { Game, Reactions } from "../../../game/game";
import { concerning, refreshed, whoIs } from "../../../game/roster/who";
import type { TimerKind } from "../../../game/time/timers";
import { setTimer } from "../../../game/time/timers";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import { tally } from "../../../rules/records/fields";
import type { Modifier } from "../../../rules/rolls/modifiers";
import { isUnseen, nameOf } from "../../../rules/secrets";
import { TURN } from "../../../text/time";
import { inflict } from "../../combat/actions/attack";
import { fighterOf } from "../../combat/actions/fighters";
import type { Hit } from "../../combat/actions/resist";
import { hitLines } from "../../combat/cards/attack";
import type { Combatant } from "../../combat/state";
import { POWER_RULES, powerContextOf, rulesOfHold } from "../rules/lookup";
import type { PowerContext, PowerDefinition } from "../rules/power";
import { toxin } from "../rules/sr5";
import type { PowerHold } from "../state";
import { activePowers, holdEffect, offerStruggle, struggleOf, sustainedPowers } from "./holds";
import { blowOn, powerContextNow } from "./tests";

/** What powers do by themselves: auras, Venom, and Engulf's grip. */

/** Engulf hurts again. In SR5 the first attack's net hits still count. */
export function squeeze(game: Game, hold: PowerHold): Hit | null {
  const { source, target } = placed(game, hold);
  const { family, net } = hold.data;
  const rounds = hold.data.rounds + 1;
  const blow = rulesOfHold(hold)?.strike?.blow?.(powerContextNow(game, source, rounds));
  if (!blow || !beingOf(game, target).isThere) return null;
  game.effects.update(hold.id, { data: { ...hold.data, rounds } });
  return inflict(game, target, blowOn(game, target, family, blow), {
    successes: POWER_RULES[family].keepsNet ? net : 0,
    style: "melee",
  });
}

function tell(game: Game, victim: Combatant, what: string, hit: Hit | null): void {
  if (hit) game.report(victim, [bold(what), ...hitLines(hit)], { outward: true });
}

/** The part of a being whose powers it has. */
export function userIn({ spirit, mind }: Being): Combatant {
  return spirit ?? mind;
}

/** What a being's powers make of its own melee blow. */
export function withOwnPowers(game: Game, being: Being, blow: Blow, style: AttackStyle): Blow {
  if (style !== "melee") return blow;
  const context = powerContextNow(game, userIn(being));
  return activePowers(game, userIn(being)).reduce(
    (soFar, { melee }) => melee?.(soFar, context) ?? soFar,
    blow,
  );
}

export function powerModifiers(game: Game, being: Being): Modifier[] {
  const user = userIn(being);
  return activePowers(game, user).flatMap(({ name, modifiers }) =>
    (modifiers?.(powerContextOf(user)) ?? []).map((one) => ({
      ...one,
      name,
      shownAs: `for ${name}`,
    })),
  );
}

/** What each of a being's powers that has this hook gives. */
function fromPowers<Result>(
  game: Game,
  who: Combatant,
  hookOf: (power: PowerDefinition) => ((context: PowerContext) => Result) | undefined,
): Result[] {
  const user = userIn(beingOf(game, who));
  return activePowers(game, user).flatMap(
    (power) => hookOf(power)?.(powerContextNow(game, user)) ?? [],
  );
}

export const venomTimer: TimerKind<{ power: number }> = {
  name: "venom",
  data: z.object({ power: tally }),
  coming: () => "feels the venom",
  inTurns: true,
  fire: (game, timer) => poison(game, whoIs(game, timer), timer.data.power),
};

function poison(game: Game, victim: Combatant, power: number): void {
  if (beingOf(game, victim).isThere)
    tell(
      game,
      victim,
      `Venom works on ${nameOf(victim)}.`,
      inflict(game, victim, blowOn(game, victim, "sr5", toxin(power, "physical")), {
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

/** Nothing that runs by itself harms someone who is down, so whoever commands the engulfer is asked. */
function isSpared(game: Game, engulfer: Combatant, hold: PowerHold): boolean {
  const { target } = placed(game, hold);
  const victim = beingOf(game, target);
  const isUnattended = game.isPlanned || hasDefaults(game.campaign);
  if (!isUnattended || victim.isStanding || !victim.isThere) return false;
  const news = `${nameOf(engulfer)} still engulfs ${nameOf(target)}, who is down`;
  // A question would tell the table of someone unseen.
  if (isUnseen(engulfer) || isUnseen(target)) {
    game.report(engulfer, [`${news}, and does no harm unless it uses the power again.`], {
      hidden: true,
    });
    return true;
  }
  const { commander } = beingOf(game, engulfer);
  const letsGo = game.play.ask({
    name: `engulfing ${target.name}`,
    of: commander?.ownerId && !engulfer.hidden ? commander : "gm",
    title: news,
    prompt: "Does it go on hurting them?",
    buttons: [
      { label: "Let go", answer: true },
      { label: "Hurt them", answer: false },
    ],
  });
  if (letsGo) {
    endEffect(game, hold);
    game.report(target, [`${nameOf(engulfer)} lets go of ${nameOf(target)}.`], { outward: true });
  }
  return letsGo;
}

export const powerReactions: Reactions = {
  attacked(game, { attacker, target, style, hit }) {
    if (!hit || (style !== "melee" && style !== "will")) return;
    const [striker, struck] = [refreshed(game, attacker), refreshed(game, target)];
    const [aura] = fromPowers(game, target, (power) => power.aura);
    if (aura && striker && beingOf(game, striker).isThere)
      tell(
        game,
        striker,
        `${nameOf(target)}'s aura strikes ${nameOf(striker)}.`,
        inflict(game, striker, blowOn(game, striker, beingOf(game, target).family, aura)),
      );
    const [venom] = fromPowers(game, attacker, (power) => power.venom);
    if (struck && venom) envenom(game, struck, venom);
  },
  "phase-began"(game, { fighter }) {
    for (const hold of effectsOfKindOn(game, holdEffect, fighter)) offerStruggle(game, hold);
    for (const { id } of sustainedPowers(game, fighter)) {
      const hold = game.effects.find(id) as PowerHold | undefined;
      if (!hold || !rulesOfHold(hold)?.strike?.repeats) continue;
      const { target } = placed(game, hold);
      if (isSpared(game, fighter, hold)) continue;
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
