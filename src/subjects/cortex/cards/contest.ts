import type { Card, Line, Tone } from "../../../cards/card";
import { namedRollLine, rollLine } from "../../../cards/dice/roll";
import { bold, facts } from "../../../cards/markup";
import { namedDieText } from "../../../dice/cortex";
import type { Roller } from "../../../rules/play";
import { isCharacter } from "../../../rules/play";
import { about, EVERYONE, isUnseen, nameOf, unveil } from "../../../rules/secrets";
import { listOf } from "../../../text/words";
import type { ContestEnding, ContestStake, StandingTotal } from "../actions/contest";
import type { Outcome } from "../actions/effects";
import { earningText } from "./consequences";
import { detailLines, followUps, notesOf, outcomeLines, score, verdict } from "./roll";

const OPENINGS_NAMED = 5;

function stakeText({ complication, dispel }: ContestStake): string {
  return listOf([
    ...(complication ? [`the complication ${bold(complication)}`] : []),
    ...(dispel ? [`the end of ${bold(dispel)}`] : []),
  ]);
}

function stakeLines(stakes: ContestStake[]): Line[] {
  const [first, second] = stakes.map(stakeText);
  if (first === second) return [first && `At stake for whoever loses: ${first}.`];
  return stakes.map((stake) => {
    const text = stakeText(stake);
    const line = text && `At stake for ${nameOf(stake.loser)}: ${text}.`;
    return (
      line && about({ hidden: !stake.complication && !unveil(stake.dispel ?? "", EVERYONE) }, line)
    );
  });
}

export function standingTitle(leader: Roller, total: number, rival: Roller): string {
  return `${nameOf(leader)} rolls ${total} against ${nameOf(rival)}`;
}

/** A contest in a line, for wherever its card is not at hand. */
export function contestPrompt(title: string, [theirs]: ContestStake[]): string {
  const name = theirs?.complication ?? theirs?.dispel;
  const stake = `, with ${name} at stake`;
  return name ? title + about({ hidden: !unveil(name, EVERYONE) }, stake) : title;
}

function standingCard({ outcome, rolls, rival, stakes, openings, offers }: StandingTotal): Card {
  const { by, result } = outcome;
  const dice = openings.slice(0, OPENINGS_NAMED).map(namedDieText);
  return {
    title: standingTitle(by, result.total, rival),
    tone: "waiting",
    lines: [
      ...rolls.map((roll) => (rolls.length > 1 ? namedRollLine(roll) : rollLine(roll))),
      facts(score(result), result.opposition !== null && `beats ${result.opposition}`),
      ...detailLines(outcome),
      ...stakeLines(stakes),
      `${nameOf(rival)} must now beat ${result.total} or give in, whenever they are ready.`,
      dice.length > 0 && about({ hidden: isUnseen(by) }, `Their pool may include ${listOf(dice)}.`),
    ],
    notes: notesOf(outcome),
    offers,
  };
}

/** One side of a contest. Its total and effect are plain to its opponent, even if its dice are hidden. */
function sideLines(outcome: Outcome, ...before: string[]): Line[] {
  return [facts(nameOf(outcome.by), ...before, score(outcome.result)), ...detailLines(outcome)];
}

/** Says whether the players would take this ending as good or bad. */
function endingTone({ by, result, made }: Outcome, loser: Roller): Tone {
  const [playerWins, playerLoses] = [by, loser].map(
    (one) => isCharacter(one) && one.ownerId !== null,
  );
  if (playerLoses && made?.asset.takesOut) return "grim";
  if (!result.success || playerWins === playerLoses) return "plain";
  return playerWins ? "good" : "bad";
}

function contestEndingCard({ winner, loser, lost, points, rolls, offers }: ContestEnding): Card {
  const { success, side, effect } = winner.result;
  const [victor, victim] = [nameOf(winner.by), nameOf(loser)];
  const next = followUps(winner, ...(lost ? [lost] : []));
  const beats = success ? `${victor} beats ${victim}` : `${victor} and ${victim} both botch`;
  const unborne = success && !winner.made && side.complication;
  return {
    title: lost ? beats : `${victim} gives in to ${victor}`,
    tone: endingTone(winner, loser),
    lines: [
      ...rolls.map(namedRollLine),
      ...sideLines(winner, verdict(winner.result)),
      ...(lost ? sideLines(lost) : []),
      ...outcomeLines(winner),
      unborne && `${victim} takes ${bold(namedDieText({ name: unborne, size: effect }))}.`,
      points !== undefined && `${victim} gets to describe how they lose.`,
    ],
    notes: [...next.notes, typeof points === "number" && about(loser, earningText(loser, points))],
    offers: [...next.offers, ...offers],
  };
}

export function exchangeCard(exchange: StandingTotal | ContestEnding): Card {
  return "winner" in exchange ? contestEndingCard(exchange) : standingCard(exchange);
}

export function withdrawalCard(title: string, outcome: Outcome): Card {
  return {
    title,
    tone: "plain",
    lines: ["Nobody takes what was at stake."],
    notes: notesOf(outcome),
  };
}
