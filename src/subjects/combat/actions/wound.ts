import type { Harm } from "../../../cards/roster/wounds";
import { beingOf } from "../../../game/beings/being";
import { defeat, harm } from "../../../game/beings/harm";
import type { Game } from "../../../game/game";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import type { Track } from "../../../rules/harm/wounds";
import { isFree } from "../../../rules/magic/spirit";
import { isCharacter } from "../../../rules/play";
import { powerLevel } from "../../../rules/sheet/powers";
import type { Combatant } from "../state";
import { FIGHTER_RULES } from "./fighter-rules";

/** Boxes given by hand. A spirit falls as it would to a blow on the plane where it is. */
export function woundByHand(game: Game, victim: Combatant, track: Track, boxes: number): Harm {
  if (isCharacter(victim)) return harm(game, victim, track, boxes);
  return wound(game, victim, track, boxes, {
    astral: beingOf(game, victim).plane === "astral",
    isMundane: true,
  });
}

/** `harm` as a fight deals it, which disrupts what it does not destroy. It is magic's doing unless it `isMundane`. */
export function wound(
  game: Game,
  target: Combatant,
  track: Track,
  boxes: number,
  { astral = false, isMundane = false } = {},
): Harm {
  const { body, plane, family } = beingOf(game, target);
  const { row } = body;
  const rules = FIGHTER_RULES[family];
  const fall: typeof defeat = (_game, spirit) =>
    isFree(spirit)
      ? defeat(game, spirit)
      : rules.fall(game, spirit, astral && track === "physical");
  const done = harm(game, row, track, boxes, fall);
  if (!isMundane)
    game.happened({ kind: "hurt-by-magic", victim: done.victim, injury: done.injury });
  if (isCharacter(row) && plane === "astral" && done.injury.knockedOut && !done.injury.died)
    rules.disrupted(game, row);
  return done;
}

/** What some boxes come to on the tracks of the body that takes them. */
export function boxesOn(game: Game, victim: Combatant, boxes: number): number {
  return FIGHTER_RULES[beingOf(game, victim).bodyFamily].boxesTaken(boxes);
}

/** How a blow wounds. What passes Immunity to Normal Weapons is magical. */
export function manner({ immunity }: Blow, style: AttackStyle | undefined) {
  const astral = style === "astral";
  return { astral, isMundane: !astral && immunity !== "none" };
}

/** What is left of an SR5 blow once it is soaked. Platelet Factories close one box of a Physical wound of two or more. */
export function boxesTaken(game: Game, victim: Combatant, left: number, track: Track): number {
  const clots = powerLevel(beingOf(game, victim).body.row, "Platelet Factories") > 0;
  return boxesOn(game, victim, clots && track === "physical" && left >= 2 ? left - 1 : left);
}
