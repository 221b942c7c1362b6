import type { Parts } from "../../../dice/parts";
import { shiftLevel } from "../../../dice/staging";
import { type Being, beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { Blow } from "../../../rules/harm/blow";
import { ROUNDS } from "../../../rules/sheet/ammunition";
import { powerLevel } from "../../../rules/sheet/powers";
import { sightOf } from "../../../rules/sheet/sights";
import type { Weapon } from "../../../rules/sheet/weapons";
import { combatsTable } from "../../../store/tables/combats";
import { fold } from "../../../text/words";
import { USUAL_TN } from "../rules/damage";
import type { Range } from "../rules/range";
import { RANGE_ROWS, rangeText } from "../rules/range";
import type { Combatant } from "../state";
import { changeFighter, fighterOf } from "./fighters";
import { wornArmor } from "./resist";

/** What range, a sight, recoil and the loaded rounds do to a ranged attack. */

export interface Shot {
  /** It is left out if the pool and the damage were typed, since they may include all this. */
  weapon?: Weapon;
  range?: Range;
  /** A typed target number takes the place of the range's. */
  tn?: number;
  rounds: number;
  /** The rounds that were fired earlier in this phase. */
  earlier: number;
  isGrenade: boolean;
  /** A bare number of dice has the sight's dice in it already. */
  hasSightDice: boolean;
}

export interface Aim {
  pool: Parts;
  tn: Parts;
  about: string[];
}

function recoilFactor({ name, skill, kinds }: Weapon, rounds: number): number {
  const words = fold([name, skill, ...kinds].join(" "));
  const isHeavy = /heavy weapon|gunnery|(?<!sub.?)machine ?gun|\b[lmh]mg\b|cannon/.test(words);
  return isHeavy || (rounds > 1 && words.includes("shotgun")) ? 2 : 1;
}

function classicAim(being: Being, { weapon, range, tn, rounds, earlier, isGrenade }: Shot): Aim {
  const base: Parts = range
    ? { [rangeText(range)]: RANGE_ROWS[range][isGrenade ? "grenadeTn" : "tn"] }
    : { "": tn ?? USUAL_TN };
  if (!weapon) return { pool: {}, tn: base, about: [] };
  const sight = sightOf(being, weapon);
  // A single shot does not feel its own recoil, and a burst does.
  const kick = hasRecoil(weapon) ? earlier + (rounds > 1 ? rounds : 0) : 0;
  const recoil = Math.max(0, kick - (weapon.recoil ?? 0)) * recoilFactor(weapon, rounds);
  return {
    pool: {},
    tn: { ...base, ...(sight && { [sight.label]: sight.tn ?? 0 }), recoil },
    about: [],
  };
}

function sr5Recoil(being: Being, weapon: Weapon, rounds: number): number {
  const beyond = rounds - 1 - (weapon.recoil ?? 0);
  return beyond > 0 ? Math.max(0, beyond - Math.ceil(being.rating("strength") / 3)) : 0;
}

function sr5Aim(being: Being, { weapon, range, rounds, hasSightDice }: Shot): Aim {
  const sight = weapon && !weapon.isOffline && !hasSightDice && sightOf(being, weapon);
  const recoil = weapon ? sr5Recoil(being, weapon, rounds) : 0;
  return {
    pool: { ...(sight && { [sight.label]: sight.dice ?? 0 }), ...(recoil && { recoil: -recoil }) },
    tn: {},
    about: range ? [rangeText(range)] : [],
  };
}

export const AIMS: Record<ShadowrunFamily, (being: Being, shot: Shot) => Aim> = {
  classic: classicAim,
  sr5: sr5Aim,
};

/** A bow or a thrown weapon has no recoil, and its missile is no bullet. */
export function hasRecoil({ skill }: Weapon): boolean {
  return !/throw|projectile|archery|bow/.test(skill);
}

/** A fighter has one phase in a pass, and what they have spent is forgotten with the turn. */
function roundsKey(game: Game, who: Combatant): string | undefined {
  const fighter = fighterOf(game, who);
  return fighter && `rounds in pass ${game.rows(combatsTable).get(fighter.combatId).pass}`;
}

/** It is undefined outside a combat, where no phase is counted. */
export function roundsThisPhase(game: Game, who: Combatant): number | undefined {
  const key = roundsKey(game, who);
  return key === undefined ? undefined : (fighterOf(game, who)?.spent[key] ?? 0);
}

export function countRounds(game: Game, who: Combatant, rounds: number): void {
  const key = roundsKey(game, who);
  if (key)
    changeFighter(game, who, ({ spent }) => ({
      spent: { ...spent, [key]: (spent[key] ?? 0) + rounds },
    }));
}

/** A weapon's blow with its rounds in it. A code marked (f) has the numbers of flechettes already. */
export function loaded(blow: Blow, { ammo, damage }: Weapon): Blow {
  if (damage?.element === "flechette") return { ...blow, ammo: "flechette" };
  const round = ammo && ROUNDS[blow.family][ammo];
  if (!round) return blow;
  return {
    ...blow,
    ammo,
    power: Math.max(0, blow.power + (round.power ?? 0)),
    ap: round.fixedAp ?? (blow.ap ?? 0) + (round.ap ?? 0),
    track: round.isStun ? "stun" : blow.track,
    armor: round.meetsImpact ? "impact" : blow.armor,
    element: round.isElectric ? "electric" : blow.element,
  };
}

const DERMAL_ARMOR = ["Dermal Armor", "Dermal Plating", "Dermal Sheath", "Troll"];

/** What SR3's APDS and flechettes do depends on the armor that they meet. */
export function againstArmor(game: Game, target: Combatant, blow: Blow, weapon?: Weapon): Blow {
  const { level, ammo, ap = 0 } = blow;
  if (!level || (ammo !== "apds" && ammo !== "flechette")) return blow;
  const worn = (armor: Blow["armor"]) => wornArmor(game, target, { ...blow, armor, ap: 0 });
  const [ballistic, impact] = [worn("ballistic"), worn("impact")];
  if (ammo === "apds") return { ...blow, ap: ap - Math.ceil(ballistic / 2) };
  if (2 * impact > ballistic) return { ...blow, armor: "impact", ap: ap + impact };
  const { body, isMaterialized } = beingOf(game, target);
  const isBare =
    ballistic === 0 && !isMaterialized && !DERMAL_ARMOR.some((name) => powerLevel(body.row, name));
  const isCounted = weapon?.damage?.element === "flechette";
  return isBare && !isCounted ? { ...blow, level: shiftLevel(level, 1) ?? level } : blow;
}
