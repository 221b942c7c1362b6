import { targetNumber } from "../../../dice/classic";
import type { ClassicRoll } from "../../../dice/roll";
import { LEVEL_BOXES, shiftLevel, WOUND_LEVELS, type WoundLevel } from "../../../dice/staging";
import { editionRules } from "../../../editions";
import { rollTest } from "../../../editions/classic/rules/tests";
import { CLASSIC_TRACKS } from "../../../editions/classic/sheet";
import {
  addBoxes,
  hasFullTrack,
  type Injury,
  injure,
  UNHURT,
  type Wounds,
} from "../../../rules/harm/wounds";
import { isFreeSpirit } from "../../../rules/magic/spirit";
import type { Play, Roller } from "../../../rules/play";
import type { Wave } from "./plan";
import type { WaveTarget } from "./target";

export const SUCCESS_TEST = "Shockwave";
const DISRUPTION_DAYS = 28;

/** Why a target takes no part. */
export type Shelter = "absent" | "outside" | "not astral" | "warded" | "immune";

type StrikeEffect =
  | { kind: "unharmed" }
  /** `injury` is null for someone with no tracks here. */
  | { kind: "wounded"; injury: Injury | null }
  | { kind: "spirit hurt"; wounds: Wounds; sizes: Wounds }
  | { kind: "disrupted"; wounds: Wounds; days: number; roll: ClassicRoll }
  | { kind: "banished"; roll: ClassicRoll }
  | { kind: "weakened"; force: number }
  | { kind: "destroyed" };

export interface Strike {
  target: WaveTarget;
  /** The success test's TN for this target, and the dice that reached it. */
  tn: number;
  successes: number;
  defense: ClassicRoll | null;
  resistance: ClassicRoll;
  level: WoundLevel | null;
  effect: StrikeEffect;
}

export interface Blast {
  /** Null if the wave is suppressed or has no dice. */
  roll: ClassicRoll | null;
  strikes: Strike[];
}

export function shelterOf({ plan, radius, power }: Wave, target: WaveTarget): Shelter | null {
  const { character, kind } = target;
  if (character && character.diedAt !== null) return "absent";
  if (target.isAway) return "absent";
  if (target.metres > radius) return "outside";
  if (plan.projecting && !target.astral) return "not astral";
  if (target.wards > 0 && target.wards >= power) return "warded";
  return plan.damage === "stun" && (kind === "ward" || kind === "focus") ? "immune" : null;
}

export function blast(play: Play, wave: Wave): Blast {
  const { mage, plan, level } = wave;
  if (wave.power < 1 || plan.dice === 0) return { roll: null, strikes: [] };
  const exposed = level ? wave.targets.filter((target) => !shelterOf(wave, target)) : [];
  // Whatever the sheets lack is asked for before the first die.
  const rated = exposed.map((target) => ({ target, rating: ratingOf(play, target) }));
  // Each target has its own TN, so the dice are rolled as an open test.
  const roll = rollTest(play, { label: SUCCESS_TEST, by: mage, pool: { "": plan.dice } });
  const strikes = rated.map(({ target, rating }) => strike(play, wave, roll, target, rating));
  return { roll, strikes };
}

function ratingOf(play: Play, { character, rating }: WaveTarget): number {
  return rating ?? (character ? play.ratings(character, ["willpower"]).willpower : 0);
}

function rollerOf({ roller, name, hidden }: WaveTarget): Roller {
  return roller ?? { name, hidden };
}

function strike(
  play: Play,
  wave: Wave,
  roll: ClassicRoll,
  target: WaveTarget,
  rating: number,
): Strike {
  const tn = targetNumber({ rating });
  const successes = roll.dice.filter((die) => die >= tn).length;
  const power = { Power: wave.power, wards: -target.wards };
  const defense =
    target.defense > 0
      ? rollTest(play, {
          label: "Defense",
          by: { name: target.name, hidden: target.hidden, seen: target.seen },
          pool: { "": target.defense },
          tn: power,
        })
      : null;
  const through = Math.max(0, successes - (defense?.successes ?? 0));
  const resistance = rollTest(play, {
    label: "Resistance",
    by: rollerOf(target),
    isResistance: true,
    pool: {
      [target.kind === "bystander" ? "Willpower" : "Force"]: rating,
      dispelled: -target.dispel,
    },
    tn: power,
    needs: through,
  });
  const net = through - resistance.successes;
  const level = net > 0 && wave.level ? shiftLevel(wave.level, Math.floor(net / 2)) : null;
  const effect: StrikeEffect = level
    ? effectOf(play, wave, { target, rating, level, through })
    : { kind: "unharmed" };
  return { target, tn, successes, defense, resistance, level, effect };
}

interface WaveHit {
  target: WaveTarget;
  rating: number;
  level: WoundLevel;
  /** The wave's successes, less those that defense cancelled. */
  through: number;
}

/** A body takes the wave for the spirit in it, unless it is Deadly and points were spent on banishing that spirit. */
function isShielded({ target, level }: Pick<WaveHit, "target" | "level">): boolean {
  return target.isEmbodied === true && !(target.banish > 0 && level === "Deadly");
}

function effectOf(play: Play, wave: Wave, hit: WaveHit): StrikeEffect {
  const { target, rating, level } = hit;

  if (target.kind === "spirit" && !(target.character && isShielded(hit)))
    return effectOnSpirit(play, wave, hit);
  if (target.kind === "bystander" || target.character) {
    const { character } = target;
    const hasTracks = character && editionRules(character).hasTracks;
    const injury = hasTracks ? injure(play, character, wave.plan.damage, LEVEL_BOXES[level]) : null;
    return { kind: "wounded", injury };
  }
  const force = Math.max(0, rating - (WOUND_LEVELS.indexOf(level) + 1));
  const ends = level === "Deadly" || (force === 0 && target.kind === "spell");
  return ends ? { kind: "destroyed" } : { kind: "weakened", force };
}

function effectOnSpirit(
  play: Play,
  wave: Wave,
  { target, rating, level, through }: WaveHit,
): StrikeEffect {
  const { spirit } = target;
  const [track, boxes] = [wave.plan.damage, LEVEL_BOXES[level]];
  const tracks = spirit ? play.rulesOf(spirit).tracks(spirit) : CLASSIC_TRACKS;
  const [{ sizes }, wounds] = [tracks, addBoxes(spirit ?? UNHURT, tracks, track, boxes)];
  if (isShielded({ target, level }) || (level !== "Deadly" && !hasFullTrack(wounds, sizes)))
    return { kind: "spirit hurt", wounds, sizes };
  const roll = rollTest(play, {
    label: "Banishment",
    by: rollerOf(target),
    isResistance: true,
    pool: { Force: rating },
    tn: { "Base Power": wave.basePower, banishing: target.banish },
  });
  const canBeBanished = !spirit || !isFreeSpirit(spirit);
  if (canBeBanished && through - roll.successes >= rating) return { kind: "banished", roll };
  return { kind: "disrupted", wounds, days: Math.max(1, DISRUPTION_DAYS - rating), roll };
}
