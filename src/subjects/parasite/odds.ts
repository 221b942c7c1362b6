import { Duel } from "../../editions/classic/odds/duel";
import {
  drainOdds,
  gainsOf,
  holds,
  type Stakes,
  successOdds,
  withGains,
} from "../../editions/classic/odds/tests";
import { forceTn, holdBack } from "../../editions/classic/rules/conjuring";
import { addAt, possible, remembered, weighable } from "../../odds/chances";
import { type Split, type SplitOdds, splitOddsOf } from "../../odds/splits";
import type { Injury } from "../../rules/harm/wounds";
import { summoningTopics } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import {
  approachOf,
  conjuringDice,
  finalDrain,
  initialDrain,
  type ParasiteInput,
  presetPurchase,
  requireShareOfHeld,
} from "./rules/conjure";
import { canResist, defenderOf, hostTest, parasiteTest } from "./rules/fight";

export interface ParasiteOdds {
  conjuring: Stakes;
  /** The first turn of the fight, if the host can put one up. */
  fight: [parasite: Stakes, host: Stakes] | null;
  splits: SplitOdds[];
}

/** The chance that one Parasite has won, and that it has lost, by some turn. */
type FightChances = { won: number; lost: number };

/** Every split of a Parasite summoning that is fought to its end. Extra successes buy days by default. */
export function parasiteOdds(play: Play, mage: Character, input: ParasiteInput): ParasiteOdds {
  requireShareOfHeld(input);
  const { force } = input;
  const { charisma } = play.ratings(mage, ["charisma"]);
  const conjuring = play.build("classic", {
    about: summoningTopics({ kind: "parasite" }),
    by: mage,
    pool: conjuringDice(play, mage, input),
    tn: forceTn(force, input),
  });
  const everyHold = holds(mage, conjuring.pool, input.hold);
  // With more turns than Drain dice nothing is staged down, so all longer fights drain alike.
  const { fight, byTurn } = fightOdds(play, mage, input, charisma + everyHold.length);

  const purchase = remembered((successes: number) => presetPurchase(successes, input));
  const resist = drainOdds(play, mage);
  const initial = remembered((parasites: number, held: number) =>
    resist(initialDrain(force, charisma, parasites), { held }),
  );
  const final = remembered((stun: number, physical: number) =>
    finalOdds(play, { ...mage, stun, physical }, force, byTurn),
  );
  const noFight = remembered((injury: Injury) =>
    splitOddsOf({}, [{ chance: 1, gets: false, gain: 0, levels: [0], injury }]),
  );

  function splitOdds(hold: number, holdInitial: number): SplitOdds {
    const pool = holdBack(mage, conjuring.pool, hold);
    const starts = possible(successOdds({ ...conjuring, pool })).flatMap(({ value, chance }) => {
      const { parasites, periods: gain } = purchase(value);
      return initial(parasites, holdInitial).map(({ level, injury, chance: drained }) => {
        const rest =
          parasites === 0 || injury.knockedOut
            ? noFight(injury)
            : final(injury.after.stun, injury.after.physical)(parasites, hold - holdInitial);
        return { chance: chance * drained, gain, level, rest };
      });
    });
    return joined({ hold, holdInitial }, starts);
  }

  const splits = everyHold.flatMap((hold) =>
    everyHold.slice(0, hold + 1).map((holdInitial) => splitOdds(hold, holdInitial)),
  );
  return { conjuring, fight, splits };
}

/** One way for the conjuring and its initial Drain to go, and what to expect from there on. */
interface Start {
  chance: number;
  gain: number;
  level: number;
  rest: SplitOdds;
}

function joined(split: Split, starts: Start[]): SplitOdds {
  const [initial, final]: [number[], number[]] = [[], []];
  const splitOdds = { ...splitOddsOf(split, []), drains: [initial, final] };
  for (const { chance, gain, level, rest } of starts) {
    splitOdds.gets += chance * rest.gets;
    splitOdds.gain += chance * rest.gets * gain;
    splitOdds.standing += chance * rest.standing;
    splitOdds.knockedOut += chance * rest.knockedOut;
    splitOdds.died += chance * rest.died;
    addAt(initial, level, chance);
    rest.drains[0]?.forEach((share, finalLevel) => {
      addAt(final, finalLevel, chance * share);
    });
  }
  return splitOdds;
}

/** One Parasite against its host, turn by turn. The last entry stands for all turns after `turns`. */
function fightOdds(
  play: Play,
  mage: Character,
  { force, target }: ParasiteInput,
  turns: number,
): Pick<ParasiteOdds, "fight"> & { byTurn: FightChances[] } {
  const host = defenderOf(play, target.host, false);
  if (!canResist(host)) return { fight: null, byTurn: [{ won: 1, lost: 0 }] };
  const approach = approachOf(mage, target);
  const hostGains = gainsOf(play, host.roller, { isMagical: host.conjuring > 0 });
  const turn = (force: number, charisma: number): [Stakes, Stakes] => {
    const sides = [
      { force, inControl: false, approach },
      { ...host, charisma },
    ] as const;
    return [parasiteTest(...sides), withGains(hostTest(...sides), hostGains)];
  };
  const fight = turn(force, host.charisma);
  weighable(fight[0].pool, "The Parasite");
  weighable(fight[1].pool, "The host");
  const duel = new Duel([force, host.charisma], turn);
  return { fight, byTurn: [...duel.byRound(turns), duel.toTheEnd()] };
}

/** How the fights of so many Parasites end, and the final Drain with them, for so many held dice. */
function finalOdds(play: Play, mage: Character, force: number, byTurn: FightChances[]) {
  const resist = drainOdds(play, mage);
  const drainsByTurn = remembered((held: number) =>
    byTurn.map((_, turn) => resist(finalDrain(force, turn + 1), { held })),
  );
  const lengths = remembered((parasites: number) => groupLengths(byTurn, parasites));
  return remembered((parasites: number, held: number) => {
    const byLevel: (FightChances & { injury: Injury })[] = [];
    const drains = drainsByTurn(held);
    lengths(parasites).forEach(({ won, lost }, turn) => {
      for (const { chance, level, injury } of drains[turn] ?? []) {
        byLevel[level] ??= { won: 0, lost: 0, injury };
        byLevel[level].won += chance * won;
        byLevel[level].lost += chance * lost;
      }
    });
    const endings = byLevel.flatMap(({ won, lost, injury }, level) => [
      { chance: won, gets: true, gain: 0, levels: [level], injury },
      { chance: lost, gets: false, gain: 0, levels: [level], injury },
    ]);
    return splitOddsOf({}, endings);
  });
}

/** The chance that the slowest of a group ends on each turn, with at least one host won, or with none. */
function groupLengths(byTurn: FightChances[], parasites: number): FightChances[] {
  const group = byTurn.map(({ won, lost }) => ({
    won: (won + lost) ** parasites - lost ** parasites,
    lost: lost ** parasites,
  }));
  return group.map(({ won, lost }, turn) => ({
    won: won - (group[turn - 1]?.won ?? 0),
    lost: lost - (group[turn - 1]?.lost ?? 0),
  }));
}
