import { z } from "zod";
import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import { beingOf } from "../../../game/beings/being";
import { collector } from "../../../game/debts";
import type { Game } from "../../../game/game";
import { isCharacter } from "../../../rules/play";
import { nameText, tally } from "../../../rules/records/fields";
import type { DebtKind } from "../../../rules/rolls/debts";
import { nameOf } from "../../../rules/secrets";
import { fightersTable } from "../../../store/tables/combats";
import { diceCount, fold } from "../../../text/words";
import type { Combatant } from "../state";
import { FIGHTER_RULES } from "./fighter-rules";
import { fighterOf, poolKeeperOf } from "./fighters";

export type FightingPool = "Combat Pool" | "Astral Pool";

const POOL_RATINGS: Record<FightingPool, string[]> = {
  "Combat Pool": ["quickness", "intelligence", "willpower"],
  "Astral Pool": ["intelligence", "willpower", "charisma"],
};

/** The dice that are left this turn of a pool that has `size` when full. Outside a combat there are none. */
export function poolLeft(game: Game, who: Combatant, pool: string, size: number): number {
  const fighter = poolKeeperOf(game, who);
  return fighter ? Math.max(0, size - (fighter.spent[pool] ?? 0)) : 0;
}

const poolDebt: DebtKind<{ pool: string; dice: number }> = {
  name: "pool",
  data: z.object({ pool: nameText, dice: tally }),
};

function countDown(game: Game, who: Combatant, pool: string, dice: number): void {
  const fighter = poolKeeperOf(game, who);
  if (!fighter) return;
  const spent = { ...fighter.spent, [pool]: (fighter.spent[pool] ?? 0) + dice };
  game.rows(fightersTable).update(fighter.id, { spent });
}

export const poolCollector = collector(poolDebt, (game, character, { pool, dice }) => {
  countDown(game, character, pool, dice);
  return null;
});

export function spendPool(
  game: Game,
  who: Combatant,
  pool: string,
  dice: number,
  size: number,
): void {
  if (dice === 0) return;
  const left = poolKeeperOf(game, who) ? poolLeft(game, who, pool, size) : size;
  if (dice > left) {
    game.play.forbid(
      `the size of the ${pool}`,
      `${nameOf(who)} has ${diceCount(left)} left in the ${pool}, and not ${dice}.`,
    );
  }
  if (isCharacter(who)) game.play.ledger.owe(who, poolDebt, { pool, dice }, `${pool} ${left}`);
  countDown(game, who, pool, dice);
}

export function poolFor(game: Game, who: Combatant): FightingPool {
  return beingOf(game, who).plane === "astral" ? "Astral Pool" : "Combat Pool";
}

function fullSize(game: Game, who: Combatant, pool: FightingPool): number {
  const being = beingOf(game, who);
  if (being.has(fold(pool))) return being.rating(fold(pool));
  const size =
    being.spirit && pool === "Astral Pool"
      ? 1.5 * being.rating("force")
      : total(being.parts(...POOL_RATINGS[pool])) / 2;
  return Math.max(0, Math.floor(size) + being.changeTo(fold(pool)));
}

/** Undefined for a sheet that has no such pool or lacks its ratings, which are not worth a question. */
export function knownPoolSize(game: Game, who: Combatant, pool: FightingPool): number | undefined {
  const being = beingOf(game, who);
  if (!FIGHTER_RULES[being.family].hasPools) return undefined;
  const goesByForce = being.spirit && !being.isEmbodied;
  const isKnown =
    goesByForce || being.has(fold(pool)) || POOL_RATINGS[pool].every((one) => being.has(one));
  return isKnown ? fullSize(game, who, pool) : undefined;
}

export function fightingPoolLeft(game: Game, who: Combatant, pool: FightingPool): number {
  return fighterOf(game, who) ? poolLeft(game, who, pool, knownPoolSize(game, who, pool) ?? 0) : 0;
}

/** Spends the dice, and gives them as a part of a test's pool. */
export function drawOn(game: Game, who: Combatant, pool: FightingPool, dice: number): Parts {
  if (dice === 0) return {};
  const size = poolKeeperOf(game, who)
    ? fullSize(game, who, pool)
    : (knownPoolSize(game, who, pool) ?? dice);
  spendPool(game, who, pool, dice, size);
  return { [pool]: dice };
}
