import type { Die } from "../../../dice/cortex";
import type { Game } from "../../../game/game";
import type { Roller } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { listOf } from "../../../text/words";
import type { CortexOdds } from "../odds";
import { cortexOdds } from "../odds";
import { initiationDie } from "../rules/initiation";
import { DIFFICULTY_NAMES, readDifficulty, readPool } from "../rules/notation";
import type { Source } from "../rules/pool";
import { assemblePool } from "../rules/pool";
import { cortexOf, INITIATION, named } from "../rules/sheet";
import { showsMagic } from "../rules/task";
import { hindrancesBeside } from "../rules/test";
import { hindrancesHere } from "./geomancy";
import { asCharacter, complicationsHere, sourcesHere } from "./prepare";

export interface WeighedPool extends CortexOdds {
  /** The difficulty that was asked about or, with none, each of the usual ones. */
  difficulties: { name: string; dice: number | Die[] }[];
  isAsked: boolean;
}

/** Builds a pool and its difficulty as a roll would, but spends and asks nothing. */
export function weighPool(game: Game, by: Roller, typed: string, difficulty?: string): WeighedPool {
  const character = asCharacter(by);
  const sheet = cortexOf(character);
  const { terms, unknown } = readPool(typed, sourcesHere(game, character));
  if (unknown.length > 0)
    refuse(
      `${nameOf(by)} has no trait or asset called ${listOf(unknown, "or")}. Give its die, such as d8, or add it with ${clickable("/cortex trait")}.`,
    );
  // Odds take no metamagic, so Initiation stands for its die alone.
  const dice = terms.map((term: Source): Source => {
    if (term.kind !== "initiation") return term;
    return {
      name: term.name,
      size: initiationDie(sheet) ?? refuse(`${nameOf(by)} has no Initiation die to roll.`),
    };
  });
  const drawn = assemblePool(game.play, nameOf(by), sheet, {
    terms: dice,
    metamagics: [],
    mentor: false,
  });
  const isMagic =
    named(drawn.pool, INITIATION) || showsMagic(sheet, { ...drawn, metamagics: [], slots: [] });
  const hindrances = isMagic ? hindrancesHere(game) : [];
  const difficulties = (difficulty === undefined ? DIFFICULTY_NAMES : [difficulty]).map((name) => {
    const set = readDifficulty(name, complicationsHere(game, character));
    return {
      name,
      dice: typeof set === "number" ? set : [...set, ...hindrancesBeside(set, { hindrances })],
    };
  });
  return { ...cortexOdds(drawn.pool), difficulties, isAsked: difficulty !== undefined };
}
