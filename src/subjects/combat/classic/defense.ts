import { beingOf } from "../../../game/beings/being";
import { isByPost } from "../../../game/campaign/pace";
import type { Game } from "../../../game/game";
import { setDetailsOf } from "../../../game/roster/who";
import { isCharacter } from "../../../rules/play";
import type { Choice } from "../../../rules/question";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { diceCount } from "../../../text/words";
import { canDefend } from "../actions/attack-test";
import type { FightingPool } from "../actions/pools";
import { fightingPoolLeft } from "../actions/pools";
import { poolPlannedBy } from "../plans/plans";
import type { Combatant, DefenseHabit } from "../state";
import { habitSlot } from "../state";

/** How an SR1 or SR3 defender's pool is divided. */

/** `resist` is left open until it is known whether the blow lands. */
export interface PoolPlan {
  avoid: number;
  resist?: number;
}

function habitOf(game: Game, who: Combatant): DefenseHabit {
  const { mind } = beingOf(game, who);
  const isWaitedFor = isCharacter(mind) && mind.ownerId !== null && !isByPost(game);
  return habitSlot.of(mind) ?? (isWaitedFor ? "ask" : "dodge");
}

/** Someone who has no standing answer keeps the dice that their plan will need, unless they are asked. */
function keptForPlan(game: Game, who: Combatant): number {
  const hasAnswer = habitSlot.of(beingOf(game, who).mind) !== undefined;
  return hasAnswer || habitOf(game, who) === "ask" ? 0 : poolPlannedBy(game, who);
}

function isAsked(game: Game, who: Combatant): who is Character {
  return !beingOf(game, who).spirit && habitOf(game, who) === "ask" && game.play.mayAsk;
}

function spareDice(game: Game, who: Combatant, pool: FightingPool): number {
  return beingOf(game, who).isStanding && habitOf(game, who) !== "none"
    ? Math.max(0, fightingPoolLeft(game, who, pool) - keptForPlan(game, who))
    : 0;
}

function fewer<Answer>(
  than: number,
  verb: string,
  answer: (dice: number) => Answer,
): Choice<Answer>[] {
  return Array.from({ length: Math.max(0, than - 1) }, (_, at) => ({
    label: `${diceCount(at + 1)} to ${verb.toLowerCase()}`,
    answer: answer(at + 1),
  }));
}

/** `most` is what the test to avoid the blow can take. */
export function planDefense(
  game: Game,
  who: Combatant,
  pool: FightingPool,
  verb: "Dodge" | "Fight",
  most = Infinity,
): PoolPlan {
  const left = spareDice(game, who, pool);
  const avoid = canDefend(game, who) ? Math.min(left, most) : 0;
  if (avoid === 0 || habitOf(game, who) === "resist") return { avoid: 0 };
  if (!isAsked(game, who)) return { avoid };
  const { habit, ...plan } = game.play.ask<PoolPlan & { habit?: DefenseHabit }>({
    name: "defense",
    of: who,
    title: `${nameOf(who)} is attacked`,
    prompt: `${nameOf(who)} has ${diceCount(left)} left in the ${pool}. How are they used?`,
    buttons: [
      { label: `${verb} with ${avoid}`, answer: { avoid } },
      { label: `Resist with ${left}`, answer: { avoid: 0, resist: left } },
      { label: "Use no pool", answer: { avoid: 0, resist: 0 } },
      {
        label: `Always ${verb.toLowerCase()} with all`,
        answer: { avoid, resist: left - avoid, habit: "dodge" },
      },
    ],
    menu: fewer(avoid, verb, (dice) => ({ avoid: dice })),
  });
  if (habit) setDetailsOf(game, who, habitSlot.holding(habit));
  return plan;
}

export function diceToResist(game: Game, who: Combatant, pool: FightingPool): number {
  const left = spareDice(game, who, pool);
  if (left === 0 || !isAsked(game, who)) return left;
  return game.play.ask({
    name: "resistance",
    of: who,
    title: `${nameOf(who)} is hit`,
    prompt: `${nameOf(who)} has ${diceCount(left)} left in the ${pool}. How many resist the damage?`,
    buttons: [
      { label: `Resist with ${left}`, answer: left },
      { label: "Use no pool", answer: 0 },
    ],
    menu: fewer(left, "Resist", (dice) => dice),
  });
}
