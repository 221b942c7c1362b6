import type { Character } from "../rules/character";
import { forceTn, holdBack } from "../rules/conjuring";
import {
  approachOf,
  conjuringDice,
  finalDrain,
  initialDrain,
  type Order,
  presetPurchase,
  requireShareOfHeld,
} from "../rules/parasite/conjure";
import { canResist, defenderOf, hostTest, parasiteTest } from "../rules/parasite/fight";
import type { Play } from "../rules/play";
import { possible, remembered, weighable } from "./chances";
import { drainOdds, type Harm, type Stakes, successOdds } from "./classic";
import { Duel } from "./duel";
import { type Ending, holds, type Prospect, prospectOf } from "./prospect";

export interface ParasiteOdds {
  conjuring: Stakes;
  /** The first turn of the fight, if the host can put one up. */
  fight: [parasite: Stakes, host: Stakes] | null;
  prospects: Prospect[];
}

/** The chance that one Parasite has won, and that it has lost, by some turn. */
type Decided = { won: number; lost: number };

/** Every split of a Parasite summoning that is fought to its end. Extra successes buy days by default. */
export function parasiteOdds(play: Play, mage: Character, order: Order): ParasiteOdds {
  requireShareOfHeld(order);
  const { force } = order;
  const { charisma } = play.ratings(mage, ["charisma"]);
  const conjuring = { pool: conjuringDice(play, mage, order), tn: forceTn(force, mage, order) };
  const everyHold = holds(mage, conjuring.pool, order.hold);
  // With more turns than Drain dice nothing is staged down, so all longer fights drain alike.
  const { fight, byTurn } = fightOdds(play, mage, order, charisma + everyHold.length);

  const purchase = remembered((successes: number) => presetPurchase(successes, order));
  const resist = drainOdds(play, mage);
  const initial = remembered((parasites: number, held: number) =>
    resist(initialDrain(force, charisma, parasites), { held }),
  );
  const final = remembered((stun: number, physical: number) =>
    finalOdds(play, { ...mage, stun, physical }, force, byTurn),
  );

  function endings(hold: number, holdInitial: number): Ending[] {
    const all: Ending[] = [];
    const pool = holdBack(mage, conjuring.pool, hold);
    for (const { value: successes, chance: conjured } of possible(
      successOdds({ ...conjuring, pool }),
    )) {
      const { parasites, periods: gain } = purchase(successes);
      for (const { level, injury, chance: drained } of initial(parasites, holdInitial)) {
        const chance = conjured * drained;
        if (parasites === 0 || injury.knockedOut) {
          all.push({ chance, gets: false, gain, levels: [level, 0], injury });
          continue;
        }
        for (const end of final(injury.after.stun, injury.after.physical)(
          parasites,
          hold - holdInitial,
        )) {
          const { gets, injury } = end;
          all.push({ chance: chance * end.chance, gets, gain, levels: [level, end.level], injury });
        }
      }
    }
    return all;
  }

  const prospects = everyHold.flatMap((hold) =>
    everyHold
      .slice(0, hold + 1)
      .map((holdInitial) => prospectOf({ hold, holdInitial }, endings(hold, holdInitial))),
  );
  return { conjuring, fight, prospects };
}

/** One Parasite against its host, turn by turn. The last entry stands for all turns after `turns`. */
function fightOdds(
  play: Play,
  mage: Character,
  { force, target }: Order,
  turns: number,
): Pick<ParasiteOdds, "fight"> & { byTurn: Decided[] } {
  const host = defenderOf(play, target.host, false);
  if (!canResist(host)) return { fight: null, byTurn: [{ won: 1, lost: 0 }] };
  const approach = approachOf(mage, target);
  const turn = (force: number, charisma: number): [Stakes, Stakes] => {
    const sides = [
      { force, wounds: 0, inControl: false, approach },
      { ...host, charisma },
    ] as const;
    return [parasiteTest(...sides), hostTest(...sides)];
  };
  const fight = turn(force, host.charisma);
  weighable(fight[0].pool, "The Parasite");
  weighable(fight[1].pool, "The host");
  const duel = new Duel([force, host.charisma], turn);
  return { fight, byTurn: [...duel.byRound(turns), duel.toTheEnd()] };
}

/** How the fights of so many Parasites end, and the final Drain with them, for so many held dice. */
function finalOdds(play: Play, mage: Character, force: number, byTurn: Decided[]) {
  const resist = drainOdds(play, mage);
  const drainsByTurn = remembered((held: number) =>
    byTurn.map((_, turn) => resist(finalDrain(force, turn + 1), { held })),
  );
  const lengths = remembered((parasites: number) => groupLengths(byTurn, parasites));
  return remembered((parasites: number, held: number) =>
    [true, false].flatMap((gets) => {
      const byLevel: (Harm & { gets: boolean })[] = [];
      const drains = drainsByTurn(held);
      lengths(parasites).forEach(({ won, lost }, turn) => {
        for (const { chance, level, injury } of drains[turn] ?? []) {
          byLevel[level] ??= { chance: 0, level, injury, gets };
          byLevel[level].chance += chance * (gets ? won : lost);
        }
      });
      return byLevel.filter(({ chance }) => chance > 0);
    }),
  );
}

/** The chance that the slowest of a group ends on each turn, with at least one host won, or with none. */
function groupLengths(byTurn: Decided[], parasites: number): Decided[] {
  const group = byTurn.map(({ won, lost }) => ({
    won: (won + lost) ** parasites - lost ** parasites,
    lost: lost ** parasites,
  }));
  return group.map(({ won, lost }, turn) => ({
    won: won - (group[turn - 1]?.won ?? 0),
    lost: lost - (group[turn - 1]?.lost ?? 0),
  }));
}
