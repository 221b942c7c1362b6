import type { Roll, Sr5Roll } from "../../../dice/roll";
import { spiritEdge } from "../../../editions/sr5/actions/edge";
import type { Sr5Test } from "../../../editions/sr5/rules/tests";
import { rollAgainst, rollHits } from "../../../editions/sr5/rules/tests";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { isSpirit } from "../../../rules/play";
import type { Attack, Resolution } from "../actions/attack";
import { attackDraft } from "../actions/attack-test";
import type { Combatant } from "../state";
import { sr5Defense } from "./defense";
import { inflictSr5 } from "./resist";

/** SR5's attack, which is one opposed test whatever the weapon. */

export function resolveSr5(game: Game, attack: Attack, target: Combatant): Resolution {
  const test = sr5AttackTest(game, attack, target);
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

export function sr5AttackTest(
  game: Game,
  attack: Attack,
  target: Combatant | undefined,
): Sr5Test & { family: "sr5" } {
  const { mind } = beingOf(game, attack.by);
  return {
    family: "sr5",
    ...attackDraft(game, attack, target),
    limit: attack.limit,
    use: attack.edge,
    edge: isSpirit(mind) ? spiritEdge(game, mind) : undefined,
  };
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
    hit: inflictSr5(game, target, damage, { successes: net, style }),
  };
}
