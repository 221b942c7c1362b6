import type { PlainRoll, Roll } from "../../../dice/roll";
import { rollTest, rollTotal } from "../../../editions/classic/rules/tests";
import { rollHits } from "../../../editions/sr5/rules/tests";
import { beingOf } from "../../../game/beings/being";
import { lookAt } from "../../../game/beings/onlookers";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { Blast } from "../../../rules/sheet/blast";
import { powerAt } from "../../../rules/sheet/blast";
import type { Weapon } from "../../../rules/sheet/weapons";
import { fold } from "../../../text/words";
import { classicAttackTest } from "../classic/attack";
import { sr5AttackTest } from "../sr5/attack";
import type { Combatant } from "../state";
import type { Attack } from "./attack";
import { conclude, foreseeDefense, inflict } from "./attack";
import type { Hit } from "./resist";
import { isSurprisedBy } from "./surprise";

/** A grenade is thrown at a spot and scatters. Nobody dodges it, and each victim resists what reaches them. */

/** Someone who is attacked. For a blast, `metres` is how far they are from the spot that it is aimed at. */
export interface Victim {
  who: Combatant;
  metres?: number;
}

export interface BlastResult {
  attack: Attack;
  roll: Roll;
  scatter: PlainRoll | null;
  /** How many metres from the spot it goes off. */
  drift: number;
  /** The GM has said that it scattered toward those who stood off from the spot. */
  isToward: boolean;
  /** Each victim's distance from where it goes off. The hit is null for one whom it does not reach. */
  victims: { who: Combatant; metres: number; hit: Hit | null }[];
}

const SCATTER_DICE = { standard: 1, aerodynamic: 2, launched: 3 };
type Flight = keyof typeof SCATTER_DICE;

function flightOf({ name, skill, kinds }: Weapon): Flight {
  if (/heavy|launch|gunnery|exotic|firearm|rifle/.test(skill)) return "launched";
  return /(?<!non.?)aerodynamic/.test(fold([name, ...kinds].join(" ")))
    ? "aerodynamic"
    : "standard";
}

interface Throw {
  roll: Roll;
  /** The metres that come off its scatter. It is null for a throw that does not scatter. */
  steadied: number | null;
  /** The successes that each victim's resistance has to overcome. */
  successes: number;
}

const SR5_THRESHOLD = 3;

type Thrower = (game: Game, attack: Attack, at: Combatant | undefined, flight: Flight) => Throw;

const THROWS: Record<ShadowrunFamily, Thrower> = {
  classic(game, attack, at, flight) {
    const roll = rollTest(game.play, classicAttackTest(game, attack, at));
    const { successes } = roll;
    return { roll, successes, steadied: successes * (flight === "standard" ? 2 : 4) };
  },
  sr5(game, attack, at) {
    const test = { ...sr5AttackTest(game, attack, at), threshold: SR5_THRESHOLD };
    const roll = rollHits(game.play, test);
    return { roll, successes: 0, steadied: roll.successes < SR5_THRESHOLD ? roll.successes : null };
  },
};

/** The direction of a scatter is the GM's, who has a button to turn it round. */
function scattersToward(game: Game, drift: number, victims: Victim[]): boolean {
  const matters = drift > 0 && victims.some(({ metres }) => metres) && game.play.mayAsk;
  const choice = { name: "scatter", of: "gm" as const, labels: ["Scatter toward them"] };
  return matters && game.play.revise(choice) !== undefined;
}

export function throwBlast(
  game: Game,
  attack: Attack,
  { weapon, blast }: { weapon: Weapon; blast: Blast },
  named: Victim[],
): BlastResult {
  const { by, damage, style } = attack;
  if (damage.power > 0)
    for (const { who } of named) foreseeDefense(game, attack, who, { isDefended: false });
  const flight = flightOf(weapon);
  const aimedAt = named.find(({ metres }) => !metres)?.who;
  if (aimedAt) lookAt(game, by, aimedAt);
  const { roll, steadied, successes } = THROWS[damage.family](game, attack, aimedAt, flight);
  const scatter =
    steadied === null
      ? null
      : rollTotal(game.play, {
          label: "Scatter",
          by: beingOf(game, by).roller,
          count: SCATTER_DICE[flight],
          modifier: -steadied || undefined,
          stakes: "metres from where it was aimed",
        });
  const drift = Math.max(0, scatter?.total ?? 0);
  const isToward = scattersToward(game, drift, named);
  const victims = named.map(({ who, metres: off = 0 }) => {
    const metres = isToward ? Math.abs(off - drift) : off + drift;
    const power = powerAt(blast, damage.power, metres);
    const landing = { successes, style, poolDice: isSurprisedBy(game, who, by) ? 0 : undefined };
    const hit = power > 0 ? inflict(game, who, { ...damage, power }, landing) : null;
    conclude(game, attack, who, { rolls: [], net: successes, outcome: hit ? "hit" : "miss", hit });
    return { who, metres, hit };
  });
  return { attack, roll, scatter, drift, isToward, victims };
}
