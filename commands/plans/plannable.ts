import type { Card } from "../../src/cards/card";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { findSpirit } from "../../src/game/roster/lookup";
import { isCharacter, isSpirit } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { contestBetween, fightRound } from "../../src/subjects/banishing/actions/contest";
import { roundCard } from "../../src/subjects/banishing/cards/contest";
import { fighterOf } from "../../src/subjects/combat/actions/fighters";
import { knownPoolSize, poolFor, poolLeft } from "../../src/subjects/combat/actions/pools";
import { planOf } from "../../src/subjects/combat/plans/plans";
import type { Combatant } from "../../src/subjects/combat/state";
import { findSpell } from "../../src/subjects/sorcery/actions/casters";
import { SPELL_POOL, spellPoolSize } from "../../src/subjects/sorcery/actions/spell-pool";
import { isForTheHurt } from "../../src/subjects/sorcery/rules/rows";
import { isYes } from "../../src/table/define/option";
import type { Given } from "../each";

/** What has to be known of a command for it to be planned. */
export interface Plannable {
  /** The options that name who acts, and against whom. */
  actor: string;
  target?: string;
  /** What the fighter will do. `targets` is blank if there are none. */
  deed(options: Given, targets: string): string;
  /** Cuts the pool dice that it names down to those that are left. */
  withinPools?(game: Game, who: Combatant, options: Given): Given;
  /** Whether it is meant for those who are down too, as healing is. */
  helpsTheFallen?(game: Game, who: Combatant, options: Given): boolean;
  /** What it does when it is played as a plan, where the command would only show how things stand. */
  resume?(game: Game, who: Combatant, options: Given): Card | undefined;
}

const on = (targets: string) => targets && ` on ${targets}`;

/** Each option takes what the ones before it leave. */
function within(left: number, options: Given, keys: string[]): Given {
  const cut = { ...options };
  let rest = left;
  for (const key of keys.filter((one) => Number(options[one]) > 0)) {
    const dice = Math.min(rest, Number(options[key]));
    cut[key] = dice;
    rest -= dice;
  }
  return cut;
}

/** The winner of a round says whether there is another, and a plan says that there is. */
function nextRound(game: Game, mage: Combatant, options: Given): Card | undefined {
  const spirit = findSpirit(game, String(options.spirit));
  const contest = isCharacter(mage) && contestBetween(game, mage, spirit);
  if (!contest) return undefined;
  const foe = fighterOf(game, spirit);
  if (contest.data.winner === "spirit" && !game.member.isGm && !(foe && planOf(game, foe)))
    refuse(`${nameOf(spirit)} won the last round, so the GM says whether there is another.`);
  game.offers.remove({ id: contest.id });
  return roundCard(fightRound(game, mage, spirit, contest.data));
}

export const PASS = "combat next";

export const PLANNABLE: Record<string, Plannable> = {
  attack: {
    actor: "as",
    target: "target",
    deed: (options, targets) => `attack ${targets}${options.with ? ` with ${options.with}` : ""}`,
    withinPools(game, who, options) {
      const pool = poolFor(game, who);
      const size = knownPoolSize(game, who, pool);
      return size === undefined
        ? options
        : within(poolLeft(game, who, pool, size), options, ["combat-pool"]);
    },
  },
  cast: {
    actor: "as",
    target: "target",
    deed: ({ spell, force }, targets) => `cast ${spell} at Force ${force}${on(targets)}`,
    withinPools(game, who, options) {
      const being = beingOf(game, who);
      const { mind } = being;
      const isKnown =
        being.has("spell pool") ||
        ["intelligence", "willpower", "magic"].every((name) => being.has(name));
      if (isSpirit(mind) || !isKnown) return options;
      const left = poolLeft(game, who, SPELL_POOL, spellPoolSize(game, mind));
      return within(left, options, ["spell-pool", "drain-pool"]);
    },
    helpsTheFallen: (game, who, { spell }) =>
      isCharacter(who) &&
      isForTheHurt(findSpell(game, who, String(spell)), beingOf(game, who).family),
  },
  "spirit power": {
    actor: "spirit",
    target: "target",
    deed: ({ power }, targets) => `use ${power}${on(targets)}`,
  },
  banish: {
    actor: "as",
    target: "spirit",
    deed: (_options, targets) => `banish ${targets}`,
    resume: nextRound,
  },
  [PASS]: { actor: "as", deed: ({ delay }) => (isYes(String(delay)) ? "delay" : "pass") },
};
