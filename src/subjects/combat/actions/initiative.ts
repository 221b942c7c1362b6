import { namedRollLine } from "../../../cards/dice/roll";
import { sum } from "../../../dice/parts";
import type { PlainRoll } from "../../../dice/roll";
import { rollTotal } from "../../../editions/classic/rules/tests";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { refreshed } from "../../../game/roster/who";
import type { Combat, Fighter } from "../../../rules/records/combat";
import { isUnseen } from "../../../rules/secrets";
import { fightersTable } from "../../../store/tables/combats";
import type { Combatant } from "../state";
import { isUp } from "../state";
import { FIGHTER_RULES, fighterRules } from "./fighter-rules";
import { combatantOf, fighterOf, fightersIn } from "./fighters";
import { initiativeOf, PASS_COST, scoreOf } from "./score";

/** One fighter in the order. */
export interface InitiativePlace {
  fighter: Fighter;
  who: Combatant;
  score: number;
  standing: boolean;
}

/** This action's initiative rolls, by the fighter's id. */
export type InitiativeRolls = Map<number, PlainRoll[]>;

const MOST_TIE_DICE = 8;

function byTiebreak({ tiebreak: ours }: Fighter, { tiebreak: theirs }: Fighter): number {
  const at = ours.findIndex((value, index) => value !== (theirs[index] ?? value));
  return at < 0 ? 0 : (theirs[at] ?? 0) - (ours[at] ?? 0);
}

export function byInitiative(a: InitiativePlace, b: InitiativePlace): number {
  const seizes = ({ fighter, score }: InitiativePlace) =>
    Number(fighter.edge === "seize" && score > 0);
  return (
    seizes(b) - seizes(a) ||
    b.score - a.score ||
    byTiebreak(a.fighter, b.fighter) ||
    a.fighter.id - b.fighter.id
  );
}

function placeOf(game: Game, fighter: Fighter, pass: number): InitiativePlace {
  const who = combatantOf(game, fighter);
  return {
    fighter,
    who,
    score: scoreOf(game, fighter, who, pass),
    standing: beingOf(game, who).isStanding,
  };
}

export function orderOf(game: Game, combat: Combat): InitiativePlace[] {
  return fightersIn(game, combat)
    .map((fighter) => placeOf(game, fighter, combat.pass))
    .sort(byInitiative);
}

function tiebreakOf(game: Game, who: Combatant, score: number): number[] {
  const being = beingOf(game, who);
  const known = (name: string) => (being.has(name) ? being.rating(name) : 0);
  return FIGHTER_RULES[being.family].tiebreak(known, score);
}

/** A fighter's row at the start of a turn, with full pools. */
export const FRESH_TURN = {
  dice: 0,
  rolled: 0,
  earlierTotals: {},
  shift: 0,
  tiebreak: [],
  phase: "waiting",
  edge: null,
  spent: {},
} satisfies Partial<Fighter>;

/** Rolls for these fighters in the order given, and gives the combat's whole order. */
export function rollInitiative(
  game: Game,
  combat: Combat,
  rollers: Fighter[],
  rolls: InitiativeRolls,
): InitiativePlace[] {
  const places = rollers.map((before): InitiativePlace => {
    const who = combatantOf(game, before);
    const update = (changes: Partial<Fighter>) =>
      game.rows(fightersTable).update(before.id, { ...FRESH_TURN, ...changes });
    if (!beingOf(game, who).isStanding)
      return { fighter: update({}), who, score: 0, standing: false };
    const { base, dice } = initiativeOf(game, who);
    const roll = rollTotal(game.play, {
      label: "Initiative",
      by: beingOf(game, who).roller,
      count: dice,
      modifier: base,
      stakes: "initiative",
    });
    rolls.set(before.id, [roll]);
    const fighter = update({
      dice,
      rolled: sum(roll.dice),
      tiebreak: tiebreakOf(game, who, roll.total),
    });
    return { fighter, who, score: roll.total - PASS_COST * (combat.pass - 1), standing: true };
  });
  const others = fightersIn(game, combat).filter(({ id }) => !rollers.some((one) => one.id === id));
  const order = [...places, ...others.map((fighter) => placeOf(game, fighter, combat.pass))];
  breakTies(game, order, rolls);
  return order.sort(byInitiative);
}

/** Fighters of the same player, or the GM's own, need no die: they go in the order in which they joined. */
function breakTies(game: Game, order: InitiativePlace[], rolls: InitiativeRolls): void {
  const contenders = order.filter(({ who, score }) => score > 0 && !isUnseen(who));
  const playerOf = ({ who }: InitiativePlace) => beingOf(game, who).commander?.ownerId ?? null;
  const isTied = (one: InitiativePlace) =>
    contenders.some(
      (other) =>
        other.score === one.score &&
        byTiebreak(one.fighter, other.fighter) === 0 &&
        playerOf(other) !== playerOf(one),
    );
  for (let round = 0; round < MOST_TIE_DICE; round++) {
    const tied = contenders.filter(isTied);
    if (tied.length === 0) return;
    for (const place of tied) {
      const { id, tiebreak } = place.fighter;
      const roll = rollTotal(game.play, {
        label: "Tie",
        by: place.who,
        count: 1,
        stakes: "the higher goes first",
      });
      rolls.set(id, [...(rolls.get(id) ?? []), roll]);
      place.fighter = game.rows(fightersTable).update(id, { tiebreak: [...tiebreak, roll.total] });
    }
  }
}

/**
 * Rolls the SR5 initiative dice that are gained or lost in the middle of a turn. A fighter who comes back to a number
 * of dice that they have had this turn gets its total back, with no roll.
 */
export function changeDice(
  game: Game,
  fighter: Fighter,
  who: Combatant,
  dice: number,
): PlainRoll | null {
  const gained = dice - fighter.dice;
  if (fighter.dice === 0 || gained === 0) return null;
  const earlierTotals: Fighter["earlierTotals"] = {
    ...fighter.earlierTotals,
    [fighter.dice]: fighter.rolled,
  };
  const keep = (rolled: number) =>
    game.rows(fightersTable).update(fighter.id, { dice, rolled, earlierTotals });
  const earlier = earlierTotals[dice];
  if (earlier !== undefined) {
    keep(earlier);
    return null;
  }
  const stakes = gained > 0 ? "added to the score" : "taken from the score";
  const roll = rollTotal(game.play, {
    label: "Initiative",
    by: beingOf(game, who).roller,
    count: Math.abs(gained),
    stakes,
  });
  keep(fighter.rolled + Math.sign(gained) * roll.total);
  return roll;
}

/**
 * Brings an SR5 fighter's initiative dice into line with what they have now. Dice are rolled `now`, or only
 * `in its phase`. Either way a number of dice keeps its total for the turn, unless they are rolled `anew`.
 */
export function matchDice(
  game: Game,
  given: Combatant,
  when: "now" | "in its phase" | "anew",
): void {
  const fighter = refreshed(game, given) && fighterOf(game, given);
  if (!fighter?.dice || fighter.edge === "blitz") return;
  const who = combatantOf(game, fighter);
  const rules = fighterRules(game, who);
  if (!rules.changesDiceAtOnce) return;
  const dice = Math.max(1, rules.initiativeDice(beingOf(game, who)));
  if (when === "in its phase" && !isUp(fighter) && !(dice in fighter.earlierTotals)) return;
  const roll = changeDice(
    game,
    when === "anew" ? { ...fighter, earlierTotals: {} } : fighter,
    who,
    dice,
  );
  if (roll) game.report(who, [namedRollLine(roll)], { outward: true });
}
