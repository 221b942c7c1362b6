import type { Roll, Sr5Roll } from "../../../dice/roll";
import { spiritEdge } from "../../../editions/sr5/actions/edge";
import { rollAgainst, rollHits } from "../../../editions/sr5/rules/tests";
import { woundDice } from "../../../editions/sr5/sheet";
import type { Game } from "../../../game/game";
import { isSpirit } from "../../../rules/play";
import type { Combatant } from "../state";
import type { Attack, Resolution } from "./attack";
import { bodyOfFighter } from "./bodies";
import { sr5Defense } from "./defense-sr5";
import { inflict } from "./resist";

/** SR5's attack, which is one opposed test whatever the weapon. */

export function resolveSr5(game: Game, attack: Attack, target: Combatant): Resolution {
  const { label, by, limit, about, edge } = attack;
  const pool = { ...attack.pool, wounds: -woundDice(bodyOfFighter(game, by)) };
  const test = {
    label,
    by,
    pool,
    limit,
    about,
    use: edge,
    edge: isSpirit(by) ? spiritEdge(game, by) : undefined,
    isMagical: attack.style === "astral",
  };
  const defense = sr5Defense(game, target, attack);
  const { ours, theirs } = defense
    ? rollAgainst(game.play, test, defense)
    : { ours: rollHits(game.play, test), theirs: undefined };
  return compareHits(
    game,
    attack,
    target,
    ours.successes,
    theirs ? [ours, theirs] : [ours],
    theirs,
  );
}

export function landSr5(game: Game, attack: Attack, target: Combatant, hits: number): Resolution {
  const defense = hits > 0 ? sr5Defense(game, target, attack) : null;
  const rolls = defense ? [rollHits(game.play, defense, hits)] : [];
  return compareHits(game, attack, target, hits, rolls, rolls[0]);
}

function compareHits(
  game: Game,
  { damage, style }: Attack,
  target: Combatant,
  hits: number,
  rolls: Roll[],
  defense: Sr5Roll | undefined,
): Resolution {
  const net = hits - (defense?.successes ?? 0);
  if (net <= 0) return { rolls, net, outcome: net === 0 && hits > 0 ? "graze" : "miss", hit: null };
  return {
    rolls,
    net,
    outcome: "hit",
    hit: inflict(game, target, damage, { successes: net, style }),
  };
}
