import { sum } from "../../../dice/parts";
import { addAt, type Distribution, marginChance } from "../../../odds/chances";
import { type Stakes, successOdds } from "./tests";

/** What each side has left: a Force, a Magic or a Charisma. */
type Strengths = [ours: number, theirs: number];

interface State {
  ours: number;
  theirs: number;
  tie: number;
  /** Where a round that is no tie leads, by index. */
  moves: { to: number; chance: number }[];
}

/** The chance of winning by each margin, of which any past `most` does no more than that. */
function netSuccesses(winner: Distribution, loser: Distribution, most: number): Distribution {
  const nets: number[] = [];
  for (let net = 1; net < winner.length; net++)
    addAt(nets, Math.min(net, most), marginChance(winner, loser, net));
  return nets;
}

/**
 * Opposed tests in which the winner's net successes lower the loser's strength, until one is at 0.
 * Strengths only fall, so each state leads to itself or to one that comes later in the list.
 */
export class Duel {
  private readonly states: State[] = [];

  constructor(start: Strengths, round: (...strengths: Strengths) => [Stakes, Stakes]) {
    const [ourFull, theirFull] = start;
    const indexOf = (ours: number, theirs: number) =>
      (ourFull - ours) * (theirFull + 1) + theirFull - theirs;
    for (let ours = ourFull; ours >= 0; ours--) {
      for (let theirs = theirFull; theirs >= 0; theirs--) {
        const state: State = { ours, theirs, tie: 1, moves: [] };
        this.states.push(state);
        if (ours === 0 || theirs === 0) continue;
        const [ourTest, theirTest] = round(ours, theirs);
        const [our, their] = [successOdds(ourTest), successOdds(theirTest)];
        state.tie = marginChance(our, their, 0);
        netSuccesses(our, their, theirs).forEach((chance, net) => {
          if (net > 0) state.moves.push({ to: indexOf(ours, theirs - net), chance });
        });
        netSuccesses(their, our, ours).forEach((chance, net) => {
          if (net > 0) state.moves.push({ to: indexOf(ours - net, theirs), chance });
        });
      }
    }
  }

  /** If both fight on for as long as it takes. A tie only repeats its round, so ties divide out. */
  toTheEnd(): { won: number; lost: number; rounds: number; oursLeft: Distribution } {
    const reached = this.start();
    let rounds = 0;
    for (const [index, { moves }] of this.states.entries()) {
      if (moves.length === 0) continue;
      const roundsHere = (reached[index] ?? 0) / sum(moves.map(({ chance }) => chance));
      rounds += roundsHere;
      for (const { to, chance } of moves) addAt(reached, to, roundsHere * chance);
    }
    const oursLeft: number[] = [];
    for (const [index, { ours, moves }] of this.states.entries())
      if (moves.length === 0) addAt(oursLeft, ours, reached[index] ?? 0);
    return { ...this.decided(reached), rounds, oursLeft };
  }

  /** The chance that it has been won, and lost, by the end of each of the first so many rounds. */
  byRound(rounds: number): { won: number; lost: number }[] {
    let now = this.start();
    return Array.from({ length: rounds }, () => {
      const next = now.map(() => 0);
      this.states.forEach(({ tie, moves }, index) => {
        const here = now[index] ?? 0;
        if (here === 0) return;
        addAt(next, index, here * tie);
        for (const { to, chance } of moves) addAt(next, to, here * chance);
      });
      now = next;
      return this.decided(now);
    });
  }

  private start(): number[] {
    return this.states.map((_, index) => (index === 0 ? 1 : 0));
  }

  private decided(chances: Distribution): { won: number; lost: number } {
    const fallen = (side: "ours" | "theirs") =>
      sum(chances.filter((_, index) => this.states[index]?.[side] === 0));
    return { won: fallen("theirs"), lost: fallen("ours") };
  }
}
